# Validates each bundled task in a separate job, since together they take too long for .ci/run.
name: Validate

on:
  workflow_dispatch:
  schedule: [{ cron: "17 3 * * 1" }]
  pull_request:
    paths: [tasks/**, src/services/**, src/grading/**, src/sandbox/**, src/suite/formats/**]

permissions:
  contents: read

jobs:
  list:
    runs-on: ubuntu-latest
    timeout-minutes: 5
    outputs:
      tasks: ${{ steps.list.outputs.tasks }}
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: actions/setup-node@8fccf151e3ba8038c300f83b40c8fd1e94f9c5ce # v7.2.0
        with:
          node-version: 26
          package-manager-cache: false
      - id: list
        shell: bash
        run: |
          tasks=$(node dist/cli/index.js list --tasks '**' --format json | jq --compact-output 'map(.id)')
          echo "tasks=$tasks" >>"$GITHUB_OUTPUT"

  validate:
    needs: list
    runs-on: ubuntu-latest
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        task: ${{ fromJSON(needs.list.outputs.tasks) }}
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: actions/setup-node@8fccf151e3ba8038c300f83b40c8fd1e94f9c5ce # v7.2.0
        with:
          node-version: 26
          package-manager-cache: false
      - run: node dist/cli/index.js validate --tasks "$TASK" --page "$GITHUB_STEP_SUMMARY"
        env:
          TASK: ${{ matrix.task }}
