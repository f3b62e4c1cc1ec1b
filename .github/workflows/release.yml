# Builds and tries every target. For a tag such as v0.2.0, it then drafts a release of the files.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The tests of the command line need Linux. Elsewhere smoke.py stands in for them.
          - { runner: ubuntu-24.04, target: x86_64-unknown-linux-musl, tests: "" }
          - { runner: ubuntu-24.04-arm, target: aarch64-unknown-linux-musl, tests: "" }
          - { runner: macos-15, target: aarch64-apple-darwin, tests: --lib --test library --test released }
          - { runner: windows-2025, target: x86_64-pc-windows-msvc, tests: --lib --test library --test released }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    defaults:
      run:
        shell: bash
    env:
      TARGET: ${{ matrix.target }}
      TESTS: ${{ matrix.tests }}
      # So that the program needs no Visual C++ runtime.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - name: Test
        run: |
          read -r -a tests <<< "$TESTS"
          cargo test --locked "${tests[@]}"
      - name: Build
        run: |
          rustup target add "$TARGET"
          pip install -r release/requirements.txt
          python release/build.py "$TARGET"
      - name: Try the wheel
        run: python release/smoke.py dist/*.whl
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.target }}
          path: dist

  draft:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --draft --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
