import { KeyPathError } from '../../../common/input/error-location.ts';
import { findFirstDuplicate, formatSuggestion } from '../../../common/input/field-schemas.ts';
import type { KeyPath } from '../../../common/input/parse-with-schema.ts';
import type { RubricItem } from '../../task.ts';
import type { TaskFile } from './schema.ts';

type ItemConfig = TaskFile['rubric'][number];
type EvaluatorConfig = Pick<TaskFile['evaluators'][number], 'name' | 'methods' | 'isolated'>;
type RubricConfig = Pick<TaskFile, 'rubric' | 'premise' | 'mutants'> & { evaluators: EvaluatorConfig[] };

/** The name by which an item's `needs` refers to the task's premise. */
const PREMISE_ALIAS = 'premise';

/**
 * Validates the references between items, evaluators and mutants, and assigns each item its evaluator.
 *
 * @throws {KeyPathError} For a duplicate name, an unknown reference, a cycle in `needs` or an unsuitable evaluator.
 */
export function resolveRubric(config: RubricConfig): RubricItem[] {
  assertUniqueNames(config);
  assertValidItemReferences(config);
  const { rubric, premise, evaluators } = config;
  const items = premise ? rubric.map((item) => addPremise(item, premise)) : rubric;
  assertAcyclicNeeds(items);
  return items.map((item, index) => ({
    ...item,
    // `critical: false` is the default, so it must not change the digest.
    critical: item.critical || undefined,
    tests: item.tests?.length ? item.tests : [item.id],
    evaluator: item.method === 'llm' ? undefined : selectEvaluatorName(item, ['rubric', index], evaluators),
  }));
}

/** Items that run the code need the premise implicitly. Other items need it only if they list `PREMISE_ALIAS`. */
function addPremise(item: ItemConfig, premiseId: string): ItemConfig {
  const needsImplicitly = item.id !== premiseId && item.method !== 'static' && item.method !== 'llm';
  const needs = item.needs.map((id) => (id === PREMISE_ALIAS ? premiseId : id));
  return { ...item, needs: [...new Set(needsImplicitly ? [premiseId, ...needs] : needs)] };
}

function assertUniqueNames({ rubric, evaluators, mutants }: RubricConfig): void {
  const namesByKey = {
    rubric: rubric.map(({ id }) => id),
    evaluators: evaluators.map(({ name }) => name),
    mutants: mutants.map(({ name }) => name),
  };
  for (const [key, names] of Object.entries(namesByKey)) {
    const duplicateName = findFirstDuplicate(names);
    if (duplicateName)
      throw new KeyPathError([key, names.lastIndexOf(duplicateName)], `duplicate name "${duplicateName}"`);
  }
}

/** `premise`, `needs` and `fails` may refer only to items that an evaluator reports, which excludes `llm` items. */
function assertValidItemReferences({ rubric, premise, mutants }: RubricConfig): void {
  const evaluatorItemIds = new Set(rubric.filter(({ method }) => method !== 'llm').map(({ id }) => id));
  if (evaluatorItemIds.size === 0) throw new KeyPathError(['rubric'], 'must have an item that an evaluator reports');

  function assertEvaluatorItem(id: string, keyPath: KeyPath): void {
    if (evaluatorItemIds.has(id)) return;
    const isLlmItem = rubric.some((item) => item.id === id);
    const hint = isLlmItem ? 'Its method is llm.' : formatSuggestion(id, [...evaluatorItemIds]);
    throw new KeyPathError(keyPath, `"${id}" is not an item that an evaluator reports. ${hint}`);
  }

  if (premise) assertEvaluatorItem(premise, ['premise']);
  for (const [itemIndex, { needs }] of rubric.entries()) {
    for (const [index, id] of needs.entries()) {
      if (!(premise && id === PREMISE_ALIAS)) assertEvaluatorItem(id, ['rubric', itemIndex, 'needs', index]);
    }
  }
  for (const [mutantIndex, { fails }] of mutants.entries()) {
    for (const [index, id] of fails.entries()) assertEvaluatorItem(id, ['mutants', mutantIndex, 'fails', index]);
  }
}

function assertAcyclicNeeds(items: ItemConfig[]): void {
  const indexesById = new Map(items.map(({ id }, index) => [id, index]));
  const acyclicIds = new Set<string>();
  function visitItem(id: string, idStack: string[]): void {
    if (acyclicIds.has(id)) return;
    const index = indexesById.get(id) ?? 0;
    if (idStack.includes(id)) {
      const cycle = [...idStack.slice(idStack.indexOf(id)), id];
      throw new KeyPathError(['rubric', index, 'needs'], `items need each other: ${cycle.join(', ')}`);
    }
    for (const neededId of items[index]?.needs ?? []) visitItem(neededId, [...idStack, id]);
    acyclicIds.add(id);
  }
  for (const id of indexesById.keys()) visitItem(id, []);
}

function selectEvaluatorName(item: ItemConfig, itemKeyPath: KeyPath, evaluators: EvaluatorConfig[]): string {
  const { method, evaluator: requestedName } = item;
  const keyPath = [...itemKeyPath, requestedName ? 'evaluator' : 'method'];
  const [evaluator, conflictingEvaluator] = evaluators.filter(({ name, methods }) =>
    requestedName ? name === requestedName : methods.includes(method),
  );
  if (!evaluator) {
    if (!requestedName) throw new KeyPathError(keyPath, `no evaluator has the method "${method}"`);
    const names = evaluators.map(({ name }) => name);
    throw new KeyPathError(
      keyPath,
      `no evaluator is named "${requestedName}". ${formatSuggestion(requestedName, names)}`,
    );
  }
  if (conflictingEvaluator) {
    throw new KeyPathError(keyPath, `several evaluators have the method "${method}". Select one with "evaluator"`);
  }
  if ((method === 'integration' || method === 'e2e') && !evaluator.isolated) {
    throw new KeyPathError(keyPath, `${method} items need an evaluator with "isolated: true"`);
  }
  return evaluator.name;
}
