name: baem judge
description: Judge BOJ 3190 submissions, with a counterexample for each rejection

inputs:
  path:
    description: The folder or file with the submissions
    default: .
  match:
    description: Judge only paths that match this glob, such as *3190*
    default: ""
  changed-since:
    description: Judge only files changed since this commit (check out with fetch-depth 0)
    default: ""
  tests:
    description: A folder of tests to use in place of the default set
    default: ""
  flags:
    description: Further flags for baem judge, separated by spaces
    default: --require-sandbox

runs:
  using: composite
  steps:
    - name: Identify this version
      id: version
      shell: bash
      run: |
        cd "$GITHUB_ACTION_PATH"
        hash=$(find Cargo.* src generators -type f -exec cksum {} + | sort | cksum | cut -d' ' -f1)
        echo "hash=$hash" >> "$GITHUB_OUTPUT"
    - uses: actions/cache@v4
      with:
        path: ${{ runner.temp }}/baem
        key: baem-${{ runner.os }}-${{ runner.arch }}-${{ steps.version.outputs.hash }}
    - name: Install baem
      shell: bash
      # Not from the checkout, whose Cargo and rustup settings a pull request controls.
      run: |
        cd "$GITHUB_ACTION_PATH"
        test -x "$RUNNER_TEMP/baem/bin/baem" || cargo install --locked --path . --root "$RUNNER_TEMP/baem"
    - name: Judge
      shell: bash
      # Inputs arrive as variables and file names in a file, so no shell ever parses either.
      env:
        BAEM_PATH: ${{ inputs.path }}
        BAEM_MATCH: ${{ inputs.match }}
        BAEM_SINCE: ${{ inputs.changed-since }}
        BAEM_TESTS: ${{ inputs.tests }}
        BAEM_FLAGS: ${{ inputs.flags }}
      run: |
        read -r -a flags <<< "$BAEM_FLAGS"
        if [ -n "$BAEM_MATCH" ]; then flags+=("--match=$BAEM_MATCH"); fi
        if [ -n "$BAEM_TESTS" ]; then flags+=("--tests=$BAEM_TESTS"); fi
        if [ -n "$BAEM_SINCE" ]; then
          git diff -z --name-only --end-of-options "$BAEM_SINCE...HEAD" > "$RUNNER_TEMP/baem-changed"
          flags+=("--only=$RUNNER_TEMP/baem-changed")
        fi
        "$RUNNER_TEMP/baem/bin/baem" judge "${flags[@]}" -- "$BAEM_PATH"
