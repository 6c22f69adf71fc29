- id: samewise
  name: samewise lint
  description: Checks intents, pipelines and behaviour profiles, and passes over other files
  entry: samewise lint --skip-unknown
  language: node
  files: (?i)\.(md|markdown|json|ya?ml)$
  # One process sees all the files, so that an id which two of them share is found.
  require_serial: true
