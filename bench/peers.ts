// Compares the overhead of a trial with that of Harbor and Inspect AI, using a trivial agent and a trivial check.
// It needs Python 3.12 or later as `python3`, and Docker with Compose. Inspect AI requires Docker 24.0.6 or later.
import { mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { stringify } from 'yaml';
import { createDisposableDirectory, getCachePath, populateCacheDirectory } from '../src/common/filesystem.ts';
import { runProgram } from '../src/common/subprocess.ts';
import { writeTree } from '../src/common/tree/disk.ts';
import { createFileEntry } from '../src/common/tree/file-tree.ts';
import type { Figure } from './figure.ts';
import { CLI_PATH, measureSeconds } from './timing.ts';

const HARBOR_VERSION = '0.26.0';
const INSPECT_VERSION = '0.3.299';
const IMAGE = 'debian:trixie-slim';
const TASK_COUNT = 20;
/** This is Harbor's default, and Inspect AI's default on two cores. */
const CONCURRENCY = '4';

const SOLVE_COMMAND = 'echo done >answer.txt';
const CHECK_COMMAND = 'grep -qx done answer.txt';

/** Without these options, each trial of a peer would create a network and wait for its container to handle SIGTERM. */
const FAST_COMPOSE_OPTIONS = { network_mode: 'none', stop_grace_period: '0s' };

const HARBOR_TASK_FILES = {
  'task.toml': `[environment]\ndocker_image = "${IMAGE}"\nworkdir = "/srv"\n`,
  'instruction.md': 'Write "done" into answer.txt.\n',
  'solution/solve.sh': `#!/bin/sh\n${SOLVE_COMMAND}\n`,
  'tests/test.sh': `#!/bin/sh\nif ${CHECK_COMMAND}; then echo 1; else echo 0; fi >/logs/verifier/reward.txt\n`,
};

const createNativeTaskFiles = (id: string) => ({
  'instruction.md': HARBOR_TASK_FILES['instruction.md'],
  'app/README.md': `${id}\n`,
  'task.yml': stringify({
    id,
    instruction: 'instruction.md',
    repository: ['app'],
    environment: { image: IMAGE },
    evaluators: [
      {
        name: 'check',
        methods: ['unit'],
        format: 'junit',
        run: `${CHECK_COMMAND} && echo '<testcase name="written"/>' >"$RUBRICON_REPORT"`,
      },
    ],
    rubric: [{ id: 'written', method: 'unit', description: 'The answer is written.' }],
  }),
});

const INSPECT_TASK_SOURCE = `from inspect_ai import Task, task
from inspect_ai.dataset import Sample
from inspect_ai.scorer import Score, mean, scorer
from inspect_ai.solver import solver
from inspect_ai.util import sandbox

@solver
def write():
    async def solve(state, generate):
        await sandbox().exec(["sh", "-c", "${SOLVE_COMMAND}"])
        return state
    return solve

@scorer(metrics=[mean()])
def written():
    async def score(state, target):
        return Score(value=int((await sandbox().exec(["sh", "-c", "${CHECK_COMMAND}"])).success))
    return score

@task
def trivial():
    samples = [Sample(input="Write the answer.") for _ in range(${TASK_COUNT})]
    return Task(dataset=samples, solver=write(), scorer=written(), sandbox=("docker", "compose.yaml"))
`;

function writeTasks(directory: string): void {
  const createEntries = (prefix: string, files: Record<string, string>) =>
    Object.entries(files).map(([path, text]) => [`${prefix}/${path}`, createFileEntry(text)] as const);
  const taskIds = Array.from({ length: TASK_COUNT }, (_, index) => `task-${index}`);
  const service = {
    image: IMAGE,
    'x-local': true,
    command: 'tail -f /dev/null',
    working_dir: '/srv',
    ...FAST_COMPOSE_OPTIONS,
  };
  const entries = [
    ...taskIds.flatMap((id) => [
      ...createEntries(`harbor/${id}`, HARBOR_TASK_FILES),
      ...createEntries(`native/${id}`, createNativeTaskFiles(id)),
    ]),
    ...createEntries('inspect', {
      'trivial.py': INSPECT_TASK_SOURCE,
      'compose.yaml': stringify({ services: { default: service } }),
    }),
    ['fast.yaml', createFileEntry(stringify({ services: { main: FAST_COMPOSE_OPTIONS } }))] as const,
  ];
  writeTree(directory, new Map(entries));
}

/** Installs a peer into its own cached virtual environment, as its users would, and returns that directory. */
const installPeer = (requirement: string) =>
  populateCacheDirectory(getCachePath('peers', requirement), async (venvDirectory) => {
    await runProgram('python3', ['-m', 'venv', venvDirectory]);
    await runProgram(join(venvDirectory, 'bin/python'), ['-m', 'pip', 'install', '--quiet', requirement]);
  });

/** Parses every file under `directory` whose name matches `namePattern`. */
const readJsonFiles = <Content>(directory: string, namePattern: RegExp): Content[] =>
  readdirSync(directory, { recursive: true, encoding: 'utf8' })
    .filter((path) => namePattern.test(basename(path)))
    .map((path) => JSON.parse(readFileSync(join(directory, path), 'utf8')));

interface Harness {
  name: string;
  /** A warm-up command needs to run only one trial. */
  createCommand(outputDirectory: string, isWarmUp: boolean): [program: string, ...args: string[]];
  /** Returns one score for each trial. */
  readScores(outputDirectory: string): unknown[];
}

const createHarborHarness = (venvDirectory: string): Harness => ({
  name: `Harbor ${HARBOR_VERSION}`,
  createCommand: (outputDirectory, isWarmUp) => [
    join(venvDirectory, 'bin/python'),
    join(venvDirectory, 'bin/harbor'),
    ...['run', '--path', 'harbor', '--agent', 'oracle', '--n-concurrent', CONCURRENCY, '--jobs-dir', outputDirectory],
    ...['--extra-docker-compose', 'fast.yaml', '--no-delete', '--quiet', ...(isWarmUp ? ['--n-tasks', '1'] : [])],
  ],
  readScores: (outputDirectory) =>
    readJsonFiles<{ trial_name?: string; verifier_result?: { rewards: { reward: number } } }>(
      outputDirectory,
      /^result\.json$/,
    )
      .filter(({ trial_name }) => trial_name)
      .map(({ verifier_result }) => verifier_result?.rewards.reward),
});

const createInspectHarness = (venvDirectory: string): Harness => ({
  name: `Inspect AI ${INSPECT_VERSION}`,
  createCommand: (outputDirectory, isWarmUp) => [
    join(venvDirectory, 'bin/python'),
    join(venvDirectory, 'bin/inspect'),
    ...['eval', 'inspect/trivial.py', '--model', 'none', '--max-samples', CONCURRENCY, '--max-sandboxes', CONCURRENCY],
    ...['--sandbox-prebuilt', '--display', 'none', '--no-log-realtime', '--log-format', 'json'],
    ...['--log-dir', outputDirectory, ...(isWarmUp ? ['--limit', '1'] : [])],
  ],
  readScores: (outputDirectory) =>
    readJsonFiles<{ samples?: { scores?: { written?: { value: number } } }[] }>(outputDirectory, /_trivial_.*\.json$/)
      .flatMap(({ samples = [] }) => samples)
      .map(({ scores }) => scores?.written?.value),
});

const createRubriconHarness = (name: string, taskDirectory: string, agentArgs: string[]): Harness => ({
  name,
  createCommand: (outputDirectory) => [
    process.execPath,
    CLI_PATH,
    ...['run', '--tasks', taskDirectory, ...agentArgs, '--trials', '1', '--engine', 'docker'],
    ...['--concurrency', CONCURRENCY, '--out', outputDirectory],
  ],
  readScores: (outputDirectory) =>
    readJsonFiles<{ resolved?: boolean }>(outputDirectory, /^result\.json$/).map(({ resolved }) => Number(resolved)),
});

/** Measures the whole command, including its startup, and divides its duration by the number of trials. */
async function measureMsPerTrial({ name, createCommand, readScores }: Harness, cwd: string): Promise<number> {
  // By default, Harbor sends telemetry and one of its dependencies downloads a price list.
  const env = { ...process.env, HARBOR_TELEMETRY: 'off', LITELLM_LOCAL_MODEL_COST_MAP: 'True' };
  async function runHarness({ isWarmUp }: { isWarmUp: boolean }) {
    const outputDirectory = join(cwd, `${name.replace(/\W+/g, '-')}-${isWarmUp ? 'warm-up' : 'timed'}`);
    mkdirSync(outputDirectory);
    const [program, ...args] = createCommand(outputDirectory, isWarmUp);
    const seconds = await measureSeconds(() => runProgram(program, args, { cwd, env }));
    return { seconds, scores: readScores(outputDirectory) };
  }
  await runHarness({ isWarmUp: true });
  const { seconds, scores } = await runHarness({ isWarmUp: false });
  if (scores.length !== TASK_COUNT || scores.some((score) => score !== 1))
    throw new Error(`Expected ${TASK_COUNT} scores of 1 from ${name}, but found ${JSON.stringify(scores)}`);
  return Math.round((seconds * 1000) / TASK_COUNT);
}

export async function measureFigures(): Promise<Figure[]> {
  const peerHarnesses = [
    createInspectHarness(await installPeer(`inspect-ai==${INSPECT_VERSION}`)),
    createHarborHarness(await installPeer(`harbor==${HARBOR_VERSION}`)),
  ];
  const rubriconHarnesses = [
    createRubriconHarness('native format, graded in a second container', 'native', ['--agent-command', SOLVE_COMMAND]),
    createRubriconHarness('the same Harbor tasks', 'harbor', ['--agent', 'reference']),
  ];
  await using directory = await createDisposableDirectory();
  writeTasks(directory.path);
  const measureInSequence = (harnesses: Harness[]) =>
    Array.fromAsync(harnesses, async (harness) => ({
      name: harness.name,
      trialMs: await measureMsPerTrial(harness, directory.path),
    }));
  const peerTimings = await measureInSequence(peerHarnesses);
  const rubriconTimings = await measureInSequence(rubriconHarnesses);
  const targetMs = Math.floor(Math.min(...peerTimings.map(({ trialMs }) => trialMs)) / 3);
  return rubriconTimings.map(({ name, trialMs }) => ({
    name: `Overhead per trial in containers, ${TASK_COUNT} trivial tasks: ${name}`,
    measured: `${trialMs} ms`,
    baseline: peerTimings.map((peer) => `${peer.name}: ${peer.trialMs} ms`).join('; '),
    target: `at most ${targetMs} ms, a third of the faster peer's time`,
    isTargetMet: trialMs <= targetMs,
  }));
}
