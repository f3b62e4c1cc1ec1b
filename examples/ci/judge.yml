# Save as .github/workflows/judge.yml, and replace OWNER with the account that hosts baem.
name: Judge BOJ 3190

on:
  pull_request:
  push:
    branches: [main, master]

permissions:
  contents: read

jobs:
  judge:
    if: github.event_name == 'pull_request'
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 2
          persist-credentials: false
      - uses: OWNER/baem@main
        with:
          discover: true
          # A pull request is checked out as a merge commit, whose first parent is its base.
          changed-since: HEAD^1
          # ko for Korean annotations and a Korean summary.
          locale: en

  # Judges nothing. Pull requests share only the default branch's cache, and this fills it.
  cache:
    if: github.event_name == 'push'
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: OWNER/baem@main
        with:
          discover: true
          changed-since: HEAD
