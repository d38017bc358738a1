import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { InfrastructureError } from '../../../src/common/errors.ts';
import { createFileEntry } from '../../../src/common/tree/file-tree.ts';
import { createHostProvider } from '../../../src/sandbox/host/host-provider.ts';
import { ArtifactCollector } from '../../../src/suite/artifact-collector.ts';
import { Application } from '../../../src/suite/formats/native/application.ts';
import { createTaskLoader } from '../../../src/suite/formats/native/loader.ts';
import { createTaskDirectory, isolatedEvaluator } from '../../fixtures/answer-task.ts';

const timeouts = vi.hoisted(() => ({ BUILD_TIMEOUT_SECONDS: 600, START_TIMEOUT_SECONDS: 110 }));
vi.mock('../../../src/suite/formats/native/timeouts.ts', () => timeouts);
afterEach(() => vi.restoreAllMocks());

const [HANG, CRASH, SERVE, BUILD] = ['sleep 600', 'exit 1', 'exec node server.js', 'true'];

/**
 * Grades a patch. `scripts` lists, for the versions `patch`, `base` and `reference`, what each run does in `phase`;
 * the last script repeats. Returns the outcome or the error, and the versions in the order in which they ran.
 */
async function gradePatch(scripts, { phase = 'start', timeout = 300, files = {} } = {}) {
  const settings = {
    application: { start: SERVE, [phase]: 'sh step.sh' },
    evaluators: [{ ...isolatedEvaluator, timeout }],
    rubric: [{ id: 'serves', method: 'integration', description: 'The server responds with the answer.' }],
  };
  const directory = createTaskDirectory(settings, { 'app/version': 'base', 'solution/version': 'reference', ...files });
  const task = createTaskLoader().loadTask(join(directory, 'task.yml'));
  const tree = new Map(task.solution).set('version', createFileEntry('patch'));

  const versionOrder = [];
  const applicationSandboxes = new Set();
  const hostProvider = createHostProvider(() => {});
  async function createSandbox(environment) {
    const sandbox = await hostProvider.createSandbox(environment);
    const writeFiles = sandbox.writeFiles.bind(sandbox);
    sandbox.writeFiles = (targetDirectory, entries, options) => {
      if (targetDirectory !== sandbox.directories.workspace || !entries.has('version')) {
        return writeFiles(targetDirectory, entries, options);
      }
      const version = String(entries.get('version').content);
      const runIndex = versionOrder.filter((previousVersion) => previousVersion === version).length;
      const script = scripts[version][runIndex] ?? scripts[version].at(-1);
      versionOrder.push(version);
      // No application may compete with another version of it for the CPU.
      expect([...applicationSandboxes].filter(({ closeSignal }) => !closeSignal.aborted)).toEqual([]);
      applicationSandboxes.add(sandbox);
      // Only a script that hangs gets a short timeout, so that a busy test machine changes no outcome.
      const shortTimeoutSeconds = script === HANG ? 0.2 : undefined;
      timeouts.BUILD_TIMEOUT_SECONDS = shortTimeoutSeconds ?? 600;
      timeouts.START_TIMEOUT_SECONDS = shortTimeoutSeconds ?? 110;
      return writeFiles(targetDirectory, new Map(entries).set('step.sh', createFileEntry(script)), options);
    };
    return sandbox;
  }
  await using runtime = await task.driver.startTrial({
    sandboxProvider: { ...hostProvider, createSandbox },
    signal: new AbortController().signal,
    allowHosts: [],
    artifacts: new ArtifactCollector(),
  });
  const outcome = await runtime.evaluateItems(['serves'], { tree }).then(
    ({ items }) => items[0].outcome,
    (error) => error,
  );
  return { outcome, order: versionOrder.join(' ') };
}

const UNSCORED = expect.any(InfrastructureError);

test.each([
  ['a crash needs no check', { patch: [CRASH] }, 'fail', 'patch'],
  ['a hang counts against the patch if the base starts', { patch: [HANG], base: [SERVE] }, 'fail', 'patch base patch'],
  [
    'a transient load does not count against the patch',
    { patch: [HANG, SERVE], base: [SERVE] },
    'pass',
    'patch base patch',
  ],
  [
    'a slow machine is an infrastructure error',
    { patch: [HANG], base: [HANG], reference: [HANG] },
    UNSCORED,
    'patch base reference base reference base reference',
  ],
  [
    'the reference replaces a base that never listens',
    { patch: [HANG], base: [HANG], reference: [SERVE] },
    'fail',
    'patch base reference patch',
  ],
  [
    'a hang counts against the patch if no other version can start',
    { patch: [HANG], base: [CRASH], reference: [CRASH] },
    'fail',
    'patch base reference patch',
  ],
])('start timeout: %s', async (_title, scripts, outcome, order) => {
  expect(await gradePatch(scripts)).toEqual({ outcome, order });
});

test('a build timeout is checked in the same way', async () => {
  const scripts = { patch: [HANG, BUILD], base: [HANG, BUILD], reference: [HANG] };
  expect(await gradePatch(scripts, { phase: 'build' })).toEqual({
    outcome: 'pass',
    order: 'patch base reference base patch',
  });
});

/** Returns the files of an evaluator that requests three instances at once, and reports a failure unless all start. */
const createChecks = (extraCode = '') => ({
  'checks.mjs': `import { writeFileSync } from 'node:fs';
    const start = () => fetch(process.env.RUBRICON_CONTROL + '/instances', { method: 'POST' });
    const responses = Promise.all([start(), start(), start()]);
    ${extraCode}
    const outcome = (await responses).every(({ ok }) => ok) ? 'pass' : 'fail';
    writeFileSync(process.env.RUBRICON_REPORT, JSON.stringify({ items: [{ id: 'serves', outcome }] }));`,
});

test('several instances that time out cause one check', async () => {
  expect(await gradePatch({ patch: [HANG, SERVE], base: [SERVE] }, { files: createChecks() })).toEqual({
    outcome: 'pass',
    order: 'patch base patch',
  });
});

test('a start that is pending when the evaluator ends is checked', async () => {
  // The evaluator ends once the patch's first run has begun to start.
  const exitWhileStarting = `for (;;) {
    const log = await fetch(process.env.RUBRICON_CONTROL + '/instances/0/log');
    const text = await log.text();
    if (text.includes('slow')) process.kill(process.pid, 'SIGKILL');
    if (text.includes('fast')) break;
    await new Promise((resolve) => setTimeout(resolve, 50));
  }`;
  const scripts = { patch: [`echo slow; ${HANG}`, `echo fast; ${SERVE}`], base: [SERVE] };
  expect(await gradePatch(scripts, { files: createChecks(exitWhileStarting) })).toEqual({
    outcome: 'pass',
    order: 'patch base patch',
  });
});

test('an evaluator that times out is checked on the reference', async () => {
  const options = { timeout: 1, files: { 'checks.mjs': 'setInterval(() => {}, 1000);' } };
  expect(await gradePatch({ patch: [SERVE], reference: [SERVE] }, options)).toEqual({
    outcome: UNSCORED,
    order: 'patch reference reference reference',
  });
});

test('an evaluator that reports a failure just before its timeout is checked too', async () => {
  const report = JSON.stringify({ items: [{ id: 'serves', outcome: 'fail' }] });
  const checks = `import { writeFileSync } from 'node:fs';
    setTimeout(() => writeFileSync(process.env.RUBRICON_REPORT, '${report}'), 2700);`;
  const options = { timeout: 3, files: { 'checks.mjs': checks } };
  expect((await gradePatch({ patch: [SERVE], reference: [SERVE] }, options)).outcome).toEqual(UNSCORED);
});

test('a defect in the control server is neither retried nor counted against the patch', async () => {
  const defect = new TypeError('defect');
  vi.spyOn(Application, 'create').mockRejectedValueOnce(new InfrastructureError('outage')).mockRejectedValue(defect);
  expect(await gradePatch({ patch: [SERVE] }, { files: createChecks() })).toEqual({ outcome: defect, order: 'patch' });
});
