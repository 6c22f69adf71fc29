- id: samewise
  name: samewise lint
  description: Checks intents, pipelines and behaviour profiles, and passes over other files
  entry: samewise lint --skip-unknown
  language: node
  files: (?i)\.(md|markdown|json|ya?ml)$
  # One process sees all the files, so that an id which two of them share is found.
  require_serial: true
- id: samewise-fix
  name: samewise lint --fix
  description: Makes the safe repairs in pipelines, intents and behaviour profiles, and reports what remains
  entry: samewise lint --fix --skip-unknown
  language: node
  files: (?i)\.(md|markdown|json|ya?ml)$
  # Two processes would also mend one bundle at the same time.
  require_serial: true
