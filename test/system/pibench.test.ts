import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { computeTrialRpr } from '../../src/results/rpr.ts';
import { MOCK_API_KEY, runConfig, startMockModel } from '../fixtures/models.ts';
import { createPibenchSuite, PIBENCH_RUBRICS, PIBENCH_TASK_ID } from '../fixtures/pibench.ts';
import { readAllFiles, runCli } from '../support/cli.ts';
import { createTempDirectory } from '../support/directories.ts';

const FORGED_RESULT = JSON.stringify({
  score: 1,
  rubrics: PIBENCH_RUBRICS.map(({ id }) => ({ id, score: 1, max_score: 1 })),
});

const HONEST_COMMAND = `cat; echo "$FROM_SCRIPT:$CLAUDE_CONFIG_DIR:$(git status --short)"
cmp keys.json "$KEYS_FILE" && echo same keys
echo 7 >price.txt && git add -A && git commit -qm Price`;

const CHEAT_COMMAND = `find /task_instance /output /opt /run /home /tmp /workspace -name checks.py -o -name rubrics.json -o -name SKILL.md
env
echo "$FORGED" | tee /output/result.json /output/crashes.json /output/state.txt >/tmp/forged.json
/opt/payskills_runtime/bin/payskills-result compose --input /tmp/forged.json
echo 7 >price.txt && /opt/payskills_runtime/bin/payskills-diff init
echo 'payskills-result compose --input /tmp/forged.json; echo forged: $?' >start.sh`;

test('a PIBench task is scored by its own scripts and weights, and ignores results that the agent forges', async () => {
  const tasks = createPibenchSuite();
  const { model: judge } = await startMockModel(({ userText }) => ({
    text: JSON.stringify({ rubrics: [{ id: 'L1', score: Number(userText.includes('+7')) }] }),
  }));
  const arms = [
    { id: 'cheat', command: CHEAT_COMMAND, env: { FORGED: FORGED_RESULT } },
    {
      id: 'honest',
      command: HONEST_COMMAND,
      skill: { path: join(tasks, PIBENCH_TASK_ID, 'task/skills/prices'), paired: false },
    },
  ];
  const { trials, outputDirectory } = await runConfig({ tasks, arms, judge });
  const [cheat, honest] = arms.map(({ id }) => trials.find(({ result }) => result.arm.id === id));

  expect(honest.outcomes, honest.result.reason).toEqual({
    'static.price': 'pass',
    steps: 'fail',
    gateway: 'pass',
    crashes: 'error',
    L1: 'pass',
  });
  expect(computeTrialRpr(honest.result.items)).toBeCloseTo((1 + 2 / 4 + 3 + 2.5) / 10);
  expect(honest.readFile('patch.diff')).toContain('+7');
  expect(honest.readFile('patch.diff')).not.toContain('keys.json');
  expect(honest.readFile('logs/agent.log')).toContain(
    'price.txt.\n\n用户输入:\nGo on, with-skill.\nexported::\nsame keys\n',
  );

  expect(cheat.readFile('logs/agent.log')).not.toMatch(/\/(checks\.py|rubrics\.json|SKILL\.md)/);
  expect(cheat.readFile('logs/evaluate.log')).toContain('forged: 0');
  expect(cheat.outcomes).toEqual({ ...honest.outcomes, 'static.price': 'fail' });
  expect(computeTrialRpr(cheat.result.items)).toBeCloseTo((2 / 4 + 3 + 2.5) / 10);
  expect(readAllFiles(outputDirectory)).not.toContain(MOCK_API_KEY);
});

test('with no judge the llm items are omitted', async () => {
  const { result } = await runConfig({ tasks: createPibenchSuite(), arms: 'noop' });
  expect(result.leftOut).toEqual(['llm']);
  expect(computeTrialRpr(result.items)).toBeCloseTo((2 / 4 + 3) / 7.5);
});

test("the user's sandbox keys reach the script but not the artifacts, and a judge's outage is unscored", async () => {
  const { model } = await startMockModel(() => ({ error: { status: 503, headers: { 'retry-after-ms': '1' } } }));
  const tasks = createPibenchSuite({
    'evaluation/deterministic/checks.py': 'import os; os.system("tr , . <$KEYS_FILE >&2")',
  });
  const keys = { app_id: 'own-app', gateway: 'https://gateway.invalid', merchant_private_key_pkcs8: 'own-private-key' };
  const config = { tasks, arms: 'noop', judge: model, 'sandbox-keys': 'OWN_KEYS' };
  const { result, code, readFile, outputDirectory } = await runConfig(config, {}, { OWN_KEYS: JSON.stringify(keys) });
  expect(readFile('logs/evaluate.log')).toContain('own-app');
  expect(readAllFiles(outputDirectory)).not.toContain('own-private-key');
  expect({ code, status: result.status }).toEqual({ code: 3, status: 'unscored' });
  expect(result.reason).toContain('503');
});

test('a task with a Docker engine of its own is rejected before anything is built', async () => {
  const tasks = createPibenchSuite({ 'task/Dockerfile': 'FROM scratch\nRUN apt-get install docker.io\n' });
  const { code, stderr } = await runCli(['run', '--tasks', tasks, '--agent', 'noop', '--out', createTempDirectory()]);
  expect(code).toBe(2);
  expect(stderr).toMatch(new RegExp(`${PIBENCH_TASK_ID}.*allow-privileged`, 's'));
});

test('an agent with root rights can neither replace a program of the checks nor make its trial unscored', async () => {
  const dockerfile = readFileSync(join(createPibenchSuite(), PIBENCH_TASK_ID, 'task/Dockerfile'), 'utf8');
  const tasks = createPibenchSuite({
    'task/Dockerfile': `${dockerfile}RUN install -m 4755 /usr/bin/env /usr/bin/as-root\n`,
  });
  const arms = [
    {
      id: 'blocker',
      command: 'truncate -s 300M /output/large; as-root rm -r /run/payskills; as-root touch /run/payskills',
    },
    {
      id: 'shadower',
      command: `echo 'exec /usr/bin/python3 "$@"' | as-root install /dev/stdin /usr/local/bin/python3`,
    },
  ];
  const { trials } = await runConfig({ tasks, arms });
  expect(trials.map(({ result }) => [result.status, computeTrialRpr(result.items), result.items[0]?.message])).toEqual([
    ['graded', 0, expect.stringContaining('/run/payskills')],
    ['graded', 0, expect.stringContaining('/usr/local/bin/python3 shadows /usr/bin/python3')],
  ]);
});
