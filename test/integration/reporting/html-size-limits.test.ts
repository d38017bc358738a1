import { randomBytes } from 'node:crypto';
import { expect, test, vi } from 'vitest';
import { renderHtml } from '../../../src/reporting/html/html.ts';
import { EMBEDDED_BYTE_LIMITS } from '../../../src/reporting/html/trial-list.ts';
import { createReportFixture, createSampleRun } from '../../fixtures/sample-run.ts';

test('10,000 trials stay within the size limits, and failing trials of every arm and task are embedded first', () => {
  const run = createSampleRun(140);
  for (const trial of run.results) trial.items[0].message = randomBytes(800).toString('base64');
  const trialDetails = { patch: randomBytes(60_000).toString('base64'), trajectories: [], services: [], notes: [] };
  const getTrialDetails = vi.fn(() => trialDetails);
  const html = renderHtml(createReportFixture(run, { getTrialDetails }));
  expect(html.length).toBeLessThan(EMBEDDED_BYTE_LIMITS.messages + EMBEDDED_BYTE_LIMITS.details + 4 * 2 ** 20);

  const { rows, notes } = JSON.parse(/id="data">(.*)<\/script>/.exec(html)[1]).trials;
  const rowsWithDetails = rows.filter((row) => row.details);
  expect(rows).toHaveLength(10_080);
  expect(getTrialDetails).toHaveBeenCalledTimes(rowsWithDetails.length + 1);
  expect(rowsWithDetails.filter(({ rpr }) => rpr === 1)).toEqual([]);
  const getArmTaskKeys = (trials) => new Set(trials.map(({ arm, task }) => `${arm} ${task}`));
  expect(getArmTaskKeys(rowsWithDetails)).toEqual(getArmTaskKeys(rows.filter(({ rpr }) => rpr < 1)));
  expect(notes.slice(1)).toEqual([
    expect.stringContaining(`messages of ${rows.filter((row) => !row.messages).length} trials are omitted`),
    expect.stringContaining(`ledgers of ${rows.length - rowsWithDetails.length} trials are omitted`),
  ]);
});
