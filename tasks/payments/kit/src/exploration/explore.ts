// Fault exploration: runs each scenario with every single fault and a fixed number of pairs, and checks only invariants.
import pLimit from 'p-limit';
import type { CheckContext } from '../context.ts';
import { CheckFailedError } from '../expect.ts';
import { joinRestartBatch } from '../restart.ts';
import { runQueued, waitForIdle } from '../scheduler.ts';
import { requiresRestart } from './perturbations.ts';
import { hasViolations, runRecovery } from './recovery.ts';
import { runSteps } from './run-steps.ts';
import { describeSchedule, listSingles, type Schedule, selectPairs, type TracedSchedule } from './schedule.ts';
import { INVARIANT_IDS, type InvariantId, type Subject, type Violations, type Workflow } from './workflow.ts';

/** Schedules mostly wait for the application's next query, so many run at once. */
const scheduleQueue = pLimit(24);

interface ScheduleResult<S> extends TracedSchedule<S> {
  violations: Violations;
}

/**
 * Explores `workflow` once the other checks have ended, and logs each schedule's outcome.
 *
 * @param invariantIds Longer schedules are skipped once all of these are violated.
 * @returns For each violated invariant, a message with the shortest schedule that violates it.
 */
export async function exploreFaults<Application, S extends Subject>(
  context: CheckContext<Application>,
  workflow: Workflow<Application, S>,
  invariantIds: InvariantId[],
): Promise<Violations> {
  await waitForIdle('exploration');
  const results: ScheduleResult<S>[] = [];
  const findFailures = (id: InvariantId) => results.filter(({ violations }) => violations[id]);

  async function runSchedules(schedules: Schedule<S>[]): Promise<ScheduleResult<S>[]> {
    if (invariantIds.every((id) => findFailures(id).length > 0)) return [];
    const newResults = await Promise.all(schedules.map((schedule) => evaluateSchedule(context, workflow, schedule)));
    for (const result of newResults) console.log(formatLogLine(result));
    results.push(...newResults);
    return newResults;
  }

  const baselines = await runSchedules(workflow.scenarios.map((scenario) => ({ scenario, perturbations: [] })));
  const singles = await runSchedules(baselines.flatMap(listSingles));
  await runSchedules(
    selectPairs(
      baselines,
      singles.filter(({ violations }) => !hasViolations(violations)),
    ),
  );
  console.log(`Explored ${results.length} schedules, ${singles.length} of them with a single fault.`);

  return Object.fromEntries(
    invariantIds.map((id) => {
      const failures = findFailures(id).toSorted((left, right) => getLength(left.schedule) - getLength(right.schedule));
      const [shortest] = failures;
      const countSummary = `${failures.length} of ${results.length} schedules violate this invariant.`;
      return [
        id,
        shortest &&
          `${shortest.violations[id]} The shortest schedule: ${describeSchedule(shortest.schedule)} ${countSummary}`,
      ];
    }),
  );
}

/** A schedule whose subject cannot be created or read is repeated once, and then violates every invariant. */
async function evaluateSchedule<Application, S extends Subject>(
  context: CheckContext<Application>,
  workflow: Workflow<Application, S>,
  schedule: Schedule<S>,
): Promise<ScheduleResult<S>> {
  async function runSchedule(): Promise<ScheduleResult<S>> {
    if (schedule.perturbations.some(requiresRestart)) await joinRestartBatch();
    const subject = await workflow.createSubject(context, await context.getInstance(schedule.scenario.profile));
    const trace = await runSteps(schedule, subject);
    return { schedule, trace, violations: await runRecovery(workflow.recoveryStages, subject) };
  }

  for (let attempt = 1; ; attempt++) {
    try {
      return await runQueued(scheduleQueue, runSchedule);
    } catch (error) {
      if (!(error instanceof CheckFailedError)) throw error;
      console.log(`Attempt ${attempt} of a schedule could not be verified: ${error.message}`);
      if (attempt === 1) continue;
      const message = `The invariants could not be verified: ${error.message}.`;
      return { schedule, trace: [], violations: Object.fromEntries(INVARIANT_IDS.map((id) => [id, message])) };
    }
  }
}

/** Perturbations count for more than steps. */
const getLength = <S>({ scenario, perturbations }: Schedule<S>) => 100 * perturbations.length + scenario.steps.length;

function formatLogLine<S>({ schedule, violations }: ScheduleResult<S>): string {
  const violationLines = Object.entries(violations).map(([id, message]) => `\n  ${id}: ${message}`);
  return `${violationLines.length > 0 ? 'FAIL' : 'pass'} ${describeSchedule(schedule)}${violationLines.join('')}`;
}
