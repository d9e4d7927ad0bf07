# Give an issue the label "ralph", and get a draft pull request. Put this repository's name in place of OWNER/ralph-wiggum.
name: Ralph on an issue
on:
  issues:
    types: [labeled]
permissions:
  contents: write
  issues: write
  pull-requests: write
jobs:
  ralph:
    if: github.event.label.name == 'ralph'
    runs-on: ubuntu-latest
    timeout-minutes: 180
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
      - run: npm ci
      - uses: OWNER/ralph-wiggum@main
        with:
          issues: ralph
          task: ${{ github.event.issue.number }}
          arguments: --max-cost=10
        env:
          ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }}
