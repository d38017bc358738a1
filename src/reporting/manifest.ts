import { quoteShellWord } from '../common/strings.ts';
import type { ReportData } from './report-data.ts';

const deduplicateByJson = <Value>(values: Value[]): Value[] => [
  ...new Map(values.map((value) => [JSON.stringify(value), value])).values(),
];

const formatRunCommand = (flags: string[]) =>
  ['rubricon run', ...flags.map((flag) => (/^[\w./-]+$/.test(flag) ? flag : quoteShellWord(flag)))].join(' ');

/** Renders, as JSON, what another person needs to reproduce a run and to verify that they ran the same thing. */
export function renderManifest({ run, summary }: ReportData): string {
  const entries = [...run.planned, ...run.results];
  const manifest = {
    sources: deduplicateByJson(run.sources ?? []).map((source) => ({
      ...source,
      command: formatRunCommand(source.flags),
    })),
    arms: deduplicateByJson(entries.map(({ arm }) => arm)),
    tasks: deduplicateByJson(entries.map(({ task: { id, digest } }) => ({ id, digest }))),
    images: [...new Set(run.results.flatMap(({ images }) => images ?? []))],
    sandboxes: [...new Set(run.results.flatMap(({ sandbox }) => sandbox ?? []))],
    judges: summary.judges,
    complete: summary.complete,
  };
  return `${JSON.stringify(manifest, null, 2)}\n`;
}
