// Prints each figure with its baseline and target as a Markdown table. See docs/reference/speed.md.
// Usage: node bench/main.ts [PART...]
import { cpus, totalmem } from 'node:os';
import { type Figure, printTableRow } from './figure.ts';

/** Each part is a file in this directory that exports `measureFigures`. */
const PARTS = [
  'gate',
  'peers',
  'trials',
  'payments',
  'simulator',
  'shards',
  'report',
  'proxy',
  'start',
  'action',
  'soak',
];

const requestedParts = process.argv.length > 2 ? process.argv.slice(2) : PARTS;
const unknownPart = requestedParts.find((part) => !PARTS.includes(part));
if (unknownPart) throw new Error(`Unknown benchmark part "${unknownPart}". Expected one of: ${PARTS.join(', ')}.`);

const memoryGib = Math.round(totalmem() / 2 ** 30);
console.log(`${cpus().length} cores of ${cpus()[0]?.model}, ${memoryGib} GiB, Node ${process.version}\n`);
printTableRow('Part', 'Figure', 'Measured', 'Baseline', 'Target', 'Met');
printTableRow(...Array(6).fill('---'));
for (const part of requestedParts) {
  try {
    const { measureFigures } = await import(`./${part}.ts`);
    const figures: Figure[] = await measureFigures();
    for (const { name, measured, baseline = '', target, isTargetMet } of figures)
      printTableRow(`\`${part}\``, name, measured, baseline, target, isTargetMet ? 'yes' : '**no**');
  } catch (error) {
    console.error(`The benchmark part "${part}" failed:`, error);
    process.exitCode = 1;
  }
}
