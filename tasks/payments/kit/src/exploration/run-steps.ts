// Runs the steps of one schedule with its perturbations.
import { setTimeout as sleep } from 'node:timers/promises';
import { POLL_INTERVAL_MS, SHORT_TIMEOUT_MS } from '../context.ts';
import type { Fault } from '../gateway.ts';
import { allowTimeFor } from '../race.ts';
import { restartInBatch } from '../restart.ts';
import { getCurrentJob } from '../scheduler.ts';
import type { ApiMethod, FaultRule } from '../simulator-types.ts';
import { APPLICATION_METHODS, type Perturbation, requiresRestart, type Trace } from './perturbations.ts';
import type { Schedule } from './schedule.ts';
import type { Step, Subject, WaitStep } from './workflow.ts';

// These limits decide how far a schedule gets. The invariants must hold wherever it stops, so no outcome depends on them.
const MIN_READ_COUNT = 2;
const TIMEOUT_READ_COUNT = SHORT_TIMEOUT_MS / POLL_INTERVAL_MS + 2;
const MAX_READ_COUNT = 24;
/** An application may repeat a failing call within a request, which then ends only after the fault. */
const MAX_FAULT_MS = 5000;

type Pause<S> = Extract<Perturbation<S>, { kind: 'pause' }>;

/** Returns the methods that the application has called since the previous call of `startStep`. */
class CallRecorder {
  readonly #subject: Subject;
  #previousStepsCallId = 0;
  #latestCallId = 0;

  constructor(subject: Subject) {
    this.#subject = subject;
  }

  async listMethods(): Promise<ApiMethod[]> {
    const calls = (await Promise.all(this.#subject.gateways.map((gateway) => gateway.listCalls()))).flat();
    const stepCalls = calls
      .filter(({ id }) => id > this.#previousStepsCallId)
      .sort((left, right) => left.id - right.id);
    this.#latestCallId = stepCalls.at(-1)?.id ?? this.#latestCallId;
    return [...new Set(stepCalls.flatMap((call) => APPLICATION_METHODS.filter((method) => method === call.method)))];
  }

  /** Returns the methods of the step that has ended. */
  async startStep(): Promise<ApiMethod[]> {
    const methods = await this.listMethods();
    this.#previousStepsCallId = this.#latestCallId;
    return methods;
  }
}

/** Runs the setup and the steps of `schedule` on `subject`. No fault is active afterwards, except those of the setup. */
export async function runSteps<S extends Subject>(
  { scenario, perturbations }: Schedule<S>,
  subject: S,
): Promise<Trace> {
  const recorder = new CallRecorder(subject);
  const trace: Trace = [];
  if (scenario.setup) {
    await scenario.setup.run(subject);
    await recorder.startStep();
  }
  for (const [index, step] of scenario.steps.entries()) {
    getCurrentJob()?.signal.throwIfAborted();
    const stepPerturbations = perturbations.filter(({ stepIndex }) => stepIndex === index);
    const expectedMethods = stepPerturbations.flatMap((member) => ('method' in member ? [member.method] : []));
    // A fault-free run must not miss the calls of a slow application, since they determine the schedules.
    const hasMadeCalls = async () => {
      if (perturbations.length > 0 && expectedMethods.length === 0) return true;
      const methods = await recorder.listMethods();
      return methods.length > 0 && expectedMethods.every((method) => methods.includes(method));
    };
    await runStep(subject, step, stepPerturbations, hasMadeCalls);
    trace.push(await recorder.startStep());
  }
  return trace;
}

async function runStep<S extends Subject>(
  subject: S,
  step: Step<S>,
  perturbations: Perturbation<S>[],
  hasMadeCalls: () => Promise<boolean>,
): Promise<void> {
  const pauses = perturbations.filter((perturbation) => perturbation.kind === 'pause');
  const faults = await addFaults(
    subject,
    perturbations.flatMap((perturbation) => (perturbation.kind === 'fault' ? perturbation.rules : [])),
  );
  await startStep(subject, step, perturbations);
  // A notification of the buyer's action may cause a call, so holds are added only when something can resume them.
  const holds = await Promise.all(pauses.map((pause) => addFaults(subject, getPauseRules(pause))));
  const work = Promise.all([
    'request' in step ? step.request.run(subject) : waitForApplication(subject, step, hasMadeCalls),
    ...perturbations.map((perturbation) => perturbation.kind === 'concurrent' && perturbation.event.run(subject)),
  ]);
  // The application's responses are irrelevant until the faults have stopped, and reads fail while it is down.
  const workEnded = Promise.allSettled([work]);
  const events = await Promise.all(
    pauses.map((pause, index) => runPause(subject, pause, holds[index] ?? [], workEnded)),
  );
  await Promise.race([workEnded, sleep(MAX_FAULT_MS, undefined, { ref: false })]);
  await removeFaults(faults);
  await Promise.all([work, ...events.map((event) => event?.completion)]);
}

/** Runs the buyer's action and the events that precede the step. */
async function startStep<S extends Subject>(subject: S, step: Step<S>, perturbations: Perturbation<S>[]) {
  const events = perturbations.filter((perturbation) => perturbation.kind === 'before-step');
  async function runActions() {
    await step.buyerAction?.run(subject);
    for (const { event } of events) if (event !== 'restart') await event.run(subject);
  }
  await (events.some(requiresRestart) ? restartInBatch(subject.process, runActions) : runActions());
}

/** A call that is still on its way to Alipay when the application is killed never arrives. */
function getPauseRules<S>({ method, when, event }: Pause<S>): FaultRule[] {
  const hold: FaultRule = { kind: 'hold', method, when, times: 1 };
  return event === 'restart' && when === 'before' ? [{ kind: 'lose-request', method, times: 1 }, hold] : [hold];
}

async function waitForApplication<S extends Subject>(
  subject: S,
  step: WaitStep<S>,
  hasMadeCalls: () => Promise<boolean>,
): Promise<void> {
  const minReadCount = step.awaitsTimeout ? TIMEOUT_READ_COUNT : MIN_READ_COUNT;
  for (let readCount = 1; readCount <= MAX_READ_COUNT; readCount++) {
    getCurrentJob()?.signal.throwIfAborted();
    // A read fails if a restart interrupts it.
    if (await step.isDone(subject).catch(() => false)) return;
    if (readCount >= minReadCount && (await hasMadeCalls())) return;
    await sleep(POLL_INTERVAL_MS + 10);
  }
}

/** Runs the event of `pause` while one of `holds` pauses a call. It does nothing if the step ends without that call. */
async function runPause<S extends Subject>(subject: S, pause: Pause<S>, holds: Fault[], workEnded: Promise<unknown>) {
  const { event } = pause;
  const isPaused = await waitForPausedCall(holds, workEnded);
  if (isPaused && event === 'restart') {
    await restartInBatch(subject.process, () => removeFaults(holds));
    return undefined;
  }
  const completion = isPaused && event !== 'restart' ? event.run(subject) : undefined;
  if (completion) await allowTimeFor(subject.process, completion);
  await removeFaults(holds);
  return { completion };
}

async function waitForPausedCall(holds: Fault[], workEnded: Promise<unknown>): Promise<boolean> {
  for (let delayMs = 20, hasWorkEnded = false; !hasWorkEnded; delayMs = Math.min(2 * delayMs, POLL_INTERVAL_MS)) {
    hasWorkEnded = await Promise.race([workEnded.then(() => true), sleep(delayMs, false)]);
    getCurrentJob()?.signal.throwIfAborted();
    const states = await Promise.all(holds.map((hold) => hold.getState()));
    if (states.some(({ holding }) => holding > 0)) return true;
  }
  return false;
}

/** Adds `rules` in order, since the oldest matching rule applies to a call. */
async function addFaults({ gateways }: Subject, rules: FaultRule[]): Promise<Fault[]> {
  const faults: Fault[] = [];
  for (const rule of rules) faults.push(...(await Promise.all(gateways.map((gateway) => gateway.addFault(rule)))));
  return faults;
}

const removeFaults = (faults: Fault[]) => Promise.all(faults.map((fault) => fault.remove()));
