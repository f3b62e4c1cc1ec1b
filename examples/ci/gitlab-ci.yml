# Add to .gitlab-ci.yml, and set BAEM_URL to the Git address of baem.
judge:
  image: rust:1-bookworm
  rules:
    - if: $CI_PIPELINE_SOURCE == "merge_request_event"
  variables:
    GIT_DEPTH: "0"
  before_script:
    - apt-get update && apt-get install -y python3 default-jdk-headless nodejs
    - (cd / && cargo install --locked --git "$BAEM_URL" baem)
  script:
    # In a merged results pipeline, HEAD also has the target branch's newer commits.
    - base=${CI_MERGE_REQUEST_TARGET_BRANCH_SHA:-$CI_MERGE_REQUEST_DIFF_BASE_SHA}
    - changed=$(mktemp)
    - git diff -z --name-only "$base...HEAD" > "$changed"
    - baem judge . --discover --only "$changed" --junit junit.xml
  artifacts:
    when: always
    reports:
      junit: junit.xml
