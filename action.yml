name: Samewise
description: Checks intents, pipelines and behaviour profiles, and annotates the lines at fault
branding:
  icon: check-circle
  color: green
inputs:
  file:
    description: The file or folder to check; several go one a line
    default: intent.md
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
runs:
  using: composite
  steps:
    # Inputs travel in the environment. Put into the script, a file's name could become a command.
    - shell: bash
      run: node "$GITHUB_ACTION_PATH/scripts/action.js"
      env:
        INPUT_FILE: ${{ inputs.file }}
        INPUT_STRICT: ${{ inputs.strict }}
        INPUT_KIND: ${{ inputs.kind }}
        INPUT_CATALOG: ${{ inputs.catalog }}
        INPUT_IGNORE: ${{ inputs.ignore }}
        INPUT_EXCLUDE: ${{ inputs.exclude }}
