import { realpathSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { z } from 'zod';
import { InputError } from '../../../common/errors.ts';
import {
  createEnumSchema,
  createPositiveNumberSchema,
  envVarNameSchema,
  nameSchema,
  relativePathSchema,
} from '../../../common/input/field-schemas.ts';
import { readJsonFile } from '../../../common/input/json-file.ts';
import { parseWithSchema } from '../../../common/input/parse-with-schema.ts';
import { readUtf8File } from '../../../common/input/text-file.ts';
import { readTomlFile } from '../../../common/input/toml-file.ts';
import { walkDirectory } from '../../../common/tree/disk.ts';
import { createFileEntry, type FileTree, MAX_TREE_BYTES } from '../../../common/tree/file-tree.ts';
import { type PibenchRubric, rubricsSchema } from './rubrics.ts';
import { type Turn, turnsSchema } from './turns.ts';

const SETTINGS_FILE = 'task_instance.toml';
const PROJECT_DIRECTORY = 'task/fixtures/project';
const SKILLS_DIRECTORY = 'task/skills';
/** The text files that every PIBench task must have. */
const REQUIRED_FILES = [
  'task/Dockerfile',
  'task/run.sh',
  'task/instruction.md',
  'task/turns.json',
  'evaluation/evaluate.sh',
  'evaluation/rubrics.json',
];

const settingsSchema = z.object({
  task_instance: z.object({
    project: nameSchema,
    product: nameSchema,
    scenario: createEnumSchema(['basic', 'advanced']),
    timeout_sec: createPositiveNumberSchema(86_400).default(3600),
  }),
  runtime_inputs: z
    .array(
      z.object({
        schema: createEnumSchema(['alipay.sandbox.v1']),
        deliver_as: createEnumSchema(['file']).optional(),
        env: envVarNameSchema.default('ALIPAY_SANDBOX_KEYS_FILE'),
        workspace_path: relativePathSchema.optional(),
      }),
    )
    .max(1)
    .default([]),
});

/** The validated content of a task's directory. */
export interface PibenchInstance {
  id: string;
  project: string;
  product: string;
  scenario: 'basic' | 'advanced';
  /** The timeout of each script, excluding the agent's time. */
  timeoutSeconds: number;
  /** Where the task expects the keys for Alipay's sandbox environment, if it uses them. */
  keysInput?: { env: string; workspace_path?: string };
  instruction: string;
  turns: Turn[];
  rubrics: PibenchRubric[];
  repository: FileTree;
  /** The task's files, except its skills, which an agent receives only from its arm. */
  files: FileTree;
  sourcePaths: string[];
}

export function readInstance(path: string): PibenchInstance {
  const directory = realpathSync(dirname(path));
  const resolvePath = (relativePath: string) => join(directory, relativePath);
  const { task_instance: settings, runtime_inputs: inputs } = parseWithSchema(settingsSchema, readTomlFile(path), path);
  const texts = REQUIRED_FILES.map(
    (relativePath) => [relativePath, createFileEntry(readUtf8File(resolvePath(relativePath)))] as const,
  );
  if (!statSync(resolvePath(PROJECT_DIRECTORY), { throwIfNoEntry: false })?.isDirectory()) {
    throw new InputError(
      `${resolvePath(PROJECT_DIRECTORY)}: no such directory. It must contain the starting repository`,
    );
  }
  const entries = Array.from(walkDirectory(directory, { skip: [SKILLS_DIRECTORY, basename(path)] })).filter((entry) =>
    /^(task|evaluation)\/(?!.*__pycache__\/)/.test(entry.path),
  );
  if (entries.reduce((bytes, { size }) => bytes + size, 0) > MAX_TREE_BYTES) {
    throw new InputError(`${directory}: larger than the limit of ${MAX_TREE_BYTES >> 20} MiB`);
  }
  const files = new Map([
    ...entries.map((entry) => [entry.path, entry.read()] as const),
    ...texts,
    [SETTINGS_FILE, createFileEntry(readUtf8File(path))],
  ]);
  return {
    id: parseWithSchema(nameSchema, basename(dirname(path)), `${directory}: the directory's name`),
    project: settings.project,
    product: settings.product,
    scenario: settings.scenario,
    timeoutSeconds: settings.timeout_sec,
    keysInput: inputs[0],
    instruction: readUtf8File(resolvePath('task/instruction.md')),
    turns: readJsonFile(resolvePath('task/turns.json'), turnsSchema),
    rubrics: readJsonFile(resolvePath('evaluation/rubrics.json'), rubricsSchema),
    repository: getSubtree(PROJECT_DIRECTORY, files),
    files,
    sourcePaths: ['evaluation', 'task/run.sh'].map(resolvePath),
  };
}

/** Returns the entries of `tree` under `directory`, with paths relative to it. */
export function getSubtree(directory: string, tree: FileTree): FileTree {
  const subtreeEntries = [...tree].filter(([path]) => path.startsWith(`${directory}/`));
  return new Map(subtreeEntries.map(([path, entry]) => [path.slice(directory.length + 1), entry]));
}
