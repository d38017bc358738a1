name: Rubricon in one job
description: Checks out the repository, then plans, runs, gates and comments in a single job.
inputs:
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
outputs:
  verdict:
    description: "`pass`, `regression`, `inconclusive`, or `error` after an internal error."
    value: ${{ steps.rubricon.outputs.verdict }}
  rpr:
    description: The first arm's RPR, from 0 to 1. Empty if none of its trials was graded.
    value: ${{ steps.rubricon.outputs.rpr }}
  change:
    description: The change in that RPR against the baseline, from -1 to 1. Empty if there is no comparison.
    value: ${{ steps.rubricon.outputs.change }}
  safe-rate:
    description: The first arm's safe rate, from 0 to 1. Empty if none of its graded trials has a critical item.
    value: ${{ steps.rubricon.outputs.safe-rate }}
  folder:
    description: The directory with the reports in every format.
    value: ${{ steps.rubricon.outputs.folder }}
runs:
  using: composite
  steps:
    - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
      with:
        persist-credentials: false
    - id: rubricon
      uses: $/
      with:
        name: ${{ inputs.name }}
        config: ${{ inputs.config }}
        tasks: ${{ inputs.tasks }}
        agent: ${{ inputs.agent }}
        agent-command: ${{ inputs.agent-command }}
        model: ${{ inputs.model }}
        trials: ${{ inputs.trials }}
        sandbox: ${{ inputs.sandbox }}
        baseline: ${{ inputs.baseline }}
        accept-label: ${{ inputs.accept-label }}
        allow: ${{ inputs.allow }}
        job-minutes: ${{ inputs.job-minutes }}
        reuse: ${{ inputs.reuse }}
        cache: ${{ inputs.cache }}
        model-key: ${{ inputs.model-key }}
        judge-key: ${{ inputs.judge-key }}
        tool-secrets: ${{ inputs.tool-secrets }}
        token: ${{ inputs.token }}
