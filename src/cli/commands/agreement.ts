import { z } from 'zod';
import { createCountSchema } from '../../common/input/field-schemas.ts';
import { parseFlags } from '../../common/input/parse-with-schema.ts';
import { formatPercent } from '../../common/number-format.ts';
import { compareLabels, createLabelForm } from '../../grading/diagnosis/labels.ts';
import { createLiteral } from '../../reporting/table.ts';
import { renderTerminalTable } from '../../reporting/terminal.ts';
import { readRuns } from '../../results/run-reader.ts';
import { EXIT_CODES } from '../exit-codes.ts';
import { type OutputFormat, printResult } from '../output.ts';

const flagsSchema = z.object({ sample: createCountSchema(10_000).default(50) });

/** Prints how well a run's diagnoses agree with `flags.labels`, or an empty label form if that flag is not set. */
export function executeAgreementCommand(
  runDirectory: string,
  flags: { labels?: string; format: OutputFormat },
): number {
  const { sample: sampleSize } = parseFlags(flags, flagsSchema);
  const { results } = readRuns([runDirectory]);
  if (flags.labels === undefined) process.stdout.write(createLabelForm(results, sampleSize));
  else printResult(flags.format, compareLabels(results, flags.labels), renderComparison);
  return EXIT_CODES.ok;
}

function renderComparison({ disagreements, ...agreements }: ReturnType<typeof compareLabels>): string {
  const tables = [
    {
      title: 'Agreement between the judge and your labels',
      head: ['Subject', 'Labels', 'Agreed', 'Agreement', "Cohen's kappa"],
      rows: Object.entries(agreements).map(([subject, { labels, agreed, rate, kappa }]) => [
        subject,
        `${labels}`,
        `${agreed}`,
        formatPercent(rate),
        kappa?.toFixed(2) ?? '-',
      ]),
    },
    {
      title: 'Disagreements',
      head: ['Trial', 'Subject', 'Your label', "Judge's label"],
      rows: disagreements.map(({ trial, of: subject, yours: userLabel, judges: judgeLabel }) => [
        createLiteral(trial),
        createLiteral(subject),
        `${userLabel}`,
        `${judgeLabel}`,
      ]),
    },
  ];
  return tables
    .filter(({ rows }) => rows.length > 0)
    .map(renderTerminalTable)
    .join('\n\n');
}
