import { join } from 'node:path';
import { expect, test } from 'vitest';
import { startProcess } from '../../support/cli.ts';
import { createTempDirectory, PROJECT_ROOT, writeFiles } from '../../support/directories.ts';
import { CODE_BLOCKS } from '../../support/docs/pages.ts';
import { INSTALL_COMMAND } from '../../support/docs/shell-blocks.ts';

async function runScript(script, options) {
  const { code, stdout, stderr } = await startProcess('sh', ['-exc', script], options);
  expect(code, stderr + stdout).toBe(0);
  return stdout;
}

test('the installed CLI prints the documented output at each step of the getting-started guide', async () => {
  const prefix = createTempDirectory();
  const npmEnv = { npm_config_prefix: prefix, npm_config_cache: createTempDirectory(), npm_config_offline: 'true' };
  await runScript(INSTALL_COMMAND, { cwd: PROJECT_ROOT, env: npmEnv });

  const cwd = createTempDirectory();
  const env = { PATH: `${join(prefix, 'bin')}:${process.env.PATH}`, XDG_CACHE_HOME: createTempDirectory() };
  expect(await runScript('command -v rubricon', { cwd, env })).toContain(prefix);

  const blocks = CODE_BLOCKS.filter(({ isTutorialStep }) => isTutorialStep);
  expect(new Set(blocks.map(({ language }) => language))).toEqual(new Set(['sh', 'yaml', 'text']));
  let lastOutput;
  for (const { language, text, location } of blocks) {
    if (language === 'yaml') writeFiles(cwd, { 'rubricon.yml': text });
    else if (language === 'sh') lastOutput = await runScript(text, { cwd, env });
    else expect(lastOutput, location).toContain(text);
  }
});
