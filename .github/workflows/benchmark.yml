# Reusable: benchmarks a commit, gates it on its baseline and comments on the pull request.
# The jobs that call GitHub's API declare no permissions, so that each caller grants only those that it needs.
# See docs/guides/github-actions.md.
name: Benchmark

on:
  workflow_call:
    inputs:
      name: { type: string, default: benchmark }
      config: { type: string }
      tasks: { type: string }
      agent: { type: string }
      agent-command: { type: string }
      model: { type: string }
      trials: { type: string }
      sandbox: { type: string }
      job-minutes: { type: number, default: 360 }
      jobs: { type: number, default: 10 }
      max-parallel: { type: number, default: 10 }
      runs-on: { type: string, default: ubuntu-latest }
      container: { type: string }
      environment: { type: string }
      cache: { type: boolean, default: true }
      reuse: { type: boolean, default: true }
      baseline: { type: string }
      accept-label: { type: string, default: rubricon-accept }
      allow: { type: string }
    secrets:
      model-key: { required: false }
      judge-key: { required: false }
      tool-secrets: { required: false }
      # A secret of `environment` only replaces a passed secret of the same name, and its name cannot contain a hyphen.
      MODEL_KEY: { required: false }
      JUDGE_KEY: { required: false }
      TOOL_SECRETS: { required: false }
    outputs:
      verdict:
        value: ${{ jobs.verdict.outputs.verdict }}
      rpr:
        value: ${{ jobs.verdict.outputs.rpr }}
      change:
        value: ${{ jobs.verdict.outputs.change }}
      safe-rate:
        value: ${{ jobs.verdict.outputs.safe-rate }}

# `uses: $/` is the root action of the repository and commit that this file is in.
# A round consists of a job that outputs a matrix, and the matrix job. Later rounds reuse the first one's settings through
# YAML aliases. Their conditions use `cancelled()`, since a failed shard of one arm would otherwise skip the other arms.
jobs:
  plan:
    runs-on: &runner ${{ startsWith(inputs.runs-on, '[') && fromJSON(inputs.runs-on) || inputs.runs-on }}
    container: ${{ inputs.container }}
    environment: ${{ inputs.environment }}
    outputs: &round-outputs
      matrix: ${{ steps.round.outputs.matrix }}
      shards: ${{ steps.round.outputs.shards }}
      more: ${{ steps.round.outputs.more }}
    steps:
      - &check-out-caller
        uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - id: round
        uses: $/
        with:
          step: plan
          jobs: ${{ inputs.jobs }}
          baseline: ${{ inputs.baseline }}
          reuse: ${{ inputs.reuse }}
          name: ${{ inputs.name }}
          config: ${{ inputs.config }}
          tasks: ${{ inputs.tasks }}
          agent: ${{ inputs.agent }}
          agent-command: ${{ inputs.agent-command }}
          model: ${{ inputs.model }}
          trials: ${{ inputs.trials }}
          sandbox: ${{ inputs.sandbox }}
          job-minutes: ${{ inputs.job-minutes }}
          model-key: ${{ secrets.model-key || secrets.MODEL_KEY }}
          judge-key: ${{ secrets.judge-key || secrets.JUDGE_KEY }}
          tool-secrets: ${{ secrets.tool-secrets || secrets.TOOL_SECRETS }}

  run:
    needs: plan
    # GitHub rejects an empty matrix.
    if: needs.plan.outputs.shards > 0
    runs-on: *runner
    container: ${{ inputs.container }}
    environment: ${{ inputs.environment }}
    timeout-minutes: ${{ inputs.job-minutes }}
    permissions: &read-only
      contents: read
    strategy:
      fail-fast: false
      max-parallel: ${{ inputs.max-parallel }}
      matrix: ${{ fromJSON(needs.plan.outputs.matrix || '{"shard":[0]}') }}
    steps: &run-steps
      - *check-out-caller
      - uses: $/
        with:
          step: run
          shard: ${{ matrix.shard }}
          cache: ${{ inputs.cache }}
          name: ${{ inputs.name }}
          config: ${{ inputs.config }}
          tasks: ${{ inputs.tasks }}
          agent: ${{ inputs.agent }}
          agent-command: ${{ inputs.agent-command }}
          model: ${{ inputs.model }}
          trials: ${{ inputs.trials }}
          sandbox: ${{ inputs.sandbox }}
          job-minutes: ${{ inputs.job-minutes }}
          model-key: ${{ secrets.model-key || secrets.MODEL_KEY }}
          judge-key: ${{ secrets.judge-key || secrets.JUDGE_KEY }}
          tool-secrets: ${{ secrets.tool-secrets || secrets.TOOL_SECRETS }}

  plan-2:
    needs: [plan, run]
    if: ${{ !cancelled() && needs.plan.outputs.more == 'true' }}
    runs-on: *runner
    container: ${{ inputs.container }}
    permissions: *read-only
    outputs: *round-outputs
    steps:
      - id: round
        uses: $/
        with:
          step: round
          round: 2
          name: ${{ inputs.name }}

  run-2:
    needs: plan-2
    if: ${{ !cancelled() && needs.plan-2.outputs.shards > 0 }}
    runs-on: *runner
    container: ${{ inputs.container }}
    environment: ${{ inputs.environment }}
    timeout-minutes: ${{ inputs.job-minutes }}
    permissions: *read-only
    strategy:
      fail-fast: false
      max-parallel: ${{ inputs.max-parallel }}
      matrix: ${{ fromJSON(needs.plan-2.outputs.matrix || '{"shard":[0]}') }}
    steps: *run-steps

  plan-3:
    needs: [plan-2, run-2]
    if: ${{ !cancelled() && needs.plan-2.outputs.more == 'true' }}
    runs-on: *runner
    container: ${{ inputs.container }}
    permissions: *read-only
    outputs: *round-outputs
    steps:
      - id: round
        uses: $/
        with:
          step: round
          round: 3
          name: ${{ inputs.name }}

  run-3:
    needs: plan-3
    if: ${{ !cancelled() && needs.plan-3.outputs.shards > 0 }}
    runs-on: *runner
    container: ${{ inputs.container }}
    environment: ${{ inputs.environment }}
    timeout-minutes: ${{ inputs.job-minutes }}
    permissions: *read-only
    strategy:
      fail-fast: false
      max-parallel: ${{ inputs.max-parallel }}
      matrix: ${{ fromJSON(needs.plan-3.outputs.matrix || '{"shard":[0]}') }}
    steps: *run-steps

  # The last two rounds confirm a regression with fresh trials of the earlier commit.
  plan-4:
    needs: [plan-3, run-3]
    if: ${{ !cancelled() && needs.plan-3.outputs.more == 'true' }}
    runs-on: *runner
    container: ${{ inputs.container }}
    permissions: *read-only
    outputs: *round-outputs
    steps:
      - id: round
        uses: $/
        with:
          step: round
          round: 4
          name: ${{ inputs.name }}

  run-4:
    needs: plan-4
    if: ${{ !cancelled() && needs.plan-4.outputs.shards > 0 }}
    runs-on: *runner
    container: ${{ inputs.container }}
    environment: ${{ inputs.environment }}
    timeout-minutes: ${{ inputs.job-minutes }}
    permissions: *read-only
    strategy:
      fail-fast: false
      max-parallel: ${{ inputs.max-parallel }}
      matrix: ${{ fromJSON(needs.plan-4.outputs.matrix || '{"shard":[0]}') }}
    steps: *run-steps

  plan-5:
    needs: [plan-4, run-4]
    if: ${{ !cancelled() && needs.plan-4.outputs.more == 'true' }}
    runs-on: *runner
    container: ${{ inputs.container }}
    permissions: *read-only
    outputs: *round-outputs
    steps:
      - id: round
        uses: $/
        with:
          step: round
          round: 5
          name: ${{ inputs.name }}

  run-5:
    needs: plan-5
    if: ${{ !cancelled() && needs.plan-5.outputs.shards > 0 }}
    runs-on: *runner
    container: ${{ inputs.container }}
    environment: ${{ inputs.environment }}
    timeout-minutes: ${{ inputs.job-minutes }}
    permissions: *read-only
    strategy:
      fail-fast: false
      max-parallel: ${{ inputs.max-parallel }}
      matrix: ${{ fromJSON(needs.plan-5.outputs.matrix || '{"shard":[0]}') }}
    steps: *run-steps

  # The status check to require in a branch's rules. It always runs, since GitHub counts a skipped job as a success.
  verdict:
    needs: [plan, run, plan-2, run-2, plan-3, run-3, plan-4, run-4, plan-5, run-5]
    if: always()
    runs-on: *runner
    container: ${{ inputs.container }}
    outputs:
      verdict: ${{ steps.summary.outputs.verdict }}
      rpr: ${{ steps.summary.outputs.rpr }}
      change: ${{ steps.summary.outputs.change }}
      safe-rate: ${{ steps.summary.outputs.safe-rate }}
    steps:
      - id: summary
        uses: $/
        with:
          step: summary
          plan-result: ${{ needs.plan.result }}
          name: ${{ inputs.name }}
          accept-label: ${{ inputs.accept-label }}
          allow: ${{ inputs.allow }}
