// Composes PIBench's `result.json` from the output files of a task's checks.
import { z } from 'zod';
import { isJudged, type PibenchRubric } from './rubrics.ts';

const mappingSchema = z.record(z.string(), z.unknown());
type Mapping = z.output<typeof mappingSchema>;

export interface RubricScore extends Mapping {
  id: string;
  passed: boolean;
  score: number;
  max_score: number;
  message: string;
  /** Whether the check produced no usable score. */
  broken?: boolean;
}

export interface ComposedResult extends Mapping {
  score: number;
  summary: string;
  rubrics: RubricScore[];
}

export const parseMapping = (value: unknown): Mapping | undefined => mappingSchema.safeParse(value).data;

const roundScore = (value: number) => Number(value.toFixed(10));

const sumValues = (values: number[]) => values.reduce((sum, value) => sum + value, 0);

function parseNumber(value: unknown): number {
  if (typeof value === 'number') return value;
  return typeof value === 'string' && value.trim() ? Number(value) : Number.NaN;
}

export const formatValue = (value: unknown) => (typeof value === 'string' ? value : value ? JSON.stringify(value) : '');

function listEntries(input: unknown): Mapping[] {
  const entries = Array.isArray(input) ? input : parseMapping(input)?.rubrics;
  return Array.isArray(entries) ? entries.flatMap<Mapping>((entry) => parseMapping(entry) ?? []) : [];
}

function computeRubricScore(rubric: PibenchRubric, entry: Mapping | undefined) {
  const { id, weight, pass_threshold } = rubric;
  const reportedMaxScore = entry && 'max_score' in entry ? parseNumber(entry.max_score) : rubric.max_score;
  const maxScore = reportedMaxScore > 0 && Number.isFinite(reportedMaxScore) ? reportedMaxScore : 1;
  const reportedScore = parseNumber(entry?.score);
  const isInvalid = entry?.invalid === true || formatValue(entry?.status).toLowerCase() === 'invalid';
  const isUsable = !isInvalid && reportedScore >= 0 && reportedScore <= maxScore;
  const score = isUsable ? reportedScore : 0;
  const passed = isUsable && (typeof entry?.passed === 'boolean' ? entry.passed : score / maxScore >= pass_threshold);
  const defaultMessage = entry ? 'The check gave no valid score' : 'No check reported it';
  const hasInfrastructureFailure = Boolean(entry?.test_infra_failure || entry?.infra_failure);
  return {
    ...entry,
    id,
    name: entry?.name || rubric.name || id,
    dimension: entry?.dimension || rubric.dimension || 'quality',
    type: isJudged(rubric) ? 'llm_assisted' : 'deterministic',
    passed,
    score,
    max_score: maxScore,
    weight,
    weighted_score: roundScore((weight * score) / maxScore),
    message: formatValue(entry?.message) || (isUsable ? '' : defaultMessage),
    broken: !isUsable || (hasInfrastructureFailure && score === 0),
    ...(hasInfrastructureFailure && { test_infra_failure: true }),
    ...(!entry && { missing: true }),
  };
}

/**
 * Computes the weighted result. If several entries have the same id, the first one counts.
 * @param inputs The parsed output files, which may have any shape.
 */
export function composeResult(rubrics: PibenchRubric[], inputs: unknown[], metadata?: unknown) {
  const entries = inputs.flatMap(listEntries).reverse();
  const entriesById = new Map(entries.map((entry) => [formatValue(entry.id).trim(), entry]));
  const rubricScores = rubrics.map((rubric) => computeRubricScore(rubric, entriesById.get(rubric.id)));
  const totalWeight = sumValues(rubricScores.map(({ weight }) => weight));
  const weightedScore = sumValues(rubricScores.map(({ weight, score, max_score }) => (weight * score) / max_score));
  const score = roundScore(weightedScore / totalWeight);
  return {
    version: '1.0',
    score,
    max_score: 1,
    summary: `${rubricScores.filter(({ passed }) => passed).length} of ${rubricScores.length} items passed`,
    rubrics: rubricScores,
    agent: { usage_available: false },
    metadata: {
      ...parseMapping(metadata),
      scoring_policy: 'case_weighted_v1',
      raw_score: roundScore(sumValues(rubricScores.map(({ score }) => score))),
      raw_max_score: roundScore(sumValues(rubricScores.map(({ max_score }) => max_score))),
      weighted_raw_score: roundScore(weightedScore),
      weight_sum: roundScore(totalWeight),
      missing_rubrics: rubrics.map(({ id }) => id).filter((id) => !entriesById.has(id)),
      extra_rubrics: [...entriesById.keys()].filter((id) => id && !rubrics.some((rubric) => rubric.id === id)).sort(),
      input_metadata: inputs.flatMap((input) => parseMapping(parseMapping(input)?.metadata) ?? []),
    },
  } satisfies ComposedResult;
}

/** Returns the result that a script reports when its checks produced none. */
export function createFallbackResult(reason: string) {
  const rubricScore = { id: 'infra.result_missing', type: 'deterministic', passed: false, score: 0, max_score: 1 };
  return {
    version: '1.0',
    score: 0,
    max_score: 1,
    summary: reason,
    rubrics: [{ ...rubricScore, name: 'No result', message: reason }],
    agent: { usage_available: false },
    metadata: { retryable_infra_failure: true },
  } satisfies ComposedResult;
}
