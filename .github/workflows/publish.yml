# Reusable: benchmarks a commit and publishes the reports and the trial artifacts to GitHub Pages.
name: Publish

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
    secrets:
      model-key: { required: false }
      judge-key: { required: false }
      tool-secrets: { required: false }
      # A secret of `environment` only replaces a passed secret of the same name, and its name cannot contain a hyphen.
      MODEL_KEY: { required: false }
      JUDGE_KEY: { required: false }
      TOOL_SECRETS: { required: false }
    outputs:
      rpr:
        value: ${{ jobs.benchmark.outputs.rpr }}
      safe-rate:
        value: ${{ jobs.benchmark.outputs.safe-rate }}

permissions: {}

jobs:
  benchmark:
    uses: ./.github/workflows/benchmark.yml
    permissions:
      contents: read
    with:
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
      cache: ${{ inputs.cache }}
      # A reused trial has no artifacts to publish.
      reuse: false
    secrets:
      model-key: ${{ secrets.model-key }}
      judge-key: ${{ secrets.judge-key }}
      tool-secrets: ${{ secrets.tool-secrets }}
      MODEL_KEY: ${{ secrets.MODEL_KEY }}
      JUDGE_KEY: ${{ secrets.JUDGE_KEY }}
      TOOL_SECRETS: ${{ secrets.TOOL_SECRETS }}

  pages:
    needs: benchmark
    # Without a condition, the benchmark's skipped rounds can skip this job too.
    if: ${{ !cancelled() && needs.benchmark.result == 'success' }}
    runs-on: ${{ startsWith(inputs.runs-on, '[') && fromJSON(inputs.runs-on) || inputs.runs-on }}
    permissions:
      contents: read
      id-token: write
      pages: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: site
        uses: $/
        with:
          step: publish
          name: ${{ inputs.name }}
      # Artifacts of earlier attempts stay in the run, and deploy-pages rejects a name that matches more than one.
      - uses: actions/upload-pages-artifact@184611a949513b20f61dfa428290541c8711cfdf # v5.0.1
        with:
          name: github-pages-${{ github.run_attempt }}
          path: ${{ steps.site.outputs.folder }}
      - id: deploy
        uses: actions/deploy-pages@368f82528645a54fb793d4d04e342629a3f51346 # v5.0.1
        with:
          artifact_name: github-pages-${{ github.run_attempt }}
