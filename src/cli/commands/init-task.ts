import { existsSync, readdirSync, statSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { InputError } from '../../common/errors.ts';
import { packageRoot } from '../../common/package-root.ts';
import { createSlug, quoteShellWord } from '../../common/strings.ts';
import { readTree, writeTree } from '../../common/tree/disk.ts';
import { createFileEntry } from '../../common/tree/file-tree.ts';
import { EXIT_CODES } from '../exit-codes.ts';
import { printLine } from '../output.ts';

/** Copies a small, valid task into the directory `flags.task`, as a starting point for the user's own task. */
export function executeInitTaskCommand(flags: { task: string; payment?: boolean }): number {
  const directory = flags.task;
  if (existsSync(directory) && !(statSync(directory).isDirectory() && readdirSync(directory).length === 0)) {
    throw new InputError(`--task: ${directory} already exists. Pass a new or empty directory.`);
  }
  const files = new Map(readTree(join(packageRoot, flags.payment ? 'templates/payment-task' : 'examples/greeting')));
  const taskId = `local/${createSlug(basename(resolve(directory)))}`;
  files.set('task.yml', createFileEntry(String(files.get('task.yml')?.content).replace(/^id: .*/, `id: ${taskId}`)));
  writeTree(resolve(directory), files);
  printLine(`Wrote the task ${taskId} to ${directory}.\nNext: rubricon validate --tasks ${quoteShellWord(directory)}`);
  return EXIT_CODES.ok;
}
