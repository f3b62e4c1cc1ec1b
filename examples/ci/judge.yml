# Save as .github/workflows/judge.yml, and replace OWNER with the account that hosts baem.
name: Judge BOJ 3190

on: pull_request

permissions:
  contents: read

jobs:
  judge:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
          persist-credentials: false
      - uses: OWNER/baem@main
        with:
          match: "*3190*"
          changed-since: ${{ github.event.pull_request.base.sha }}
