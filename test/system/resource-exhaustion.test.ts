import { join } from 'node:path';
import { expect, test } from 'vitest';
import { stringify } from 'yaml';
import { createTaskDirectory, isolatedEvaluator, SOLVE_COMMAND } from '../fixtures/answer-task.ts';
import { createShellTask } from '../fixtures/shell-task.ts';
import { createTempDirectory } from '../support/directories.ts';
import { countProcesses, createUniqueSleepCommand } from '../support/processes.ts';
import { createRunMonitor } from '../support/run-monitor.ts';

const ENVIRONMENT = { build: 'image', cpus: 1, memory: 192, processes: 64, storage: 64 };
const SLEEP_COMMAND = createUniqueSleepCommand();

/** Each script limits its own consumption, so that a broken sandbox limit cannot exhaust the machine. */
const EXHAUSTION_SCRIPTS = {
  memory: `node -e 'const all = Array.from({ length: 32 }, () => Buffer.alloc(1 << 24, 1))'`,
  'shared-memory': 'for n in $(seq 8); do head -c 50M /dev/zero >/dev/shm/filler-$n || exit; done',
  disk: `mkdir ~/.cache; for n in $(seq 16); do head -c 30M /dev/zero >~/.cache/$n; sleep 0.1; done; ${SLEEP_COMMAND}`,
  forks: `for round in 1 2 3 4; do sh -c 'for n in $(seq 100); do ${SLEEP_COMMAND} & done'; done`,
  output: 'head -c 1000M /dev/zero',
  hang: `trap '' TERM; setsid ${SLEEP_COMMAND} & ${SLEEP_COMMAND}`,
  names: `ln -s loop loop; ln -s / root; ln -s /dev/zero zero; ln -s ../../result.json result.json; mkfifo pipe
    touch "$(printf '\\377')" "$(printf 'a\\nb')" ./-rf 'x\\y' .GIT git~1 "$(printf '\\033[2J')"; chmod 0 ./-rf
    mkdir -p "$(printf 'd/%.0s' $(seq 300))"; truncate -s 60M "$HOME/sparse"`,
};

// Only `hang`, which no other limit stops, runs with a short timeout.
const { hang, ...TERMINATING_SCRIPTS } = EXHAUSTION_SCRIPTS;

const createArms = (scripts, createCommand) =>
  Object.entries(scripts).map(([id, script]) => ({ id, command: createCommand(script) }));

/** Runs `arms` concurrently with reference arms, asserts that those resolve the task, and returns the trials by arm id. */
async function runWithReferenceArms(task, arms, settings = {}) {
  const allArms = arms.flatMap((arm, index) =>
    index % 2 ? arm : [arm, { id: `reference-${index}`, agent: 'reference' }],
  );
  const configDirectory = createTempDirectory({
    'rubricon.yml': stringify({ tasks: task, arms: allArms, ...settings }),
  });
  const monitor = createRunMonitor(createTempDirectory());
  const { code, stderr } = await monitor.startRun([
    '--config',
    join(configDirectory, 'rubricon.yml'),
    '--concurrency',
    '3',
  ]);
  expect(code, stderr).toBe(0);
  await monitor.expectNoLeakedResources();
  expect(countProcesses(SLEEP_COMMAND)).toBe(0);

  const trials = Object.fromEntries(monitor.readGradedTrials().map((trial) => [trial.result.arm.id, trial]));
  expect(Object.keys(trials)).toHaveLength(allArms.length);
  for (const { id, agent } of allArms) if (agent) expect(trials[id].result.resolved, id).toBe(true);
  return trials;
}

test('an agent that exhausts a resource is graded on its patch, and does not affect concurrent trials', async () => {
  const [task, createAgentCommand] = [
    createShellTask({ environment: ENVIRONMENT }),
    (script) => `${SOLVE_COMMAND}; ${script}`,
  ];
  const trials = {
    ...(await runWithReferenceArms(task, createArms(TERMINATING_SCRIPTS, createAgentCommand), { timeout: 120 })),
    ...(await runWithReferenceArms(task, createArms({ hang }, createAgentCommand), { timeout: 2 })),
  };
  for (const id of Object.keys(EXHAUSTION_SCRIPTS)) expect(trials[id].result.resolved, id).toBe(true);

  // Each script reached its limit.
  expect(trials.memory.readFile('logs/agent.log')).toContain('Killed');
  expect(trials['shared-memory'].readFile('logs/agent.log')).toContain('No space left');
  expect(trials.disk.readFile('logs/agent.log')).toContain('over 64 MiB were written');
  expect(trials.forks.readFile('logs/agent.log')).toContain('Cannot fork');
  expect(trials.output.readFile('logs/agent.log')).toContain(`${1000 << 20} bytes were printed`);
  expect(trials.hang.result.ending).toBe('timeout');
  expect(trials.names.result.notes.join()).toMatch(/directories deep.*not UTF-8/);
});

/** The application runs the script while it handles a request. Like a payment task's, the checks then read its log and files. */
const APPLICATION_FILES = {
  'app/exhaust.sh': '',
  'app/server.js': `require('http').createServer((request, response) => {
    require('child_process').spawnSync('sh', ['exhaust.sh'], { stdio: 'inherit' });
    response.end(String(require('./answer.js')));
  }).listen(process.env.PORT);`,
  'checks.mjs': `import { writeFileSync } from 'node:fs';
    const instances = process.env.RUBRICON_CONTROL + '/instances';
    const { id, url } = await (await fetch(instances, { method: 'POST' })).json();
    const answer = await fetch(url).then((response) => response.text(), String);
    for (const part of ['log', 'files']) await (await fetch([instances, id, part].join('/'))).arrayBuffer();
    const items = [{ id: 'serves', outcome: answer === '42' ? 'pass' : 'fail', message: answer }];
    writeFileSync(process.env.RUBRICON_REPORT, JSON.stringify({ items }));`,
};

test('an application that exhausts a resource fails at most its own items, and does not affect concurrent trials', async () => {
  const rubric = [{ id: 'serves', method: 'integration', description: 'The server responds with the answer.' }];
  const createTask = (timeout) =>
    createTaskDirectory(
      { environment: ENVIRONMENT, rubric, evaluators: [{ ...isolatedEvaluator, timeout }] },
      APPLICATION_FILES,
    );
  const createAgentCommand = (script) => `${SOLVE_COMMAND}; cat >exhaust.sh <<'END'\n${script}\nEND`;
  const trials = {
    ...(await runWithReferenceArms(createTask(120), createArms(TERMINATING_SCRIPTS, createAgentCommand))),
    ...(await runWithReferenceArms(createTask(6), createArms({ hang }, createAgentCommand))),
  };
  const outcomes = Object.fromEntries(Object.entries(trials).map(([id, { outcomes }]) => [id, outcomes.serves]));
  expect(outcomes).toMatchObject({ forks: 'pass', output: 'pass', names: 'pass', disk: 'fail', hang: 'error' });
  const readLog = (id) => trials[id].readFile('logs/checks-application-0.log');
  expect(readLog('forks')).toContain('Cannot fork');
  expect(readLog('output')).toContain(`${1000 << 20} bytes were printed`);
  expect(readLog('disk')).toContain('over 64 MiB were written');
});
