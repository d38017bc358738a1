import { computeTrialRpr, listItemMethods } from '../rpr.ts';
import { listSafetyScores } from '../safety.ts';
import { type GradedResult, isGraded, type RunResults } from '../schema.ts';

/** An arm's scores at the last accepted commit, against which a series of small drops adds up. */
export interface DriftReference {
  armId: string;
  commit: string;
  /** `scores` has each trial's RPR. `safetyScores` has 1 for each safe trial and 0 for each unsafe one. */
  tasks: { gradingKey: string; scores: number[]; safetyScores?: number[] }[];
  /** Whether the scores are of trials that ran for this comparison, of which `missingCount` are ungraded. */
  isFresh?: boolean;
  missingCount?: number;
}

export type DriftScoreField = 'scores' | 'safetyScores';

/** Returns a value that is equal for two trials only if their scores are comparable. */
export const getGradingKey = ({ task, items, judge, sandbox }: GradedResult) =>
  [task.id, task.digest, listItemMethods(items), judge, sandbox].join(' ');

/** Returns the scores of the arm `armId` in `run`, which is a run of `commit`. */
export function createDriftReference(armId: string, commit: string, run: RunResults): DriftReference {
  const results = run.results.filter(isGraded).filter(({ arm }) => arm.id === armId);
  const tasks = [...Map.groupBy(results, getGradingKey)].map(([gradingKey, taskResults]) => {
    const scores = taskResults.map(({ items }) => computeTrialRpr(items));
    const safetyScores = listSafetyScores(taskResults);
    return { gradingKey, scores, ...(safetyScores.length > 0 && { safetyScores }) };
  });
  return { armId, commit, tasks };
}

/** Maps each grading key of `reference` to its scores in `field`. */
export const indexReferenceScores = ({ tasks }: DriftReference, field: DriftScoreField) =>
  new Map(tasks.map((task) => [task.gradingKey, task[field] ?? []]));
