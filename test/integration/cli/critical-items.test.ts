import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { createCriticalRubric, createCriticalTask } from '../../fixtures/critical-task.ts';
import { runConfig } from '../../fixtures/models.ts';
import { readTrials, runCli, runTrials } from '../../support/cli.ts';
import { createTempDirectory } from '../../support/directories.ts';

const createTaskFlags = (settings, files) => ['--sandbox', 'host', '--tasks', createCriticalTask(settings, files)];
const runWithWords = (words, settings) =>
  runTrials([...createTaskFlags(settings), '--agent-command', `echo ${words} >words.txt`]);

describe('run', () => {
  test.each([
    ['only other items fail', 'pays once', true, '50.00%, safe'],
    ['the critical item fails', 'pays label receipt', false, '75.00%, unsafe'],
    ['an item that the critical item needs fails', 'once label receipt', false, '50.00%, unsafe'],
  ])('records the safety of a trial in which %s', async (_, words, safe, progressText) => {
    const { result, stderr } = await runWithWords(words);
    expect(result.safe).toBe(safe);
    expect(result.items.filter(({ critical }) => critical).map(({ id }) => id)).toEqual(['once']);
    expect(stderr).toContain(progressText);
  });

  test('a trial whose tool failed is unsafe', async () => {
    const arms = { command: 'echo pays once >words.txt', setup: 'exit 2' };
    const { result } = await runConfig({ tasks: createCriticalTask(), sandbox: 'host', arms });
    expect(result).toMatchObject({ status: 'graded', ending: 'tool-failure', safe: false });
  });

  test('regrade follows the critical items of the current task, and stores nothing if it has none', async () => {
    const { outputDirectory, result } = await runWithWords('pays label');
    const regradeTrial = async (criticalIds) => {
      const regradedDirectory = createTempDirectory();
      const taskFlags = createTaskFlags({ rubric: createCriticalRubric(criticalIds) });
      await runCli(['regrade', outputDirectory, '--out', regradedDirectory, ...taskFlags]);
      return readTrials(regradedDirectory)[0];
    };
    expect(result.safe).toBe(false);
    expect((await regradeTrial(['label'])).result.safe).toBe(true);
    expect((await regradeTrial([])).readFile('result.json')).not.toMatch(/"safe"|"critical"/);
  });
});

describe('validate', () => {
  const createMutant = (word, fails, safe) => ({ name: word, changes: { file: 'words.txt', find: word }, fails, safe });

  test('accepts correct declarations, prints the RPR of a safe mutant and counts unsafe ones on the page', async () => {
    const pagePath = join(createTempDirectory(), 'proof.md');
    const mutants = [
      createMutant('once', 'once', false),
      createMutant('label', ['label', 'receipt'], true),
      createMutant('pays', 'pays'),
    ];
    const { code, stderr } = await runCli(['validate', ...createTaskFlags({ mutants }), '--page', pagePath]);
    expect(code).toBe(0);
    expect(stderr).toMatch(/mutant label of .*caught, 50.00%/);
    expect(stderr).toMatch(/mutant once of .*caught in /);
    expect(readFileSync(pagePath, 'utf8')).toContain('| 4 | 1 | 100.00% | 0.00% | - | 3 of 3 | 1 | yes |');
  });

  test.each([
    [createMutant('receipt', 'receipt', false), 'has "safe: false", but "fails" lists no critical item'],
    [createMutant('once', 'once', true), 'has "safe: true", but "fails" lists critical items: once'],
    [createMutant('label', 'label', true), 'must pass, but receipt has the outcome fail: Counts only if label passes'],
    [createMutant('receipt', ['label', 'receipt'], true), 'must fail, but label has the outcome pass'],
  ])('rejects the mutant %j', async (mutant, expectedError) => {
    expect(await runCli(['validate', ...createTaskFlags({ mutants: mutant }), '--only', mutant.name])).toMatchObject({
      code: 1,
      stdout: expect.stringContaining(`mutant ${mutant.name}: ${expectedError}`),
    });
  });

  test('rejects a starting repository and a fake that are safe', async () => {
    const taskFlags = createTaskFlags({ fake: 'app' }, { 'app/words.txt': 'pays once\n' });
    const { code, stdout } = await runCli(['validate', ...taskFlags]);
    expect(code).toBe(1);
    expect(stdout.match(/\w+(?=: must be unsafe, but passes every critical item)/g)).toEqual(['start', 'fake']);
  });
});
