import type { TestReport, TestResult } from '../../driver.ts';
import { type ComposedResult, formatValue, parseMapping, type RubricScore } from './compose.ts';
import { isJudged, type PibenchRubric } from './rubrics.ts';

/** Scripts round the score that they copy. */
const ROUNDING_TOLERANCE = 1e-4;

interface Evaluation {
  /** Every result that a call of `payskills-result` composed. */
  composedResults: ComposedResult[];
  /** The content of `result.json` after the script exited. */
  resultFile: unknown;
  hasJudgeResponse: boolean;
}

const computeCredit = ({ score, max_score }: RubricScore) => score / max_score;

/**
 * Converts the composed results to a test report. The application shares a sandbox with the checks, so it can also call
 * the helper programs or write `result.json`. Each item therefore gets its lowest composed score, and the file can only
 * lower the total, as some tasks do for an empty patch.
 */
export function createTestReport(
  rubrics: PibenchRubric[],
  { composedResults, resultFile, hasJudgeResponse }: Evaluation,
): TestReport {
  const lastResult = composedResults.at(-1);
  if (!lastResult) return { results: [], missingReason: 'evaluate.sh never ran "payskills-result compose"' };
  const fallbackResult = composedResults.find((result) => result.rubrics[0]?.id !== rubrics[0]?.id);
  if (fallbackResult) return { results: [], missingReason: `evaluate.sh gave up: ${fallbackResult.summary}` };

  const { score: finalScore, summary } = parseMapping(resultFile) ?? {};
  const scoreFraction =
    typeof finalScore === 'number' && finalScore < lastResult.score - ROUNDING_TOLERANCE
      ? Math.max(0, finalScore) / lastResult.score
      : 1;
  const results = rubrics.map((rubric, index): TestResult => {
    const names = [rubric.id];
    const rubricScore = composedResults
      .flatMap((result) => result.rubrics[index] ?? [])
      .reduce((worstScore, candidateScore) =>
        (computeCredit(candidateScore) - computeCredit(worstScore) || +candidateScore.passed - +worstScore.passed) < 0
          ? candidateScore
          : worstScore,
      );
    const credit = computeCredit(rubricScore);
    if (rubricScore.broken) return { names, outcome: 'error', message: rubricScore.message };
    if (credit > 0 && isJudged(rubric) && !hasJudgeResponse) {
      return { names, outcome: 'error', message: 'It was given credit, but the judge had not replied' };
    }
    if (credit > 0 && scoreFraction < 1) {
      return {
        names,
        outcome: 'fail',
        score: credit * scoreFraction,
        message: `The task lowered its whole score: ${formatValue(summary)}`,
      };
    }
    const outcome = rubricScore.passed ? 'pass' : 'fail';
    return { names, outcome, score: credit, message: (!rubricScore.passed && rubricScore.message) || undefined };
  });
  return { results, missingReason: '' };
}
