# Save as .github/workflows/fuzz.yml in your own crate, which has a target as in the engineer's guide.
# There, fuzz/Cargo.toml has to name baem by its Git URL and not by a path.
name: Fuzz the solver

on:
  pull_request:
  schedule:
    - cron: "17 18 * * *"

permissions:
  contents: read

jobs:
  fuzz:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - run: cargo fuzz --version || cargo install --locked cargo-fuzz --version 0.13.2
      - run: >-
          cargo fuzz run --release --sanitizer none --no-trace-compares fuzz_target_1 --
          -use_counters=0 -entropic=0 -max_total_time=60
      # `baem replay` and `baem shrink` read these files.
      - if: failure()
        uses: actions/upload-artifact@v7
        with:
          name: findings
          path: fuzz/artifacts
