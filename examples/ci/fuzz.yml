# Save as .github/workflows/fuzz.yml in a copy of baem.
name: Fuzz

on:
  schedule:
    - cron: "17 18 * * *"
  workflow_dispatch:

permissions:
  contents: read

env:
  FUZZ_SECONDS: 600

jobs:
  fuzz:
    runs-on: ubuntu-24.04
    strategy:
      fail-fast: false
      matrix:
        target: [differential, parse, generate, symmetry]
    steps:
      - uses: actions/checkout@v5
      - run: cargo fuzz --version || cargo install --locked cargo-fuzz --version 0.13.2
      - env:
          TARGET: ${{ matrix.target }}
        run: fuzz/run "$TARGET" "$FUZZ_SECONDS"
      - if: failure()
        uses: actions/upload-artifact@v7
        with:
          name: findings-${{ matrix.target }}
          path: fuzz/artifacts
