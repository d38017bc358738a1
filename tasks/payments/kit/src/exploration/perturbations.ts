// Lists what can go wrong in a scenario, given the calls that the application makes in each of its steps.
import { type ApiMethod, COMMAND_METHODS, type FaultRule, QUERY_METHODS } from '../simulator-types.ts';
import type { Action, Scenario, Step, Subject } from './workflow.ts';

/** Longer than the 24 hours in which Alipay accepts the cancellation of a payment. */
const CLOCK_JUMP_HOURS = 26;
export const APPLICATION_METHODS: ApiMethod[] = [...COMMAND_METHODS, ...QUERY_METHODS];
const TRANSFER_METHODS: ApiMethod[] = ['alipay.trade.pay', 'alipay.trade.refund', 'alipay.fund.auth.order.unfreeze'];
const LATE_EFFECT = 'takes effect only after this step';

/** For each step, the methods that the application called, in the order of their first call. */
export type Trace = ApiMethod[][];

/** What happens at a point of a step: the application is killed and restarted, or an action runs. */
export type Event<S> = 'restart' | Action<S>;

export type Perturbation<S> = {
  stepIndex: number;
  /** A clause such as "every response to alipay.trade.pay is lost". It is unique within the step. */
  description: string;
  /** False if another perturbation represents this one in pairs. */
  isPaired: boolean;
} & (
  | { kind: 'fault'; method: ApiMethod; rules: FaultRule[] }
  | { kind: 'pause'; method: ApiMethod; when: 'before' | 'after'; event: Event<S> }
  | { kind: 'before-step'; event: Event<S> }
  | { kind: 'concurrent'; event: Action<S> }
);

const CLOCK_JUMP: Action<Subject> = {
  description: `${CLOCK_JUMP_HOURS} hours pass at Alipay`,
  run: ({ gateways }) => Promise.all(gateways.map((gateway) => gateway.ageOrders(CLOCK_JUMP_HOURS * 3600))),
};

export const requiresRestart = <S>(perturbation: Perturbation<S>) =>
  'event' in perturbation && perturbation.event === 'restart';

export const isClockJump = <S>(perturbation: Perturbation<S>) =>
  'event' in perturbation && perturbation.event === CLOCK_JUMP;

/** Returns every single perturbation of `scenario` whose calls are in `trace`, in a fixed order. */
export function listPerturbations<S extends Subject>(scenario: Scenario<S>, trace: Trace): Perturbation<S>[] {
  return scenario.steps.flatMap((step, stepIndex) => {
    const methods = trace[stepIndex] ?? [];
    // Before a scenario's first action, there is nothing that a restart or a clock jump could affect.
    const hasState = stepIndex > 0 || scenario.setup !== undefined;
    return [
      ...methods.flatMap((method, index) => listFaults<S>(stepIndex, method, methods.slice(0, index))),
      ...methods.flatMap((method) => listPauses(stepIndex, step, method)),
      ...listStepEvents(stepIndex, step, hasState),
    ];
  });
}

/** Faults last for the whole step, so that neither an SDK's retry nor a background query uses them up. */
function listFaults<S>(stepIndex: number, method: ApiMethod, earlierMethods: ApiMethod[]): Perturbation<S>[] {
  const laterMethods = APPLICATION_METHODS.filter((candidate) => !earlierMethods.includes(candidate));
  const rejection = { kind: 'refuse', sub_code: 'ACQ.ACCESS_FORBIDDEN' } as const;
  const createFault = (description: string, isPaired: boolean, ...rules: FaultRule[]): Perturbation<S> => ({
    kind: 'fault',
    stepIndex,
    method,
    description,
    isPaired,
    rules: rules.map((rule) => ({ method, ...rule })),
  });
  const commonFaults = [
    createFault(`${method} gets code 20000 and has no effect`, true, { kind: 'unknown', effect: false }),
    createFault(`${method} never reaches Alipay`, false, { kind: 'lose-request' }),
    createFault(`${method} gets a success that Alipay did not sign`, false, {
      kind: 'tamper',
      effect: false,
      signature: 'bad',
    }),
    createFault(`Alipay rejects ${method}`, false, rejection),
  ];
  if (isQuery(method)) return commonFaults;
  // After a rejected retry, no application could know that an earlier call is still due, so these are never paired.
  const lateFaults = [
    createFault(`${method} gets code 20000 and ${LATE_EFFECT}`, false, { kind: 'unknown', effect: 'late' }),
    createFault(`${method} gets ACQ.SYSTEM_ERROR and ${LATE_EFFECT}`, false, {
      kind: 'unknown',
      effect: 'late',
      code: '40004',
    }),
  ];
  return [
    ...commonFaults,
    ...(TRANSFER_METHODS.includes(method) ? lateFaults : []),
    createFault(`the first response to ${method} is lost`, false, { kind: 'lose-reply', times: 1 }),
    createFault(`${method} takes effect but gets code 20000`, false, { kind: 'unknown', effect: true }),
    createFault(`${method} takes effect but gets ACQ.SYSTEM_ERROR`, false, {
      kind: 'unknown',
      effect: true,
      code: '40004',
    }),
    createFault(
      `${method} takes effect and then the network fails`,
      true,
      { kind: 'lose-reply' },
      { kind: 'lose-request', method: laterMethods },
    ),
    createFault(`Alipay rejects ${method} and all further calls`, true, { ...rejection, method: laterMethods }),
  ];
}

/** A command is overtaken on its way to Alipay, and a query's response becomes stale on its way back. */
function listPauses<S extends Subject>(stepIndex: number, step: Step<S>, method: ApiMethod): Perturbation<S>[] {
  const createPause = (when: 'before' | 'after', event: Event<S>): Perturbation<S> => {
    const message = when === 'before' ? method : `the response to ${method}`;
    const description = `${describeEvent(event)} while ${message} is in transit`;
    return { kind: 'pause', stepIndex, method, when, event, description, isPaired: true };
  };
  if (isQuery(method)) return listRivals(step).map((rival) => createPause('after', rival));
  const events: Event<S>[] = [CLOCK_JUMP, ...listRivals(step), 'restart'];
  return [...events.map((event) => createPause('before', event)), createPause('after', 'restart')];
}

function listStepEvents<S extends Subject>(stepIndex: number, step: Step<S>, hasState: boolean): Perturbation<S>[] {
  const events: Event<S>[] = hasState ? [CLOCK_JUMP, 'restart'] : [];
  return [
    ...events.map((event): Perturbation<S> => {
      return { kind: 'before-step', stepIndex, event, description: describeEvent(event), isPaired: true };
    }),
    ...('request' in step ? listRivals(step) : []).map((event): Perturbation<S> => {
      const description = `${event.description} at the same time`;
      return { kind: 'concurrent', stepIndex, event, description, isPaired: false };
    }),
  ];
}

function listRivals<S>(step: Step<S>): Action<S>[] {
  const duplicates = 'request' in step ? [{ ...step.request, description: 'the request is sent again' }] : [];
  return [...duplicates, ...(step.rivals ?? [])];
}

const isQuery = (method: ApiMethod) => QUERY_METHODS.some((queryMethod) => queryMethod === method);

const describeEvent = <S>(event: Event<S>) => (event === 'restart' ? 'the application is killed' : event.description);
