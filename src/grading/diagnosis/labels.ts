// Lets a user label a sample of trials, and compares those labels with the judge's diagnoses.
import { stringify } from 'yaml';
import { z } from 'zod';
import { computeDigest } from '../../common/digest.ts';
import { InputError } from '../../common/errors.ts';
import {
  createEnumSchema,
  createListSchema,
  createObjectSchema,
  findFirstDuplicate,
  textSchema,
} from '../../common/input/field-schemas.ts';
import { readYamlFile } from '../../common/input/yaml-file.ts';
import { computeAgreement } from '../../results/agreement.ts';
import { DIAGNOSIS_STAGES } from '../../results/diagnosis-schema.ts';
import { getResultKey } from '../../results/run-directory.ts';
import type { TrialResult } from '../../results/schema.ts';

const labelsSchema = createListSchema(
  createObjectSchema({
    trial: textSchema,
    stage: createEnumSchema(DIAGNOSIS_STAGES).optional(),
    covered: z.record(z.string(), z.union([z.literal(''), z.stringbool()], 'must be yes or no')).default({}),
  }),
);

const FORM_HEADER = `# stage: ${DIAGNOSIS_STAGES.join(', ')}. covered: yes or no. An empty field is not counted.
# Q2 is the task's second clarification, and S1.goal is the goal of the first step of its plan.
`;

/** Returns the stage that the judge chose. A cause that cites no step was set by a rule, so it does not count. */
const getJudgedStage = ({ diagnosis }: TrialResult) =>
  diagnosis?.cause?.steps.length ? diagnosis.cause.stage : undefined;

/** Returns `results` in a deterministic order that is unrelated to their diagnoses. */
function shuffleResults(results: TrialResult[]): TrialResult[] {
  return results
    .map((result) => ({ result, sortKey: computeDigest(getResultKey(result)) }))
    .sort((first, second) => (first.sortKey < second.sortKey ? -1 : 1))
    .map(({ result }) => result);
}

/**
 * Returns a YAML form with empty labels for up to `sampleSize` trials, taken round-robin from the judge's stages. Neither
 * the content nor the order of the form reveals the judge's labels.
 *
 * @throws {InputError} If a judge diagnosed none of `results`.
 */
export function createLabelForm(results: TrialResult[], sampleSize: number): string {
  const diagnosedResults = results.filter((result) => getJudgedStage(result) || result.diagnosis?.points.length);
  if (diagnosedResults.length === 0) throw new InputError('No trial of this run was diagnosed by a judge.');
  const sample = [...Map.groupBy(shuffleResults(diagnosedResults), getJudgedStage).values()]
    .flatMap((stageResults) => stageResults.map((result, indexInStage) => ({ result, indexInStage })))
    .sort((first, second) => first.indexInStage - second.indexInStage)
    .slice(0, sampleSize);
  const entries = shuffleResults(sample.map(({ result }) => result)).map((result) => ({
    trial: getResultKey(result),
    stage: getJudgedStage(result) && null,
    covered: Object.fromEntries(result.diagnosis?.points.map(({ id }) => [id, null]) ?? []),
  }));
  return FORM_HEADER + stringify(entries, { nullStr: '' });
}

/**
 * Compares the labels in the form at `labelsPath` with the diagnoses in `results`.
 *
 * @returns The report that `rubricon agreement --format json` prints. In a disagreement, `of` is `stage` or the id of a
 * reference point, `yours` is the user's label and `judges` is the judge's.
 * @throws {InputError} If the form is invalid or has no label, or if it labels something that the judge did not.
 */
export function compareLabels(results: TrialResult[], labelsPath: string) {
  const labels = readYamlFile(labelsPath, labelsSchema);
  const duplicateKey = findFirstDuplicate(labels.map(({ trial }) => trial));
  if (duplicateKey) throw new InputError(`${labelsPath}: the trial ${duplicateKey} is listed twice. Remove one entry.`);
  const resultsByKey = new Map(results.map((result) => [getResultKey(result), result]));
  const pairs = labels.flatMap(({ trial, stage, covered }) => {
    const result = resultsByKey.get(trial);
    if (!result) throw new InputError(`${labelsPath}: the run has no trial ${trial}.`);
    const createPair = (subject: string, userLabel: string | boolean, judgeLabel: string | boolean | undefined) => {
      if (judgeLabel === undefined) {
        throw new InputError(`${labelsPath}: the judge did not decide ${subject} of ${trial}. Remove that label.`);
      }
      return { trial, of: subject, yours: userLabel, judges: judgeLabel };
    };
    const findPoint = (id: string) =>
      result.diagnosis?.points.find((point) => point.id.toLowerCase() === id.toLowerCase());
    return [
      ...(stage ? [createPair('stage', stage, getJudgedStage(result))] : []),
      ...Object.entries(covered).flatMap(([id, userLabel]) =>
        userLabel === '' ? [] : createPair(id, userLabel, findPoint(id)?.covered),
      ),
    ];
  });
  if (pairs.length === 0) throw new InputError(`${labelsPath}: every label is empty. Fill in "stage" or "covered".`);
  return {
    stages: computeAgreement(pairs.filter((pair) => pair.of === 'stage')),
    coverage: computeAgreement(pairs.filter((pair) => pair.of !== 'stage')),
    disagreements: pairs.filter((pair) => pair.yours !== pair.judges),
  };
}
