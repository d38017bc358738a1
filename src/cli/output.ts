export type OutputFormat = 'table' | 'json';

/** Writes `text` and a line break to standard output. */
export function printLine(text: string): void {
  process.stdout.write(`${text}\n`);
}

/** Prints a command's result: as JSON if `format` is `json`, and otherwise as the text that `renderText` returns. */
export function printResult<Value>(format: OutputFormat, value: Value, renderText: (value: Value) => string): void {
  printLine(format === 'json' ? JSON.stringify(value, null, 2) : renderText(value));
}
