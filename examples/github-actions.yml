# Runs each ready task of a plan on a machine of its own, and opens a draft pull request for it. A task is ready when
# the tasks that it needs are done, so merge those pull requests and run this again for the next ones.
# Copy this file to .github/workflows/. It needs the variable RALPH_REPO, the secret ANTHROPIC_API_KEY, and the setting
# "Allow GitHub Actions to create and approve pull requests" under Settings > Actions > General.
name: Ralph
on: workflow_dispatch
permissions:
  contents: write
  pull-requests: write
env:
  PLAN: .ralph/plan.md
  RALPH_REPO: ${{ vars.RALPH_REPO }}
jobs:
  plan:
    runs-on: ubuntu-latest
    outputs:
      tasks: ${{ steps.ready.outputs.tasks }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - run: npm install --global @anthropic-ai/claude-code "git+$RALPH_REPO"
      # A dry run asks no model. If the run could not start, it fails and says why.
      - id: ready
        run: |
          report="$RUNNER_TEMP/dry-run.json"
          ralph run --plan "$PLAN" --no-verify --dry-run --json > "$report" || { jq -r '.problems[]' "$report"; exit 1; }
          echo "tasks=$(jq -c '[.tasks[] | select(.ready) | .id]' "$report")" >> "$GITHUB_OUTPUT"
        env:
          ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }}
  loop:
    needs: plan
    runs-on: ubuntu-latest
    timeout-minutes: 180
    strategy:
      fail-fast: false
      matrix:
        task: ${{ fromJSON(needs.plan.outputs.tasks) }}
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - run: npm install --global @anthropic-ai/claude-code "git+$RALPH_REPO" && npm ci
      - run: git config user.name Ralph && git config user.email ralph@example.invalid
      # Claude Code ignores the permissions in .claude/settings.json until someone has trusted the folder, and nobody
      # has here. So the commands that the agent may run are listed with --allow.
      # A doubtful result exits with 4, so the job fails. Its draft pull request and the report have the findings.
      - run: >-
          ralph run --plan "$PLAN" --task "$TASK" --verify "npm test" --deliver draft-pr --max-cost 10 --max-time 2h
          --allow "npm *" --allow "git add *" --allow "git commit *"
        env:
          TASK: ${{ matrix.task }}
          ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }}
          GH_TOKEN: ${{ github.token }}
      - if: always()
        run: ralph report --out "$RUNNER_TEMP/report.html"
      - if: always()
        uses: actions/upload-artifact@v4
        with:
          name: report-${{ strategy.job-index }}
          path: ${{ runner.temp }}/report.html
