import { describe, expect, test } from 'vitest';
import { createDriftReference } from '../../../../src/results/gate/drift-reference.ts';
import { computeGateResult } from '../../../../src/results/gate/gate.ts';
import { gateSettingsSchema } from '../../../../src/results/gate/settings.ts';
import { createNoisyRun, createScoredRun, getNoise } from '../../../fixtures/scored-runs.ts';

const runGate = (run, baseline, settings = {}, options = {}) =>
  computeGateResult(run, baseline, gateSettingsSchema.parse(settings), options);
const verdictWithReason = (verdict, pattern) => ({ verdict, reason: expect.stringMatching(pattern) });

describe('a collapsed task', () => {
  const createRun = (firstScore, otherMean, options) =>
    createScoredRun((task, trial) => (task === 1 ? firstScore : otherMean + 0.05 * getNoise(task, trial)), {
      tasks: 18,
      ...options,
    });

  test('is a regression even if the other tasks gain more than it loses', () => {
    const [run, baseline] = [createRun(0, 0.8), createRun(0.9, 0.7)];
    expect(runGate(run, baseline)).toMatchObject(
      verdictWithReason('regression', /^Task "t1" fell from 90.0% to 0.0%; RPR rose by 4.4 points; this run would/),
    );
    expect(runGate(run, baseline, {}, { accepted: true }).verdict).toBe('pass');
  });

  test('must lose more than half of its score', () => {
    expect(runGate(createRun(0.5, 0.8), createRun(0.9, 0.7)).verdict).toBe('pass');
  });

  test('is noise if the other tasks show that failures are common', () => {
    const createFlakyRun = (firstScore) =>
      createScoredRun((task, trial) => (task === 1 ? firstScore : (task + trial) % 2));
    expect(runGate(createFlakyRun(0), createFlakyRun(1)).verdict).toBe('pass');
  });

  test('is not shown by 2 trials a side, which a flaky task matches once in 16 runs', () => {
    const createPassFailRun = (firstScore) => createScoredRun((task) => (task === 1 ? firstScore : 1), { trials: 2 });
    expect(runGate(createPassFailRun(0), createPassFailRun(1)).verdict).toBe('pass');
  });
});

describe('usage', () => {
  const createRun = (getUsage) =>
    createScoredRun((task, trial) => ({
      score: 0.8 + 0.05 * getNoise(task, trial),
      ...getUsage(task * (1 + 0.1 * getNoise(task, trial))),
    }));
  const createUsage = ({ cost = 1, tokens = 1, seconds = 100, providerWait = 0 }) =>
    createRun((size) => ({
      usage: { costUsd: cost * size, outputTokens: 1000 * tokens * size },
      seconds: { agent: seconds * size + providerWait, providerWait },
    }));
  const baseline = createUsage({});

  test.each([
    [
      'ten times the cost',
      { cost: 10 },
      {},
      'regression',
      /^Cost per trial went from \$6.50 to \$65.00.*allows \+100%/,
    ],
    ['three times the tokens', { tokens: 3 }, {}, 'regression', /^Tokens per trial went from 6,500 to 19,500/],
    ['three times the time', { seconds: 300 }, {}, 'regression', /^Time per trial went from 10.8 min to 32.5 min/],
    ['an increase within the default', { cost: 1.8 }, {}, 'pass', /cost changed by \+80%/],
    ['the same against a lower limit', { cost: 1.8 }, { 'max-cost-increase': '50%' }, 'regression', /allows \+50%/],
    ['a limit above 100%', { cost: 10 }, { 'max-cost-increase': '1000%' }, 'pass', /cost changed by \+900%/],
    ['a saving', { cost: 0.1, tokens: 0.1 }, {}, 'pass', /cost changed by -90%/],
    ['time spent waiting for the provider', { providerWait: 5000 }, {}, 'pass', /unchanged/],
    ['a model that has become free', { cost: 0 }, {}, 'pass', /cost changed by -100%/],
  ])('gets the expected verdict for %s', (_, factors, settings, verdict, pattern) => {
    expect(runGate(createUsage(factors), baseline, settings)).toMatchObject(verdictWithReason(verdict, pattern));
  });

  test('ignores the ratio of durations of a few seconds', () => {
    expect(runGate(createUsage({ seconds: 2 }), createUsage({ seconds: 0.1 })).verdict).toBe('pass');
  });

  test('is not compared if it is unknown or only a lower bound', () => {
    const incompleteRun = createRun((size) => ({
      usage: { costUsd: size / 100, outputTokens: 1, uncountedRequests: 1 },
    }));
    for (const other of [createRun(() => ({})), incompleteRun]) {
      expect(runGate(baseline, other).arms[0]).toMatchObject({
        verdict: 'pass',
        usage: { costUsd: null, tokens: null },
      });
    }
  });
});

describe('drift', () => {
  const reference = createDriftReference('arm', 'a'.repeat(40), createNoisyRun(0.8));
  const baseline = createNoisyRun(0.72, { digest: 'base' });
  const judgeRun = (digest, references, options) =>
    runGate(createNoisyRun(0.71, { digest }), baseline, {}, { references, ...options }).arms[0];
  const clause = 'RPR has drifted from 80.0% to 71.0% since commit aaaaaaa';

  test('is a warning on stored trials, and a regression on fresh ones unless it is accepted', () => {
    const freshReferences = [{ ...reference, isFresh: true }];
    expect(judgeRun('head', [reference])).toMatchObject({ verdict: 'pass', warnings: [clause] });
    expect(judgeRun('head', freshReferences)).toMatchObject(verdictWithReason('regression', clause));
    expect(judgeRun('head', freshReferences, { accepted: true }).verdict).toBe('pass');
  });

  test('is inconclusive if a fresh trial is missing', () => {
    expect(judgeRun('head', [{ ...reference, isFresh: true, missingCount: 1 }]).verdict).toBe('inconclusive');
  });

  test('is not measured on tasks that have changed since', () => {
    const oldTasks = createScoredRun((task) => ({ score: 1, task: { id: `t${task}`, digest: 'old' } }));
    expect(judgeRun('head', [createDriftReference('arm', 'a'.repeat(40), oldTasks)]).warnings).toEqual([]);
  });
});

describe('the sensitivity', () => {
  test('of trials that all passed is the failure rate that they would have shown, not 0', () => {
    const run = createScoredRun(() => 1, { tasks: 6 });
    expect(runGate(run, run)).toMatchObject({
      ...verdictWithReason('pass', /would have found a drop of 3\d\.\d points\.$/),
      arms: [{ exact: false, interval: null }],
    });
  });

  test('says so if the baseline scores too low for any drop to be likely to be found', () => {
    const run = createScoredRun((task, trial) => Number(task === 1 && trial === 1), { tasks: 6 });
    expect(runGate(run, run)).toMatchObject(verdictWithReason('pass', /could have missed even a drop to 0/));
  });

  test('limits a pass only if a margin is set', () => {
    const judgeTasks = (tasks, settings) => {
      const run = createScoredRun(() => 1, { tasks });
      return runGate(run, run, settings).verdict;
    };
    expect([judgeTasks(3, {}), judgeTasks(3, { margin: '10' }), judgeTasks(12, { margin: '10' })]).toEqual([
      'pass',
      'inconclusive',
      'pass',
    ]);
  });
});
