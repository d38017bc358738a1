import { join } from 'node:path';
import * as core from '@actions/core';
import pLimit from 'p-limit';
import { readTree } from '../../common/tree/disk.ts';
import { RunDirectory } from '../../results/run-directory.ts';
import { RESULT_FILE } from '../../results/run-reader.ts';
import { readTrialDetails } from '../../results/trial-details.ts';
import { evaluateRun } from '../evaluate-gate.ts';
import { BenchmarkArtifacts, downloadArtifact } from '../github/artifacts.ts';
import type { ActionInputs } from '../inputs.ts';
import { writeReportSite } from '../report-site.ts';
import { downloadPlan } from '../step-artifacts.ts';

const MAX_CONCURRENT_DOWNLOADS = 8;

/** Writes a static site with every report, including the trials' details, and the whole run directory in `run/`. */
export async function runPublishStep(inputs: ActionInputs): Promise<void> {
  const artifacts = new BenchmarkArtifacts(inputs.benchmarkName);
  const plan = await downloadPlan(artifacts);
  const { report } = await evaluateRun(artifacts, plan, inputs);
  const downloads = await pLimit(MAX_CONCURRENT_DOWNLOADS).map(
    report.run.results,
    async (result) => [result, result.artifact ? await downloadArtifact(result.artifact) : undefined] as const,
  );
  const directoriesByResult = new Map(downloads);
  const siteDirectory = await writeReportSite({
    ...report,
    getTrialDetails(result) {
      const trialDirectory = directoriesByResult.get(result);
      return trialDirectory ? readTrialDetails(trialDirectory) : undefined;
    },
  });

  const runSettings = { ...plan.head.runFile, planned: report.run.planned };
  await using runDirectory = await RunDirectory.open(join(siteDirectory, 'run'), runSettings, core.setFailed);
  for (const [result, trialDirectory] of downloads) {
    // A reused trial has no artifact, so only its result is written.
    const files = [...(trialDirectory ? readTree(trialDirectory) : [])].map(([path, { content }]) => [path, content]);
    await runDirectory.writeTrial({
      result,
      files: { [RESULT_FILE]: JSON.stringify(result), ...Object.fromEntries(files) },
    });
  }
  core.setOutput('folder', siteDirectory);
}
