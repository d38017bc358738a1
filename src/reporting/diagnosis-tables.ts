import { formatPercent } from '../common/number-format.ts';
import { pluralizeNoun } from '../common/strings.ts';
import {
  CLARIFICATION_CATEGORIES,
  DIAGNOSIS_OUTCOMES,
  PLAN_DIMENSIONS,
  type ReferenceGroup,
} from '../results/diagnosis-schema.ts';
import type { ArmGateResult } from '../results/gate/gate-result.ts';
import { EPSILON } from '../results/statistics.ts';
import type { RunSummary } from '../results/summary.ts';
import { createLiteral, omitEmptyTables, type ReportNote, type ReportTable } from './table.ts';

const MAX_REASON_LENGTH = 300;

/** Creates the equivalents of Figures 6 and 7 of the SWE-RPG paper, or no tables if no trial was diagnosed. */
export function createDiagnosisTables({ arms }: RunSummary): ReportTable[] {
  const diagnosedArms = arms.flatMap(({ id, diagnoses }) => (diagnoses ? { id, ...diagnoses } : []));
  const createCoverageTable = (title: string, groups: readonly ReferenceGroup[]): ReportTable => ({
    title,
    head: ['Arm', ...groups],
    rows: diagnosedArms
      .filter(({ coverage }) => groups.some((group) => coverage[group] !== null))
      .map(({ id, coverage }) => [createLiteral(id), ...groups.map((group) => formatPercent(coverage[group]))]),
  });
  return omitEmptyTables([
    {
      title: 'Where trials went wrong',
      head: ['Arm', ...DIAGNOSIS_OUTCOMES, 'Trials'],
      rows: diagnosedArms.map(({ id, fates, trials }) => [
        createLiteral(id),
        ...DIAGNOSIS_OUTCOMES.map((outcome) => formatPercent(fates[outcome])),
        `${trials}`,
      ]),
    },
    createCoverageTable('Clarification points covered', CLARIFICATION_CATEGORIES),
    createCoverageTable('Plan points covered', PLAN_DIMENSIONS),
  ]);
}

/** Creates notes that name the judges of the diagnoses, and the first reason why a diagnosis is incomplete. */
export function createDiagnosisNotes({ diagnosis }: RunSummary): ReportNote[] {
  if (!diagnosis) return [];
  const { judges, modelLabelled, undecided } = diagnosis;
  const caveat = modelLabelled ? ', against model-labelled references that no person has signed off' : '';
  return [
    ['Stages and coverage are the opinion of ', createLiteral(judges.join(', ')), `${caveat}. They change no score.`],
    ...undecided
      .slice(0, 1)
      .map((reason) => [
        `${pluralizeNoun(undecided.length, 'trial')} could not be diagnosed in full: `,
        createLiteral(reason.slice(0, MAX_REASON_LENGTH)),
      ]),
  ];
}

/** Creates a note for each arm that names the stage whose fraction of the trials grew most since the baseline. */
export function createStageIncreaseNotes(arms: ArmGateResult[]): ReportNote[] {
  return arms.flatMap(({ id, stages: [largestIncrease] }) => {
    if (!largestIncrease || largestIncrease.after <= largestIncrease.before + EPSILON) return [];
    const { stage, before, after } = largestIncrease;
    const change = `from ${formatPercent(before)} to ${formatPercent(after)} of trials`;
    return [[createLiteral(id), `: the stage that grew most is ${stage}, ${change}.`]];
  });
}
