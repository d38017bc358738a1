import { availableParallelism } from 'node:os';
import { InputError } from '../../common/errors.ts';
import { formatSuggestion } from '../../common/input/field-schemas.ts';
import { formatPercent } from '../../common/number-format.ts';
import { computeTrialRpr } from '../../results/rpr.ts';
import type { EvaluationMethod, ItemResult } from '../../results/schema.ts';
import { mapConcurrently } from '../../runner/concurrency.ts';
import type { Config } from '../../runner/config/load-config.ts';
import { createSandboxProvider } from '../../runner/prepare-run.ts';
import type { ProgressReporter } from '../../runner/progress.ts';
import { ArtifactCollector } from '../../suite/artifact-collector.ts';
import type { RuntimeContext } from '../../suite/driver.ts';
import { countItemsByMethod, listEnvironments, type NativeTask } from '../../suite/task.ts';
import { loadNativeTasks } from '../load-native-tasks.ts';
import { openCachedGrade } from './grade-cache.ts';
import {
  checkFailureCoverage,
  checkRequiredCases,
  createValidationCases,
  getCaseTitle,
  type ValidationCase,
} from './validation-cases.ts';

/** A mutant spends much of its time waiting for a check to time out, so two cases share each core. */
const DEFAULT_VALIDATION_CONCURRENCY = Math.min(2 * availableParallelism(), 8);

/** The result of one task, as `validate` prints it in JSON. */
export interface ValidationResult {
  id: string;
  digest: string;
  /** The number of rubric items of each method. */
  items: Record<EvaluationMethod, number>;
  /** The number of critical items. */
  criticalItems: number;
  /** The RPR of the reference solution, the starting repository and the fake solution, or null if it was not graded. */
  reference: number | null;
  start: number | null;
  fake: number | null;
  /** `unsafe` counts the mutants that have `safe: false`. */
  mutants: { caught: number; total: number; unsafe: number };
  /** The validation errors. The task is valid if there are none and no case was omitted. */
  faults: string[];
}

interface ValidationOptions {
  /** If set, only the cases with these names are graded. */
  only?: string[];
  /** The directory in which grades and their logs are cached. */
  outputDirectory?: string;
  signal: AbortSignal;
  progress: ProgressReporter;
}

interface ValidationJob {
  task: NativeTask;
  validationCase: ValidationCase;
}

interface GradedCase extends ValidationJob {
  itemResults: ItemResult[];
  validationErrors: string[];
}

/**
 * Grades each task's reference solution, starting repository, fake solution and mutants, and checks that each gets the
 * grade that it should.
 * @throws InfrastructureError for a failure that is not the task's, so that it is never reported as a validation error.
 */
export async function validateTasks(config: Config, options: ValidationOptions): Promise<ValidationResult[]> {
  const { only, progress } = options;
  const tasks = loadNativeTasks(config, 'validate');
  const jobs = createJobs(tasks, only);
  const sandboxProvider = await createSandboxProvider(config, tasks, progress.logMessage);
  progress.addPendingJobs(jobs.length);
  const gradedCases = await mapConcurrently(
    jobs,
    { concurrency: config.concurrency ?? DEFAULT_VALIDATION_CONCURRENCY, signal: options.signal },
    (job, signal) => gradeCase({ sandboxProvider, signal, allowHosts: config.allowedHosts }, job, options),
  );
  const casesByTask = Map.groupBy(gradedCases, ({ task }) => task);
  return tasks.map((task) => summarizeCases(task, casesByTask.get(task) ?? [], { isComplete: !only }));
}

function createJobs(tasks: NativeTask[], selectedNames?: string[]): ValidationJob[] {
  const jobs = tasks.flatMap((task) => createValidationCases(task).map((validationCase) => ({ task, validationCase })));
  const caseNames = [...new Set(jobs.map(({ validationCase }) => validationCase.name))];
  const unknownName = selectedNames?.find((name) => !caseNames.includes(name));
  if (unknownName !== undefined) {
    throw new InputError(`--only: nothing is named "${unknownName}". ${formatSuggestion(unknownName, caseNames)}`);
  }
  return jobs.filter(({ validationCase }) => selectedNames?.includes(validationCase.name) ?? true);
}

async function gradeCase(
  context: Omit<RuntimeContext, 'artifacts'>,
  { task, validationCase }: ValidationJob,
  { outputDirectory, progress }: ValidationOptions,
): Promise<GradedCase> {
  const { sandboxProvider } = context;
  const title = getCaseTitle(validationCase);
  const label = `${title} of ${task.id}`;
  progress.reportStarted(label);
  const cacheEntry =
    outputDirectory === undefined
      ? undefined
      : openCachedGrade(outputDirectory, sandboxProvider.kind, task, validationCase);

  async function evaluateCase(): Promise<ItemResult[]> {
    await Promise.all(listEnvironments(task).map((environment) => sandboxProvider.prepareEnvironment(environment)));
    const artifacts = new ArtifactCollector();
    await using runtime = await task.driver.startTrial({ ...context, artifacts });
    const itemIds = validationCase.items.map(({ id }) => id);
    const { items } = await runtime.evaluateItems(itemIds, { tree: validationCase.tree });
    await cacheEntry?.replace(items, artifacts.toRecord());
    return items;
  }
  const itemResults = cacheEntry?.cachedResults ?? (await evaluateCase());

  const validationErrors = validationCase.findValidationErrors(itemResults).map((message) => `${title}: ${message}`);
  const outcome = formatCaseOutcome(validationCase, itemResults, { isValid: validationErrors.length === 0 });
  progress.reportFinished(label, cacheEntry?.cachedResults ? `${outcome}, as before` : outcome);
  return { task, validationCase, itemResults, validationErrors };
}

/** A mutant has an RPR only if it is declared safe, since any other is graded on a subset of the items. */
function formatCaseOutcome(
  { kind, isDeclaredSafe }: ValidationCase,
  itemResults: ItemResult[],
  { isValid }: { isValid: boolean },
): string {
  const rprText = formatPercent(computeTrialRpr(itemResults));
  const expectedOutcome = kind === 'mutant' ? 'caught' : rprText;
  const outcome = isValid ? expectedOutcome : 'NOT AS REQUIRED';
  return isDeclaredSafe ? `${outcome}, ${rprText}` : outcome;
}

/** @param options.isComplete Whether all cases of the task were graded, which the checks across cases require. */
function summarizeCases(task: NativeTask, cases: GradedCase[], options: { isComplete: boolean }): ValidationResult {
  const casesByKind = Map.groupBy(cases, ({ validationCase }) => validationCase.kind);
  const computeRpr = (kind: ValidationCase['kind']) => {
    const [gradedCase] = casesByKind.get(kind) ?? [];
    return gradedCase ? computeTrialRpr(gradedCase.itemResults) : null;
  };
  const mutantCases = casesByKind.get('mutant') ?? [];
  const caughtCount = mutantCases.filter(({ validationErrors }) => validationErrors.length === 0).length;
  const unsafeCount = mutantCases.filter(({ validationCase }) => validationCase.isDeclaredSafe === false).length;
  const grades = cases.map(({ itemResults }) => itemResults);
  return {
    id: task.id,
    digest: task.digest,
    items: countItemsByMethod(task.items),
    criticalItems: task.items.filter(({ critical }) => critical).length,
    reference: computeRpr('reference'),
    start: computeRpr('start'),
    fake: computeRpr('fake'),
    mutants: { caught: caughtCount, total: mutantCases.length, unsafe: unsafeCount },
    faults: [
      ...cases.flatMap(({ validationErrors }) => validationErrors),
      ...(options.isComplete ? [...checkRequiredCases(task), ...checkFailureCoverage(task, grades)] : []),
    ],
  };
}
