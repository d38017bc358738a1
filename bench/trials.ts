// Measures the harness's overhead in a trial, in the host sandbox and in a container with a large repository.
import { join } from 'node:path';
import { stringify } from 'yaml';
import { createDisposableDirectory } from '../src/common/filesystem.ts';
import { createPatch } from '../src/common/git/tree-operations.ts';
import { writeTree } from '../src/common/tree/disk.ts';
import { createFileEntry } from '../src/common/tree/file-tree.ts';
import { loadConfig } from '../src/runner/config/load-config.ts';
import { selectSandboxProvider } from '../src/sandbox/select-provider.ts';
import { capturePatch } from '../src/suite/formats/capture-patch.ts';
import { withSandbox } from '../src/suite/formats/sandboxes.ts';
import { selectTasks } from '../src/suite/select-tasks.ts';
import type { Task } from '../src/suite/task.ts';
import { createBoundedFigure, type Figure } from './figure.ts';
import { measureRunSeconds, measureSeconds, measureWarmMedian } from './timing.ts';

const HOST_TRIAL_COUNT = 50;
const LINES_PER_FILE = 300;
const SOLVE_COMMAND = 'echo done >answer.txt';
/** The patch has answer.txt and the 100 files in one of the large task's 50 directories. */
const PATCH_FILE_COUNT = 101;

/** Writes a task whose repository has `fileCount` source files, and returns `taskDirectory`. */
function writeTask(taskDirectory: string, fileCount: number): string {
  const run = `grep -qx done answer.txt && echo '<testcase name="written"/>' >"$RUBRICON_REPORT"`;
  const task = {
    id: 'trivial',
    instruction: 'instruction.md',
    repository: 'app',
    evaluators: [{ name: 'check', methods: 'unit', format: 'junit', run }],
    rubric: [{ id: 'written', method: 'unit', description: 'The answer is written.' }],
  };
  const tree = new Map([
    ['task.yml', createFileEntry(stringify(task))],
    ['instruction.md', createFileEntry('Write the answer.')],
  ]);
  for (let index = 0; index < fileCount; index++) {
    const lines = Array.from({ length: LINES_PER_FILE }, (_, line) => `const line${line} = ${Math.random()};\n`);
    tree.set(`app/${index % 50}/${index}.js`, createFileEntry(lines.join('')));
  }
  writeTree(taskDirectory, tree);
  return taskDirectory;
}

/** Measures the time from the agent's exit until the text of the patch is available. */
async function measureCaptureSeconds(taskDirectory: string): Promise<number> {
  const [task] = selectTasks([taskDirectory], taskDirectory) as [Task];
  const { baseImage } = loadConfig({}, taskDirectory);
  const sandboxProvider = await selectSandboxProvider({ kind: 'container', baseImage }, () => {});
  return withSandbox({ sandboxProvider, signal: new AbortController().signal }, task.environment, async (sandbox) => {
    await sandbox.writeFiles(sandbox.directories.workspace, task.repository);
    await sandbox.exec({ script: `${SOLVE_COMMAND}; sed -i 1d 7/*.js` }, { timeoutSeconds: 60 });
    return measureSeconds(async () => {
      const patch = await createPatch(task.repository, (await capturePatch(sandbox, task)).tree);
      const fileCount = String(patch).match(/^diff /gm)?.length;
      if (fileCount !== PATCH_FILE_COUNT)
        throw new Error(`Expected ${PATCH_FILE_COUNT} files in the patch, but found ${fileCount}`);
    });
  });
}

export async function measureFigures(): Promise<Figure[]> {
  await using directory = await createDisposableDirectory();
  const smallTask = writeTask(join(directory.path, 'small'), 10);
  const largeTask = writeTask(join(directory.path, 'large'), 5000);
  const measureRun = (args: string[]) =>
    measureRunSeconds(directory.path, ['--agent-command', SOLVE_COMMAND, ...args], 1);
  const hostArgs = ['--tasks', smallTask, '--sandbox', 'host', '--trials', `${HOST_TRIAL_COUNT}`, '--concurrency', '1'];
  const hostRunSeconds = await measureWarmMedian(() => measureRun(hostArgs));
  const largeTrialSeconds = await measureWarmMedian(() => measureRun(['--tasks', largeTask]), 1);
  const captureSeconds = await measureWarmMedian(() => measureCaptureSeconds(largeTask));
  return [
    createBoundedFigure(
      `Overhead per trial, host sandbox, ${HOST_TRIAL_COUNT} trials with \`--concurrency 1\``,
      (hostRunSeconds * 1000) / HOST_TRIAL_COUNT,
      100,
      'ms',
    ),
    {
      ...createBoundedFigure('Capturing the patch in a repository of 1.5 million lines', captureSeconds, 2, 's'),
      baseline: `the whole trial: ${largeTrialSeconds.toFixed(1)} s`,
    },
  ];
}
