import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { getAgent } from '../agents/registry.ts';
import { computeDigest } from '../common/digest.ts';
import { InfrastructureError, InputError, redactError } from '../common/errors.ts';
import { writeFileAtomic } from '../common/filesystem.ts';
import { applyPatch, createPatch } from '../common/git/tree-operations.ts';
import { readJsonFile } from '../common/input/json-file.ts';
import { redactPatchedTree } from '../common/redaction.ts';
import type { FileTree } from '../common/tree/file-tree.ts';
import { usageSchema } from '../common/usage.ts';
import { Budget } from '../llm/budget.ts';
import type { Config } from '../runner/config/load-config.ts';
import { createArms } from '../runner/plan/create-arms.ts';
import { createRunDependencies } from '../runner/run-dependencies.ts';
import { createRuntimeContext } from '../runner/trial/context.ts';
import { runAgent } from '../runner/trial/run-agent.ts';
import type { SandboxProvider } from '../sandbox/provider.ts';
import { ArtifactCollector } from '../suite/artifact-collector.ts';
import { createPatchWorkspace } from '../suite/formats/patch-runtime.ts';
import { DEFAULT_AGENT_TIMEOUT_SECONDS, type Task } from '../suite/task.ts';

const JOB_FILE = 'job.json';
const MAX_JOB_FILE_MIB = 256;

/** `spent` has the usage of every attempt. `patch` is in Base64, and is set once the agent has finished. */
const jobRecordSchema = z.object({ spent: z.array(usageSchema), patch: z.string().optional() });

type AgentJob = Pick<Task, 'instruction' | 'repository' | 'environment'>;

/** Runs the configured agent on jobs that are not trials, and so are not graded. */
export interface AgentJobRunner {
  /** The name of the agent's model, or else the id of its arm. */
  name: string;
  /**
   * @returns The repository with the agent's changes, redacted.
   * @throws InfrastructureError if a failure outlasts the retries, or the run's budget is spent.
   */
  runJob(job: AgentJob, signal: AbortSignal): Promise<FileTree>;
}

/**
 * @param cacheDirectory Stores each job's patch, logs and usage. A job is therefore paid for only once, and counts
 * against the budget of every later command.
 * @throws InputError unless `config` has exactly one arm, whose agent is not scripted.
 */
export async function createAgentJobRunner(
  config: Config,
  sandboxProvider: SandboxProvider,
  cacheDirectory: string,
): Promise<AgentJobRunner> {
  const [arm, ...otherArms] = await createArms({ ...config, skill: undefined }, []);
  const agent = arm && getAgent(arm.info.agent);
  if (!arm || !agent || agent.scripted || otherArms.length > 0) {
    throw new InputError('This command needs exactly one agent, which is not scripted. Choose it with --agent.');
  }
  const dependencies = createRunDependencies({ ...config, judge: undefined }, [arm]);
  const { redactor } = dependencies;
  const runBudget = new Budget(config.budget.run);
  for (const cacheKey of existsSync(cacheDirectory) ? readdirSync(cacheDirectory) : []) {
    for (const usage of readJobRecord(join(cacheDirectory, cacheKey)).spent) runBudget.recordUsage(usage);
  }

  return {
    name: arm.info.model ?? arm.info.id,
    async runJob(job, signal) {
      const { instruction, repository, environment } = job;
      // The arm's digest is not used, since it includes the limits, and raising one must not discard a finished job.
      const jobDigest = computeDigest([arm.info.agent, arm.info.model, arm.command, instruction, repository]);
      const jobDirectory = join(cacheDirectory, jobDigest.slice(0, 32));
      const record = readJobRecord(jobDirectory);
      if (record.patch !== undefined) return applyPatch(repository, Buffer.from(record.patch, 'base64'));

      const context = { ...dependencies, config, sandboxProvider, runBudget, signal };
      const artifacts = new ArtifactCollector();
      const workspace = createPatchWorkspace(createRuntimeContext(context, artifacts), {
        task: job,
        imageContent: 'dependencies',
        // A patch that exceeds its size limit is discarded entirely.
        createDiscardMatcher: () => () => true,
      });
      const timeoutSeconds = config.timeoutSeconds ?? DEFAULT_AGENT_TIMEOUT_SECONDS;
      const request = { agent, arm, task: job, workspace, environments: [environment], timeoutSeconds, artifacts };
      const { agentResult, failure, usage = {}, retriedUsage = {} } = await runAgent(context, request);

      const tree = agentResult && !signal.aborted && redactPatchedTree(repository, agentResult.tree, redactor);
      const patch = tree ? (await createPatch(repository, tree)).toString('base64') : undefined;
      artifacts.writeFile(JOB_FILE, JSON.stringify({ spent: [...record.spent, usage, retriedUsage], patch }));
      for (const [path, text] of Object.entries(artifacts.toRecord())) {
        await writeFileAtomic(join(jobDirectory, path), redactor.redactText(text));
      }
      signal.throwIfAborted();
      if (tree) return tree;
      throw redactError(failure?.fatalError ?? new InfrastructureError(failure?.reason), redactor.redactText);
    },
  };
}

function readJobRecord(jobDirectory: string): z.output<typeof jobRecordSchema> {
  const path = join(jobDirectory, JOB_FILE);
  return existsSync(path) ? readJsonFile(path, jobRecordSchema, MAX_JOB_FILE_MIB) : { spent: [] };
}
