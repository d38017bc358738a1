// Runs many trials in Docker on Linux while injecting faults, and checks for lost results and resource leaks.
// To choose the number of trials, run it directly: node bench/soak.ts [TRIAL_COUNT]
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { randomLcg } from 'd3-random';
import { parse, stringify } from 'yaml';
import { createDisposableDirectory } from '../src/common/filesystem.ts';
import { findRunFiles, readResultFile } from '../src/results/run-reader.ts';
import type { Figure } from './figure.ts';
import { CLI_PATH, computeMedian } from './timing.ts';

/** The harness is killed after this fraction of the trials, so that a single resumed process runs the rest. */
const HARNESS_KILL_FRACTION = 0.1;
const TRIALS_PER_CONTAINER_KILL = 15;

const SOLVE_COMMAND = 'echo solved >answer';

/** There are ten arms. Each resource-exhausting command is bounded, and all except `failing` write the answer first. */
const COMMANDS_BY_ARM = {
  ...Object.fromEntries([1, 2, 3].map((number) => [`plain-${number}`, SOLVE_COMMAND])),
  failing: 'echo no >&2; exit 1',
  hanging: `${SOLVE_COMMAND}; trap '' TERM; sleep 600`,
  memory: `${SOLVE_COMMAND}; head -c 300M /dev/zero | tail -c 300M | wc -c`,
  forks: `${SOLVE_COMMAND}; for n in $(seq 200); do sleep 600 & done`,
  output: `${SOLVE_COMMAND}; yes 'a line of output' | head -c 20M`,
  disk: `${SOLVE_COMMAND}; for n in 1 2 3 4; do head -c 12M /dev/zero >"$HOME/$n"; done; sleep 1`,
  names: `${SOLVE_COMMAND}; ln -s / root; ln -s loop loop; mkfifo pipe; touch "$(printf '\\377')" ./-rf; seq 50000 >large`,
};

/** Runs a Docker command, and returns the container ids that it prints. */
const runDocker = async (...args: string[]) => (await promisify(execFile)('docker', args)).stdout.match(/\w+/g) ?? [];

const listContainerIds = (harnessPid: number, ...flags: string[]) =>
  runDocker('ps', '--quiet', '--filter', `label=rubricon.harness=${harnessPid}`, ...flags);

interface ProcessSample {
  residentMib: number;
  openFileCount: number;
}

/** Returns undefined if the process has exited. */
function sampleProcess(pid: number): ProcessSample | undefined {
  try {
    const [, residentKib] = /^VmRSS:\s*(\d+)/m.exec(readFileSync(`/proc/${pid}/status`, 'utf8')) ?? [];
    if (!residentKib) return undefined;
    return { residentMib: Number(residentKib) / 1024, openFileCount: readdirSync(`/proc/${pid}/fd`).length };
  } catch {
    return undefined;
  }
}

/** Compares the last fifth of `values` with the second. The first fifth is skipped, because the heap is still growing. */
function createLeakFigure(
  metricName: string,
  values: number[],
  target: string,
  getLimit: (earlyMedian: number) => number,
): Figure {
  const computeFifthMedian = (index: number) =>
    computeMedian(values.slice((values.length * index) / 5, (values.length * (index + 1)) / 5));
  const [earlyMedian, lateMedian] = [computeFifthMedian(1), computeFifthMedian(4)];
  return {
    name: `The harness's ${metricName} over ${values.length} trials in one process, as the median of a fifth`,
    measured: `${lateMedian.toFixed(0)} in the last`,
    baseline: `${earlyMedian.toFixed(0)} in the second`,
    target,
    isTargetMet: lateMedian <= getLimit(earlyMedian),
  };
}

function writeProject(directory: string, trialCount: number): void {
  cpSync(join(import.meta.dirname, '../examples/greeting'), join(directory, 'task'), { recursive: true });
  const taskPath = join(directory, 'task/task.yml');
  const task = parse(readFileSync(taskPath, 'utf8'));
  task.environment = { ...task.environment, memory: 128, processes: 64, storage: 32 };
  task.evaluators[0].run = `{ echo '<testcase name="greets-by-name">'; test -s answer || echo '<failure/>'; echo '</testcase>'; } >"$RUBRICON_REPORT"`;
  writeFileSync(taskPath, stringify(task));
  const arms = Object.entries(COMMANDS_BY_ARM).map(([id, command]) => ({ id, command }));
  const config = { tasks: 'task', arms, trials: trialCount / arms.length, timeout: 3 };
  writeFileSync(join(directory, 'rubricon.yml'), stringify(config));
}

export async function measureFigures(trialCount = 500): Promise<Figure[]> {
  const random = randomLcg(1);
  const gradedTrialLabels: string[] = [];
  let killedContainerCount = 0;
  await using directory = await createDisposableDirectory();

  async function killRandomContainer(harnessPid: number): Promise<void> {
    await sleep(random() * 1000);
    const containerIds = await listContainerIds(harnessPid);
    const containerId = containerIds[Math.floor(random() * containerIds.length)];
    // The container may have exited since it was listed.
    if (containerId && (await runDocker('kill', containerId).catch(() => undefined))) killedContainerCount++;
  }

  /** Runs the harness until it exits or `killAfterTrialCount` trials are graded, and samples it after each trial. */
  async function runHarness(killAfterTrialCount?: number) {
    const flags = ['--engine', 'docker', '--concurrency', '2', '--out', 'out'];
    const child = spawn(process.execPath, [CLI_PATH, 'run', ...flags], {
      cwd: directory.path,
      stdio: ['ignore', 'ignore', 'pipe'],
    });
    const pid = Number(child.pid);
    const pendingOperations: Promise<unknown>[] = [once(child, 'close')];
    const samples: ProcessSample[] = [];
    let lastLine = '';
    for await (lastLine of createInterface(child.stderr)) {
      const [, trialLabel] = /^\[\d+\/\d+\] (.*#\d+): [\d.]+%/.exec(lastLine) ?? [];
      if (!trialLabel) continue;
      gradedTrialLabels.push(trialLabel);
      if (gradedTrialLabels.length === killAfterTrialCount) child.kill('SIGKILL');
      if (gradedTrialLabels.length % TRIALS_PER_CONTAINER_KILL === 0) pendingOperations.push(killRandomContainer(pid));
      const sample = sampleProcess(pid);
      if (sample) samples.push(sample);
    }
    await Promise.all(pendingOperations);
    if (child.exitCode && child.exitCode !== 3)
      throw new Error(`rubricon run exited with ${child.exitCode}: ${lastLine}`);
    return { pid, samples };
  }

  writeProject(directory.path, trialCount);
  const killedRun = await runHarness(Math.ceil(trialCount * HARNESS_KILL_FRACTION));
  const resumedRun = await runHarness();

  const results = findRunFiles(join(directory.path, 'out')).resultPaths.map(readResultFile);
  const distinctTrialCount = new Set(results.map(({ arm, trial }) => `${arm.id} ${trial}`)).size;
  const correctCount = results.filter(
    ({ status, arm, resolved }) => status === 'graded' && resolved === (arm.id !== 'failing'),
  ).length;
  const duplicateCount = gradedTrialLabels.length - new Set(gradedTrialLabels).size;
  const leakedContainerIds = (
    await Promise.all([killedRun, resumedRun].map(({ pid }) => listContainerIds(pid, '--all')))
  ).flat();
  const memorySamples = resumedRun.samples.map(({ residentMib }) => residentMib);
  const openFileSamples = resumedRun.samples.map(({ openFileCount }) => openFileCount);
  return [
    {
      name: `${trialCount} trials with failing, hanging and resource-exhausting agents, ${killedContainerCount} containers killed, and the harness killed once`,
      measured: `${results.length} results of ${distinctTrialCount} trials, ${correctCount} with the expected score, ${duplicateCount} graded twice, ${leakedContainerIds.length} containers left`,
      target: `${trialCount} of each, with no duplicate and no container left`,
      isTargetMet:
        [results.length, distinctTrialCount, correctCount].every((count) => count === trialCount) &&
        duplicateCount + leakedContainerIds.length === 0,
    },
    createLeakFigure('resident MiB', memorySamples, 'at most 15% more', (earlyMedian) => earlyMedian * 1.15),
    createLeakFigure('open files', openFileSamples, 'at most 10 more', (earlyMedian) => earlyMedian + 10),
  ];
}

if (import.meta.main) console.log(await measureFigures(Number(process.argv[2] ?? 500)));
