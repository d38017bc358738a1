import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createPibenchSuite } from '../fixtures/pibench.ts';
import { createTempDirectory, PROJECT_ROOT } from '../support/directories.ts';
import { createUserRepository, runShellBlock, SHELL_BLOCKS } from '../support/docs/shell-blocks.ts';

test('the shell commands in the docs that need a container engine or Python succeed', async () => {
  const { directory: userRepository, env } = await createUserRepository();
  // This directory has no config, so tasks run in containers.
  const directory = createTempDirectory();
  const sourcesByPath = {
    'trajectory.json': join(userRepository, 'trajectory.json'),
    'path/to/tasks': join(PROJECT_ROOT, 'test/fixtures/harbor'),
    PIBench: createPibenchSuite(),
  };
  for (const [path, source] of Object.entries(sourcesByPath))
    cpSync(source, join(directory, path), { recursive: true });

  const blocks = SHELL_BLOCKS.filter(({ script, isSystemTest }) => script && isSystemTest);
  const outputs = await Promise.all(
    blocks.map((block) => runShellBlock(block, { directory, env: { PATH: env.PATH } })),
  );
  const guideOutput = outputs[blocks.findIndex(({ page }) => page === 'docs/guides/writing-a-task.md')];
  expect(guideOutput).toMatch(/local\/checkout.* yes .*local\/greeting.* yes /s);
  expect(guideOutput).toMatch(/reference\W+100\.00%/);
  expect(guideOutput).toMatch(/noop\W+0\.00%/);
});
