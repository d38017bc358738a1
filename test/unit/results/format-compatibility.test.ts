import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readJsonFile } from '../../../src/common/input/json-file.ts';
import { computeGateResult } from '../../../src/results/gate/gate.ts';
import { gateSettingsSchema } from '../../../src/results/gate/settings.ts';
import { baselineSchema } from '../../../src/results/history/history.ts';
import { readRuns } from '../../../src/results/run-reader.ts';

// Users keep run directories and baselines, so these files are never rewritten. A new format gets its own directory.
const FIXTURE_DIRECTORY = join(import.meta.dirname, '../../fixtures/format-1');

test('reads every field of a format 1 run directory, and gates it against a format 1 baseline', () => {
  const run = readRuns([join(FIXTURE_DIRECTORY, 'run')]);
  const baseline = readJsonFile(join(FIXTURE_DIRECTORY, 'baseline.json'), baselineSchema);
  expect(run.results).toEqual([JSON.parse(readFileSync(join(FIXTURE_DIRECTORY, 'run/trial/result.json'), 'utf8'))]);
  expect(computeGateResult(run, baseline, gateSettingsSchema.parse({}))).toMatchObject({
    verdict: 'regression',
    arms: [{ baselineRpr: 1, rpr: expect.closeTo(17 / 22) }],
  });
});

test('reads every field of a diagnosed issue trial in format 1', () => {
  const directory = join(FIXTURE_DIRECTORY, 'diagnosed');
  expect(readRuns([directory]).results).toEqual([JSON.parse(readFileSync(join(directory, 'result.json'), 'utf8'))]);
});
