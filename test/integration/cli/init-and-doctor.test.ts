import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { stringify } from 'yaml';
import { loadConfig } from '../../../src/runner/config/load-config.ts';
import { createTaskDirectory } from '../../fixtures/answer-task.ts';
import { MOCK_API_KEY, startMockModel } from '../../fixtures/models.ts';
import { runCli } from '../../support/cli.ts';
import { createTempDirectory } from '../../support/directories.ts';
import { createSequenceScript } from '../../support/model-server/index.ts';

test.each(['benchmark', 'release-gate', 'publish'])('init writes a %s workflow of at most 15 lines', async (use) => {
  const cwd = createTempDirectory({ 'rubricon.yml': 'mine' });
  const { stdout } = await runCli(['init', '--use', use, '--from', 'team/bench@v2'], { cwd });
  const workflow = readFileSync(join(cwd, /Wrote (\S+)\./.exec(stdout)[1]), 'utf8');
  expect(workflow).toContain(`uses: team/bench/.github/workflows/${use}.yml@v2`);
  expect(workflow.trimEnd().split('\n').length).toBeLessThanOrEqual(15);
  expect(readFileSync(join(cwd, 'rubricon.yml'), 'utf8')).toBe('mine');
});

test('the config that init writes can be planned with no key, and has an expected cost', async () => {
  const cwd = createTempDirectory();
  await runCli(['init'], { cwd });
  const { trials, arms } = JSON.parse((await runCli(['plan', '--format', 'json'], { cwd })).stdout);
  expect(trials).toBe(6);
  // 40 requests of 50,000 cached, 2,500 uncached and 1,250 output tokens, at $0.30, $3 and $15 per million.
  expect(arms).toMatchObject([{ costUsd: expect.closeTo(6 * 40 * (0.015 + 0.0075 + 0.01875)), basis: 'guess' }]);
});

test('init sets the limits of the gate, and a margin only for a release gate', async () => {
  const readGateSettings = async (use) => {
    const cwd = createTempDirectory();
    await runCli(['init', '--use', use], { cwd });
    return loadConfig({}, cwd).gate;
  };
  const settings = await readGateSettings('benchmark');
  expect([settings.maxTrials, settings.maxCostIncrease, settings.margin]).toEqual([9, 0.5, undefined]);
  expect(await readGateSettings('release-gate')).toEqual({ ...settings, margin: 0.15 });
  const { stdout } = await runCli(['init', '--use', 'release-gate'], {
    cwd: createTempDirectory({ 'rubricon.yml': '' }),
  });
  expect(stdout).toContain('add "margin: 15 points" under "gate"');
});

test.each(['plan', 'doctor'])('%s prints the cost, and what a suite that is too small needs', async (command) => {
  const arms = { id: 'mine', command: 'true', model: { name: 'claude-sonnet-4-6', key: 'ABSENT_KEY' } };
  const cwd = createTempDirectory({
    'rubricon.yml': stringify({ tasks: createTaskDirectory(), sandbox: 'host', arms }),
  });
  const { stdout } = await runCli([command], { cwd });
  expect(stdout).toContain('$1.65');
  expect(stdout).toMatch(/too small for the gate to find any drop in arm "mine".*needs \d+ tasks, or "trials: \d+"/);
});

test('doctor reports a missing and an invalid API key, and verifies a valid one with a single request', async () => {
  const { server, model } = await startMockModel(createSequenceScript());
  const cwd = createTempDirectory({
    'rubricon.yml': stringify({ tasks: createTaskDirectory(), sandbox: 'host', arms: { command: 'true', model } }),
  });
  const runDoctor = (apiKey) => runCli(['doctor'], { cwd, env: { THE_MODEL_KEY: apiKey } });
  expect(await runDoctor('')).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/FAILED +keys: .*THE_MODEL_KEY/),
  });
  expect(await runDoctor('sk-wrong')).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('rejects the key in THE_MODEL_KEY'),
  });
  expect(await runDoctor(MOCK_API_KEY)).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/tasks.*sandbox.*disk.*accepts/s),
  });
  expect(server.getUsage().requests).toBe(1);
});
