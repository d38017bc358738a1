import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createMockRepository, runGitSync } from '../../fixtures/project-repository.ts';
import { startProcess } from '../cli.ts';
import { createTempDirectory, PROJECT_ROOT } from '../directories.ts';
import { startHttpServer } from '../servers.ts';
import { createMockGitHub } from './mock-github.ts';
import { prepareStepEnvironment } from './step-environment.ts';

/** Starts a mock GitHub that is closed when the test ends. */
export const startMockGitHub = () => createMockGitHub(startHttpServer);

/** Starts a mock GitHub with a repository, and pushes `files` to it. `pushRun` is the workflow run of that push. */
export async function startMockProject(files) {
  const github = await startMockGitHub();
  const repository = createMockRepository(github);
  return { github, repository, pushRun: repository.push(files) };
}

/**
 * Runs the bundled Action in a new checkout, as a runner does. Like the runner, it drops an output that contains a
 * masked value.
 *
 * @param run A workflow run of `createMockRepository`.
 * @param options.nodePath The Node executable. Defaults to the one that runs the tests.
 * @returns The exit code and output of the process, with the masked values, the job outputs and the job summary.
 */
export async function runStep(github, run, inputs = {}, { attempt = 1, env = {}, nodePath = process.execPath } = {}) {
  const cwd = createTempDirectory();
  runGitSync(cwd, 'init', '--quiet');
  runGitSync(cwd, 'remote', 'add', 'origin', run.repositoryDirectory);
  runGitSync(cwd, 'fetch', '--quiet', '--depth=1', 'origin', run.sha);
  runGitSync(cwd, 'checkout', '--quiet', run.sha);
  const tempDirectory = createTempDirectory();
  const execResult = await startProcess(nodePath, [join(PROJECT_ROOT, 'dist/action/index.js')], {
    cwd,
    env: { ...prepareStepEnvironment(github, run, tempDirectory, inputs, attempt), ...env },
  });
  const readStepFile = (name) => readFileSync(join(tempDirectory, name), 'utf8');
  const masks = [...execResult.stdout.matchAll(/^::add-mask::(.*)$/gm)].map(([, value]) => value);
  const outputs = [...readStepFile('output').matchAll(/^(.+)<<(.+)\n(.*)\n\2$/gm)]
    .map(([, name, , value]) => [name, value])
    .filter(([, value]) => !masks.some((mask) => value.includes(mask)));
  return { ...execResult, masks, outputs: Object.fromEntries(outputs), summary: readStepFile('summary') };
}

/** Returns the path of the Node 24 executable, on which GitHub runs the Action. */
export function getNode24Path() {
  if (!process.env.NODE_24_BIN) throw new Error('NODE_24_BIN must be set to the directory of a Node 24 executable.');
  return join(process.env.NODE_24_BIN, 'node');
}
