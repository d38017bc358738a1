import { getQualifiedToolName, type ModelCall } from '../messages.ts';
import type { Trajectory, TrajectoryStep } from './atif.ts';
import { collectToolResults, groupConversations } from './conversations.ts';
import { SIZE_LIMIT_NOTICE } from './recorder.ts';
import { buildSteps, computeMetrics, type ToolCallIndex } from './steps.ts';

interface TrajectoryOptions {
  agent: { name: string; version: string; model?: string };
  instruction: string;
  calls: ModelCall[];
}

interface ToolInvocation {
  name: string;
  arguments: unknown;
  /** Undefined if the agent never sent a result to the model. */
  result?: string;
}

/** The maximum number of characters in the indented JSON of a trajectory. */
const MAX_TRAJECTORY_LENGTH = 128 * 2 ** 20;

const getToolCalls = ({ response }: ModelCall) => response?.toolCalls ?? [];
const formatSubagentId = (index: number) => `subagent-${index + 1}`;

function buildToolDefinitions(calls: ModelCall[]): object[] | undefined {
  const offeredTools = [...new Set(calls.map(({ tools }) => tools))].flat();
  const definitions = [...new Map(offeredTools.map((tool) => [getQualifiedToolName(tool), tool]))].map(
    ([name, { description, parameters }]) => ({ type: 'function', function: { name, description, parameters } }),
  );
  return definitions.length > 0 ? definitions : undefined;
}

function computeFinalMetrics(calls: ModelCall[], steps: TrajectoryStep[]): Trajectory['final_metrics'] {
  const metrics = computeMetrics(calls);
  return {
    total_prompt_tokens: metrics.prompt_tokens,
    total_completion_tokens: metrics.completion_tokens,
    total_cached_tokens: metrics.cached_tokens,
    total_cost_usd: metrics.cost_usd,
    total_steps: steps.length,
    extra: metrics.extra,
  };
}

/** Agents truncate long output inside a surrogate pair, and strict JSON parsers reject the lone surrogate. */
function replaceLoneSurrogates(json: string): string {
  const escapePattern = /(\\\\)|\\ud[89a-f][0-9a-f]{2}/g;
  return json.replace(escapePattern, (_, escapedBackslash?: string) => escapedBackslash ?? '\uFFFD');
}

function buildFullTrajectory({ agent: { name, version, model }, instruction, calls }: TrajectoryOptions): Trajectory {
  const header = { schema_version: 'ATIF-v1.8', agent: { name, version, model_name: model } } as const;
  const conversations = groupConversations(calls, instruction);
  const [mainConversation, ...subagentConversations] = conversations;
  if (!mainConversation) return { ...header, steps: [{ step_id: 1, source: 'user', message: instruction }] };

  const toolCallIndex: ToolCallIndex = {
    results: collectToolResults(conversations),
    subagentIds: new Map(
      subagentConversations.flatMap(({ launchingCall }, index) =>
        launchingCall ? [[launchingCall.id, formatSubagentId(index)]] : [],
      ),
    ),
    generatedIds: new Set(calls.flatMap(getToolCalls).map(({ id }) => id)),
  };
  const convertConversation = (conversationCalls: ModelCall[], callsInMetrics = conversationCalls): Trajectory => {
    const steps = buildSteps(conversationCalls, toolCallIndex);
    const agent = { ...header.agent, tool_definitions: buildToolDefinitions(conversationCalls) };
    return { ...header, agent, steps, final_metrics: computeFinalMetrics(callsInMetrics, steps) };
  };
  const subagentTrajectories = subagentConversations.map((conversation, index) => ({
    trajectory_id: formatSubagentId(index),
    ...convertConversation(conversation.calls),
  }));
  return {
    ...convertConversation(mainConversation.calls, calls),
    subagent_trajectories: subagentTrajectories.length > 0 ? subagentTrajectories : undefined,
  };
}

/**
 * Converts the calls of a trial to ATIF v1.8. The token and cost totals of the root include its subagents.
 *
 * Text that the recorder stores once is repeated in each conversation, so the JSON can exceed `maxLength` characters or
 * the maximum length of a string. The trajectory then has only the instruction, a notice and the totals.
 */
export function buildTrajectory(options: TrajectoryOptions, maxLength = MAX_TRAJECTORY_LENGTH): Trajectory {
  try {
    const json = JSON.stringify(buildFullTrajectory(options), null, 2);
    if (json.length <= maxLength) return JSON.parse(replaceLoneSurrogates(json));
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
  }
  const emptyTrajectory = buildFullTrajectory({ ...options, calls: [] });
  const steps: TrajectoryStep[] = [
    ...emptyTrajectory.steps,
    { step_id: 2, source: 'system', message: SIZE_LIMIT_NOTICE },
  ];
  return { ...emptyTrajectory, steps, final_metrics: computeFinalMetrics(options.calls, steps) };
}

/** Returns each tool call in the `calls` of a trial once, including those of subagents. */
export function listToolCalls(calls: ModelCall[]): ToolInvocation[] {
  const results = collectToolResults(groupConversations(calls));
  // After a failed response, an agent retries and does not run the tool calls of the partial response.
  return calls
    .flatMap((call) => getToolCalls(call).filter(({ id }) => !call.error || results.has(id)))
    .map((toolCall) => ({ name: toolCall.name, arguments: toolCall.arguments, result: results.get(toolCall.id) }));
}
