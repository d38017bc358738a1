import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { createTempDirectory, PROJECT_ROOT } from './directories.ts';

/** Returns a promise of the exit code and output, with the running process as its `child` property. */
export function startProcess(program, args, { env = {}, ...options } = {}) {
  const child = spawn(program, args, {
    ...options,
    env: { ...process.env, ...env },
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  const execResult = Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]).then(
    ([stdout, stderr, [code]]) => ({ stdout, stderr, code }),
  );
  return Object.assign(execResult, { child });
}

/** Runs the bundled CLI. */
export const runCli = (args, options = {}) =>
  startProcess(process.execPath, [join(PROJECT_ROOT, 'dist/cli/index.js'), ...args], options);

export function readTrials(outputDirectory) {
  return readdirSync(join(outputDirectory, 'trials'), { recursive: true })
    .filter((path) => path.endsWith('result.json'))
    .sort()
    .map((path) => {
      const directory = join(outputDirectory, 'trials', path, '..');
      const readFile = (file) => readFileSync(join(directory, file), 'utf8');
      const result = JSON.parse(readFile('result.json'));
      return {
        directory,
        readFile,
        result,
        outcomes: Object.fromEntries(result.items.map(({ id, outcome }) => [id, outcome])),
      };
    });
}

/** Runs trials into a new directory, and returns the first trial together with the exit code and output of the CLI. */
export async function runTrials(args, options = {}) {
  const outputDirectory = createTempDirectory();
  const execResult = await runCli(['run', ...args, '--out', outputDirectory], options);
  if (execResult.code !== 0 && execResult.code !== 3) throw new Error(execResult.stderr);
  const trials = readTrials(outputDirectory);
  return { ...execResult, outputDirectory, trials, ...trials[0] };
}

/** Concatenates the content of every file under `directory`, so that a test can search all of it for a leak. */
export function readAllFiles(directory) {
  const files = readdirSync(directory, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  return files.map((entry) => readFileSync(join(entry.parentPath, entry.name), 'latin1')).join('\n');
}
