import { createHash } from 'node:crypto';
import { isClockJump, listPerturbations, type Perturbation, requiresRestart, type Trace } from './perturbations.ts';
import type { Scenario, Subject } from './workflow.ts';

const MAX_PAIR_COUNT = 100;
/** An application that makes one call at a time needs a restart of its own for each of these pairs. */
const MAX_RESTART_PAIR_COUNT = 12;

/** A scenario with up to two things that go wrong in it. */
export interface Schedule<S> {
  scenario: Scenario<S>;
  perturbations: Perturbation<S>[];
}

/** A schedule that has run, and the calls that it caused. */
export interface TracedSchedule<S> {
  schedule: Schedule<S>;
  trace: Trace;
}

/** Describes `schedule` as numbered sentences. */
export function describeSchedule<S>({ scenario, perturbations }: Schedule<S>): string {
  const stepSentences = scenario.steps.flatMap((step, stepIndex) => {
    const stepPerturbations = perturbations.filter((perturbation) => perturbation.stepIndex === stepIndex);
    const { true: events = [], false: faults = [] } = Object.groupBy(
      stepPerturbations,
      ({ kind }) => `${kind === 'before-step'}`,
    );
    const action = 'request' in step ? step.request.description : 'time passes';
    const waitsForTimeout = 'isDone' in step && step.awaitsTimeout;
    return [
      ...events.filter(requiresRestart).map(({ description }) => description),
      step.buyerAction?.description,
      ...events.filter((event) => !requiresRestart(event)).map(({ description }) => description),
      events.some(requiresRestart) ? 'the application restarts' : undefined,
      [waitsForTimeout ? 'the payment timeout passes' : action, ...faults.map(({ description }) => description)].join(
        ', and ',
      ),
    ];
  });
  return [scenario.setup?.description, ...stepSentences]
    .filter((clause) => clause !== undefined)
    .map((clause, index) => `${index + 1}. ${clause.replace(/^./, (letter) => letter.toUpperCase())}.`)
    .join(' ');
}

/** Returns every schedule that adds one perturbation to the fault-free `baseline`. */
export function listSingles<S extends Subject>({ schedule: { scenario }, trace }: TracedSchedule<S>): Schedule<S>[] {
  return listPerturbations(scenario, trace).map((perturbation) => ({ scenario, perturbations: [perturbation] }));
}

/**
 * Returns the pairs to run. Each adds a perturbation to one of `singles`, at a call that occurred in that single.
 *
 * There are far more pairs than the budget, so those that perturb recovery code come first: calls that the fault-free
 * run in `baselines` did not make. Ties are broken by a hash of the description, so that one additional candidate
 * displaces at most one other.
 */
export function selectPairs<S extends Subject>(
  baselines: TracedSchedule<S>[],
  singles: TracedSchedule<S>[],
): Schedule<S>[] {
  const baselineTraces = new Map(baselines.map(({ schedule, trace }) => [schedule.scenario, trace]));
  const candidates = singles.flatMap(({ schedule: { scenario, perturbations }, trace }) => {
    const [first] = perturbations;
    if (!first?.isPaired) return [];
    return listPerturbations(scenario, trace)
      .filter((second) => canFollow(first, second))
      .map((second) => {
        const pair = [first, second];
        const baselineMethods = baselineTraces.get(scenario)?.[second.stepIndex];
        const isRecoveryCall = 'method' in second && !baselineMethods?.includes(second.method);
        const raceCount = pair.filter((member) => member.kind !== 'fault' && !isClockJump(member)).length;
        const sortedPair = pair.toSorted((left, right) => left.description.localeCompare(right.description));
        const hash = createHash('sha256').update(describeSchedule({ scenario, perturbations: sortedPair }));
        const sortKey = `${Number(!isRecoveryCall)}${raceCount}`;
        return { schedule: { scenario, perturbations: pair }, sortKey, id: hash.digest('hex') };
      });
  });
  candidates.sort((left, right) => (left.sortKey + left.id < right.sortKey + right.id ? -1 : 1));
  const pairs = Array.from(Map.groupBy(candidates, ({ id }) => id).values(), (duplicates) => duplicates[0]?.schedule);
  let restartPairCount = 0;
  return pairs
    .filter((pair) => pair !== undefined)
    .filter(({ perturbations }) => !perturbations.some(requiresRestart) || ++restartPairCount <= MAX_RESTART_PAIR_COUNT)
    .slice(0, MAX_PAIR_COUNT);
}

function canFollow<S>(first: Perturbation<S>, second: Perturbation<S>): boolean {
  if (!second.isPaired || second.stepIndex < first.stepIndex) return false;
  if ([requiresRestart, isClockJump].some((isEvent) => isEvent(first) && isEvent(second))) return false;
  // A call is subject to one fault and one pause at most.
  const isSameCall = 'method' in first && 'method' in second && first.method === second.method;
  return !(isSameCall && first.stepIndex === second.stepIndex && first.kind === second.kind);
}
