// The checks of `doctor` that run the real programs and requests of a trial, as briefly as possible.
import { randomUUID } from 'node:crypto';
import type { Arm } from '../agents/arm.ts';
import { setDebugRedactor } from '../common/debug-log.ts';
import { InfrastructureError, InputError, redactError } from '../common/errors.ts';
import { getLastLines } from '../common/subprocess.ts';
import type { Judge } from '../grading/judge/judge.ts';
import { Budget } from '../llm/budget.ts';
import { probeModel } from '../llm/client/probe-model.ts';
import { ArtifactCollector } from '../suite/artifact-collector.ts';
import type { Task } from '../suite/task.ts';
import { verifyAgentStarts } from './prepare-run.ts';
import { createRuntimeContext, type TrialContext } from './trial/context.ts';
import { createAgentTarget, runAgent } from './trial/run-agent.ts';

const INSTRUCTION = 'Reply with OK. Use no tool and change no file.\n';
const TIMEOUT_SECONDS = 180;
/** Without a model there is no first response to stop at, so a command that runs for this long counts as started. */
const TIMEOUT_SECONDS_WITHOUT_MODEL = 5;

/**
 * Runs the arm's setup, its MCP handshakes and its agent in the task's image, up to the first model response.
 * @returns A description of the steps that succeeded.
 * @throws the redacted error of the first step that fails.
 */
export async function smokeTestArm(context: Omit<TrialContext, 'runBudget'>, task: Task, arm: Arm): Promise<string> {
  const { credentials, redactor } = context;
  setDebugRedactor(redactor.redactText);
  try {
    await verifyAgentStarts(context, { task, arm });
    const { hasSentRequest } = await runAgentBriefly({ ...context, runBudget: new Budget({}) }, task, arm);
    const steps = [
      ...(arm.tool.setup ? ['its setup ran'] : []),
      ...Object.keys(arm.tool.mcp).map((name) => `the MCP server ${name} responded`),
      'the agent started',
    ];
    const provider = credentials.armProviders.get(arm);
    if (provider && arm.model) {
      if (!hasSentRequest) await probeModel(provider, arm.model.name);
      const request = hasSentRequest ? "the agent's request" : 'a minimal request, although the agent sent none,';
      steps.push(`${arm.model.name} accepts ${request} with the key in ${provider.apiKeyEnvVar}`);
    }
    return steps.join('; ');
  } catch (error) {
    throw redactError(error, redactor.redactText);
  }
}

/**
 * Runs the agent with a trivial instruction and without the task's own scripts. Any failure is thrown, even the agent's
 * own.
 */
async function runAgentBriefly(context: TrialContext, task: Task, arm: Arm): Promise<{ hasSentRequest: boolean }> {
  const artifacts = new ArtifactCollector();
  const runtimeContext = { ...createRuntimeContext(context, artifacts), skipsTaskScripts: true };
  await using runtime = await task.driver.startTrial(runtimeContext);
  const { agentResult, failure, usage } = await runAgent(context, {
    ...createAgentTarget(task, runtime, arm),
    task: { instruction: INSTRUCTION, environment: task.environment },
    timeoutSeconds: arm.model ? TIMEOUT_SECONDS : TIMEOUT_SECONDS_WITHOUT_MODEL,
    artifacts,
    isSmokeTest: true,
  });
  context.signal.throwIfAborted();
  if (failure) throw failure.fatalError ?? new InfrastructureError(failure.reason);
  const notes = agentResult.notes?.join('. ');
  if (agentResult.ending === 'tool-failure') throw new InputError(notes);
  if (agentResult.ending === 'failed') {
    throw new InputError(`${notes}. ${getLastLines(artifacts.readFile('logs/agent.log') ?? '')}`.trim());
  }
  return { hasSentRequest: Boolean(usage?.requests) };
}

/**
 * Sends the judge one query with its real settings.
 * @throws InputError if the response is not a JSON object.
 */
export async function smokeTestJudge(judge: Judge, signal: AbortSignal): Promise<void> {
  // The random id prevents a hit in the judge's response cache.
  const response = await judge.queryJson(`Reply with the JSON object {"id": "${randomUUID()}"}.`, signal, () => {});
  if (!response) throw new InputError('The judge did not respond with a JSON object.');
}
