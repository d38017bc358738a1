import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { isRecordedAsValid, updateProofPage } from '../../../../src/authoring/validate/proof-page.ts';
import { assertProperty } from '../../../support/property.ts';

const SCORE_FIELDS = {
  items: { static: 0, unit: 1, integration: 0, e2e: 0, llm: 0 },
  criticalItems: 0,
  reference: 1,
  start: 0,
  fake: null,
  mutants: { caught: 0, total: 0, unsafe: 0 },
};

test('the proof page retains the latest result of each task, even after a formatter has padded its cells', async () => {
  const resultArbitrary = fc.record({
    id: fc.constantFrom('a', 'a/b', 'a_b_c', 'a.b', 'A-1'),
    digest: fc.constantFrom('0'.repeat(64), '1'.repeat(64)),
    faults: fc.constantFrom([], ['A validation error.']),
  });
  const separatorArbitrary = fc.constantFrom('|', '  |  ');
  const property = fc.property(
    fc.array(resultArbitrary),
    resultArbitrary,
    separatorArbitrary,
    (results, task, separator) => {
      const page = results.reduce(
        (previousPage, result) =>
          updateProofPage(previousPage, [{ ...result, ...SCORE_FIELDS }]).replace(/ \| /g, separator),
        '',
      );
      const latestResult = results.findLast(({ id }) => id === task.id);
      expect(isRecordedAsValid(task, page)).toBe(
        latestResult?.digest === task.digest && latestResult.faults.length === 0,
      );
    },
  );
  await assertProperty(property);
});

test('a row without the columns for critical items stays valid, and gets 0 in them when the page is updated', () => {
  const legacyPage = '| `old` | 1 | 2 | 3 | 4 | 5 | 15 | 100.00% | 0.00% | - | 9 of 9 | yes | `000000000000` |';
  const oldTask = { id: 'old', digest: '0'.repeat(64) };
  const mutants = { caught: 3, total: 3, unsafe: 2 };
  const page = updateProofPage(legacyPage, [
    { ...SCORE_FIELDS, id: 'new', digest: '1'.repeat(64), faults: [], criticalItems: 1, mutants },
  ]);
  expect(page.split('\n').slice(-3, -1)).toEqual([
    '| `new` | 0 | 1 | 0 | 0 | 0 | 1 | 1 | 100.00% | 0.00% | - | 3 of 3 | 2 | yes | `111111111111` |',
    '| `old` | 1 | 2 | 3 | 4 | 5 | 15 | 0 | 100.00% | 0.00% | - | 9 of 9 | 0 | yes | `000000000000` |',
  ]);
  expect([isRecordedAsValid(oldTask, legacyPage), isRecordedAsValid(oldTask, page)]).toEqual([true, true]);
});
