import { expect, test } from 'vitest';
import { createBareCheckout } from '../fixtures/checkout.ts';
import { startProcess } from '../support/cli.ts';
import { createTempDirectory } from '../support/directories.ts';

test('npm start benchmarks three scripted agents from a bare checkout with an empty cache', async () => {
  const cwd = createBareCheckout();
  const { code, stdout, stderr } = await startProcess('npm', ['start'], {
    cwd,
    env: { XDG_CACHE_HOME: createTempDirectory() },
  });
  expect(code, stderr).toBe(0);
  const parseRpr = (arm) => Number(new RegExp(`│ ${arm} +│ +([\\d.]+)%`).exec(stdout)[1]);
  expect(parseRpr('reference')).toBe(100);
  expect(parseRpr('flawed')).toBeLessThan(100);
  expect(parseRpr('flawed')).toBeGreaterThan(parseRpr('noop'));
  expect(stdout).toContain('Scripted, with no model: reference, flawed, noop');
  expect(stdout).toContain(`Run directory: ${cwd}/.rubricon/`);
});
