import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { readAllFiles, readTrials, runCli } from './cli.ts';
import { POLL_OPTIONS } from './processes.ts';

/** Matches the progress line of a graded trial, and captures its label. */
const GRADED_LINE_PATTERN = /^\[\d+\/\d+\] (.*#\d+): [\d.]+%/gm;

const runDocker = (...args) => execFileSync('docker', args, { encoding: 'utf8' }).split('\n').filter(Boolean);

const formatLabel = ({ arm, task, trial }) => `${arm.id} on ${task.id} #${trial}`;

/** Returns '' if `pid` is not the id of a running process. */
function readProcessEnv(pid) {
  try {
    return readFileSync(`/proc/${pid}/environ`, 'latin1');
  } catch {
    return '';
  }
}

/**
 * Starts runs in Docker on `outputDirectory`, each in its own process group, and makes assertions about their trials,
 * processes and containers. Whatever these runs have leaked is removed when the test finishes.
 */
export function createRunMonitor(outputDirectory) {
  // Every descendant of a run inherits this value in its environment.
  const processMarker = randomUUID();
  const runPids = [];
  const reportedLabels = [];
  const previousFilesByLabel = new Map();

  const listContainerIds = () =>
    runPids.flatMap((pid) => runDocker('ps', '--all', '--quiet', '--filter', `label=rubricon.harness=${pid}`));
  const listPids = () => readdirSync('/proc').filter((pid) => readProcessEnv(pid).includes(processMarker));
  onTestFinished(() => {
    for (const pid of listPids()) process.kill(Number(pid), 'SIGKILL');
    for (const id of listContainerIds()) runDocker('rm', '--force', id);
  });

  function readGradedTrials() {
    if (!existsSync(join(outputDirectory, 'trials'))) return [];
    return readTrials(outputDirectory).filter(({ result }) => result.status === 'graded');
  }

  function startRun(args, env = {}) {
    const pendingRun = runCli(['run', '--engine', 'docker', ...args, '--out', outputDirectory], {
      env: { ...env, TEST_MARKER: processMarker },
      detached: true,
    });
    runPids.push(pendingRun.child.pid);
    const pendingResult = pendingRun.then((execResult) => {
      reportedLabels.push(...execResult.stderr.matchAll(GRADED_LINE_PATTERN).map(([, label]) => label));
      return execResult;
    });
    return Object.assign(pendingResult, { child: pendingRun.child });
  }

  /** Backdates the lock of a killed run, so that the next run does not wait 10 seconds for it to expire. */
  function expireLock() {
    const lockPath = join(outputDirectory, '.lock');
    if (existsSync(lockPath)) utimesSync(lockPath, 0, 0);
  }

  /** Asserts that no graded trial has been removed or changed, and that no trial was reported as graded twice. */
  function expectNoTrialLost() {
    const filesByLabel = new Map(
      readGradedTrials().map(({ result, directory }) => [formatLabel(result), readAllFiles(directory)]),
    );
    const changedEntries = [...previousFilesByLabel].filter(([label, files]) => filesByLabel.get(label) !== files);
    expect(changedEntries.map(([label]) => label)).toEqual([]);
    expect(reportedLabels.filter((label) => !filesByLabel.has(label))).toEqual([]);
    expect(reportedLabels).toEqual([...new Set(reportedLabels)]);
    for (const [label, files] of filesByLabel) previousFilesByLabel.set(label, files);
  }

  async function expectNoLeakedResources() {
    await expect.poll(listPids, POLL_OPTIONS).toEqual([]);
    await expect.poll(listContainerIds, { ...POLL_OPTIONS, timeout: 30_000 }).toEqual([]);
  }

  /** Asserts that every arm has exactly `trialCount` trials, all resolved, and that nothing was lost or leaked. */
  async function expectComplete(trialCount) {
    expectNoTrialLost();
    const { arms, complete } = JSON.parse((await runCli(['report', outputDirectory, '--format', 'json'])).stdout);
    expect(complete).toBe(true);
    for (const arm of arms) {
      expect(arm).toMatchObject({ rpr: 1, trials: { graded: trialCount, unscored: 0, absent: 0 } });
    }
    await expectNoLeakedResources();
  }

  return { startRun, readGradedTrials, expireLock, expectNoTrialLost, expectNoLeakedResources, expectComplete };
}
