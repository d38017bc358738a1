name: A mock of actions/checkout
description: Fetches the run's commit from the repository at $MOCK_CALLER.
inputs:
  persist-credentials: { description: Ignored. }
runs:
  using: composite
  steps:
    - shell: sh
      run: |
        git init --quiet
        git remote add origin "$MOCK_CALLER"
        git fetch --quiet --depth=1 origin "$GITHUB_SHA"
        git checkout --quiet FETCH_HEAD
