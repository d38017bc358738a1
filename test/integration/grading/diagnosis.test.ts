import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { SOLVE_COMMAND } from '../../fixtures/answer-task.ts';
import {
  createDiagnosisTask,
  createDiagnosisTasks,
  EXPECTED_DIAGNOSIS_RATES,
  respondAsDiagnosedAgent,
  respondAsDiagnosisJudge,
} from '../../fixtures/diagnosis.ts';
import { MINIMAL_AGENT_SOURCE, runConfig, startMockModel } from '../../fixtures/models.ts';
import { runCli } from '../../support/cli.ts';
import { createTempDirectory } from '../../support/directories.ts';
import { createSequenceScript } from '../../support/model-server/index.ts';

const matchRatesApproximately = (rates) =>
  Object.fromEntries(Object.entries(rates).map(([key, rate]) => [key, expect.closeTo(rate)]));

async function runDiagnosedBenchmark(script, tasks, judge) {
  const { model } = await startMockModel(script);
  const arms = { id: 'mine', command: 'node "$RUBRICON_TOOL/agent.mjs"', files: 'agent.mjs', model };
  return runConfig(
    { tasks, arms, judge, sandbox: 'host' },
    { 'agent.mjs': MINIMAL_AGENT_SOURCE },
    { XDG_CACHE_HOME: createTempDirectory() },
  );
}

test('a run is diagnosed, its report names the stage that grew most, and user labels are compared', async () => {
  const [{ model: judge, server }, tasks] = [await startMockModel(respondAsDiagnosisJudge), createDiagnosisTasks()];
  const { outputDirectory, trials, stdout } = await runDiagnosedBenchmark(respondAsDiagnosedAgent, tasks, judge);
  expect(trials.reduce((sum, { result }) => sum + result.judgeUsage.outputTokens, 0)).toBe(
    server.getUsage().outputTokens,
  );
  expect(stdout).toContain('against model-labelled references');
  const { arms } = JSON.parse((await runCli(['report', outputDirectory, '--format', 'json'])).stdout);
  expect(arms[0].diagnoses).toMatchObject({
    trials: 5,
    fates: matchRatesApproximately(EXPECTED_DIAGNOSIS_RATES.fates),
    coverage: { ...matchRatesApproximately(EXPECTED_DIAGNOSIS_RATES.coverage), C2: null },
  });
  const { result, readFile } = trials.find(({ result }) => result.task.id === 'tests/misplanned');
  const citedStep = JSON.parse(readFile('trajectory.json')).steps.find(
    ({ step_id }) => `${step_id}` === result.diagnosis.cause.steps[0],
  );
  expect(citedStep.message).toContain('fails-in-planning');

  const baseline = await runDiagnosedBenchmark(createSequenceScript({ shell: SOLVE_COMMAND }), tasks, judge);
  const comment = (
    await runCli(['report', outputDirectory, '--baseline', baseline.outputDirectory, '--format', 'markdown'])
  ).stdout;
  expect(comment).toContain('`mine`: the stage that grew most is requirement, from 0.00% to 40.00% of trials.');
  expect(comment).toContain('20.00% (-80.00)');

  const form = (await runCli(['agreement', outputDirectory])).stdout;
  expect(form.replace(/^#.*/gm, '')).not.toMatch(/requirement|planning|true|false/);
  const labels = parse(form).map((entry) =>
    'stage' in entry ? { ...entry, stage: 'Requirement', covered: { ...entry.covered, q3: 'No' } } : entry,
  );
  const cwd = createTempDirectory({ 'labels.yml': stringify(labels, { nullStr: '' }) });
  expect(
    JSON.parse(
      (await runCli(['agreement', outputDirectory, '--labels', 'labels.yml', '--format', 'json'], { cwd })).stdout,
    ),
  ).toMatchObject({
    stages: { labels: 4, agreed: 2 },
    coverage: { labels: 4, agreed: 3 },
  });
  expect(readFileSync(join(cwd, 'labels.yml'), 'utf8')).toContain('S1.constraints.2');
});

test("a judge's outage leaves a trial graded but undecided, and is reported", async () => {
  const { model } = await startMockModel(() => ({ error: { status: 500, headers: { 'retry-after-ms': '1' } } }));
  const { result, stdout } = await runDiagnosedBenchmark(
    respondAsDiagnosedAgent,
    createDiagnosisTask('misread'),
    model,
  );
  expect(result).toMatchObject({ status: 'graded', diagnosis: { points: [], undecided: expect.any(String) } });
  expect(stdout).toContain('1 trial could not be diagnosed in full');
});
