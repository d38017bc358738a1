import { statSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { InputError } from '../../common/errors.ts';
import { readJsonFile } from '../../common/input/json-file.ts';
import { createHistoryTable } from '../../reporting/history-tables.ts';
import { renderHtml } from '../../reporting/html/html.ts';
import { renderTerminalTable } from '../../reporting/terminal.ts';
import { analyzeHistory } from '../../results/history/change-points.ts';
import { baselineSchema, type CommitResults, getHistory } from '../../results/history/history.ts';
import { readRuns } from '../../results/run-reader.ts';
import { summarizeRun } from '../../results/summary.ts';
import { EXIT_CODES } from '../exit-codes.ts';
import { type OutputFormat, printLine, printResult } from '../output.ts';

const MAX_BASELINE_MIB = 480;

/** Prints each arm's RPR, safe rate and cost over `paths`, in the order in which they ran, with the change points. */
export function executeHistoryCommand(paths: string[], { format }: { format: OutputFormat | 'html' }): number {
  const sources = [...new Set(paths.map((path) => resolve(path)))].map((path) => {
    const results = readCommitResults(path);
    return { run: results.run, entries: getHistory(results).entries };
  });
  const getTime = ({ entries }: (typeof sources)[number]) => entries.at(-1)?.ranAt ?? '';
  if (sources.every(getTime)) sources.sort((left, right) => getTime(left).localeCompare(getTime(right)));
  // Stored baselines of one branch repeat their predecessors' entries.
  const entries = new Map(sources.flatMap(({ entries }) => entries).map((entry) => [JSON.stringify(entry), entry]));
  const history = analyzeHistory([...entries.values()]);
  const run = sources.at(-1)?.run;
  if (!run || history.length === 0) throw new InputError('None of these runs has a graded trial.');

  if (format === 'html') printLine(renderHtml({ run, summary: summarizeRun(run), history }));
  else printResult(format, { arms: history }, () => renderTerminalTable(createHistoryTable(history)));
  return EXIT_CODES.ok;
}

/** Reads a run directory or a stored baseline's file. A run that is not of one clean commit is named by its path. */
function readCommitResults(path: string): CommitResults {
  if (statSync(path, { throwIfNoEntry: false })?.isFile()) {
    const baseline = readJsonFile(path, baselineSchema, MAX_BASELINE_MIB);
    return { commit: basename(path), run: baseline, history: baseline.history };
  }
  const run = readRuns([path]);
  // It throws if the directory mixes runs whose scores cannot be averaged.
  summarizeRun(run);
  const [source] = run.sources ?? [];
  return { commit: (!source?.modified && source?.commit) || basename(path), run };
}
