import { expect, test } from 'vitest';
import { selectTasks } from '../../../../src/suite/select-tasks.ts';
import { addEntryKinds, FORMAT_FILES } from '../../../fixtures/digest-format-tasks.ts';
import { createTempDirectory } from '../../../support/directories.ts';

// The expected values are the output of `list --format json` at commit 8d6484d. Users' baselines store such values.
test('Harbor and PIBench tasks keep their released digests', () => {
  const directory = createTempDirectory(FORMAT_FILES);
  addEntryKinds(directory);
  const tasks = selectTasks([directory], directory);
  expect(tasks.filter(({ unsupportedReason }) => unsupportedReason).map(({ id }) => id)).toEqual(['unsupported']);
  expect(Object.fromEntries(tasks.map(({ id, digest }) => [id, digest]))).toEqual({
    defaults: '5e48f58a57b0d50a2a114d2fe26c2a6989f47db3faf8b4468e2f357ebe1a9c6c',
    'every-setting': '3f84e3075c912092c100bef03cbd76c12e5acd830a37278530b922b966eab933',
    'nested-defaults': '4f4f849cbd95fcd15e87f61bd21ad5ed5e220e6e6f77997dc0d11d22ebe5e4a1',
    pibench: 'c5673a9e8818c7cc5f5e5a3037609a59babe25f07070f369821292210a38756f',
    unsupported: '5e48f58a57b0d50a2a114d2fe26c2a6989f47db3faf8b4468e2f357ebe1a9c6c',
  });
});
