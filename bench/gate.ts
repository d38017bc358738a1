// Measures how many agent runs a verdict costs. `npm run bench:gate` measures the error rates of many more scenarios.
import { randomUUID } from 'node:crypto';
import { createDisposableDirectory } from '../src/common/filesystem.ts';
import { formatCompactPercent } from '../src/common/number-format.ts';
import type { TrialResult } from '../src/results/schema.ts';
import { loadConfig } from '../src/runner/config/load-config.ts';
import { createPlan, getTaskInfo } from '../src/runner/plan/plan.ts';
import { planReuse } from '../src/runner/plan/reuse.ts';
import { listTrialsToRun, planTrialCounts } from '../src/runner/plan/trial-counts.ts';
import { createBoundedFigure, type Figure } from './figure.ts';
import { computeRateStandardError, GRADED_SUITE, MAX_RED_RATE, simulatePullRequests } from './gate-scenarios.ts';

const SIMULATION_COUNT = 2000;
const PUSHES_PER_WEEK = 28;
const PUSH_COUNT = 8 * PUSHES_PER_WEEK;
const WEEK_MS = 7 * 24 * 3600 * 1000;

const formatRate = (rate: number) =>
  `${formatCompactPercent(rate)} ± ${(100 * computeRateStandardError(rate, SIMULATION_COUNT)).toFixed(1)}`;

/**
 * Counts the agent runs of a series of pushes that each store a baseline, using the real planner and synthetic results.
 */
async function measureBaselineMaintenance(
  description: string,
  isArmChanged: (pushIndex: number) => boolean,
): Promise<Figure> {
  await using directory = await createDisposableDirectory();
  const overrides = { tasks: ['payments/**'], agent: ['claude-code'], model: ['model'], trials: '3' };
  const config = loadConfig(overrides, directory.path);
  const plan = await createPlan(config);
  let results: TrialResult[] = [];
  let agentRunCount = 0;
  for (let pushIndex = 0; pushIndex < PUSH_COUNT; pushIndex++) {
    const now = new Date((pushIndex * WEEK_MS) / PUSHES_PER_WEEK);
    const storedResults = isArmChanged(pushIndex)
      ? results.map((result) => ({ ...result, arm: { ...result.arm, digest: 'previous' } }))
      : results;
    const baseline = { planned: [], results: storedResults };
    const reusePlan = planReuse(config, plan, baseline, { judge: undefined, now, asBaseline: true });
    const trials = listTrialsToRun(planTrialCounts(config, plan, { reusePlan }), reusePlan);
    agentRunCount += trials.length;
    const newResults = trials.map(
      ({ arm, task, number }): TrialResult => ({
        format: 1,
        arm: arm.info,
        task: getTaskInfo(task),
        trial: number,
        id: randomUUID(),
        ranAt: now.toISOString(),
        status: 'graded',
        items: [{ id: 'item', method: 'unit', outcome: 'pass' }],
      }),
    );
    results = [...reusePlan.results, ...newResults];
  }
  const runsPerPush = agentRunCount / PUSH_COUNT;
  return {
    name: `Baseline maintenance for each of ${PUSHES_PER_WEEK} pushes a week, if ${description} changes the arm`,
    measured: `${runsPerPush.toFixed(1)} runs`,
    baseline: `${plan.trials.length} runs, with no reuse`,
    target: 'below the baseline',
    isTargetMet: runsPerPush < plan.trials.length,
  };
}

export async function measureFigures(): Promise<Figure[]> {
  const unchanged = simulatePullRequests(GRADED_SUITE, {}, SIMULATION_COUNT, 0);
  const regressed = simulatePullRequests(GRADED_SUITE, GRADED_SUITE.change, SIMULATION_COUNT, 1);
  return [
    {
      ...createBoundedFigure(
        'Agent runs for a verdict on 18 tasks, no real change, 9 stored trials',
        unchanged.runs,
        24,
        'runs',
      ),
      baseline: '108 runs, with 3 trials on both sides',
    },
    {
      name: `Unchanged runs that fail, in ${SIMULATION_COUNT} simulated runs`,
      measured: `${formatRate(unchanged.red)}, with ${unchanged.confirmationRuns.toFixed(1)} confirmation runs`,
      baseline: `${formatRate(unchanged.unconfirmedRed)} without confirmation`,
      target: `at most ${formatCompactPercent(MAX_RED_RATE)}`,
      isTargetMet: unchanged.red <= MAX_RED_RATE,
    },
    {
      name: `Detection of a 5-point drop, in ${SIMULATION_COUNT} simulated runs`,
      measured: `${formatRate(regressed.caught)}, with ${regressed.runs.toFixed(1)} runs`,
      baseline: `${formatRate(regressed.unconfirmedCaught)} without confirmation`,
      target: 'at least 85%',
      isTargetMet: regressed.caught >= 0.85,
    },
    await measureBaselineMaintenance('no push', () => false),
    await measureBaselineMaintenance('one push in four', (pushIndex) => pushIndex % 4 === 0),
  ];
}
