import { expect, test } from 'vitest';
import { condenseTrajectory } from '../../../../src/grading/diagnosis/condense.ts';
import { createDiagnoser } from '../../../../src/grading/diagnosis/diagnose.ts';
import { computeAgreement } from '../../../../src/results/agreement.ts';
import { selectTasks } from '../../../../src/suite/select-tasks.ts';
import {
  buildDiagnosisResponse,
  createDiagnosisTask,
  parsePromptSteps,
  respondAsDiagnosisJudge,
} from '../../../fixtures/diagnosis.ts';
import { startMockModel } from '../../../fixtures/models.ts';
import { createTempDirectory } from '../../../support/directories.ts';

const createAgentStep = (step_id, message, extraFields = {}) => ({ step_id, source: 'agent', message, ...extraFields });
const createToolCallStep = (step_id, function_name, input, content, extraFields = {}) =>
  createAgentStep(step_id, '', {
    tool_calls: [{ tool_call_id: 'call', function_name, arguments: input }],
    observation: { results: [{ source_call_id: 'call', content, ...extraFields }] },
  });

async function runDiagnosis(script, steps, result = {}, taskOverrides = {}) {
  const { server } = await startMockModel(script);
  const [task] = selectTasks([createDiagnosisTask('misread')], '.');
  const settings = {
    ...server.getProvider('openai'),
    model: 'judge',
    cacheDirectory: createTempDirectory(),
    contextTokens: 8000,
  };
  const request = {
    task: { ...task, ...taskOverrides },
    patchedTree: task.repository,
    trajectory: { steps },
    signal: new AbortController().signal,
  };
  const { diagnosis } = await createDiagnoser(settings)({
    ...request,
    result: { resolved: false, items: [], ...result },
  });
  return { diagnosis, views: server.requests.map(({ view }) => view) };
}

test('plain-text references are sent to the judge, have no points, and are not called model-labelled', async () => {
  const references = { clarifications: [], plan: [], texts: { plan: 'unknown-key: the plan' } };
  const { diagnosis, views } = await runDiagnosis(
    respondAsDiagnosisJudge,
    [createAgentStep(1, 'fails-in-planning')],
    {},
    { references },
  );
  expect(views.map(({ userText }) => userText)).toEqual([expect.stringContaining('unknown-key: the plan')]);
  expect(diagnosis).toMatchObject({ cause: { stage: 'planning' }, points: [], signedOff: undefined });
});

test.each([{ ending: 'timeout' }, { ending: 'budget' }, { rejection: 'The patch is over the limit' }])(
  '%j is "other", with no model call',
  async (result) => {
    const { diagnosis, views } = await runDiagnosis(
      respondAsDiagnosisJudge,
      [createAgentStep(1, 'fails-in-planning')],
      result,
    );
    expect([diagnosis.cause.stage, views]).toEqual(['other', []]);
  },
);

test('a trajectory that spans many context windows is read completely, and its earliest failure is found', async () => {
  const markersByStepId = { 3: 'fails-in-requirement', 60: 'kw-cedar', 100: 'fails-in-planning kw-fig' };
  const steps = Array.from({ length: 100 }, (_, index) =>
    createAgentStep(index + 1, `${markersByStepId[index + 1] ?? ''} ${'字'.repeat(300)}`),
  );
  const { diagnosis, views } = await runDiagnosis(respondAsDiagnosisJudge, steps);
  expect(diagnosis.cause).toMatchObject({ stage: 'requirement', steps: ['3'] });
  expect(diagnosis.points.filter(({ covered }) => covered).map(({ id, steps }) => [id, steps])).toEqual([
    ['Q3', ['60']],
    ['S1.approach', ['100']],
  ]);
  expect(views.flatMap(({ userText }) => parsePromptSteps(userText))).toHaveLength(200);
  expect(Math.max(...views.map(({ system, userText }) => Buffer.byteLength(system + userText)))).toBeLessThan(6000 * 3);
});

test.each([
  ['a step that does not exist', (response) => ({ ...response, steps: ['99'] }), 'cites a step that does not exist'],
  ['no step', (response) => ({ ...response, steps: [] }), 'cites no step'],
  [
    'a covered point with no step',
    (response) => ({ ...response, points: response.points?.map((point) => ({ ...point, covered: true })) }),
    'Point Q1 cites no step',
  ],
  ['a missing point', (response) => ({ ...response, points: response.points?.slice(1) }), 'Point Q1 must be there'],
])('a response with %s is rejected', async (_, corruptResponse, expectedError) => {
  const { diagnosis } = await runDiagnosis(
    (view) => ({ text: JSON.stringify(corruptResponse(buildDiagnosisResponse(view))) }),
    [createAgentStep(1, 'fails-in-planning')],
  );
  expect(diagnosis).toMatchObject({ points: [], undecided: expect.stringContaining(expectedError) });
});

test('condensing keeps edits, test results and subagents, and omits prompts, verbose output and repeated results', () => {
  const [verboseOutput, code] = ['noise '.repeat(10_000), 'code; '.repeat(500)];
  const steps = condenseTrajectory({
    steps: [
      { step_id: 1, source: 'system', message: 'You are Some Agent' },
      { step_id: 2, source: 'user', message: 'The instruction' },
      createToolCallStep(3, 'Bash', { command: 'npm install' }, `added ${verboseOutput}`),
      createToolCallStep(4, 'Read', { path: 'test/a.js' }, `top ${verboseOutput}`),
      createToolCallStep(5, 'Task', { brief: 'Look' }, 'Found', {
        subagent_trajectory_ref: [{ trajectory_id: 'subagent-1' }],
      }),
      createToolCallStep(6, 'Bash', { command: `cat >a.js <<END\n${code}\nEND` }, ''),
      createToolCallStep(7, 'Bash', { command: 'pytest -q 2>&1' }, `${verboseOutput} 1 failed`),
    ],
    subagent_trajectories: [
      { trajectory_id: 'subagent-1', steps: [createToolCallStep(1, 'Read', {}, `top ${verboseOutput}`)] },
    ],
  });
  expect(steps.map(({ id, text }) => `${id} ${text.split(':')[0]}`)).toEqual([
    '3 upkeep',
    '4 observation',
    '5 decision',
    'subagent-1/1 observation',
    '6 edit',
    '7 validation',
  ]);
  const text = steps.map((condensedStep) => condensedStep.text).join('\n');
  for (const expectedText of [code, '1 failed', 'result: top', 'the same as in step 4'])
    expect(text).toContain(expectedText);
  expect(text.length).toBeLessThan(8000);
});

test("agreement includes Cohen's kappa", () => {
  const counts = [
    [true, true, 20],
    [true, false, 5],
    [false, true, 10],
    [false, false, 15],
  ];
  const pairs = counts.flatMap(([yours, judges, times]) => Array(times).fill({ yours, judges }));
  expect(computeAgreement(pairs)).toEqual({ labels: 50, agreed: 35, rate: 0.7, kappa: expect.closeTo(0.4) });
});
