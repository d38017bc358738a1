import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { selectTasks } from '../../../src/suite/select-tasks.ts';
import { runCli } from '../../support/cli.ts';
import { createTempDirectory, PROJECT_ROOT } from '../../support/directories.ts';

const FIXTURES_DIRECTORY = join(PROJECT_ROOT, 'test/fixtures/harbor');

test('an unsupported task is listed, can be excluded, and stops a run that selects it', async () => {
  const suite = createTempDirectory({ 'stepped/task.toml': '[[steps]]\nname = "first"' });
  cpSync(join(FIXTURES_DIRECTORY, 'lamp'), join(suite, 'lamp'), { recursive: true });
  expect(selectTasks([suite], PROJECT_ROOT).map(({ id }) => id)).toEqual(['fixtures/lamp', 'stepped']);
  expect(selectTasks([`${suite}#fixtures/*`], PROJECT_ROOT)).toHaveLength(1);
  const execResult = await runCli(['run', '--tasks', suite, '--agent', 'noop', '--out', createTempDirectory()]);
  expect(execResult).toMatchObject({ code: 2, stderr: expect.stringMatching(/stepped.task.toml.*steps/) });
});

test("a task is not run on the host, where it would write the machine's /tests", async () => {
  const flags = ['--agent', 'noop', '--sandbox', 'host', '--out', createTempDirectory()];
  const execResult = await runCli(['run', '--tasks', join(FIXTURES_DIRECTORY, 'lamp'), ...flags]);
  expect(execResult).toMatchObject({ code: 2, stderr: expect.stringContaining('fixtures/lamp') });
});
