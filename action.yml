name: baem judge
description: Judge BOJ 3190 submissions, with a counterexample for each rejection

inputs:
  path:
    description: The folder or file with the submissions
    default: .
  discover:
    description: With true, judge only this problem's files, found by number or title
    default: "false"
  exclude:
    description: Globs of paths to leave out, one on each line
    default: ""
  match:
    description: Judge only paths that match this glob, such as *3190*
    default: ""
  changed-since:
    description: Judge only files changed since this commit; for a pull request, HEAD^1 with fetch-depth 2
    default: ""
  tests:
    description: A folder of tests to use in place of the default set
    default: ""
  locale:
    description: The language of the annotations and the summary, ko or en
    default: ""
  flags:
    description: Further flags for baem judge, separated by spaces. The default, auto, is --require-sandbox on Linux and none elsewhere
    default: auto

runs:
  using: composite
  steps:
    - name: Identify this version
      id: version
      shell: bash
      run: |
        cd "$GITHUB_ACTION_PATH"
        hash=$(find Cargo.* src generators harness -type f -exec cksum {} + | sort | cksum | cut -d' ' -f1)
        echo "hash=$hash" >> "$GITHUB_OUTPUT"
    - uses: actions/cache/restore@v5
      id: cache
      with:
        path: ${{ runner.temp }}/baem
        key: baem-${{ runner.os }}-${{ runner.arch }}-${{ steps.version.outputs.hash }}
    - name: Install baem
      shell: bash
      env:
        BAEM_RELEASE: ${{ github.server_url }}/${{ github.action_repository }}/releases/download/${{ github.action_ref }}
        BAEM_LOCALE: ${{ inputs.locale }}
      # Not from the checkout, whose Cargo and rustup settings a pull request controls.
      run: |
        cd "$GITHUB_ACTION_PATH"
        if [ -x "$RUNNER_TEMP/baem/bin/baem" ]; then exit; fi
        bash release/fetch "$BAEM_RELEASE" "$RUNNER_TEMP/baem/bin" && status=0 || status=$?
        # A branch or a commit has no release.
        if [ "$status" != 3 ]; then exit "$status"; fi
        cargo install --locked --path . --root "$RUNNER_TEMP/baem"
    # Before judging: the plain cache action saves nothing once a submission has failed.
    - uses: actions/cache/save@v5
      if: steps.cache.outputs.cache-hit != 'true'
      with:
        path: ${{ runner.temp }}/baem
        key: ${{ steps.cache.outputs.cache-primary-key }}
    - name: Judge
      shell: bash
      # Inputs arrive as variables and file names in a file, so no shell ever parses either.
      env:
        BAEM_PATH: ${{ inputs.path }}
        BAEM_DISCOVER: ${{ inputs.discover }}
        BAEM_EXCLUDE: ${{ inputs.exclude }}
        BAEM_MATCH: ${{ inputs.match }}
        BAEM_SINCE: ${{ inputs.changed-since }}
        BAEM_TESTS: ${{ inputs.tests }}
        BAEM_LANGUAGE: ${{ inputs.locale }}
        BAEM_FLAGS: ${{ inputs.flags }}
      run: |
        export BAEM_LOCALE=${BAEM_LANGUAGE:-${BAEM_LOCALE:-}}
        refuse() {
          if [ "$BAEM_LOCALE" = ko ]; then echo "::error::$2"; else echo "::error::$1"; fi
          exit 2
        }
        # Only Linux has every protection. Elsewhere baem warns of those that it lacks.
        if [ "$BAEM_FLAGS" = auto ]; then
          if [ "$RUNNER_OS" = Linux ]; then BAEM_FLAGS=--require-sandbox; else BAEM_FLAGS=; fi
        fi
        read -r -a flags <<< "$BAEM_FLAGS"
        case $BAEM_DISCOVER in
          true) flags+=(--discover) ;;
          false) ;;
          *) refuse "the input discover must be true or false" "discover 값은 true 또는 false여야 합니다" ;;
        esac
        while read -r glob; do
          if [ -n "$glob" ]; then flags+=("--exclude=$glob"); fi
        done <<< "$BAEM_EXCLUDE"
        if [ "${GITHUB_EVENT_NAME:-}" = pull_request ]; then
          if git rev-parse -q --verify 'HEAD^2' > /dev/null; then
            # The event's base.sha can lag, which would add other people's files to the change.
            # A shallow checkout does not even have that commit.
            if [[ $BAEM_SINCE =~ ^[0-9a-f]{40}$ ]] && {
              ! git cat-file -e "$BAEM_SINCE" 2> /dev/null || git merge-base --is-ancestor "$BAEM_SINCE" 'HEAD^1'
            }; then
              BAEM_SINCE='HEAD^1'
            fi
          elif [ "$BAEM_SINCE" = 'HEAD^1' ]; then
            refuse "HEAD is not the pull request's merge commit: check out with fetch-depth 2 and no ref" \
              "HEAD가 PR의 머지 커밋이 아닙니다. ref 없이 fetch-depth 2로 체크아웃하세요"
          fi
        fi
        if [ -n "$BAEM_MATCH" ]; then flags+=("--match=$BAEM_MATCH"); fi
        if [ -n "$BAEM_TESTS" ]; then flags+=("--tests=$BAEM_TESTS"); fi
        if [ -n "$BAEM_SINCE" ]; then
          git diff -z --name-only --end-of-options "$BAEM_SINCE...HEAD" > "$RUNNER_TEMP/baem-changed" ||
            refuse "the checkout does not reach the commit of changed-since: check out with fetch-depth 0" \
              "체크아웃에 changed-since 커밋이 없습니다. fetch-depth 0으로 체크아웃하세요"
          flags+=("--only=$RUNNER_TEMP/baem-changed")
        fi
        "$RUNNER_TEMP/baem/bin/baem" judge "${flags[@]}" -- "$BAEM_PATH"
