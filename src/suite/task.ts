import { createRecord } from '../common/collections.ts';
import type { FileTree } from '../common/tree/file-tree.ts';
import { type EvaluationMethod, METHODS } from '../results/schema.ts';
import type { SandboxEnvironment } from '../sandbox/environment.ts';
import type { TaskDriver } from './driver.ts';
import type { References } from './references.ts';

export const DEFAULT_AGENT_TIMEOUT_SECONDS = 3600;

/** A task of any format. It holds all its files in memory, so nothing reads the task's directory after loading. */
export interface Task {
  id: string;
  /** A hash of the task's content. Scores with different digests are never compared. */
  digest: string;
  product?: string;
  scenario?: 'basic' | 'advanced';
  instruction: string;
  /**
   * The starting repository. It is empty if the task's image contains it; `TaskRuntime.repository` is always complete.
   */
  repository: FileTree;
  /** The environment of the agent's sandbox. */
  environment: SandboxEnvironment;
  /** The names of the simulated services that the task uses. */
  services: string[];
  /** The shell commands that build and start the application under test, and its environment variables. */
  application?: { build?: string; start: string; env: Record<string, string> };
  evaluators: EvaluatorInfo[];
  items: RubricItem[];
  /** The repository with the reference solution applied. */
  solution?: FileTree;
  /** A repository that only imitates a solution. `validate` requires it to score low. */
  fake?: FileTree;
  mutants: Mutant[];
  /**
   * Set if the task is to resolve an issue. `request` is the instruction's source: a commit message often reveals the
   * fix.
   */
  issue?: { kind?: 'fix' | 'feature'; request: 'issue' | 'commit-message' };
  /** The ground truth for diagnoses. It changes no score and is not in the digest. */
  references?: References;
  /** The issue's comments, which `annotate` reads. They change no score and are not in the digest. */
  discussion?: string;
  /** The directory of the file that defines the task. */
  directory: string;
  /** The files and directories that the task was read from and that no agent may see. They are not in the digest. */
  sourcePaths: string[];
  /** Why the task cannot run. It can still be listed, but a run that selects it stops before any trial starts. */
  unsupportedReason?: string;
  /** The public hosts that the agent may reach. `*` allows all of them. */
  hosts?: string[];
  /** The agent's timeout, unless the config sets `timeout`. */
  timeoutSeconds?: number;
  /** Implements everything that depends on the task's format. */
  driver: TaskDriver;
}

/** The properties of a task that do not include its driver, which is created from them. */
export type TaskData = Omit<Task, 'driver'>;

/** A task in Rubricon's own format, whose evaluators are shell commands. */
export interface NativeTask extends Task {
  evaluators: Evaluator[];
}

/** The properties of a native task that its `task.yml` determines. */
export type NativeTaskContent = Omit<NativeTask, 'digest' | 'sourcePaths' | 'directory' | 'driver'>;

/** A file format of another benchmark. */
export interface TaskFormat {
  /** Matches the base names of the files that define tasks. */
  fileNamePattern: RegExp;
  /**
   * Loads the tasks that one file defines, each with its driver.
   * @param env The environment variables of the run.
   * @throws InputError that names the file and the cause, if the file is invalid.
   */
  loadTasks(path: string, env?: NodeJS.ProcessEnv): Task[];
}

/** What planning needs to know about an evaluator of any format. */
interface EvaluatorInfo {
  name: string;
  environment: SandboxEnvironment;
  /** In seconds. */
  timeout: number;
}

/** An evaluator of a native task: a shell command that writes a report to `$RUBRICON_REPORT`. */
export interface Evaluator extends EvaluatorInfo {
  run: string;
  /** The format of the report. */
  format: 'json' | 'junit';
  /** The hidden files that are written into the workspace before `run`. */
  files: FileTree;
  /** The paths that `files` replaces. */
  targets: string[];
  /** Globs of the paths that are reset to the starting repository, whatever the patch did to them. */
  restores?: string[];
  /** Whether the evaluator has a sandbox of its own, in which none of the agent's code runs. */
  isolated: boolean;
}

export interface RubricItem {
  id: string;
  method: EvaluationMethod;
  description: string;
  /** The ids of the items that must pass for this item to count. */
  needs: string[];
  /**
   * The name of the evaluator that reports the item. Unset for an `llm` item, unless the evaluator queries the judge
   * itself.
   */
  evaluator?: string;
  /** The names of the tests that must all pass. */
  tests: string[];
  /** Set by formats that weight each item instead of each method. */
  weight?: number;
  /** Set if a trial is unsafe unless this item passes. An `llm` item is never critical. */
  critical?: true;
}

/** The reference solution with a deliberate defect. */
export interface Mutant {
  name: string;
  tree: FileTree;
  /** The ids of the items that must fail. */
  fails: string[];
  /** Whether the defect is declared harmless or harmful, which `validate` checks against the critical items. */
  safe?: boolean;
}

export const getAgentTimeoutSeconds = (task: Pick<Task, 'timeoutSeconds'>, configuredSeconds: number | undefined) =>
  configuredSeconds ?? task.timeoutSeconds ?? DEFAULT_AGENT_TIMEOUT_SECONDS;

/** Returns the distinct environments of the task's agent and evaluators. */
export const listEnvironments = (task: Task): SandboxEnvironment[] => [
  ...new Set([task.environment, ...task.evaluators.map(({ environment }) => environment)]),
];

export const countItemsByMethod = (items: Pick<RubricItem, 'method'>[]) =>
  createRecord(METHODS, (method) => items.filter((item) => item.method === method).length);

/** Returns the items with `itemIds` and their transitive `needs`, in topological order. */
export function listItemsWithNeeds(items: RubricItem[], itemIds: string[]): RubricItem[] {
  const itemsById = new Map(items.map((item) => [item.id, item]));
  const sortedItems = new Set<RubricItem>();
  const visitItem = (id: string) => {
    const item = itemsById.get(id);
    if (!item || sortedItems.has(item)) return;
    item.needs.forEach(visitItem);
    sortedItems.add(item);
  };
  itemIds.forEach(visitItem);
  return [...sortedItems];
}
