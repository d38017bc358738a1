/**
 * Shows the progress of a run in a front end, such as the terminal or a workflow log. A job is a trial or another unit of
 * work. Every string is plain text that may come from an untrusted source, so an implementation must sanitize it.
 */
export interface ProgressReporter {
  /** Shows a message that belongs to no single job. */
  logMessage(message: string): void;
  /** Announces that `jobCount` jobs are about to run. A run in rounds calls this once for each round. */
  addPendingJobs(jobCount: number): void;
  /** Reports that a job has started. `label` describes it, and is unique among the running jobs. */
  reportStarted(label: string): void;
  /**
   * Reports that a job has finished.
   *
   * @param label The label that was passed to `reportStarted`.
   * @param outcome A short description of the result, such as a score.
   */
  reportFinished(label: string, outcome: string): void;
}
