name: Ralph
description: Has a coding agent work through issues or a plan until your checks pass, and opens a pull request.
inputs:
  issues:
    description: Take the open issues that have this label.
  plan:
    description: Or take this plan file.
  task:
    description: Take only this task or issue.
  host:
    description: claude or codex, with any model after a colon.
    default: claude
  deliver:
    description: draft-pr, pr or edit-only.
    default: draft-pr
  arguments:
    description: More arguments for ralph run, one on each line, such as --max-cost=10.
  list-only:
    description: With true, ask no model, and only give the tasks that are ready.
    default: "false"
  token:
    description: The token for GitHub.
    default: ${{ github.token }}
outputs:
  proof:
    description: checked, unbroken, unchecked or doubtful. Empty if the loop did not complete.
    value: ${{ steps.run.outputs.proof }}
  status:
    description: completed, paused, failed or cancelled.
    value: ${{ steps.run.outputs.status }}
  pull-request:
    description: The URL of the pull request.
    value: ${{ steps.run.outputs.pull-request }}
  tasks:
    description: With list-only, the ids of the ready tasks, as a JSON list.
    value: ${{ steps.run.outputs.tasks }}
runs:
  using: composite
  steps:
    - id: install
      shell: bash
      env:
        INPUT_HOST: ${{ inputs.host }}
      run: |
        npm ci --omit=dev --ignore-scripts --prefix "$GITHUB_ACTION_PATH"
        case "$INPUT_HOST" in
          claude | claude:*) npm install --global @anthropic-ai/claude-code ;;
          codex | codex:*) npm install --global @openai/codex ;;
        esac
    - id: sandbox
      if: runner.os == 'Linux' && runner.environment == 'github-hosted'
      shell: bash
      # Ubuntu forbids the namespaces that the sandbox needs. The machine is thrown away after the job.
      run: |
        sudo apt-get update --quiet
        sudo apt-get install --quiet --yes bubblewrap socat ripgrep
        sudo sysctl --ignore --write kernel.apparmor_restrict_unprivileged_userns=0
    - id: run
      shell: bash
      env:
        INPUT_ISSUES: ${{ inputs.issues }}
        INPUT_PLAN: ${{ inputs.plan }}
        INPUT_TASK: ${{ inputs.task }}
        INPUT_HOST: ${{ inputs.host }}
        INPUT_DELIVER: ${{ inputs.deliver }}
        INPUT_ARGUMENTS: ${{ inputs.arguments }}
        INPUT_LIST_ONLY: ${{ inputs.list-only }}
        GH_TOKEN: ${{ inputs.token }}
      run: node "$GITHUB_ACTION_PATH/dist/bin/action.js"
    - if: always() && steps.run.outputs.report
      uses: actions/upload-artifact@v4
      with:
        name: ralph-${{ steps.run.outputs.id }}
        path: ${{ runner.temp }}/ralph-${{ steps.run.outputs.id }}.*
