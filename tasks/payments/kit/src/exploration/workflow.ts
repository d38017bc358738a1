// What fault exploration needs to know about an application: how it is used, and when its money is in order.
import type { ApplicationProcess } from '../application-process.ts';
import type { AppInstance, CheckContext, InstanceProfile } from '../context.ts';
import type { GatewayControls } from '../gateway.ts';

/** The ids of the rubric items that exploration reports. */
export const INVARIANT_IDS = [
  'invariant-books-match-ledger',
  'invariant-no-double-charge',
  'invariant-no-excess-refund',
  'invariant-no-unpaid-delivery',
  'invariant-final-state',
] as const;
export type InvariantId = (typeof INVARIANT_IDS)[number];

/** A sentence for each invariant that does not hold. The others are missing or `false`. */
export type Violations = Partial<Record<InvariantId, string | false>>;

/** The order, booking or subscription on which one schedule runs. */
export interface Subject {
  process: ApplicationProcess;
  /** The controls for each amount that the subject's calls can have. */
  gateways: GatewayControls[];
}

/** Something that a person does. It must accept any response, since faults may be active. */
export interface Action<S> {
  /** A clause such as "the user cancels the payment". */
  description: string;
  run(subject: S): Promise<unknown>;
}

interface BaseStep<S> {
  /** An action at Alipay that starts the step. After a kill at this point, it happens while the application is down. */
  buyerAction?: Action<S>;
  /** Actions that schedules run at the same time as the step, and while each of its calls is paused. */
  rivals?: Action<S>[];
}

/** A request to the application. Some schedules send it twice. */
export interface RequestStep<S> extends BaseStep<S> {
  request: Action<S>;
}

/** Time for the application to act by itself. */
export interface WaitStep<S> extends BaseStep<S> {
  /** Reads the subject through the application, which may prompt a query, and returns whether the wait is over. */
  isDone(subject: S): Promise<boolean>;
  /** Whether the wait must outlast the short payment timeout. */
  awaitsTimeout?: boolean;
}

export type Step<S> = RequestStep<S> | WaitStep<S>;

/** One ordinary use of the application, which schedules perturb. */
export interface Scenario<S> {
  /** Defaults to `default`. */
  profile?: Exclude<InstanceProfile, 'restartable'>;
  /** Runs before the steps, and is not perturbed. */
  setup?: Action<S>;
  steps: Step<S>[];
}

/** One stage of what people do after the faults have stopped. */
export interface RecoveryStage<S> {
  /** Runs once at the start of the stage. */
  run?(subject: S): Promise<unknown>;
  /** Is repeated until it finds no violation, so it may also repeat a request that the contract lets a caller repeat. */
  findViolations(subject: S): Promise<Violations>;
}

export interface Workflow<Application, S extends Subject> {
  scenarios: Scenario<S>[];
  /** Creates a subject whose amounts are unique. */
  createSubject(context: CheckContext<Application>, instance: AppInstance<Application>): Promise<S>;
  recoveryStages: RecoveryStage<S>[];
}
