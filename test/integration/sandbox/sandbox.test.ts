import { readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { InputError } from '../../../src/common/errors.ts';
import { createFileEntry } from '../../../src/common/tree/file-tree.ts';
import { Sandbox } from '../../../src/sandbox/sandbox.ts';
import { startHostSandbox } from '../../fixtures/host-sandbox.ts';
import { createTempDirectory } from '../../support/directories.ts';

const NEW_FILES = new Map([['new.txt', createFileEntry('new')]]);

const listPaths = (directory) => readdirSync(directory, { recursive: true }).sort();

test.each([
  ['writeFiles', [NEW_FILES], ['kept.txt', 'nested', 'nested/old.txt', 'new.txt']],
  ['writeFiles', [NEW_FILES, { removePaths: ['nested'] }], ['kept.txt', 'new.txt']],
  ['replaceDirectory', [NEW_FILES], ['new.txt']],
  ['createDirectory', [], ['kept.txt', 'nested', 'nested/old.txt']],
  ['removePaths', [['nested', 'missing.txt']], ['kept.txt']],
])('%s changes only the paths that its arguments name (case %$)', async (methodName, args, expectedPaths) => {
  const directory = createTempDirectory({ 'kept.txt': '', 'nested/old.txt': '' });
  await startHostSandbox().sandbox[methodName](directory, ...args);
  expect(listPaths(directory)).toEqual(expectedPaths);
});

test('replaceDirectory replaces a symbolic link and leaves its target unchanged', async () => {
  const directory = createTempDirectory({ 'target/old.txt': '' });
  symlinkSync('target', join(directory, 'link'));
  await startHostSandbox().sandbox.replaceDirectory(join(directory, 'link'), NEW_FILES);
  expect(listPaths(directory)).toEqual(['link', 'link/new.txt', 'target', 'target/old.txt']);
});

test('assertUserExists rejects only a user that the system does not have', async () => {
  const { sandbox } = startHostSandbox();
  await sandbox.assertUserExists('root');
  await expect(sandbox.assertUserExists('no-such-user')).rejects.toBeInstanceOf(InputError);
});

test('a failure to dispose a sandbox does not mask the error that leaves its scope', async () => {
  const destroy = vi.fn(() => Promise.reject(new Error('The directory cannot be removed')));
  const originalError = new InputError('The configuration is invalid');
  async function throwInScope() {
    await using _sandbox = new Sandbox(undefined, { destroy });
    throw originalError;
  }
  await expect(throwInScope()).rejects.toBe(originalError);
  expect(destroy).toHaveBeenCalledOnce();
});
