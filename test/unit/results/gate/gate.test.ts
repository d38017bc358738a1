import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { findIncomparabilityReason } from '../../../../src/results/gate/comparability.ts';
import { computeGateResult } from '../../../../src/results/gate/gate.ts';
import { gateSettingsSchema } from '../../../../src/results/gate/settings.ts';
import { createResultFixture } from '../../../fixtures/trial-results.ts';

/** `tasks` maps a task id to its trials. A trial is a score, or a letter for each item as in `createItemFixtures`. */
function createRun(tasks, arm = 'arm', overrides = {}) {
  const results = Object.entries(tasks).flatMap(([task, trials]) =>
    trials.map((value, index) => {
      const trial = {
        ...createResultFixture({ task, arm, trial: index + 1, unit: typeof value === 'string' ? value : 'p' }),
        ...overrides,
      };
      if (typeof value === 'number')
        Object.assign(trial.items[0], { outcome: value < 1 ? 'fail' : 'pass', score: value });
      return trial;
    }),
  );
  const planned = Object.entries(tasks).map(([id, trials]) => {
    const { arm, task } = results.find(({ task }) => task.id === id);
    return { arm, task, trials: trials.length };
  });
  return { planned, results };
}

const createTasks = (count, trials) =>
  Object.fromEntries(Array.from({ length: count }, (_, index) => [`t${index}`, trials]));
const mergeRuns = (...runs) => ({
  planned: runs.flatMap((run) => run.planned),
  results: runs.flatMap((run) => run.results),
});
const runGate = (run, baseline, settings = {}, options = {}) =>
  computeGateResult(run, baseline, gateSettingsSchema.parse(settings), options);
const compareScores = (after, before, settings = {}) =>
  runGate(createRun(after), before && createRun(before), settings);
const removeFirstResults = (run, count = 1) => ({ ...run, results: run.results.slice(count) });
const changeFirstResult = (run, change) => ({
  ...run,
  results: [{ ...run.results[0], ...change }, ...run.results.slice(1)],
});
const unscoreFirstResult = (run) => changeFirstResult(run, { status: 'unscored', items: [] });
const verdictWithReason = (verdict, expectedText) => ({ verdict, reason: expect.stringContaining(expectedText) });
const closeToValues = (...values) => values.map((value) => expect.closeTo(value, 6));

const HIGH_SCORES = createTasks(12, [0.75, 0.8, 0.85]);
const LOW_SCORES = createTasks(12, [0.35, 0.4, 0.45]);
const ACCEPTED = { accepted: true };

describe('the confidence interval, compared with SciPy', () => {
  test('of one task is ttest_ind(...).confidence_interval(0.9)', () => {
    const [arm] = compareScores({ a: [0.5, 0.6, 0.7, 0.6] }, { a: [0.8, 0.9, 1, 0.9, 0.85] }).arms;
    expect([arm.rpr, arm.baselineRpr, arm.delta, ...arm.interval]).toEqual(
      closeToValues(0.6, 0.89, -0.29, -0.3884452, -0.1915548),
    );
    expect(arm).toMatchObject({
      intervalLevel: 0.9,
      reason: expect.stringMatching(/^RPR fell by 29.0 points \(interval -38.8 to -19.2\); this run would have found/),
    });
  });

  test('of one trial per side is ttest_rel(...).confidence_interval(0.9)', () => {
    const toSingleTrials = (scores) => Object.fromEntries(scores.map((score, index) => [index, [score]]));
    const [arm] = compareScores(
      toSingleTrials([0.7, 0.5, 0.85, 0.4, 0.6, 0.65]),
      toSingleTrials([0.8, 0.7, 0.9, 0.6, 0.75, 0.7]),
    ).arms;
    expect(arm).toMatchObject({ verdict: 'regression', interval: closeToValues(-0.1816966, -0.0683034) });
  });

  const after = { a: [0.6, 0.7, 0.8], b: [0.3, 0.5, 0.4] };
  const before = { a: [0.8, 0.9, 1], b: [0.5, 0.7] };

  test('of unequal trials has Satterthwaite’s 6.462 degrees of freedom', () => {
    const [arm] = compareScores(after, before).arms;
    expect([...arm.interval, arm.detectableDrop, arm.power]).toEqual(
      closeToValues(-0.3269037, -0.0730963, 0.1804128, 0.8),
    );
  });

  test('is wider for two arms, but not for a new one', () => {
    const run = mergeRuns(createRun(after), createRun(after, 'other'), createRun(after, 'new'));
    const arm = runGate(run, mergeRuns(createRun(before), createRun(before, 'other'))).arms.find(
      ({ id }) => id === 'arm',
    );
    expect(arm).toMatchObject({ intervalLevel: 0.95, interval: closeToValues(-0.3590866, -0.0409134) });
  });
});

describe('a change of RPR', () => {
  const constantScores = createTasks(17, [0.8, 0.8, 0.8]);
  const noisyScores = createTasks(4, [0.2, 0.6, 1]);
  test.each([
    ['the same noisy scores', HIGH_SCORES, HIGH_SCORES, {}, 'pass', 'unchanged'],
    ['a rise', HIGH_SCORES, LOW_SCORES, {}, 'pass', 'rose by 40.0'],
    ['a drop', LOW_SCORES, HIGH_SCORES, {}, 'regression', 'fell by 40.0'],
    ['a tolerated drop', LOW_SCORES, HIGH_SCORES, { tolerance: '45' }, 'pass', 'within the tolerance'],
    ['a drop beyond the tolerance', LOW_SCORES, HIGH_SCORES, { tolerance: '30' }, 'regression', 'beyond the tolerance'],
    ['much noise', noisyScores, noisyScores, {}, 'pass', 'would have found a drop of 44.6 points'],
    [
      'much noise and a narrow margin',
      noisyScores,
      noisyScores,
      { margin: '10' },
      'inconclusive',
      '-10.0 points is not ruled out',
    ],
    ['much noise and a wide margin', noisyScores, noisyScores, { margin: '40' }, 'pass', 'unchanged'],
    ['no noise, no change', constantScores, constantScores, {}, 'pass', 'no noise'],
    ['no noise, one task', { a: [1, 1, 1] }, { a: [1, 1, 1] }, {}, 'pass', 'no noise'],
    [
      'no noise, one task lower',
      { ...constantScores, t3: [0.7, 0.7, 0.7] },
      constantScores,
      {},
      'regression',
      'fell by 0.6',
    ],
    [
      'no noise, on the tolerance',
      createTasks(3, [0.7, 0.7]),
      createTasks(3, [0.8, 0.8]),
      { tolerance: '10' },
      'pass',
      'tolerance',
    ],
    ['one trial, the same', createTasks(18, [1]), createTasks(18, [1]), {}, 'pass', 'unchanged'],
    ['one trial, all lower', createTasks(18, [0.79]), createTasks(18, [0.8]), {}, 'regression', 'fell by 1.0'],
    [
      'one trial, a large drop among ties',
      { ...createTasks(18, [0.8]), t0: [0] },
      createTasks(18, [0.8]),
      {},
      'pass',
      'within noise',
    ],
    [
      'one trial, one pass lost',
      { ...createTasks(40, [1]), t0: [0] },
      createTasks(40, [1]),
      {},
      'pass',
      'within noise',
    ],
    ['one trial of one task', { a: [1] }, { a: [1] }, {}, 'inconclusive', 'too small'],
    ['one trial of four tasks', createTasks(4, [1]), createTasks(4, [1]), {}, 'inconclusive', 'too small'],
    ['a declared arm, the same', { a: [1] }, { a: [1] }, { deterministic: 'arm' }, 'pass', 'no noise'],
    ['a declared arm, lower', { a: [0.9] }, { a: [1] }, { deterministic: 'arm' }, 'regression', 'no noise'],
    [
      'a declared arm with noise',
      { ...noisyScores, t0: [0.2, 0.5, 1] },
      noisyScores,
      { deterministic: 'arm' },
      'pass',
      'within noise',
    ],
    [
      'a drop to 0 that too few tasks show',
      createTasks(6, [0]),
      { ...createTasks(6, [0]), ...createTasks(4, [1]) },
      {},
      'inconclusive',
      'scores 0',
    ],
    ['an arm that always scored 0', createTasks(6, [0, 0]), createTasks(6, [0, 0]), {}, 'pass', 'unchanged'],
  ])('gets the expected verdict for %s', (_, after, before, settings, verdict, expectedText) => {
    expect(compareScores(after, before, settings)).toMatchObject(verdictWithReason(verdict, expectedText));
  });

  test('is not shown by one low trial, however steady the baseline is', () => {
    // The run's trial of task t0 is the lowest of its 6 trials, which has a probability of 1 in 6 under the null
    // hypothesis.
    const before = createTasks(6, [0.9, 0.901, 0.902, 0.903, 0.904]);
    const [arm] = compareScores({ ...createTasks(6, [0.902]), t0: [0.6] }, before).arms;
    expect(arm).toMatchObject(verdictWithReason('pass', 'fell by 5.0 points'));
    expect(arm.interval[1]).toBeGreaterThan(0);
    expect(arm.detectableDrop).toBeGreaterThan(0.1);
  });

  test('needs one trial of a scripted arm', () => {
    const createScriptedRun = (score) =>
      createRun({ a: [score] }, 'arm', { arm: { id: 'arm', agent: 'reference', scripted: true } });
    expect([1, 0.9].map((score) => runGate(createScriptedRun(score), createScriptedRun(1)).verdict)).toEqual([
      'pass',
      'regression',
    ]);
  });

  test('is detected across a change of agent, and names the worst arm', () => {
    const changed = createRun(LOW_SCORES, 'z', { arm: { id: 'z', agent: 'other', model: 'new', digest: 'new' } });
    const gateResult = runGate(
      mergeRuns(createRun(HIGH_SCORES), changed),
      mergeRuns(createRun(HIGH_SCORES), createRun(HIGH_SCORES, 'z')),
    );
    expect(gateResult).toMatchObject({
      ...verdictWithReason('regression', 'For arm "z", RPR fell'),
      arms: [{ id: 'z' }, { verdict: 'pass' }],
    });
  });
});

describe('missing or incomparable data', () => {
  const goodRun = createRun(HIGH_SCORES);
  const { t0: _, ...fewerTasks } = HIGH_SCORES;
  const otherVersion = {
    ...goodRun,
    results: goodRun.results.map((result) => ({ ...result, task: { ...result.task, digest: 'new' } })),
  };
  const createGoodRun = (overrides) => createRun(HIGH_SCORES, 'arm', overrides);

  test.each([
    ['an absent trial', removeFirstResults(goodRun), goodRun, 'this run has 1 unscored or absent', 'inconclusive'],
    ['an unscored trial', unscoreFirstResult(goodRun), goodRun, 'this run has 1 unscored or absent', 'inconclusive'],
    ['an absent trial and no baseline', removeFirstResults(goodRun), undefined, 'absent', 'inconclusive'],
    ['an arm that never ran', removeFirstResults(goodRun, 36), goodRun, '36 unscored or absent', 'inconclusive'],
    ['an empty run', { planned: [], results: [] }, goodRun, 'no trials', 'inconclusive'],
    ['an incomplete baseline', goodRun, unscoreFirstResult(goodRun), 'baseline has 1 unscored', 'pass'],
    ['an empty baseline', goodRun, { planned: [], results: [] }, 'in common', 'pass'],
    ['a removed task', createRun(fewerTasks), goodRun, '"t0" is in the baseline but not', 'pass'],
    ['a renamed arm', createRun(HIGH_SCORES, 'renamed'), goodRun, 'has this arm but the run does not', 'pass'],
    ['another version', otherVersion, goodRun, 'not the same version', 'pass'],
    [
      'other methods',
      createRun(HIGH_SCORES, 'arm', { items: [{ id: 'a', method: 'llm', outcome: 'pass' }] }),
      goodRun,
      'methods',
      'pass',
    ],
    ['another judge', createGoodRun({ judge: 'a' }), createGoodRun({ judge: 'b' }), 'different judges', 'pass'],
    [
      'another sandbox',
      createGoodRun({ sandbox: 'host' }),
      createGoodRun({ sandbox: 'container' }),
      'on the host',
      'pass',
    ],
  ])('%s is inconclusive', (_, run, baseline, expectedText, verdictIfAccepted) => {
    const reason = expect.stringMatching(new RegExp(expectedText, 'i'));
    expect(runGate(run, baseline)).toMatchObject({ verdict: 'inconclusive', reason });
    expect(runGate(run, baseline, {}, ACCEPTED)).toMatchObject({ verdict: verdictIfAccepted, reason });
  });

  test('an unknown sandbox kind does not prevent a comparison', () => {
    expect(runGate(createGoodRun({ sandbox: 'host' }), goodRun).verdict).toBe('pass');
  });

  test('a regression is reported unless the missing trials could reverse it', () => {
    expect(runGate(removeFirstResults(createRun(LOW_SCORES)), goodRun).verdict).toBe('regression');
    expect(runGate(removeFirstResults(createRun(LOW_SCORES), 27), goodRun)).toMatchObject(
      verdictWithReason('inconclusive', '27 unscored or absent'),
    );
    expect(runGate(createRun(LOW_SCORES), removeFirstResults(goodRun, 27)).verdict).toBe('inconclusive');
    expect(runGate(removeFirstResults(createRun(LOW_SCORES)), goodRun, {}, ACCEPTED).verdict).toBe('inconclusive');
  });

  test('new tasks and arms are reported but not compared', () => {
    const gateResult = runGate(
      mergeRuns(createRun({ ...HIGH_SCORES, added: [0] }), createRun(LOW_SCORES, 'new')),
      goodRun,
    );
    expect(gateResult).toMatchObject(verdictWithReason('pass', '1 new arm'));
    expect(gateResult.arms[0]).toMatchObject({ ...verdictWithReason('pass', '1 new task'), delta: 0 });
    expect(gateResult.arms[0].tasks.at(-1)).toEqual({
      task: 'added',
      status: 'new',
      before: null,
      after: 0,
      delta: null,
      significant: false,
    });
  });

  test('without a baseline there is nothing to compare yet', () => {
    for (const run of [goodRun, mergeRuns(goodRun, createRun(LOW_SCORES, 'other'))]) {
      expect(runGate(run, undefined)).toMatchObject(verdictWithReason('pass', 'nothing to compare yet'));
    }
  });

  test('a tool failure is always a regression', () => {
    const run = changeFirstResult(goodRun, { ending: 'tool-failure' });
    for (const gateResult of [
      runGate(run, goodRun),
      runGate(unscoreFirstResult(run), undefined),
      runGate(run, goodRun, {}, ACCEPTED),
    ]) {
      expect(gateResult).toMatchObject(verdictWithReason('regression', 'own tool'));
    }
  });

  test('the reason for an accepted drop says that it was accepted', () => {
    expect(runGate(createRun(LOW_SCORES), goodRun, {}, ACCEPTED)).toMatchObject(
      verdictWithReason('pass', 'Accepted as deliberate: RPR fell by 40.0'),
    );
  });

  test('findIncomparabilityReason requires a new baseline only if one would help', () => {
    const findReason = (run, baseline, conditions) => findIncomparabilityReason(run.planned, baseline, conditions);
    expect(findReason(createRun({ ...fewerTasks, added: [1] }), goodRun)).toBeUndefined();
    expect(findReason(createRun(fewerTasks), removeFirstResults(goodRun))).toBeUndefined();
    expect(
      findReason(goodRun, createGoodRun({ sandbox: 'host', judge: 'a' }), { sandbox: 'host', judge: 'a' }),
    ).toBeUndefined();
    expect(findReason(goodRun, goodRun, { judge: 'a' })).toBeUndefined();
    expect(findReason(goodRun, removeFirstResults(goodRun))).toContain('unscored or absent');
    expect(findReason(goodRun, { ...otherVersion, planned: [] })).toContain('another version');
    expect(findReason(createRun(HIGH_SCORES, 'renamed'), goodRun)).toContain('none of the planned');
    expect(findReason(goodRun, createGoodRun({ sandbox: 'host' }), { sandbox: 'container' })).toContain('sandbox');
    expect(findReason(goodRun, createGoodRun({ judge: 'a' }), { judge: null })).toContain('judge');
    expect(findReason(goodRun, createGoodRun({ leftOut: ['llm'] }), { judge: 'a' })).toContain('judge');
  });
});

describe('floors', () => {
  const oneLowTask = { ...HIGH_SCORES, 'pay/qr': [0.35, 0.4, 0.45] };
  const binaryScores = { ...createTasks(9, [1, 1, 0]), t0: [0, 0, 0] };
  test.each([
    ['above', HIGH_SCORES, { floor: '75%' }, 'pass', 'nothing to compare yet'],
    ['below within noise', HIGH_SCORES, { floor: '81%' }, 'pass', 'within noise'],
    ['clearly below', HIGH_SCORES, { floor: '83%' }, 'regression', 'at 80.0%, below its floor of 83.0%'],
    ['below, with unknown noise', { a: [0.79] }, { floor: '80%' }, 'inconclusive', 'too small'],
    ['below, without noise', createTasks(2, [0.79, 0.79, 0.79]), { floor: '80%' }, 'regression', 'below'],
    ['one trial, all failing', createTasks(18, [0]), { floor: '50%' }, 'regression', 'below'],
    [
      'a task below the higher of two',
      oneLowTask,
      { 'task-floors': { '**': '30%', PAY: '70%' } },
      'regression',
      '"pay/qr"',
    ],
    ['a task that no glob matches', oneLowTask, { 'task-floors': { 't*': '70%' } }, 'pass', 'nothing to compare yet'],
    ['three failures with binary scores', binaryScores, { 'task-floors': { t0: '60%' } }, 'inconclusive', 'too small'],
  ])('give the expected verdict for: %s', (_, tasks, settings, verdict, expectedText) => {
    expect(compareScores(tasks, undefined, settings)).toMatchObject(verdictWithReason(verdict, expectedText));
  });

  test('apply even if the change is accepted', () => {
    expect(runGate(createRun(LOW_SCORES), createRun(HIGH_SCORES), { floor: '70%' }, ACCEPTED)).toMatchObject(
      verdictWithReason('regression', 'floor'),
    );
  });

  test('do not give a regression if the missing trials could meet them', () => {
    expect(runGate(removeFirstResults(createRun(LOW_SCORES), 30), undefined, { floor: '70%' }).verdict).toBe(
      'inconclusive',
    );
  });
});

describe('never-regress', () => {
  const before = createTasks(12, ['ppp', 'ppf', 'ppp']);
  const highTolerance = { tolerance: '50' };
  const compareGuardedItem = (after, guard = 'unit-0', baseline = before) =>
    compareScores(after, baseline, { ...highTolerance, 'never-regress': guard });
  const broken = { ...before, t5: ['fpp', 'fpp', 'fpp'] };

  test('detects an item that breaks on one task, regardless of the tolerance', () => {
    expect(compareScores(broken, before, highTolerance).verdict).toBe('pass');
    expect(compareGuardedItem(broken)).toMatchObject(
      verdictWithReason('regression', '"unit-0" went from 100.0% to 0.0% on task "t5"'),
    );
    expect(compareGuardedItem(broken, { item: 'unit-0', tasks: 't1*' }).verdict).toBe('pass');
  });

  test('detects an item whose pass rate falls on many tasks', () => {
    expect(compareGuardedItem(createTasks(12, ['fpp', 'ppf', 'ppp']))).toMatchObject(
      verdictWithReason('regression', 'over 12 tasks'),
    );
  });

  test('passes a single flaky failure', () => {
    expect(compareGuardedItem({ ...before, t5: ['fpp', 'ppf', 'ppp'] }).verdict).toBe('pass');
  });

  test('is inconclusive if one trial cannot distinguish a break from a flake', () => {
    const singleTrials = createTasks(12, ['ppf']);
    expect(compareGuardedItem({ ...singleTrials, t0: ['fpp'], t1: ['ppp'] }, 'unit-0', singleTrials)).toMatchObject(
      verdictWithReason('inconclusive', 'too small'),
    );
  });

  test.each([
    { 'never-regress': 'unit-9' },
    { 'never-regress': { item: 'unit-0', tasks: 'other/*' } },
    { 'task-floors': { 'other/*': '50%' } },
    { deterministic: 'other' },
  ])('%j matches nothing in the run, which is inconclusive', (settings) => {
    expect(compareScores(before, before, settings)).toMatchObject(verdictWithReason('inconclusive', 'The setting'));
  });
});

test('lists changed tasks and items with the largest drop first, each item with a failing trial', () => {
  const run = createRun({ a: ['pp', 'pf'], b: ['fp', 'fp'], c: ['pp', 'pp'] }, 'arm', { resolved: false });
  run.results[1].artifact = 77;
  run.results[1].items[1].message = 'no refund';
  const [arm] = runGate(
    run,
    createRun({ a: ['pp', 'pp'], b: ['pp', 'pp'], c: ['fp', 'pp'] }, 'arm', { resolved: true }),
  ).arms;
  expect(arm.tasks.map(({ task, delta }) => `${task} ${delta}`)).toEqual(['b -0.5', 'a -0.25', 'c 0.25']);
  expect(arm.items).toMatchObject([
    { task: 'b', item: 'unit-0', before: 1, after: 0, message: null, trial: 1, artifact: null },
    { task: 'a', item: 'unit-1', before: 1, after: 0.5, message: 'no refund', trial: 2, artifact: 77 },
    { task: 'c', item: 'unit-0', before: 0.5, after: 1, message: null, trial: null, artifact: null },
  ]);
  expect(arm.resolveRate).toMatchObject({ before: 1, after: 0, delta: -1 });
});

test('a reason is one short line, even if a name is long or has control characters', () => {
  const { reason } = compareScores(HIGH_SCORES, { ...HIGH_SCORES, [`a\n::error::\u202e${'x'.repeat(999)}`]: [1] });
  expect(reason).toMatch(/^Task "a ::error:: x{68}…" is in the baseline but not in this run\.$/);
});

describe('for any scores', () => {
  const score = fc.oneof(
    fc.constantFrom(0, 1),
    fc.nat(20).map((step) => step / 20),
  );
  const trials = fc.array(score, { minLength: 1, maxLength: 4 });
  const runPairArbitrary = fc
    .array(fc.tuple(trials, trials), { minLength: 1, maxLength: 8 })
    .map((tasks) => [0, 1].map((side) => createRun({ ...tasks.map((task) => task[side]) })));
  const assertForAllRuns = (check) =>
    fc.assert(
      fc.property(runPairArbitrary, ([run, baseline]) => void check(run, baseline)),
      { seed: 1, numRuns: 300 },
    );

  test('a run is never a regression against itself', () =>
    assertForAllRuns((run) => expect(runGate(run, run).verdict).not.toBe('regression')));

  test('the result does not depend on the order of the trials', () =>
    assertForAllRuns((run, baseline) => {
      const reversed = { planned: run.planned.toReversed(), results: run.results.toReversed() };
      expect(runGate(reversed, baseline)).toEqual(runGate(run, baseline));
    }));

  test('every figure is finite, and the interval contains the change', () =>
    assertForAllRuns((run, baseline) => {
      const gateResult = runGate(run, baseline, {
        floor: '50%',
        'task-floors': { '*': '30%' },
        'never-regress': 'unit-0',
      });
      expect(JSON.parse(JSON.stringify(gateResult))).toEqual(gateResult);
      const [{ delta, interval }] = gateResult.arms;
      const [low, high] = interval ?? [-1, 1];
      expect(low <= delta && delta <= high).toBe(true);
    }));

  test('a lost trial is never a pass, even if accepted', () =>
    assertForAllRuns((run, baseline) =>
      expect(runGate(removeFirstResults(run), baseline, {}, ACCEPTED).verdict).not.toBe('pass'),
    ));

  test('a drop from 50% or more to 0 is never a pass', () =>
    assertForAllRuns((run, baseline) => {
      fc.pre(runGate(baseline, undefined).arms[0].rpr >= 0.5);
      for (const { items } of run.results) items[0].score = 0;
      expect(runGate(run, baseline, { tolerance: '100' }).verdict).not.toBe('pass');
    }));
});
