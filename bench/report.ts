// Measures `report` and `gate` on large runs, and `plan` on a file as large as SWE-RPG's.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { closeSync, mkdirSync, openSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { randomLcg } from 'd3-random';
import { createDisposableDirectory } from '../src/common/filesystem.ts';
import { REPORT_RENDERERS } from '../src/reporting/renderers.ts';
import type { Figure } from './figure.ts';
import { CLI_PATH } from './timing.ts';

/** `seconds` and `megabytes` apply to a run of `trialCount` trials, and `growth` to each tenfold increase. */
const TARGET = { trialCount: 10_000, seconds: 3, megabytes: 300, growth: 12, planSeconds: 2 };
/** With BENCH_LARGE set, the benchmark needs 2 GB of disk and a few more minutes. */
const TRIAL_COUNTS = [1000, 10_000, ...(process.env.BENCH_LARGE ? [100_000] : [])];
const TASK_COUNT = 50;
const ARMS = [false, true].map((skill) => ({
  id: skill ? 'with' : 'without',
  agent: 'claude-code',
  model: 'model',
  skill,
}));

interface ResourceUsage {
  seconds: number;
  megabytes: number;
}

const PRINT_PEAK_MEMORY_SCRIPT = `import { writeSync } from 'node:fs'; process.on('exit', () => writeSync(3, String(process.resourceUsage().maxRSS)))`;

function measureCli(cwd: string, args: string[]): ResourceUsage {
  const stdoutDescriptor = openSync(join(cwd, 'output'), 'w');
  const startMs = performance.now();
  const nodeArgs = ['--import', `data:text/javascript,${PRINT_PEAK_MEMORY_SCRIPT}`, CLI_PATH, ...args];
  const { status, output } = spawnSync(process.execPath, nodeArgs, {
    cwd,
    stdio: ['ignore', stdoutDescriptor, 'pipe', 'pipe'],
  });
  const seconds = (performance.now() - startMs) / 1000;
  closeSync(stdoutDescriptor);
  if (status !== 0) throw new Error(`rubricon ${args.join(' ')} exited with ${status}: ${output[2]}`);
  return { seconds, megabytes: (Number(output[3]) * 1024) / 1e6 };
}

function writeFileWithParents(path: string, content: string): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
}

/** Writes the results of two arms on 50 tasks. One item in five fails with a message. */
function writeRun(runDirectory: string, trialCount: number, seed: number): void {
  const random = randomLcg(seed);
  for (let index = 0; index < trialCount; index++) {
    const taskIndex = index % TASK_COUNT;
    const arm = ARMS[Math.floor(index / TASK_COUNT) % 2];
    const task = {
      id: `task-${taskIndex}`,
      digest: '1',
      product: `product-${taskIndex >> 1}`,
      scenario: taskIndex % 2 ? 'basic' : 'advanced',
    };
    const items = Array.from({ length: 40 }, (_, itemIndex) => ({
      id: `requirement-number-${itemIndex}`,
      method: ['static', 'unit', 'integration', 'e2e'][itemIndex % 4],
      ...(random() < 0.8 ? { outcome: 'pass' } : { outcome: 'fail', message: `Expected order ${random()} to be paid` }),
    }));
    const trial = Math.floor(index / (2 * TASK_COUNT)) + 1;
    const costs = { usage: { outputTokens: 50_000 + index, costUsd: 1 }, seconds: { agent: 300, grading: 4 } };
    const result = { format: 1, task, arm, trial, status: 'graded', items, resolved: false, ...costs };
    const resultPath = join(runDirectory, 'trials', `${arm?.id}`, task.id, `${trial}`, 'result.json');
    writeFileWithParents(resultPath, JSON.stringify(result, null, 2));
  }
}

/** Writes 163 rows of 2,249 tests each with their reference files, as in the release. Returns the path of the rows. */
function writeSweRpgData(directory: string): string {
  const rows = Array.from({ length: 163 }, (_, rowIndex) => {
    const id = `owner__project-${rowIndex}`;
    const language = rowIndex % 2 ? 'Python' : 'Java';
    const hash = createHash('sha256').update(id).digest('hex');
    const testNames = Array.from(
      { length: 2249 },
      (_, index) =>
        `tests/unit/test_module_${index % 90}.py::TestSomeBehaviour::test_a_case_of_row_${rowIndex}[${index}]`,
    );
    writeFileWithParents(
      join(directory, 'mid-groundtruths/req_clarification', language, `${id}_req_clarification_en.yaml`),
      'key: value\n'.repeat(320),
    );
    writeFileWithParents(
      join(directory, 'mid-groundtruths/planning', language, `${id}_imple_logic_en.yaml`),
      'key: value\n'.repeat(1400),
    );
    return JSON.stringify({
      instance_id: id,
      pl: language.toLowerCase(),
      base_commit: hash.slice(0, 40),
      docker_image: `localhost/rows@sha256:${hash}`,
      working_dir: '/testbed',
      issues: [{ issue_title: 'A title', issue_body: 'A line of the issue — with a dash.\r\n'.repeat(60) }],
      patch: '+a line of the fix\n'.repeat(500),
      test_patch: '+a line of a test\n'.repeat(950),
      rebuild_cmds: ['pip install -e .'],
      test_cmds: ['pytest -rA | tee test-output.log'],
      print_cmds: ['cat test-output.log'],
      log_parser: 'def parser(log):\n    return {}\n',
      FAIL_TO_PASS: testNames.slice(0, 10),
      PASS_TO_PASS: testNames.slice(10),
    });
  });
  const rowsPath = join(directory, 'benchmark.jsonl');
  writeFileWithParents(rowsPath, `${rows.join('\n')}\n`);
  return rowsPath;
}

const formatUsage = ({ seconds, megabytes }: ResourceUsage) => `${seconds.toFixed(2)} s, ${megabytes.toFixed(0)} MB`;
const formatTrialCount = (trialCount: number) => `${trialCount.toLocaleString('en-US')} trials`;

/** Runs a command at each of `TRIAL_COUNTS`, and compares each size with the previous one. */
function measureScaling(cwd: string, name: string, createArgs: (trialCount: number) => string[]): Figure[] {
  const usages = TRIAL_COUNTS.map((trialCount) => ({ trialCount, ...measureCli(cwd, createArgs(trialCount)) }));
  return usages.slice(1).map((usage, index) => {
    const previousUsage = usages[index] ?? usage;
    const hasAbsoluteTarget = usage.trialCount === TARGET.trialCount;
    const growth = Math.max(usage.seconds / previousUsage.seconds, usage.megabytes / previousUsage.megabytes);
    return {
      name: `${name}, ${formatTrialCount(usage.trialCount)} of 40 items`,
      measured: `${formatUsage(usage)}; ${growth.toFixed(1)} times the baseline`,
      baseline: `${formatUsage(previousUsage)} for ${formatTrialCount(previousUsage.trialCount)}`,
      target: `at most ${hasAbsoluteTarget ? `${TARGET.seconds} s, ${TARGET.megabytes} MB and ` : ''}${TARGET.growth} times`,
      isTargetMet:
        growth <= TARGET.growth &&
        (!hasAbsoluteTarget || (usage.seconds <= TARGET.seconds && usage.megabytes <= TARGET.megabytes)),
    };
  });
}

function measureSweRpgPlan(cwd: string): Figure {
  const rowsPath = writeSweRpgData(join(cwd, 'data'));
  const usage = measureCli(cwd, ['plan', '--tasks', rowsPath, '--agent', 'reference']);
  return {
    name: `\`plan\`, a file of 163 rows and ${(statSync(rowsPath).size / 1e6).toFixed(0)} MB in SWE-RPG's form`,
    measured: formatUsage(usage),
    target: `under ${TARGET.planSeconds} s`,
    isTargetMet: usage.seconds < TARGET.planSeconds,
  };
}

export async function measureFigures(): Promise<Figure[]> {
  await using directory = await createDisposableDirectory();
  const cwd = directory.path;
  for (const trialCount of TRIAL_COUNTS) {
    writeRun(join(cwd, `run-${trialCount}`), trialCount, 0.1);
    writeRun(join(cwd, `baseline-${trialCount}`), trialCount, 0.2);
  }
  return [
    ...Object.keys(REPORT_RENDERERS).flatMap((format) =>
      measureScaling(cwd, `\`report --format ${format}\``, (trialCount) => [
        'report',
        `run-${trialCount}`,
        '--format',
        format,
      ]),
    ),
    ...measureScaling(cwd, '`gate`, with a baseline as large', (trialCount) => [
      'gate',
      `run-${trialCount}`,
      '--baseline',
      `baseline-${trialCount}`,
    ]),
    measureSweRpgPlan(cwd),
  ];
}
