import { existsSync } from 'node:fs';
import {
  formatValidationCells,
  PROOF_PAGE_TITLE,
  updateProofPage,
  VALIDATION_COLUMN_HEADERS,
} from '../../authoring/validate/proof-page.ts';
import { type ValidationResult, validateTasks } from '../../authoring/validate/validate-tasks.ts';
import { InputError } from '../../common/errors.ts';
import { writeFileAtomic } from '../../common/filesystem.ts';
import { readUtf8File } from '../../common/input/text-file.ts';
import { sanitizeLine } from '../../reporting/plain-text.ts';
import { renderTerminalTable } from '../../reporting/terminal.ts';
import { type ConfigOverrides, loadConfig } from '../../runner/config/load-config.ts';
import { EXIT_CODES } from '../exit-codes.ts';
import { type OutputFormat, printResult } from '../output.ts';
import { runWithProgress } from '../terminal-progress.ts';

interface ValidateFlags extends ConfigOverrides {
  format: OutputFormat;
  only?: string[];
  out?: string;
  page?: string;
}

/** Validates the selected tasks, prints the results, and records them in the file `flags.page` if that is set. */
export async function executeValidateCommand(flags: ValidateFlags): Promise<number> {
  const { only, out: outputDirectory, page: pagePath } = flags;
  if (pagePath && only) throw new InputError('--page cannot be combined with --only, since it records whole tasks.');
  // Rejects an unrelated file before the validation, which can take a long time.
  if (pagePath) readProofPage(pagePath);
  const config = loadConfig(flags);
  const results = await runWithProgress((options) => validateTasks(config, { ...options, only, outputDirectory }));
  printResult(flags.format, results, () => renderResults(results, { isPartial: Boolean(only) }));
  if (pagePath) await writeFileAtomic(pagePath, updateProofPage(readProofPage(pagePath), results));
  return results.some(hasErrors) ? EXIT_CODES.failed : EXIT_CODES.ok;
}

const hasErrors = ({ faults: errors }: ValidationResult) => errors.length > 0;

/** Returns the text of the page, or '' if the file does not exist. Throws an InputError if it has other content. */
function readProofPage(path: string): string {
  const text = existsSync(path) ? readUtf8File(path).trim() : '';
  if (text === '' || text.startsWith(PROOF_PAGE_TITLE)) return text;
  throw new InputError(`--page: ${path} was not written by "validate". Pass the path of a new file.`);
}

function renderResults(results: ValidationResult[], { isPartial }: { isPartial: boolean }): string {
  const validLabel = isPartial ? 'so far' : 'yes';
  const table = renderTerminalTable({
    title: 'Validation, without llm items',
    head: ['Task', ...VALIDATION_COLUMN_HEADERS, 'Valid'],
    rows: results.map((result) => [result.id, ...formatValidationCells(result), hasErrors(result) ? 'no' : validLabel]),
  });
  const errorLines = results.flatMap(({ id, faults: errors }) =>
    errors.map((error) => sanitizeLine(`${id}: ${error}`)),
  );
  return [table, ...errorLines].join('\n');
}
