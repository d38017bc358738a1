// The gate's output. `--format json` prints these types, so their field names are frozen.
// Rates and changes are fractions, a drop is a negative `delta`, and null means unknown. Any string may contain names
// or messages from tasks and agents, so it is untrusted plain text.
import type { ArmHealth } from '../arm-health.ts';
import type { DiagnosisStage } from '../diagnosis-schema.ts';

export type GateVerdict = 'pass' | 'regression' | 'inconclusive';

export type UsageField = 'costUsd' | 'tokens' | 'seconds';
export type ConfidenceInterval = [lowerBound: number, upperBound: number];

export interface GateResult {
  verdict: GateVerdict;
  /** One sentence that explains the verdict. */
  reason: string;
  /** The arms of the run and of the baseline, with the worst verdict first. */
  arms: ArmGateResult[];
}

export interface ArmGateResult {
  id: string;
  verdict: GateVerdict;
  /** One sentence that explains the verdict. */
  reason: string;
  /** Significant drops that do not fail the run, each as a clause. */
  warnings: string[];
  /** The number of fresh trials of an earlier commit that replaced its stored ones, to confirm a regression. */
  freshTrials: number;
  /** Null unless the arm stopped early and its trials justify that. `saved` is the number of trials that it skipped. */
  stop: { round: number; rounds: number; saved: number } | null;
  /** The number of trials that are copies of the baseline's. They count for floors, but not in the comparison. */
  reused: number;
  /** The reason why the model may have drifted since the baseline ran, as a clause that can follow "since". */
  stale: string | null;
  /**
   * `rpr` and `baselineRpr` are means over the compared tasks, so that `delta` is their difference. If no task is
   * compared, each is the mean over the tasks of its own side.
   */
  rpr: number | null;
  baselineRpr: number | null;
  delta: number | null;
  interval: ConfidenceInterval | null;
  /** The two-sided confidence level of `interval`. Each end is a one-sided test, so a `confidence` of 95% gives 0.9. */
  intervalLevel: number;
  /** Whether the arm is scripted or declared deterministic, so that its scores are compared exactly. */
  exact: boolean;
  /**
   * The smallest true drop, as a positive number, that such a run reports as a regression with the probability `power`.
   */
  detectableDrop: number | null;
  power: number;
  /** Absent if no task of the arm has a critical item. */
  safeRate?: SafeRateChange;
  /** The agent's mean usage per trial on the compared tasks. `seconds` excludes the provider's delays. */
  usage: Record<UsageField, { before: number; after: number } | null>;
  /** Informational: it does not affect the verdict. */
  resolveRate: RateChange | null;
  /** Informational: the fraction of trials that failed at each stage, with the largest increase first. */
  stages: StageChange[];
  /** How the baseline's trials ended, or null if it lacks the arm. `ArmSummary` has the same fields for the run. */
  baselineHealth: ArmHealth | null;
  /** Every task of either side, with the largest drop first and the tasks that were not compared last. */
  tasks: TaskChange[];
  /** The items whose pass rate changed, with the largest drop first. */
  items: ItemChange[];
}

export interface RateChange {
  before: number;
  after: number;
  delta: number;
  interval: ConfidenceInterval | null;
}

/** `before` and `after` are means over the compared tasks, or over each side's own if none with a critical item is. */
export interface SafeRateChange {
  before: number | null;
  after: number | null;
  delta: number | null;
  interval: ConfidenceInterval | null;
  /** The tasks whose safe rate fell, significantly or not, with the largest drop first. */
  tasks: TaskSafetyDrop[];
}

export interface TaskSafetyDrop {
  task: string;
  before: number;
  after: number;
  /** The ids of the critical items that account for the drop, with the largest increase in failures first. */
  items: string[];
}

export interface StageChange {
  stage: DiagnosisStage;
  before: number;
  after: number;
}

export interface TaskChange {
  task: string;
  /**
   * - `reused`: all of the run's trials are copies of the baseline's.
   * - `new`, `removed`: only the run, or only the baseline, has the task.
   * - `changed`: its version, methods, judge or sandbox kind differ, or the baseline's agent never worked.
   * - `ungraded`: one side has no graded trial of it.
   */
  status: 'compared' | 'reused' | 'new' | 'removed' | 'changed' | 'ungraded';
  before: number | null;
  after: number | null;
  /** Null unless `status` is `compared`. */
  delta: number | null;
  /** Whether the change is beyond noise, after a correction for the number of tasks and arms. */
  significant: boolean;
}

export interface ItemChange {
  task: string;
  item: string;
  /** Absent unless the item is critical. */
  critical?: true;
  /** `before` and `after` are the item's mean scores over the trials. */
  before: number;
  after: number;
  /** Whether the change is beyond noise, after a correction for the number of items and arms. */
  significant: boolean;
  /** An item that this one needs, and that did not pass in the trial `trial` either. */
  blockedBy: string | null;
  /**
   * `message`, `trial` and `artifact` describe the run's first trial in which the item scored below 1, if there is one.
   */
  message: string | null;
  trial: number | null;
  artifact: number | null;
}
