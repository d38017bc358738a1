export const BUILD_TIMEOUT_SECONDS = 600;
export const START_TIMEOUT_SECONDS = 110;

/** A build or a start of the patched application that did not finish in time. The machine may be the cause. */
export type ApplicationTimeout = { phase: 'build' } | StartTimeout;

export interface StartTimeout {
  /** It is `evaluator` if the evaluator reached its own timeout and no start timed out before that. */
  phase: 'start' | 'evaluator';
  /**
   * The environment variables with which the evaluator started its first instance, before the patch could influence it.
   */
  env: Record<string, string>;
  /** The start time of each other instance that competed for the CPU, relative to the start that timed out. */
  concurrentOffsetsMs: number[];
}
