import type { GateResult } from '../results/gate/gate-result.ts';
import type { ArmHistory } from '../results/history/change-points.ts';
import type { RunResults, TrialResult } from '../results/schema.ts';
import type { RunSummary } from '../results/summary.ts';
import type { TrialDetails } from '../results/trial-details.ts';

/** Returns the URL of the workflow artifact with the id `artifactId`. */
export type ArtifactUrlResolver = (artifactId: number) => string;

/** The input of every report format. */
export interface ReportData {
  run: RunResults;
  summary: RunSummary;
  gate?: GateResult;
  /** Each arm's results at earlier commits, followed by this run's. */
  history?: ArmHistory[];
  /**
   * Reads a trial's artifacts. The HTML report calls it only until its size limit is reached.
   *
   * @returns The excerpts, or undefined if the artifacts of `result` are not available.
   */
  getTrialDetails?(result: TrialResult): TrialDetails | undefined;
  getArtifactUrl?: ArtifactUrlResolver;
}
