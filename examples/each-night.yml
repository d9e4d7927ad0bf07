# Each night, one machine and one draft pull request for each issue that is ready. Put this repository's name in place of
# OWNER/ralph-wiggum.
name: Ralph each night
on:
  schedule:
    - cron: "17 1 * * *"
permissions:
  contents: write
  issues: write
  pull-requests: write
jobs:
  list:
    runs-on: ubuntu-latest
    outputs:
      tasks: ${{ steps.ralph.outputs.tasks }}
    steps:
      - uses: actions/checkout@v4
      - id: ralph
        uses: OWNER/ralph-wiggum@main
        with:
          issues: ralph
          list-only: true
        env:
          ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }}
  work:
    needs: list
    if: needs.list.outputs.tasks != '[]'
    runs-on: ubuntu-latest
    timeout-minutes: 180
    strategy:
      fail-fast: false
      matrix:
        task: ${{ fromJSON(needs.list.outputs.tasks) }}
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
      - run: npm ci
      - uses: OWNER/ralph-wiggum@main
        with:
          issues: ralph
          task: ${{ matrix.task }}
          arguments: --max-cost=10
        env:
          ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }}
