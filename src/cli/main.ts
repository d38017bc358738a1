#!/usr/bin/env node
import { CommanderError } from 'commander';
import { logDebug, setDebugWriter } from '../common/debug-log.ts';
import { formatError, formatStackTrace } from '../common/errors.ts';
import { InterruptedError } from '../common/process.ts';
import { sanitizeLine } from '../reporting/plain-text.ts';
import { EXIT_CODES, getExitCode } from './exit-codes.ts';
import { program } from './program.ts';

const MIN_NODE_VERSION = 26;

const printErrorLines = (text: string, prefix = '') =>
  process.stderr.write(
    text
      .split('\n')
      .map((line) => `${prefix}${sanitizeLine(line)}\n`)
      .join(''),
  );

/** Prints `error`, unless Commander has already done so, and returns its exit code. */
function reportError(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT_CODES.ok : EXIT_CODES.badInput;
  logDebug(formatStackTrace(error));
  printErrorLines(error instanceof InterruptedError ? error.message : formatError(error));
  return error instanceof InterruptedError ? error.exitCode : getExitCode(error);
}

if (Number.parseInt(process.versions.node, 10) < MIN_NODE_VERSION) {
  printErrorLines(`Rubricon requires Node ${MIN_NODE_VERSION} or later, but this is Node ${process.versions.node}.`);
  process.exit(EXIT_CODES.badInput);
}

// Ignores EPIPE, which occurs when a reader such as `head` closes the pipe early.
process.stdout.on('error', () => {});
// Node's default exit code for an uncaught exception is 1, which callers would read as a regression.
process.on('uncaughtException', (error) => process.exit(reportError(error)));
program.on('option:verbose', () => setDebugWriter((message) => printErrorLines(message, 'debug: ')));

try {
  await program.parseAsync();
} catch (error) {
  process.exitCode = reportError(error);
}
