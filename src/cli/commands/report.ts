import { dirname } from 'node:path';
import { type REPORT_RENDERERS, renderReportChunks } from '../../reporting/renderers.ts';
import { computeGateResult } from '../../results/gate/gate.ts';
import type { GateResult } from '../../results/gate/gate-result.ts';
import { readRuns } from '../../results/run-reader.ts';
import type { RunResults, TrialResult } from '../../results/schema.ts';
import { summarizeRun } from '../../results/summary.ts';
import { readTrialDetails } from '../../results/trial-details.ts';
import { loadConfig } from '../../runner/config/load-config.ts';
import { EXIT_CODES } from '../exit-codes.ts';

interface ReportFlags {
  format: keyof typeof REPORT_RENDERERS;
  baseline?: string;
  config?: string;
  accept?: boolean;
}

const EXIT_CODE_BY_VERDICT = {
  pass: EXIT_CODES.ok,
  regression: EXIT_CODES.failed,
  inconclusive: EXIT_CODES.inconclusive,
};

/** Prints one report of all `runDirectories`. The exit code does not depend on the gate's verdict. */
export function executeReportCommand(runDirectories: string[], flags: ReportFlags): number {
  const run = readRuns(runDirectories);
  const gateResult = flags.baseline === undefined ? undefined : compareWithBaseline(run, flags.baseline, flags);
  printReport(run, flags.format, gateResult);
  return EXIT_CODES.ok;
}

/** Prints the comparison of a run with its baseline, and returns the exit code for the gate's verdict. */
export function executeGateCommand(runDirectory: string, flags: ReportFlags & { baseline: string }): number {
  const run = readRuns([runDirectory]);
  const gateResult = compareWithBaseline(run, flags.baseline, flags);
  printReport(run, flags.format, gateResult);
  return EXIT_CODE_BY_VERDICT[gateResult.verdict];
}

function compareWithBaseline(run: RunResults, baselineDirectory: string, { config, accept }: ReportFlags): GateResult {
  return computeGateResult(run, readRuns([baselineDirectory]), loadConfig({ config }).gate, { accepted: accept });
}

function printReport(run: ReturnType<typeof readRuns>, format: ReportFlags['format'], gate?: GateResult): void {
  const getTrialDetails = (result: TrialResult) => {
    const resultPath = run.resultPaths.get(result);
    return resultPath ? readTrialDetails(dirname(resultPath)) : undefined;
  };
  for (const chunk of renderReportChunks(format, { run, summary: summarizeRun(run), gate, getTrialDetails })) {
    process.stdout.write(chunk);
  }
}
