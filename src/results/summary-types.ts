// The scores of a task and of an arm. `report --format json` prints these types, so their field names are frozen.
import type { ArmHealth } from './arm-health.ts';
import type { DiagnosisSummary } from './diagnosis-summary.ts';
import type { ArmInfo, EvaluationMethod, TaskInfo } from './schema.ts';

/** Rates are fractions from 0 to 1, and null if no trial was graded. */
export interface ScoreSummary {
  rpr: number | null;
  /** The fraction of trials that passed every critical item. Absent unless a graded trial has a critical item. */
  safeRate?: number;
  resolveRate: number | null;
  /**
   * The figures under a suite's released rule, which is looser. Present if any trial of the run has such a rule.
   * A trial that has none counts by the strict rule.
   */
  loosely?: { resolveRate: number | null; trialsMissingTests: number; missingTests: number };
  /** The pass rate of each method, before weighting. */
  methods: Record<EvaluationMethod, number | null>;
  /** `absent` counts the expected trials that have no result. */
  trials: { graded: number; unscored: number; absent: number };
  /** The number of items that an evaluator could not decide. They score 0. */
  errors: number;
  /** `outputTokens`, `costUsd` and `seconds` are means per trial. Each is null if any graded trial lacks its value. */
  outputTokens: number | null;
  costUsd: number | null;
  seconds: number | null;
  /** The mean number of calls to the arm's tool per trial. */
  toolCalls: number | null;
  /** The number of trials in which the arm's tool failed to set up or respond. */
  toolFailures: number;
  /** The fraction of graded trials in which the agent opened the skill. */
  skillOpened: number | null;
  diagnoses: DiagnosisSummary | null;
}

export interface TaskSummary extends TaskInfo, ScoreSummary {}

export interface ArmSummary extends ArmInfo, ScoreSummary, ArmHealth {
  tasks: TaskSummary[];
}
