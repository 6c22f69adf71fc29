name: Samewise
description: Checks intents, pipelines and behaviour profiles, shows what changed in intents, and runs conformance suites
branding:
  icon: check-circle
  color: green
inputs:
  command:
    description: What to run (lint, ready, diff or conform)
    default: lint
  file:
    description: >-
      The file or folder to check; several go one a line. The default is the current folder for diff or with a
      samewise.yaml, and otherwise intent.md
  config:
    description: The configuration, in place of samewise.yaml
  strict:
    description: Whether warnings fail the step, true or false
    default: "false"
  kind:
    description: What the files are, if their names and content do not tell (pipeline, intent or behavior)
  catalog:
    description: A catalog or an OpenAPI description, in place of the built-in catalog
  ignore:
    description: Codes of findings to leave out, one a line
  exclude:
    description: Globs of files and folders to leave out, one a line
  since:
    description: For diff, the git revision to compare with. The default is a pull request's base branch
  report-dir:
    description: For conform, the folder that gets the reports
  against:
    description: For conform, the folder of earlier reports to compare with
  only:
    description: For conform, the implementations to run, one a line
  explore:
    description: For conform, how many variants of the cases to try
  seed:
    description: For conform, the seed of those variants
runs:
  using: composite
  steps:
    # Inputs travel in the environment. Put into the script, a file's name could become a command.
    - shell: bash
      run: node "$GITHUB_ACTION_PATH/scripts/action.js"
      env:
        INPUT_COMMAND: ${{ inputs.command }}
        INPUT_FILE: ${{ inputs.file }}
        INPUT_CONFIG: ${{ inputs.config }}
        INPUT_STRICT: ${{ inputs.strict }}
        INPUT_KIND: ${{ inputs.kind }}
        INPUT_CATALOG: ${{ inputs.catalog }}
        INPUT_IGNORE: ${{ inputs.ignore }}
        INPUT_EXCLUDE: ${{ inputs.exclude }}
        INPUT_SINCE: ${{ inputs.since }}
        INPUT_REPORT_DIR: ${{ inputs.report-dir }}
        INPUT_AGAINST: ${{ inputs.against }}
        INPUT_ONLY: ${{ inputs.only }}
        INPUT_EXPLORE: ${{ inputs.explore }}
        INPUT_SEED: ${{ inputs.seed }}
