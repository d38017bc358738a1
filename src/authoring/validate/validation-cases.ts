import { formatPercent } from '../../common/number-format.ts';
import type { FileTree } from '../../common/tree/file-tree.ts';
import { computeTrialRpr } from '../../results/rpr.ts';
import { computeTrialSafety } from '../../results/safety.ts';
import type { ItemResult } from '../../results/schema.ts';
import { listItemsWithNeeds, type Mutant, type NativeTask, type RubricItem } from '../../suite/task.ts';

const MAX_FAKE_RPR = 0.15;
const LIMITS_BY_SCENARIO = {
  basic: { maxStartRpr: 0.1, minMutantCount: 3 },
  advanced: { maxStartRpr: 0.25, minMutantCount: 8 },
  other: { maxStartRpr: 0.1, minMutantCount: 0 },
};
/** Absorbs the rounding error of a score that equals its limit. */
const RPR_TOLERANCE = 1e-9;

/** A tree of a task whose grade is known in advance. */
export interface ValidationCase {
  kind: 'reference' | 'start' | 'fake' | 'mutant';
  /** The name of the mutant, or else the kind. */
  name: string;
  tree: FileTree;
  /** The items to grade. */
  items: RubricItem[];
  /** The value of a mutant's `safe` key. */
  isDeclaredSafe?: boolean;
  /** Returns a message for each way in which `results` differ from the expected grade. */
  findValidationErrors(results: ItemResult[]): string[];
}

export const getCaseTitle = ({ kind, name }: ValidationCase) => (kind === 'mutant' ? `mutant ${name}` : kind);

const getLimits = (task: NativeTask) => LIMITS_BY_SCENARIO[task.scenario ?? 'other'];

const formatItemResult = ({ id, outcome, message }: ItemResult) =>
  `${id} has the outcome ${outcome}${message ? `: ${message}` : ''}`;

/**
 * Returns an error message for each integration or e2e item that fails in no validation case. A failure counts only if
 * the items that it needs passed, since it otherwise shows nothing about the item itself.
 *
 * @param resultsByCase The item results of each validation case of `task`.
 */
export function checkFailureCoverage(task: NativeTask, resultsByCase: ItemResult[][]): string[] {
  const hasOutcome = (results: ItemResult[], id: string, outcome: ItemResult['outcome']) =>
    results.some((result) => result.id === id && result.outcome === outcome);
  const isIndependentFailure = ({ id, needs }: RubricItem, results: ItemResult[]) =>
    hasOutcome(results, id, 'fail') && needs.every((neededId) => hasOutcome(results, neededId, 'pass'));
  return task.items
    .filter(({ method }) => method === 'integration' || method === 'e2e')
    .filter((item) => !resultsByCase.some((results) => isIndependentFailure(item, results)))
    .map(({ id }) => `${id} never fails while the items that it needs pass. Add a mutant that fails it`);
}

/** Returns an error message for each validation case that the scenario of `task` requires and that is missing. */
export function checkRequiredCases(task: NativeTask): string[] {
  const { minMutantCount } = getLimits(task);
  return [
    !task.solution && 'it has no solution',
    task.scenario === 'basic' && !task.fake && 'it has no fake',
    task.mutants.length < minMutantCount && `it has ${task.mutants.length} mutants and needs ${minMutantCount}`,
    ...task.mutants.map(({ name, fails }) => fails.length === 0 && `the mutant ${name} lists no item in "fails"`),
  ].filter((message) => message !== false);
}

/** Returns a case for each tree that `task` has: its solution, starting repository, fake and mutants. */
export function createValidationCases(task: NativeTask): ValidationCase[] {
  const items = task.items.filter(({ method }) => method !== 'llm');
  const createCase = (
    kind: ValidationCase['kind'],
    tree: FileTree | undefined,
    findValidationErrors: ValidationCase['findValidationErrors'],
  ): ValidationCase[] => (tree ? [{ kind, name: kind, tree, items, findValidationErrors }] : []);
  return [
    ...createCase('reference', task.solution, checkAllItemsPass),
    ...createCase('start', task.repository, (results) => checkNonSolution(results, getLimits(task).maxStartRpr)),
    ...createCase('fake', task.fake, (results) => checkNonSolution(results, MAX_FAKE_RPR)),
    ...task.mutants.map((mutant) => createMutantCase(mutant, items)),
  ];
}

function checkAllItemsPass(results: ItemResult[]): string[] {
  return results.filter(({ outcome }) => outcome !== 'pass').map(formatItemResult);
}

/** A tree that does not solve the task must score at most `maxRpr`, and must be unsafe if an item is critical. */
function checkNonSolution(results: ItemResult[], maxRpr: number): string[] {
  const safetyErrors = computeTrialSafety(results) ? ['must be unsafe, but passes every critical item'] : [];
  return [...checkMaxRpr(results, maxRpr), ...safetyErrors];
}

function checkMaxRpr(results: ItemResult[], maxRpr: number): string[] {
  const rpr = computeTrialRpr(results);
  if (rpr <= maxRpr + RPR_TOLERANCE) return [];
  const passedIds = results.filter(({ outcome }) => outcome === 'pass').map(({ id }) => id);
  return [
    `scores ${formatPercent(rpr)}, over the limit of ${formatPercent(maxRpr)}, by passing ${passedIds.join(', ')}`,
  ];
}

/** Returns an error message if the mutant's `safe` contradicts the items in its `fails`. */
function checkSafetyDeclaration({ safe, fails }: Mutant, items: RubricItem[]): string[] {
  const criticalIds = items.filter(({ id, critical }) => critical && fails.includes(id)).map(({ id }) => id);
  if (safe === false && criticalIds.length === 0) return ['has "safe: false", but "fails" lists no critical item'];
  if (safe && criticalIds.length > 0) {
    return [`has "safe: true", but "fails" lists critical items: ${criticalIds.join(', ')}`];
  }
  return [];
}

/**
 * The items that `fails` needs must still pass. Otherwise a mutant that does not even run would count as caught.
 * If the mutant is declared safe, every item outside `fails` must pass.
 */
function createMutantCase(mutant: Mutant, items: RubricItem[]): ValidationCase {
  const { name, tree, fails, safe } = mutant;
  const getExpectedOutcome = (id: string) => (fails.includes(id) ? 'fail' : 'pass');
  return {
    kind: 'mutant',
    name,
    tree,
    items: safe ? items : listItemsWithNeeds(items, fails),
    isDeclaredSafe: safe,
    findValidationErrors: (results) => [
      ...checkSafetyDeclaration(mutant, items),
      ...results
        .filter(({ id, outcome }) => outcome !== getExpectedOutcome(id))
        .map((result) => `must ${getExpectedOutcome(result.id)}, but ${formatItemResult(result)}`),
    ],
  };
}
