name: Rubricon
description: Benchmarks coding agents, gates on a comparison with the baseline, and comments on the pull request.
branding:
  icon: check-square
  color: blue
inputs:
  step:
    description: "The step to run: `plan` outputs the first matrix, `run` runs one shard, `round` outputs a later round's matrix, and `summary` reports the verdict. `all` runs these in one job. `publish` writes a static site."
    default: all
  name:
    description: The name of the benchmark, which identifies its artifacts, baselines and comment.
    default: benchmark
  config:
    description: The path of the config file. Defaults to `rubricon.yml`, if that file exists.
  tasks:
    description: Task id globs or paths, one per line. Overrides `tasks` in the config.
  agent:
    description: Built-in agents or arm ids from the config, one per line.
  agent-command:
    description: A shell command to run as the agent.
  model:
    description: The models for `agent` and `agent-command`, one per line.
  trials:
    description: The number of trials of each arm on each task. Overrides `trials` in the config.
  sandbox:
    description: "`container` or `host`. Overrides `sandbox` in the config."
  baseline:
    description: The tag, branch or commit to compare with. Defaults to the base commit of the pull request.
  accept-label:
    description: The label with which a maintainer accepts a deliberate change.
    default: rubricon-accept
  allow:
    description: The outcomes other than a pass that do not fail the job. Any of `no-key`, `inconclusive` and `regression`.
  job-minutes:
    description: The timeout of a job, in minutes. A trial that might not finish within it is not started.
    default: "360"
  reuse:
    description: Whether an unchanged arm reuses the baseline's trials instead of running again.
    default: "true"
  cache:
    description: Whether images and agent installations are stored in GitHub's cache.
    default: "true"
  model-key:
    description: The API key for the arms' models.
  judge-key:
    description: The API key for the judge, if it differs from `model-key`.
  tool-secrets:
    description: Other secrets that the config refers to, one `NAME=value` per line.
  token:
    description: The GitHub token that reads baselines and the base commit, and posts the comment.
    default: ${{ github.token }}
  jobs:
    description: The number of jobs over which a round's trials are distributed. More are used if the trials do not fit.
    default: "10"
  shard:
    description: For the step `run`, the shard number from the matrix.
  round:
    description: For the step `round`, the number of the round to start, from 2 to 5.
  plan-result:
    description: For the step `summary`, the result of the job that ran the step `plan`.
    default: success
outputs:
  verdict:
    description: "`pass`, `regression`, `inconclusive`, or `error` after an internal error."
  rpr:
    description: The first arm's RPR, from 0 to 1. Empty if none of its trials was graded.
  change:
    description: The change in that RPR against the baseline, from -1 to 1. Empty if there is no comparison.
  safe-rate:
    description: The first arm's safe rate, from 0 to 1. Empty if none of its graded trials has a critical item.
  folder:
    description: The directory with the reports in every format. From the step `run`, the run directory, and from `publish`, the site.
  matrix:
    description: From the steps `plan` and `round`, the job matrix as JSON.
  shards:
    description: From the steps `plan` and `round`, the number of shards in the matrix. Skip the matrix job if it is 0.
  more:
    description: From the steps `plan` and `round`, whether another round may follow.
runs:
  using: node24
  main: dist/action/index.js
