import { randomUUID } from 'node:crypto';
import * as fc from 'fast-check';
import { beforeEach, describe, expect, test } from 'vitest';
import { deduplicateTrials } from '../../../../src/results/deduplication.ts';
import { computeGateResult } from '../../../../src/results/gate/gate.ts';
import { planNextRound } from '../../../../src/results/gate/rounds.ts';
import { gateSettingsSchema } from '../../../../src/results/gate/settings.ts';
import { summarizeRun } from '../../../../src/results/summary.ts';
import { loadConfig } from '../../../../src/runner/config/load-config.ts';
import { createPlan, getTaskInfo } from '../../../../src/runner/plan/plan.ts';
import { planReuse } from '../../../../src/runner/plan/reuse.ts';
import { listTrialsToRun, planTrialCounts } from '../../../../src/runner/plan/trial-counts.ts';
import { createConfigFiles, PROJECT_FILES } from '../../../fixtures/project-repository.ts';
import { createItemFixtures } from '../../../fixtures/trial-results.ts';
import { createTempDirectory } from '../../../support/directories.ts';

const getDateOfDay = (day) => new Date(Date.UTC(2030, 0, 1) + day * 24 * 3600 * 1000);
const ARM = { id: 'mine', command: 'sh "$RUBRICON_TOOL/agent.sh"', files: 'agent.sh' };
const PACKAGED_ARM = { id: 'mine', agent: 'claude-code', model: 'claude-opus-4-8' };

async function createProject(settings = {}, files = {}) {
  const configFiles = createConfigFiles({ sandbox: 'container', trials: 3, arms: ARM, gate: {}, ...settings });
  const config = loadConfig({}, createTempDirectory({ ...PROJECT_FILES, ...configFiles, ...files }));
  return { config, plan: await createPlan(config) };
}

/** Returns the results that the project's plan would produce on `day`. */
const createRun = ({ config, plan }, day = 0, resultOverrides = {}) => ({
  planned: plan.planned,
  results: plan.trials.map(({ arm, task, number }) => ({
    format: 1,
    arm: arm.info,
    task: getTaskInfo(task),
    trial: number,
    id: randomUUID(),
    ranAt: getDateOfDay(day).toISOString(),
    status: 'graded',
    sandbox: config.sandbox,
    items: createItemFixtures({ unit: number === 1 ? 'pp' : 'pf' }),
    ...resultOverrides,
  })),
});

const planReuseOnDay = ({ config, plan }, baseline, day = 1, options = {}) =>
  planReuse(config, plan, baseline, { judge: undefined, now: getDateOfDay(day), ...options });
const describeReuse = ({ results, rerunReasons }) => rerunReasons.get('mine') ?? `${results.length} reused`;
const evaluateGate = (run, baseline, settings = {}) =>
  computeGateResult(run, baseline, gateSettingsSchema.parse(settings));

let defaultProject, defaultBaseline;
beforeEach(async () => {
  defaultProject ??= await createProject();
  defaultBaseline ??= createRun(defaultProject);
});

test.each([
  ['a file that the arm does not use', {}, { 'README.md': 'New' }, '3 reused'],
  ["the gate's settings", { gate: { floor: '50%' } }, {}, '3 reused'],
  ['the trial count, downwards', { trials: 2 }, {}, '3 reused'],
  ['the trial count, upwards', { trials: 4 }, {}, 'fewer trials'],
  ['a file of the arm', {}, { 'agent.sh': 'true' }, 'it has changed'],
  ["the arm's environment variables", { arms: { ...ARM, env: { MODE: 'fast' } } }, {}, 'it has changed'],
  ['a skill', { skill: { path: 'skill', paired: false } }, { 'skill/SKILL.md': 'Try.' }, 'it has changed'],
  ['the timeout', { timeout: 5 }, {}, 'it has changed'],
  ['the task', {}, { 'task/instruction.md': 'Other.' }, 'none of its tasks'],
  ['the base image', { 'base-image': 'debian:sid' }, {}, 'the images'],
  ['the sandbox', { sandbox: 'host', gate: { reuse: { mine: true } } }, {}, 'another kind of sandbox'],
])('decides on reuse after a change to %s', async (_, settings, files, expected) => {
  expect(describeReuse(planReuseOnDay(await createProject(settings, files), defaultBaseline))).toContain(expected);
});

test.each([
  ['a packaged agent', { arms: PACKAGED_ARM }, '3 reused'],
  ['a scripted arm on the host', { arms: { id: 'mine', agent: 'noop' }, sandbox: 'host' }, '3 reused'],
  ['a command on the host', { sandbox: 'host' }, 'any file of the machine'],
  [
    'a command on the host, with gate.reuse set to true',
    { sandbox: 'host', gate: { reuse: { mine: true } } },
    '3 reused',
  ],
  ['an arm with gate.reuse set to false', { gate: { reuse: { mine: false } } }, '"reuse"'],
  ['a command with no files', { arms: { id: 'mine', command: 'npx my-agent' } }, 'may fetch'],
  ['a setup command that downloads a file', { arms: { ...ARM, setup: 'curl https://example.com/tool' } }, 'may fetch'],
  ['an MCP server at its latest version', { arms: { ...ARM, mcp: { mine: 'npx mine@latest' } } }, 'may fetch'],
  ['a secret', { arms: { ...ARM, secrets: 'MY_TOKEN' } }, 'secrets'],
  ['additional allowed hosts', { 'allow-hosts': 'example.com' }, 'allow-hosts'],
  ['a model alias', { arms: { ...PACKAGED_ARM, model: 'claude-opus-latest' } }, 'moving alias'],
  ['a local model', { arms: { ...PACKAGED_ARM, model: { name: 'm', 'base-url': 'http://localhost:1' } } }, 'locally'],
])('decides on reuse of an unchanged arm: %s', async (_, settings, expected) => {
  const project = await createProject(settings);
  expect(describeReuse(planReuseOnDay(project, createRun(project)))).toContain(expected);
});

test.each([
  ['is within the age limit', {}, 7, {}, '3 reused'],
  ['exceeds the age limit', {}, 7.1, {}, 'older than 7 days'],
  ['exceeds the age limit, for a new baseline', {}, 8, { asBaseline: true }, 'older than 7 days'],
  ['has no timestamp', { ranAt: undefined }, 1, {}, 'unknown'],
  ['is from the future', {}, -1, {}, 'unknown'],
  ['has no id', { id: undefined }, 1, {}, 'no ids'],
  ['is unscored', { status: 'unscored', items: [] }, 1, {}, 'unscored'],
  ['had a tool failure', { ending: 'tool-failure' }, 1, {}, 'tool failed'],
  ['had no judge', { leftOut: ['llm'] }, 1, { judge: 'a judge' }, 'same judge'],
])('decides on reuse if one baseline trial %s', (_, resultOverrides, day, options, expected) => {
  const [firstResult, ...otherResults] = createRun(defaultProject, 0).results;
  const baseline = { ...defaultBaseline, results: [{ ...firstResult, ...resultOverrides }, ...otherResults] };
  expect(describeReuse(planReuseOnDay(defaultProject, baseline, day, options))).toContain(expected);
});

describe('with a baseline that has yet to run', () => {
  const planPendingReuse = (project, pendingOverrides = {}) => {
    const pendingBaseline = { planned: defaultProject.plan.planned, sandbox: 'container', ...pendingOverrides };
    return planReuseOnDay(project, { planned: [], results: [] }, 1, { pendingBaseline });
  };

  test('returns the keys of the planned trials, and no results', async () => {
    expect(planPendingReuse(await createProject({ trials: 2 }))).toEqual({
      results: [],
      pendingTrialKeys: ['mine/tests/answer/trial-1', 'mine/tests/answer/trial-2'],
      rerunReasons: new Map(),
      growingArmIds: new Set(),
    });
  });

  test.each([
    ['fewer trials', { trials: 4 }, {}, {}],
    ['it has changed', {}, { 'agent.sh': 'true' }, {}],
    ['none of its tasks', {}, { 'task/instruction.md': 'Other.' }, {}],
    ['the images', { 'base-image': 'debian:sid' }, {}, {}],
    ['is 0', { gate: { 'max-age': 0 } }, {}, {}],
    ['another kind of sandbox', {}, {}, { sandbox: 'host' }],
    ['another judge', {}, {}, { judge: 'a judge' }],
    ['it is new', {}, {}, { planned: [] }],
  ])('shares no trial for the reason "%s"', async (reason, settings, files, pendingOverrides) => {
    const { pendingTrialKeys, rerunReasons } = planPendingReuse(await createProject(settings, files), pendingOverrides);
    expect([pendingTrialKeys, rerunReasons.get('mine')]).toEqual([[], expect.stringContaining(reason)]);
  });
});

test('does not reuse an arm whose agent never worked', () => {
  const baseline = createRun(defaultProject, 0, { ending: 'failed', notes: ['The agent exited with 127'] });
  expect(describeReuse(planReuseOnDay(defaultProject, baseline))).toBe('its agent never worked in the baseline');
});

test.each([
  ['12 hours', 0.4, '3 reused'],
  ['12 hours', 0.6, 'older than 0.5 days'],
  ['0', 0, 'is 0'],
])('applies a max-age of %s on day %d', async (maxAge, day, expected) => {
  expect(
    describeReuse(planReuseOnDay(await createProject({ gate: { 'max-age': maxAge } }), defaultBaseline, day)),
  ).toContain(expected);
});

describe('trial counts', () => {
  /** Returns the number of new trials and the size of the pool, for a push on each of `days`. */
  async function pushOnDays(settings, days) {
    const project = await createProject(settings);
    let baseline = createRun(project, 0);
    return days.map((day) => {
      const reusePlan = planReuseOnDay(project, baseline, day, { asBaseline: true });
      const plan = planTrialCounts(project.config, project.plan, { reusePlan });
      const { results } = createRun({ ...project, plan: { ...plan, trials: listTrialsToRun(plan, reusePlan) } }, day);
      baseline = { planned: plan.planned, results: [...reusePlan.results, ...results] };
      expect(baseline.results.map(({ trial }) => trial - 1)).toEqual([...Array(plan.planned[0].trials).keys()]);
      return `${results.length} of ${baseline.results.length}`;
    });
  }

  test('a pool is renewed at half of max-age, and keeps its older trials until they expire', async () => {
    expect(await pushOnDays({}, [1, 4, 5, 7.2, 20])).toEqual(['0 of 3', '3 of 6', '0 of 6', '0 of 3', '3 of 3']);
  });

  test('a pool grows to max-trials, unless the arm is deterministic or may have changed unseen', async () => {
    const gate = { 'max-trials': 9 };
    expect(await pushOnDays({ gate }, [1, 2, 3, 7.5])).toEqual(['3 of 6', '3 of 9', '0 of 9', '3 of 9']);
    expect(await pushOnDays({ gate: { ...gate, deterministic: 'mine' } }, [1])).toEqual(['0 of 3']);
    expect(await pushOnDays({ gate, sandbox: 'host' }, [1, 2])).toEqual(['3 of 3', '3 of 3']);
  });

  // A trial of this model is estimated at $1.65.
  const PRICED_ARM = { ...ARM, model: 'claude-sonnet-4-6' };
  test.each([
    ['a changed arm', {}, {}, 9],
    ['a deterministic arm', { gate: { 'max-trials': 9, deterministic: 'mine' } }, {}, 3],
    ['a changed task', {}, { 'task/instruction.md': 'Other.' }, 3],
    ['a max-trials below trials', { gate: { 'max-trials': 2 } }, {}, 3],
    ['a budget for 6 trials', { arms: PRICED_ARM, budget: { run: { usd: 10 } } }, {}, 6],
    ['a budget for 1 trial', { arms: PRICED_ARM, budget: { run: { usd: 2 } } }, {}, 3],
  ])('a comparison plans the expected trials for %s', async (_, settings, files, trialCount) => {
    const project = await createProject({ gate: { 'max-trials': 9 }, ...settings }, { 'agent.sh': 'true', ...files });
    const options = { reusePlan: planReuseOnDay(project, defaultBaseline), baseline: defaultBaseline };
    expect(planTrialCounts(project.config, project.plan, options).trials).toHaveLength(trialCount);
  });
});

describe('a reused arm', () => {
  let run;
  beforeEach(() => {
    run = { planned: defaultProject.plan.planned, results: planReuseOnDay(defaultProject, defaultBaseline).results };
  });

  test('has no pending trials and is not compared with the baseline', () => {
    expect(planNextRound(run, defaultBaseline, defaultProject.config.gate).pending).toEqual([]);
    expect(evaluateGate(run, defaultBaseline, { 'never-regress': 'unit-1' })).toMatchObject({
      verdict: 'pass',
      reason: expect.stringContaining('unchanged'),
      arms: [{ reused: 3, delta: null, interval: null, stop: null, tasks: [{ status: 'reused' }] }],
    });
  });

  test('gets the same floor verdicts as the baseline alone', () => {
    const listVerdicts = (...runs) => ['50%', '75%', '100%'].map((floor) => evaluateGate(...runs, { floor }).verdict);
    expect(listVerdicts(run, defaultBaseline)).toEqual(listVerdicts(defaultBaseline, undefined));
    expect(listVerdicts(run, defaultBaseline).at(-1)).not.toBe('pass');
  });

  test('does not count in the multiple-comparison correction of other arms', async () => {
    const twoArmProject = await createProject({ arms: [ARM, { id: 'other', command: 'true' }] });
    const baseline = createRun(twoArmProject);
    const results = [
      ...planReuseOnDay(twoArmProject, baseline).results,
      ...createRun(twoArmProject).results.filter(({ arm }) => arm.id === 'other'),
    ];
    const otherArm = evaluateGate({ ...baseline, results }, baseline).arms.find(({ id }) => id === 'other');
    expect(otherArm).toMatchObject({ reused: 0, intervalLevel: 0.9 });
  });

  test('runs every trial of a new task', async () => {
    const taskFiles = Object.entries(PROJECT_FILES).filter(([path]) => path.startsWith('task/'));
    const files = taskFiles.map(([path, text]) => [
      `more/${path}`,
      String(text).replace('tests/answer\n', 'tests/more\n'),
    ]);
    const twoTaskProject = await createProject({ tasks: ['task', 'more'] }, Object.fromEntries(files));
    const { pending: pendingTrials } = planNextRound(
      { ...twoTaskProject.plan, results: planReuseOnDay(twoTaskProject, defaultBaseline).results },
      defaultBaseline,
      twoTaskProject.config.gate,
    );
    expect(pendingTrials).toEqual([1, 2, 3].map((number) => ({ arm: 'mine', task: 'tests/more', number, round: 1 })));
  });

  test('does not add its reused trials to the sample of a new trial', () => {
    const newResult = createRun(defaultProject, 1, { items: createItemFixtures({ unit: 'ff' }) }).results[2];
    const [mixedArm] = evaluateGate({ ...run, results: [...run.results.slice(0, 2), newResult] }, defaultBaseline).arms;
    const [newOnlyArm] = evaluateGate({ planned: [], results: [newResult] }, defaultBaseline).arms;
    expect([mixedArm.delta, mixedArm.interval]).toEqual([newOnlyArm.delta, newOnlyArm.interval]);
  });
});

test('the gate reports a baseline that is older than max-age', () => {
  expect(evaluateGate(createRun(defaultProject, 6), defaultBaseline).arms[0].stale).toBeNull();
  expect(evaluateGate(createRun(defaultProject, 8), defaultBaseline).arms[0].stale).toContain('older than 7 days');
});

describe('in any chain of baselines', () => {
  const chainArbitrary = fc
    .array(fc.integer({ min: 0, max: 5 }), { minLength: 1, maxLength: 12 })
    .map((intervalsInDays) => {
      const chain = [{ ...defaultBaseline, day: 0 }];
      for (const intervalInDays of intervalsInDays) {
        const day = chain.at(-1).day + intervalInDays;
        const { results } = planReuseOnDay(defaultProject, chain.at(-1), day);
        chain.push({ ...createRun(defaultProject, day), ...(results.length > 0 && { results }), day });
      }
      return chain;
    });
  async function assertForAnyChain(predicate) {
    await fc.assert(fc.property(chainArbitrary, fc.nat(), predicate), { seed: 9, numRuns: 50 });
  }
  const mergeRuns = (runs) =>
    deduplicateTrials({ planned: runs.flatMap((run) => run.planned), results: runs.flatMap((run) => run.results) });

  test('no trial is reused after max-age has passed since it first ran', async () => {
    await assertForAnyChain((chain) => {
      const firstDayById = new Map();
      for (const { results, day } of chain) {
        for (const { id } of results) {
          if (!firstDayById.has(id)) firstDayById.set(id, day);
          expect(day - firstDayById.get(id)).toBeLessThanOrEqual(7);
        }
      }
    });
  });

  test('merging counts each trial once, and reports none as missing', async () => {
    await assertForAnyChain((chain) => {
      const ids = new Set(chain.flatMap(({ results }) => results.map(({ id }) => id)));
      const mergedRun = mergeRuns(chain.toReversed());
      expect(summarizeRun(mergedRun).arms[0].trials).toEqual({ graded: ids.size, unscored: 0, absent: 0 });
      expect(mergedRun.results.filter(({ reused }) => reused)).toEqual([]);
    });
  });

  test('a reused copy does not replace a trial that is missing from every run', async () => {
    await assertForAnyChain((chain, index) => {
      const { id } = chain[index % chain.length].results[0];
      const incompleteRuns = chain.map((run) => ({
        ...run,
        results: run.results.filter((result) => result.id !== id),
      }));
      expect(summarizeRun(mergeRuns(incompleteRuns)).complete).toBe(false);
    });
  });
});
