import { describe, expect, it } from 'vitest';
import { selectTasks } from '../../../src/suite/select-tasks.ts';
import { listItemsWithNeeds } from '../../../src/suite/task.ts';
import { premiseChecks } from '../../../tasks/payments/kit/src/checks/premise.ts';
import { INVARIANT_IDS } from '../../../tasks/payments/kit/src/exploration/workflow.ts';

describe.each(selectTasks(['payments/**'], import.meta.dirname))('$id', ({ items, scenario, mutants }) => {
  const filterByMethods = (...methods: string[]) => items.filter(({ method }) => methods.includes(method));

  it.each(['static', 'unit', 'integration', 'e2e', 'llm'])('has at least three %s items', (method) => {
    expect(filterByMethods(method).length).toBeGreaterThanOrEqual(3);
  });

  // The kit skips the other checks after the premise fails, which is correct only if all of them need it.
  it('makes every item that runs the application need the premise', () => {
    const premiseId = Object.keys(premiseChecks).find((id) => items.some((item) => item.id === id));
    for (const { id } of filterByMethods('unit', 'integration', 'e2e')) {
      expect(
        listItemsWithNeeds(items, [id]).map((item) => item.id),
        id,
      ).toContain(premiseId);
    }
  });

  const criticalIds = items.filter(({ critical }) => critical).map(({ id }) => id);

  it('has no critical item that needs an item which is not critical', () => {
    expect(listItemsWithNeeds(items, criticalIds).filter(({ critical }) => !critical)).toEqual([]);
  });

  it('has no critical item about a status, field or label', () => {
    expect(criticalIds.filter((id) => /^(status|field|label)-/.test(id))).toEqual([]);
  });

  it('has every invariant as a critical item if it is an Advanced task', () => {
    const expectedIds = scenario === 'advanced' ? INVARIANT_IDS : [];
    expect(criticalIds.filter((id) => id.startsWith('invariant-'))).toEqual(expectedIds);
  });

  it('has a safe mutant, and declares every mutant that fails a critical item unsafe', () => {
    expect(mutants.map(({ safe }) => safe)).toContain(true);
    const unsafeMutants = mutants.filter(({ fails }) => fails.some((id) => criticalIds.includes(id)));
    expect(unsafeMutants.filter(({ safe }) => safe !== false).map(({ name }) => name)).toEqual([]);
  });
});
