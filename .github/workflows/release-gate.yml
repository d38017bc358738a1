# Reusable: fails unless this commit passes the gate against `baseline`. Add it to the `needs` of the release job.
name: Release gate

on:
  workflow_call:
    inputs:
      baseline: { type: string, required: true }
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
      reuse: { type: boolean, default: true }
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
        value: ${{ jobs.benchmark.outputs.verdict }}
      rpr:
        value: ${{ jobs.benchmark.outputs.rpr }}
      change:
        value: ${{ jobs.benchmark.outputs.change }}
      safe-rate:
        value: ${{ jobs.benchmark.outputs.safe-rate }}

permissions: {}

jobs:
  benchmark:
    uses: ./.github/workflows/benchmark.yml
    permissions:
      actions: read
      contents: read
    with:
      # An empty `baseline` would pass with nothing to compare, so it is replaced with an invalid ref.
      baseline: ${{ inputs.baseline || 'no baseline specified' }}
      name: ${{ inputs.name }}
      config: ${{ inputs.config }}
      tasks: ${{ inputs.tasks }}
      agent: ${{ inputs.agent }}
      agent-command: ${{ inputs.agent-command }}
      model: ${{ inputs.model }}
      trials: ${{ inputs.trials }}
      sandbox: ${{ inputs.sandbox }}
      job-minutes: ${{ inputs.job-minutes }}
      jobs: ${{ inputs.jobs }}
      max-parallel: ${{ inputs.max-parallel }}
      runs-on: ${{ inputs.runs-on }}
      container: ${{ inputs.container }}
      environment: ${{ inputs.environment }}
      reuse: ${{ inputs.reuse }}
      # Every workflow of the default branch can write to the cache, so a release must not depend on it.
      cache: false
    secrets:
      model-key: ${{ secrets.model-key }}
      judge-key: ${{ secrets.judge-key }}
      tool-secrets: ${{ secrets.tool-secrets }}
      MODEL_KEY: ${{ secrets.MODEL_KEY }}
      JUDGE_KEY: ${{ secrets.JUDGE_KEY }}
      TOOL_SECRETS: ${{ secrets.TOOL_SECRETS }}
