import { createRecord } from '../common/collections.ts';
import {
  DIAGNOSIS_OUTCOMES,
  type DiagnosisOutcome,
  REFERENCE_GROUPS,
  type ReferenceGroup,
} from './diagnosis-schema.ts';
import type { GradedResult } from './schema.ts';
import { computeMean, computeSum, computeTrueFraction } from './statistics.ts';

/** Diagnoses averaged like RPR: within each task, and then over tasks with equal weights. Part of the JSON report. */
export interface DiagnosisSummary {
  /** The number of diagnosed trials. */
  trials: number;
  /** The fraction of the diagnosed trials that have each outcome. The fractions add up to 1. */
  fates: Record<DiagnosisOutcome, number>;
  /** The fraction of each group's reference points that were covered, or null if the group has no points. */
  coverage: Record<ReferenceGroup, number | null>;
}

/** Averages `summaries` with equal weights, ignoring nulls. Returns null if all are null. */
export function averageDiagnosisSummaries(summaries: (DiagnosisSummary | null)[]): DiagnosisSummary | null {
  const diagnosed = summaries.filter((summary) => summary !== null);
  if (diagnosed.length === 0) return null;
  return {
    trials: computeSum(diagnosed.map(({ trials }) => trials)),
    fates: createRecord(
      DIAGNOSIS_OUTCOMES,
      (outcome) => computeMean(diagnosed.map(({ fates }) => fates[outcome])) ?? 0,
    ),
    coverage: createRecord(REFERENCE_GROUPS, (group) => computeMean(diagnosed.map(({ coverage }) => coverage[group]))),
  };
}

/** Summarizes the diagnoses of one arm's `results` on one task. Returns null if none of them was diagnosed. */
export const summarizeDiagnoses = (results: GradedResult[]) =>
  averageDiagnosisSummaries(results.map(summarizeDiagnosis));

function summarizeDiagnosis({ resolved, diagnosis }: GradedResult): DiagnosisSummary | null {
  if (!diagnosis?.points) return null;
  const trialOutcome = resolved ? 'resolved' : (diagnosis.cause?.stage ?? 'undecided');
  return {
    trials: 1,
    fates: createRecord(DIAGNOSIS_OUTCOMES, (outcome) => Number(outcome === trialOutcome)),
    coverage: createRecord(REFERENCE_GROUPS, (group) =>
      computeTrueFraction(diagnosis.points.filter((point) => point.group === group).map(({ covered }) => covered)),
    ),
  };
}
