import { existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import { computeDigest } from '../../common/digest.ts';
import { getErrorMessage, InfrastructureError, isInfrastructureError } from '../../common/errors.ts';
import { isRemoteUrl, runGit } from '../../common/git/commands.ts';
import { createCommitReader } from '../../common/git/commit-reader.ts';
import { createSlug } from '../../common/strings.ts';
import type { Config } from '../../runner/config/load-config.ts';
import { createSandboxProvider } from '../../runner/prepare-run.ts';
import type { ProgressReporter } from '../../runner/progress.ts';
import { createAgentJobRunner } from '../agent-job-runner.ts';
import type { MineOutputConfig } from './draft-task.ts';
import {
  type CandidateRejection,
  type CandidateStatus,
  type FunnelRow,
  readCandidateStatuses,
  writeFunnel,
} from './funnel.ts';
import { type Candidate, listCommitCandidates, openRepository } from './git-history.ts';
import { detectRecipe, loadRecipe, type Recipe } from './recipe.ts';
import { createCandidateScreener, type ScreenedCandidate } from './screen-candidates.ts';
import { type VerificationContext, verifyCandidate } from './verify-candidate.ts';

/** Mining stops after this many consecutive build failures, unless it has already produced a task. */
const MAX_CONSECUTIVE_BUILD_FAILURES = 3;
/** Mining stops after this many consecutive infrastructure errors. A single one can be due to a dead host in one commit. */
const MAX_CONSECUTIVE_OUTAGES = 3;
/** Increment it when the rules for rejecting a candidate change, so that stored statuses are not reused. */
const STATUS_VERSION = 2;
const NOT_VERIFIED: CandidateRejection = { at: 'tried', reason: 'was not tried' };

interface MineOptions {
  /** The directory or URL of the repository. */
  source: string;
  outputDirectory: string;
  /** A repository on GitHub, as `OWNER/NAME`. If it is set, the candidates are its pull requests instead of commits. */
  github?: string;
  /** Older candidates are rejected. */
  since: Date;
  /** The number of tasks at which mining stops, including those that are already in `outputDirectory`. */
  limit: number;
  /** How many times the tests are run both with and without each change. */
  repeats: number;
  /** The name of a bundled recipe, or the directory of a custom one. By default the recipe is detected. */
  recipe?: string;
  /** Overrides the recipe's test command. */
  testCommand?: string;
  /** Whether the config's agent may repair a recipe that fails. */
  shouldRepairRecipes: boolean;
  signal: AbortSignal;
  progress: ProgressReporter;
}

interface ScreeningResult {
  status: CandidateStatus;
  /** It is set if the candidate's tests still have to be run. */
  pendingCandidate?: ScreenedCandidate;
}

/**
 * Writes a task for each candidate that passes every step of the funnel, newest first. It resumes an earlier run in the
 * same output directory.
 *
 * @throws {InputError} If the repository, the recipe or the config is invalid.
 * @throws {InfrastructureError} If an outage left candidates unverified, and fewer than `options.limit` tasks exist.
 */
export async function mineTasks(config: Config, options: MineOptions): Promise<FunnelRow[]> {
  const { source, outputDirectory, repeats, signal, progress } = options;
  const repositoryDirectory = await openRepository(source);
  const recipe = await loadInitialRecipe(repositoryDirectory, options);
  const candidates = await listCandidates(repositoryDirectory, config.env, options);
  const sandboxProvider = await createSandboxProvider(config, [], progress.logMessage);
  const repairRunner = options.shouldRepairRecipes
    ? await createAgentJobRunner(config, sandboxProvider, join(outputDirectory, '.repairs'))
    : undefined;
  const outputConfig = createOutputConfig(repositoryDirectory, options);
  const context = { outputConfig, sandboxProvider, repairRunner, repeatCount: repeats, signal };
  const screeningResults = await screenCandidates(candidates, repositoryDirectory, recipe, options);
  return verifyPendingCandidates(context, screeningResults, recipe, options);
}

async function loadInitialRecipe(repositoryDirectory: string, options: MineOptions): Promise<Recipe> {
  const headCommit = await runGit(['rev-parse', 'HEAD'], { cwd: repositoryDirectory });
  const recipe = options.recipe
    ? loadRecipe(options.recipe)
    : detectRecipe(createCommitReader()(repositoryDirectory, headCommit));
  return { ...recipe, runner: { ...recipe.runner, run: options.testCommand ?? recipe.runner.run } };
}

async function listCandidates(
  repositoryDirectory: string,
  env: NodeJS.ProcessEnv,
  { github, since, progress }: MineOptions,
): Promise<Candidate[]> {
  if (!github) return listCommitCandidates(repositoryDirectory);
  // GitHub's client is slow to load.
  const { fetchPullRequestCandidates } = await import('./pull-requests.ts');
  return fetchPullRequestCandidates(github, { repositoryDirectory, env, since, logMessage: progress.logMessage });
}

function createOutputConfig(
  repositoryDirectory: string,
  { source, github, outputDirectory }: MineOptions,
): MineOutputConfig {
  // A URL may contain a token, and the tasks are meant to be committed.
  const repository = isRemoteUrl(source) ? source.replace(/^(https?:\/\/)[^/]*@/, '$1') : repositoryDirectory;
  return { outputDirectory, repository, taskIdPrefix: `mined/${createSlug(basename(github ?? repository, '.git'))}` };
}

/** Applies the steps that run no tests, and reuses the tasks and the rejections of an earlier run. */
async function screenCandidates(
  candidates: Candidate[],
  repositoryDirectory: string,
  recipe: Recipe,
  { outputDirectory, since, repeats }: MineOptions,
): Promise<ScreeningResult[]> {
  const screenCandidate = createCandidateScreener(repositoryDirectory, recipe, since);
  const storedRejections = new Map(readCandidateStatuses(outputDirectory).map(({ key, dropped }) => [key, dropped]));
  return Array.fromAsync(candidates, async (candidate): Promise<ScreeningResult> => {
    const { name, title, base, commit } = candidate;
    const outcome = await screenCandidate(candidate);
    if ('at' in outcome) return { status: { name, title, dropped: outcome } };
    if (existsSync(join(outputDirectory, name))) return { status: { name, title } };
    const cacheKey = computeDigest([STATUS_VERSION, base, commit, recipe, repeats]).slice(0, 24);
    const rejection = storedRejections.get(cacheKey) ?? NOT_VERIFIED;
    // A failed build may have had a transient cause, so it is retried.
    const isPending = rejection.at === 'tried' || rejection.at === 'builds';
    return {
      status: { name, title, key: cacheKey, dropped: rejection },
      pendingCandidate: isPending ? outcome : undefined,
    };
  });
}

/** Verifies one candidate at a time, each with the last recipe that produced a task, and stores the progress. */
async function verifyPendingCandidates(
  context: VerificationContext,
  screeningResults: ScreeningResult[],
  initialRecipe: Recipe,
  { outputDirectory, limit, progress }: MineOptions,
): Promise<FunnelRow[]> {
  const statuses = screeningResults.map(({ status }) => status);
  const countTasks = () => statuses.filter(({ dropped }) => !dropped).length;
  let recipe = initialRecipe;
  let consecutiveBuildFailureCount = 0;
  let consecutiveOutageCount = 0;
  let lastOutage: unknown;

  progress.addPendingJobs(screeningResults.filter(({ pendingCandidate }) => pendingCandidate).length);
  for (const [index, { status, pendingCandidate: candidate }] of screeningResults.entries()) {
    if (!candidate) continue;
    const taskCount = countTasks();
    if (taskCount >= limit || consecutiveOutageCount === MAX_CONSECUTIVE_OUTAGES) break;
    if (taskCount === 0 && consecutiveBuildFailureCount === MAX_CONSECUTIVE_BUILD_FAILURES) {
      progress.logMessage(
        `The recipe has failed ${MAX_CONSECUTIVE_BUILD_FAILURES} times. funnel.json has the errors. ` +
          'Pass another --recipe, or an --agent to repair it.',
      );
      break;
    }
    await writeFunnel(outputDirectory, statuses);
    progress.reportStarted(candidate.name);
    try {
      const { rejection, workingRecipe } = await verifyCandidate(context, candidate, recipe);
      statuses[index] = { ...status, dropped: rejection };
      recipe = workingRecipe ?? recipe;
      consecutiveOutageCount = 0;
      consecutiveBuildFailureCount = rejection?.at === 'builds' ? consecutiveBuildFailureCount + 1 : 0;
      progress.reportFinished(candidate.name, rejection?.reason ?? 'written as a task');
    } catch (error) {
      if (context.signal.aborted || !isInfrastructureError(error)) throw error;
      statuses[index] = { ...status, dropped: NOT_VERIFIED };
      lastOutage = error;
      consecutiveOutageCount++;
      progress.reportFinished(candidate.name, `infrastructure error: ${getErrorMessage(error)}`);
    }
  }

  const funnel = await writeFunnel(outputDirectory, statuses);
  if (lastOutage === undefined || countTasks() >= limit) return funnel;
  const summary = `An infrastructure error left changes untried. Run mine again with --out ${outputDirectory} to try them.`;
  throw new InfrastructureError(`${summary}\n${getErrorMessage(lastOutage)}`, { cause: lastOutage });
}
