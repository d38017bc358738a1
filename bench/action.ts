// Measures each step of the Action as a complete process of its bundle, against a mock GitHub server on loopback.
import { once } from 'node:events';
import { mkdtemp, writeFile } from 'node:fs/promises';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { createDisposableDirectory } from '../src/common/filesystem.ts';
import { runGit } from '../src/common/git/commands.ts';
import { runProgram } from '../src/common/subprocess.ts';
import { createMockGitHub } from '../test/support/github/mock-github.ts';
import { prepareStepEnvironment } from '../test/support/github/step-environment.ts';
import { createBoundedFigure, type Figure } from './figure.ts';
import { measureSeconds, measureWarmMedian } from './timing.ts';

const ACTION_PATH = join(import.meta.dirname, '../dist/action/index.js');
const ONE_TASK_INPUTS = {
  tasks: join(import.meta.dirname, '../examples/greeting'),
  agent: 'reference',
  sandbox: 'host',
};
const NO_REUSE_INPUTS = { ...ONE_TASK_INPUTS, reuse: 'false' };
const ALL_TASKS_INPUTS = {
  tasks: '**',
  agent: 'claude-code',
  model: 'claude-sonnet-4-6',
  trials: '3',
  'model-key': 'never-sent',
};

interface WorkflowRun {
  eventName: 'push' | 'pull_request';
  inputs: object;
  /** The steps to run in order. Only the last one is measured. */
  steps: string[];
}

const MEASUREMENTS: (WorkflowRun & { name: string; limitSeconds: number })[] = [
  {
    name: 'plan step, one task against its stored baseline',
    limitSeconds: 1,
    eventName: 'pull_request',
    inputs: ONE_TASK_INPUTS,
    steps: ['plan'],
  },
  {
    name: 'plan step, all bundled tasks on a push',
    limitSeconds: 1,
    eventName: 'push',
    inputs: ALL_TASKS_INPUTS,
    steps: ['plan'],
  },
  {
    name: 'plan step, all bundled tasks and the base commit',
    limitSeconds: 1,
    eventName: 'pull_request',
    // No baseline is stored under this name, so the base commit is planned too.
    inputs: { ...ALL_TASKS_INPUTS, name: 'other' },
    steps: ['plan'],
  },
  {
    name: 'run step, one trial on the host',
    limitSeconds: 2,
    eventName: 'pull_request',
    inputs: NO_REUSE_INPUTS,
    steps: ['plan', 'run'],
  },
  {
    name: 'summary step of that trial',
    limitSeconds: 2,
    eventName: 'pull_request',
    inputs: NO_REUSE_INPUTS,
    steps: ['plan', 'run', 'summary'],
  },
];

/** Creates a repository in `cwd` that is its own origin, and returns the hash of its only commit. */
async function createRepository(cwd: string): Promise<string> {
  const identityArgs = ['-c', 'user.name=Bench', '-c', 'user.email=bench@localhost'];
  await runGit(['init', '--quiet'], { cwd });
  await runGit(['remote', 'add', 'origin', cwd], { cwd });
  await writeFile(join(cwd, 'rubricon.yml'), 'trials: 1');
  await runGit(['add', '.'], { cwd });
  await runGit([...identityArgs, 'commit', '--quiet', '--message=Start'], { cwd });
  return runGit(['rev-parse', 'HEAD'], { cwd });
}

export async function measureFigures(): Promise<Figure[]> {
  await using server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const github = await createMockGitHub((listener: RequestListener) => {
    server.on('request', listener);
    return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}` };
  });
  await using directory = await createDisposableDirectory();
  const cwd = directory.path;
  const sha = await createRepository(cwd);
  github.pullHead = sha;

  /** Each step starts with an empty cache, as it does on a hosted runner. */
  async function measureLastStepSeconds({ eventName, inputs, steps }: WorkflowRun): Promise<number> {
    const event = eventName === 'push' ? {} : { pull_request: { number: 1, head: { sha }, base: { sha } } };
    const run = { id: github.runs.size + 1, eventName, sha, repositoryId: 1, event };
    github.runs.set(run.id, run);
    let seconds = 0;
    for (const step of steps) {
      const runnerTempDirectory = await mkdtemp(join(cwd, 'runner-'));
      const stepEnv = prepareStepEnvironment(github, run, runnerTempDirectory, { ...inputs, step, shard: '1' });
      const env = { ...process.env, ...stepEnv };
      seconds = await measureSeconds(() => runProgram(process.execPath, [ACTION_PATH], { cwd, env }));
    }
    return seconds;
  }

  const nodeSeconds = await measureWarmMedian(() => measureSeconds(() => runProgram(process.execPath, ['--eval', ''])));
  const baseline = `${nodeSeconds.toFixed(2)} s for Node alone`;
  // This push stores the baseline that the pull requests use.
  await measureLastStepSeconds({ eventName: 'push', inputs: ONE_TASK_INPUTS, steps: ['all'] });
  return await Array.fromAsync(MEASUREMENTS, async ({ name, limitSeconds, ...workflowRun }) => {
    const seconds = await measureWarmMedian(() => measureLastStepSeconds(workflowRun));
    return { ...createBoundedFigure(`The Action's ${name}`, seconds, limitSeconds, 's'), baseline };
  });
}
