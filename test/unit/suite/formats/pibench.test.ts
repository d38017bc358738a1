import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { InputError } from '../../../../src/common/errors.ts';
import { computeTrialRpr } from '../../../../src/results/rpr.ts';
import { loadSkill } from '../../../../src/runner/plan/load-skill.ts';
import { computeItemResults } from '../../../../src/suite/formats/item-results.ts';
import { composeResult, createFallbackResult } from '../../../../src/suite/formats/pibench/compose.ts';
import { formatJson, HelperCallError, handleHelperCall } from '../../../../src/suite/formats/pibench/helpers.ts';
import { createTestReport } from '../../../../src/suite/formats/pibench/report.ts';
import { rubricsSchema } from '../../../../src/suite/formats/pibench/rubrics.ts';
import { formatTurnMessages, turnsSchema } from '../../../../src/suite/formats/pibench/turns.ts';
import { selectTasks } from '../../../../src/suite/select-tasks.ts';
import { createPibenchSuite, PIBENCH_RUBRICS, PIBENCH_SETTINGS, PIBENCH_TASK_ID } from '../../../fixtures/pibench.ts';

const loadTask = (changes = {}) => selectTasks([createPibenchSuite(changes)], '.')[0];
const rubrics = rubricsSchema.parse(PIBENCH_RUBRICS);
const PROPERTY_OPTIONS = { seed: 1, numRuns: 200 };

describe('loading', () => {
  test('converts a task directory to a task', () => {
    const task = loadTask();
    expect(task).toMatchObject({
      id: PIBENCH_TASK_ID,
      product: 'QRCodePayment',
      scenario: 'basic',
      services: ['alipay'],
    });
    expect(task.instruction).toBe('系统提示词:\nWrite the price to price.txt.\n\n用户输入:\nGo on.\n');
    expect([...task.repository.keys()]).toEqual(['start.sh']);
    expect(task.items.map(({ method, weight }) => `${method} ${weight}`)).toEqual([
      'static 1',
      'e2e 2',
      'integration 3',
      'integration 1.5',
      'llm 2.5',
    ]);
    expect(loadTask({ 'task_instance.toml': PIBENCH_SETTINGS.split('[[')[0] })).toMatchObject({
      services: [],
    });
  });

  test("allows the gateway of the user's Alipay credentials only if the task takes keys", async () => {
    const context = { allowHosts: ['docs.test'], alipayCredentials: { json: '{}', gatewayHost: 'gateway.test' } };
    const listTrustedHosts = async ({ driver }) => (await driver.startTrial(context)).networkPolicy.trustedHosts;
    expect(await listTrustedHosts(loadTask())).toEqual(['docs.test', 'gateway.test']);
    const taskWithoutKeys = loadTask({ 'task_instance.toml': PIBENCH_SETTINGS.split('[[')[0] });
    expect(await listTrustedHosts(taskWithoutKeys)).toEqual(['docs.test']);
  });

  test('the digest depends on the checks, but not on the skill or line endings', () => {
    const directory = createPibenchSuite();
    const windowsFiles = ['task_instance.toml', 'task/run.sh', 'task/instruction.md', 'evaluation/rubrics.json'].map(
      (path) => [
        path,
        `\uFEFF${readFileSync(join(directory, PIBENCH_TASK_ID, path), 'utf8').replaceAll('\n', '\r\n')}`,
      ],
    );
    const { digest } = loadTask();
    expect(loadTask({ ...Object.fromEntries(windowsFiles), 'task/skills/prices/SKILL.md': 'Other' }).digest).toBe(
      digest,
    );
    expect(loadTask({ 'evaluation/deterministic/checks.py': 'pass' }).digest).not.toBe(digest);
  });

  test("an arm can have the task's skill, but not a directory of its evaluation", async () => {
    const directory = createPibenchSuite({ 'evaluation/SKILL.md': '' });
    const tasks = selectTasks([directory], '.');
    expect(await loadSkill({ path: `${PIBENCH_TASK_ID}/task/skills/prices` }, directory, tasks)).toMatchObject({
      name: 'prices',
    });
    await expect(loadSkill({ path: `${PIBENCH_TASK_ID}/evaluation` }, directory, tasks)).rejects.toThrow(
      'no agent may see',
    );
  });

  test('the build context is the Dockerfile alone unless that copies files, and never has the skill', () => {
    const listBuildContext = (line) => [
      ...loadTask({ 'task/Dockerfile': `FROM x\n${line}\n` }).environment.build.keys(),
    ];
    expect(listBuildContext('COPY --from=y /a /a')).toEqual(['Dockerfile']);
    expect(listBuildContext('COPY . /a')).toContain('fixtures/project/start.sh');
    expect(listBuildContext('COPY . /a').join()).not.toContain('skills');
  });

  test.each([
    ['RUN apt-get install docker-ce docker-ce-cli', true],
    ['RUN apt-get install docker.io', true],
    ['RUN apt-get install docker-ce-cli', false],
    ['# no dockerd here', false],
  ])('"%s" makes it privileged: %s', (line, privileged) => {
    expect(loadTask({ 'task/Dockerfile': `FROM x\n${line}\n` }).environment.external.privileged).toBe(privileged);
  });

  test.each([
    ['task_instance.toml', 'a = 1\n[task_instance', /task_instance.toml:2: /],
    ['task_instance.toml', PIBENCH_SETTINGS.replace('"basic"', '"hard"'), /toml: task_instance.scenario: /],
    ['task_instance.toml', PIBENCH_SETTINGS.replace('alipay.sandbox', 'other'), /toml: runtime_inputs.0.schema: /],
    [
      'task_instance.toml',
      PIBENCH_SETTINGS.replace('keys.json', '../keys.json'),
      /workspace_path: must be a relative path/,
    ],
    ['task/run.sh', undefined, /run.sh: no such file/],
    ['task/fixtures/project/start.sh', undefined, /fixtures\/project: no such directory/],
    ['task/turns.json', '[]', /turns.json: turns: /],
    ['evaluation/rubrics.json', '{', /rubrics.json: /],
    ['evaluation/rubrics.json', '[{"id": "a"}, {"id": "a"}]', /rubrics.json: rubrics: has the id "a" twice/],
    ['evaluation/rubrics.json', '[{"id": "a", "weight": -1}]', /rubrics.json: rubrics.0.weight: /],
    ['evaluation/rubrics.json', '[{"id": "a", "weight": 0}]', /a weight above 0/],
  ])('the error for an invalid %s names it (%#)', (path, content, message) => {
    expect(() => loadTask({ [path]: content })).toThrow(message);
  });

  test('any text in a file that is parsed loads, or is an input error', async () => {
    const path = fc.constantFrom('task_instance.toml', 'task/turns.json', 'evaluation/rubrics.json');
    const truncatedSettings = fc.nat(PIBENCH_SETTINGS.length).map((length) => PIBENCH_SETTINGS.slice(0, length));
    const property = fc.property(path, fc.oneof(fc.json(), fc.string(), truncatedSettings), (path, content) => {
      try {
        expect(loadTask({ [path]: content }).id).toBe(PIBENCH_TASK_ID);
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
        expect(error.message).toContain(path);
      }
    });
    await fc.assert(property, { seed: 1, numRuns: 60 });
  });
});

test('turns are formatted with their context, and only the first has the instruction', () => {
  const turns = turnsSchema.parse([
    { user: 'One', context: { till: 3, shop: 'Kiosk' } },
    { user: 'Two', context: ' late ' },
  ]);
  expect(formatTurnMessages('Do it.\n', turns, 'prices')).toEqual([
    '/prices 系统提示词:\nDo it.\n\n上下文:\ntill: 3\nshop: Kiosk\n\n用户输入:\nOne\n',
    '/prices 上下文:\nlate\n\n用户输入:\nTwo\n',
  ]);
});

describe('composing', () => {
  const composeEntry = (entry) => composeResult(rubrics, [[{ id: 'steps', ...entry }]]).rubrics[1];

  test('weights each fraction of the maximum score, takes the first entry for an id, and ignores unknown ids', () => {
    const first = {
      rubrics: [
        { id: 'steps', score: 1 },
        { id: 'L1', score: '5', max_score: 10 },
        { id: 'x', score: 1 },
      ],
    };
    const result = composeResult(
      rubrics,
      [
        first,
        [
          { id: 'steps', score: 4 },
          { id: 'gateway', score: 1 },
        ],
      ],
      { flag: true },
    );
    expect(result.score).toBe((2 / 4 + 2.5 / 2 + 3) / 10);
    expect(result.rubrics.map(({ passed }) => passed)).toEqual([false, false, true, false, true]);
    expect(result.metadata).toMatchObject({
      flag: true,
      missing_rubrics: ['static.price', 'crashes'],
      extra_rubrics: ['x'],
    });
  });

  test.each([
    {},
    { score: 5 },
    { score: -1 },
    { score: true },
    { score: '' },
    { score: 4, invalid: true },
    { score: 4, status: 'INVALID' },
  ])('%j scores 0 although it claims to pass', (entry) =>
    expect(composeEntry({ ...entry, passed: true })).toMatchObject({ score: 0, passed: false, broken: true }),
  );

  const value = fc.oneof(fc.integer({ min: -1, max: 5 }), fc.double(), fc.jsonValue({ maxDepth: 1 }));
  const id = fc.constantFrom(...PIBENCH_RUBRICS.map(({ id }) => id));
  const entry = fc.record(
    { id, score: value, max_score: value, passed: value, message: value },
    { requiredKeys: ['id', 'score'] },
  );
  const inputs = fc.array(fc.oneof(fc.array(entry), fc.jsonValue({ maxDepth: 2 })));
  const computeRpr = (items, composed, overrides = {}) =>
    computeTrialRpr(
      computeItemResults(
        items,
        createTestReport(rubrics, {
          composedResults: composed,
          resultFile: undefined,
          hasJudgeResponse: true,
          ...overrides,
        }),
      ),
    );

  test("whatever the checks wrote, the trial's RPR is the composed score", async () => {
    const { items } = loadTask();
    const property = fc.property(inputs, (inputs) => {
      const result = composeResult(rubrics, inputs);
      expect(result.score >= 0 && result.score <= 1).toBe(true);
      expect(computeRpr(items, [result], { resultFile: result })).toBeCloseTo(result.score, 9);
    });
    await fc.assert(property, PROPERTY_OPTIONS);
  });

  test('neither another composed result nor the final result file can raise the score', async () => {
    const { items } = loadTask();
    const property = fc.property(inputs, inputs, value, fc.boolean(), (honest, forged, score, forgedFirst) => {
      const composed = [composeResult(rubrics, honest), composeResult(rubrics, forged)];
      const rpr = computeRpr(items, forgedFirst ? composed.toReversed() : composed, { resultFile: { score } });
      expect(rpr).toBeLessThanOrEqual(composed[0].score + 1e-9);
    });
    await fc.assert(property, PROPERTY_OPTIONS);
  });

  test('a task can set its score to 0, and earns no credit without a result or a response from the judge', () => {
    const { items } = loadTask();
    const perfectResult = composeResult(rubrics, [PIBENCH_RUBRICS.map(({ id }) => ({ id, score: 1, max_score: 1 }))]);
    expect(computeRpr(items, [perfectResult])).toBe(1);
    expect(computeRpr(items, [perfectResult], { resultFile: { ...perfectResult, score: 0 } })).toBe(0);
    expect(computeRpr(items, [], { resultFile: perfectResult })).toBe(0);
    expect(computeRpr(items, [createFallbackResult('No database'), perfectResult])).toBe(0);
    expect(computeRpr(items, [perfectResult], { hasJudgeResponse: false })).toBe(0.75);
  });
});

test('a helper gets its flags and files, and an unknown call is rejected by name', async () => {
  const helpers = {
    'result echo': async ({ readFlagFiles, getFlagValues }) => [readFlagFiles('input'), getFlagValues('empty')],
  };
  const callHelper = (...args) => handleHelperCall(helpers, { args, files: { a: 'A', b: 'B' }, env: {} });
  const { files } = await callHelper('result', 'echo', '--input', 'a', '--input=b', '--empty', '', '--output', 'out');
  expect(JSON.parse(files.out)).toEqual([['A', 'B'], ['']]);
  await expect(callHelper('result', 'echo', '--input', 'constructor')).rejects.toThrow(
    '--input constructor: no such file',
  );
  await expect(callHelper('agent', 'doctor')).rejects.toThrow('"payskills-agent doctor" is not available');
});

test("a malformed call is its caller's error, and a helper's defect is not", async () => {
  const helpers = {
    'result echo': async ({ readFlagFiles }) => readFlagFiles('input'),
    'result broken': async () => undefined.property,
  };
  const createCall = (...args) => ({ args: ['result', ...args], files: { large: 'x'.repeat(1 << 20) }, env: {} });
  for (const request of [
    undefined,
    { args: 1 },
    createCall('echo', '--input'),
    createCall('echo', 'positional'),
    createCall('echo', ...Array(65).fill('--input=large')),
  ]) {
    await expect(handleHelperCall(helpers, request)).rejects.toBeInstanceOf(HelperCallError);
  }
  await expect(handleHelperCall(helpers, createCall('broken'))).rejects.toBeInstanceOf(TypeError);
});

test('no JSON that an application writes makes the harness throw', () => {
  const perfectResult = composeResult(rubrics, [PIBENCH_RUBRICS.map(({ id }) => ({ id, score: 1, max_score: 1 }))]);
  const resultFile = { score: 0, summary: { toString: 1 } };
  expect(
    createTestReport(rubrics, { composedResults: [perfectResult], resultFile, hasJudgeResponse: true }).results[0],
  ).toMatchObject({ score: 0 });
  const nestedJson = `${'['.repeat(190)}${Array(2_000_000).fill(0)}${']'.repeat(190)}`;
  expect(formatJson(JSON.parse(nestedJson))).toHaveLength(nestedJson.length);
});
