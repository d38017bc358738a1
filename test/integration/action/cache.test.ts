import { existsSync, readFileSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { openActionsCache } from '../../../src/action/github/cache.ts';
import { createTempDirectory } from '../../support/directories.ts';
import { startMockGitHub } from '../../support/github/run-step.ts';
import { prepareStepEnvironment } from '../../support/github/step-environment.ts';

test('the cache restores an entry only for its exact key, and reports any failure as a miss', async () => {
  const github = await startMockGitHub();
  const variables = prepareStepEnvironment(github, { id: 1, event: {} }, createTempDirectory());
  for (const [name, value] of Object.entries(variables)) vi.stubEnv(name, value);
  const stdoutSpy = vi.spyOn(process.stdout, 'write').mockReturnValue(true);
  onTestFinished(() => {
    vi.unstubAllEnvs();
    stdoutSpy.mockRestore();
  });
  const directory = createTempDirectory({ built: 'layers', huge: '' });
  const [cache, getPath] = [openActionsCache(), (name) => join(directory, name)];

  expect(await cache.restore('image-1', getPath('early'))).toBe(false);
  await cache.save('image-1', getPath('built'));
  await cache.save('image-1', getPath('built'));
  expect(await cache.restore('image-1', getPath('elsewhere'))).toBe(true);
  expect(readFileSync(getPath('elsewhere'), 'utf8')).toBe('layers');

  truncateSync(getPath('huge'), 4 * 2 ** 30);
  await cache.save('image-2', getPath('huge'));
  expect(github.caches).toHaveLength(1);

  const [entry] = github.caches;
  for (const corruption of [{ key: `${entry.key}-longer` }, { bytes: Buffer.from('truncated') }]) {
    github.caches = [{ ...entry, ...corruption }];
    expect(await cache.restore('image-1', getPath('wrong'))).toBe(false);
  }
  github.isCacheDown = true;
  await cache.save('image-3', getPath('built'));
  expect(await cache.restore('image-1', getPath('wrong'))).toBe(false);
  expect(existsSync(getPath('wrong'))).toBe(false);
});
