import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { InputError } from '../../../../src/common/errors.ts';
import { applyPatch } from '../../../../src/common/git/tree-operations.ts';
import { createRedactor } from '../../../../src/common/redaction.ts';
import { createFileEntry } from '../../../../src/common/tree/file-tree.ts';
import { readSavedTrial } from '../../../../src/runner/trial/saved-trial.ts';
import { buildTrialArtifacts } from '../../../../src/runner/trial/write-trial.ts';
import { createPatchRuntime } from '../../../../src/suite/formats/patch-runtime.ts';
import { createResultFixture } from '../../../fixtures/trial-results.ts';
import { readAllFiles } from '../../../support/cli.ts';
import { createTempDirectory, writeFiles } from '../../../support/directories.ts';

const [SECRET, OTHER_SECRET, PUBLIC_VALUE] = ['tok-5e8a1c7d90b2', 'tok-aa41f09c6e37', 'postgres16'];
const redactor = createRedactor([SECRET, OTHER_SECRET, PUBLIC_VALUE]);

const createTree = (files) => new Map(Object.entries(files).map(([path, content]) => [path, createFileEntry(content)]));
const baseFiles = {
  'context.txt': `${PUBLIC_VALUE}\n0\n`,
  'removed.txt': `kept\n${PUBLIC_VALUE}\n`,
  [`${PUBLIC_VALUE}/notes.txt`]: 'one\n',
  'data.bin': `\0${PUBLIC_VALUE}\0`,
};
const task = { id: 'task', repository: createTree(baseFiles) };
const treeWithSecrets = createTree({
  ...baseFiles,
  'context.txt': `${PUBLIC_VALUE}\n${SECRET}\n`,
  [`cache/${OTHER_SECRET}.txt`]: Buffer.from(SECRET).toString('base64'),
  'data.bin': `\0${SECRET}\0`,
});

/** Writes a graded trial with `patch` to a new directory. `unit` encodes the outcomes of its unit items. */
async function saveTrial(patch, { unit = 'pp' } = {}) {
  const result = { ...createResultFixture({ unit }), ending: 'finished' };
  const artifacts = await buildTrialArtifacts({ result, patch: { baseTree: task.repository, ...patch } }, {}, redactor);
  return { ...artifacts, directory: createTempDirectory(artifacts.files) };
}

test('a value from the starting repository stays in context lines, removed lines, paths and binary files', async () => {
  const tree = createTree({
    'context.txt': `${PUBLIC_VALUE}\n42\n`,
    'removed.txt': 'kept\n',
    [`${PUBLIC_VALUE}/notes.txt`]: `two ${PUBLIC_VALUE}\n`,
    'data.bin': `\0${PUBLIC_VALUE}\0\0`,
  });
  const { files } = await saveTrial({ patchedTree: tree });
  expect(await applyPatch(task.repository, files['patch.diff'])).toEqual(tree);
  expect(Object.keys(files)).toEqual(['patch.diff', 'result.json']);
  expect(createPatchRuntime({}, { task }).countChangedFiles(tree)).toBe(4);
});

test('a patch with secrets is stored redacted, and restored exactly with the same secrets', async () => {
  const { files, directory } = await saveTrial({ patchedTree: treeWithSecrets });
  const redactedTree = await applyPatch(task.repository, files['patch.diff']);
  expect(String(redactedTree.get('data.bin').content)).toBe('\0[secret]\0');
  expect(redactedTree.has('cache/[secret].txt')).toBe(true);
  const storedText = readAllFiles(directory);
  expect(createRedactor([SECRET, OTHER_SECRET]).redactText(storedText)).toBe(storedText);

  const { patch } = await readSavedTrial(
    directory,
    task,
    createRedactor(['an-unrelated-secret', OTHER_SECRET, SECRET]),
  );
  expect(patch).toEqual({ baseTree: task.repository, patchedTree: treeWithSecrets });
  expect((await saveTrial(patch, { unit: 'pf' })).result.status).toBe('graded');
});

test('without one of its secrets, a redacted patch is graded only if its grade is unchanged', async () => {
  const { directory } = await saveTrial({ patchedTree: treeWithSecrets });
  const { patch } = await readSavedTrial(directory, task, createRedactor([SECRET]));

  const equalGrade = await saveTrial(patch);
  expect(equalGrade.result).toMatchObject({ status: 'graded', notes: [expect.stringContaining('redacted')] });
  expect((await readSavedTrial(equalGrade.directory, task, redactor)).patch.patchedTree).toEqual(treeWithSecrets);

  const differentGrade = await saveTrial(patch, { unit: 'pf' });
  expect(differentGrade.result).toMatchObject({
    status: 'unscored',
    items: [],
    reason: expect.stringContaining('Set the secrets'),
  });
  expect(differentGrade.result.ending).toBeUndefined();
});

test('a redacted patch with no sealed patch is graded only if its grade is unchanged', async () => {
  const { directory } = await saveTrial({ patchedTree: treeWithSecrets });
  rmSync(join(directory, 'patch.sealed.json'));
  const { patch } = await readSavedTrial(directory, task, redactor);
  expect((await saveTrial(patch)).result.status).toBe('graded');
  expect((await saveTrial(patch, { unit: 'pf' })).result.status).toBe('unscored');
});

test('a placeholder that the agent wrote itself does not restrict regrading', async () => {
  const { directory } = await saveTrial({ patchedTree: createTree({ ...baseFiles, 'mask.js': "'[secret]'" }) });
  const { patch } = await readSavedTrial(directory, task, createRedactor([]));
  expect((await saveTrial(patch, { unit: 'pf' })).result.status).toBe('graded');
});

test('a corrupt patch or sealed patch is an input error that names the file', async () => {
  const { directory, files } = await saveTrial({ patchedTree: treeWithSecrets });
  const sealedPatch = JSON.parse(files['patch.sealed.json']);
  writeFiles(directory, {
    'patch.sealed.json': JSON.stringify({ ...sealedPatch, encrypted: { ...sealedPatch.encrypted, data: 'AAAA' } }),
  });
  await expect(readSavedTrial(directory, task, redactor)).rejects.toThrow(/patch.sealed.json is corrupt/);
  writeFiles(directory, { 'patch.diff': 'not a patch' });
  const error = await readSavedTrial(directory, task, redactor).catch((error) => error);
  expect(error).toBeInstanceOf(InputError);
  expect(error.message).toContain('patch.diff cannot be applied');
});
