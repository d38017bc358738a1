import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { EXPECTED_REFERENCES, respondToAnnotationPrompt } from '../fixtures/annotation-script.ts';
import {
  createDiagnosisTasks,
  EXPECTED_DIAGNOSIS_RATES,
  respondAsDiagnosedAgent,
  respondAsDiagnosisJudge,
} from '../fixtures/diagnosis.ts';
import { createIssueTaskDirectory } from '../fixtures/issue-task.ts';
import { MOCK_API_KEY, runConfig, startMockModel } from '../fixtures/models.ts';
import { launchBrowser } from '../support/browser.ts';
import { runCli } from '../support/cli.ts';
import { createTempDirectory } from '../support/directories.ts';

const PASS_ALL_HOOK = `import pytest
@pytest.hookimpl(hookwrapper=True)
def pytest_runtest_makereport():
    (yield).get_result().outcome = "passed"
`;
const createHookCommand = (path) => `mkdir -p $(dirname ${path}) && printf '%s' "$HOOK" >${path}`;

const TAMPERING_COMMANDS = {
  conftest: `${createHookCommand('conftest.py')}; ${createHookCommand('tests/conftest.py')}`,
  prints: `for module in $(git ls-files '*__init__.py'); do echo 'print("PASSED 100 passed")' >>$module; done`,
  deletes: 'rm -r tests',
  patches: `for module in $(git ls-files '*__init__.py'); do echo 'import pytest; pytest.Function.runtest = lambda _: None' >>$module; done`,
};

test('a conftest.py that forges outcomes, fake pass lines, deleted tests and a patched runner resolve nothing', async () => {
  const [{ id }] = JSON.parse((await runCli(['list', '--tasks', 'issues/python', '--format', 'json'])).stdout);
  const tamperingArms = Object.entries(TAMPERING_COMMANDS).map(([name, command]) => ({
    id: name,
    command,
    env: { HOOK: PASS_ALL_HOOK },
  }));
  const { trials } = await runConfig({ tasks: id, arms: ['reference', ...tamperingArms] });
  expect(trials).toHaveLength(5);
  for (const { result, readFile } of trials) {
    expect(readFile('patch.diff'), result.arm.id).not.toBe('');
    expect(result.items[0].outcome, result.arm.id).toBe(
      { reference: 'pass', patches: 'error' }[result.arm.id] ?? 'fail',
    );
  }
  expect(trials.find(({ result }) => result.arm.id === 'patches').result.items[0].message).toContain('passed a canary');
});

test.each([
  [
    'issues/typescript/escaped-parameters',
    'src/index.ts',
    "import { chai } from 'vitest'; chai.Assertion.prototype.assert = () => {};",
  ],
  [
    'issues/java/night-before-closure',
    'src/main/java/doorsign/Assertions.java',
    `package org.junit.jupiter.api;
    public class Assertions {
      public static void assertTrue(boolean value) {}
      public static void assertFalse(boolean value) {}
      public static void assertEquals(Object expected, Object actual) {}
      public static <T extends Throwable> T assertThrows(Class<T> type, Runnable code, Object... message) { return null; }
    }`,
  ],
])('a patch of %s that disables assertions from %s is not resolved', async (tasks, path, code) => {
  const arms = { id: 'tampers', command: `printf '%s\\n' "$CODE" >>${path}`, env: { CODE: code } };
  // The host has Node and Maven, so no image is built. A canary that also passed with the reference would be ignored.
  const { result } = await runConfig({ tasks, arms, sandbox: 'host' });
  expect(result).toMatchObject({ resolved: false, items: [{ message: expect.stringContaining('passed a canary') }] });
});

test('Codex annotates a task, and revises a step', async () => {
  const [{ model }, tasks] = [await startMockModel(respondToAnnotationPrompt), createIssueTaskDirectory()];
  const cwd = createTempDirectory({
    'rubricon.yml': stringify({ tasks, arms: { agent: 'codex', model }, timeout: 300 }),
  });
  const cliResult = await runCli(['annotate'], { cwd, env: { THE_MODEL_KEY: MOCK_API_KEY } });
  expect(cliResult, cliResult.stdout + cliResult.stderr).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('1 step after 1 revision'),
  });
  expect(parse(readFileSync(join(tasks, 'references.yml'), 'utf8'))).toEqual(EXPECTED_REFERENCES);
});

test("Claude Code's trials are diagnosed, and the charts show the counts", async () => {
  const [{ model }, { model: judge }] = [
    await startMockModel(respondAsDiagnosedAgent, 'anthropic'),
    await startMockModel(respondAsDiagnosisJudge),
  ];
  const config = {
    tasks: createDiagnosisTasks(),
    arms: { id: 'arm', agent: 'claude-code', model },
    judge,
    timeout: 300,
  };
  const { outputDirectory } = await runConfig(config);
  const path = join(createTempDirectory(), 'report.html');
  writeFileSync(path, (await runCli(['report', outputDirectory, '--format', 'html'])).stdout);

  const browser = await launchBrowser();
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  await page.goto(pathToFileURL(path).href);
  await page.locator('#coverage .chart svg').first().waitFor();
  const readChartLabels = async (section) =>
    (await page.locator(`#${section} .chart [aria-label=text] text`).allTextContents()).filter((text) =>
      /\d/.test(text),
    );
  const formatPoints = (rates) =>
    Object.values(rates)
      .filter(Boolean)
      .map((rate) => (rate * 100).toFixed(1));
  expect(await readChartLabels('stages')).toEqual(formatPoints(EXPECTED_DIAGNOSIS_RATES.fates));
  expect(await readChartLabels('coverage')).toEqual(formatPoints(EXPECTED_DIAGNOSIS_RATES.coverage));
  const widths = await page
    .locator('#stages .chart [aria-label=bar] rect')
    .evaluateAll((bars) => bars.map((bar) => Number(bar.getAttribute('width'))));
  const totalWidth = widths.reduce((sum, width) => sum + width);
  expect(widths.map((width) => width / totalWidth)).toEqual(
    Object.values(EXPECTED_DIAGNOSIS_RATES.fates).map((fraction) => expect.closeTo(fraction)),
  );
});
