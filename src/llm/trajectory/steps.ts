// Converts the calls of one conversation to ATIF steps.
import { sumUsage } from '../../common/usage.ts';
import type { AssistantMessage, ModelCall, ModelMessage } from '../messages.ts';
import { countPromptTokens, createCallUsage } from '../tokens.ts';
import type { ObservationResult, StepMetrics, TrajectoryStep } from './atif.ts';

type UnnumberedStep = Omit<TrajectoryStep, 'step_id'>;

/** Information on the tool calls of all conversations of a trial, by the id of the tool call. */
export interface ToolCallIndex {
  results: Map<string, string>;
  /** The id of the subagent trajectory that a tool call started. */
  subagentIds: Map<string, string>;
  /** The tool calls that the model generated during the trial. */
  generatedIds: Set<string>;
}

/** Returns the total tokens and cost of `calls`. */
export function computeMetrics(calls: ModelCall[]): StepMetrics {
  const usage = sumUsage(calls.flatMap(({ tokens, costUsd }) => (tokens ? [createCallUsage(tokens, costUsd)] : [])));
  const extra = {
    cache_creation_input_tokens: usage.cacheWriteTokens,
    reasoning_tokens: usage.reasoningTokens,
    uncounted_requests: usage.uncountedRequests,
  };
  return {
    prompt_tokens: usage.inputTokens === undefined ? undefined : countPromptTokens(usage),
    completion_tokens: usage.outputTokens,
    cached_tokens: usage.cachedTokens,
    cost_usd: usage.costUsd,
    extra: Object.values(extra).some((amount) => amount !== undefined) ? extra : undefined,
  };
}

function buildAgentStep({ text, reasoning, toolCalls }: AssistantMessage, index: ToolCallIndex): UnnumberedStep {
  const results = toolCalls.flatMap(({ id }): ObservationResult[] => {
    const content = index.results.get(id);
    const subagentId = index.subagentIds.get(id);
    if (content === undefined && !subagentId) return [];
    const subagentReferences = subagentId ? [{ trajectory_id: subagentId }] : undefined;
    return [{ source_call_id: id, content, subagent_trajectory_ref: subagentReferences }];
  });
  const stepToolCalls = toolCalls.map((call) => ({
    tool_call_id: call.id,
    function_name: call.name,
    arguments: call.arguments,
  }));
  return {
    source: 'agent',
    message: text,
    reasoning_content: reasoning || undefined,
    tool_calls: stepToolCalls.length > 0 ? stepToolCalls : undefined,
    observation: results.length > 0 ? { results } : undefined,
  };
}

function buildInputSteps(messages: ModelMessage[], index: ToolCallIndex): UnnumberedStep[] {
  const steps: UnnumberedStep[] = [];
  for (const message of messages) {
    const lastStep = steps.at(-1);
    if (message.role === 'tool') {
      // The result of a generated tool call is part of the step that contains the call.
      if (!index.generatedIds.has(message.callId)) {
        steps.push({ source: 'system', message: '', observation: { results: [{ content: message.text }] } });
      }
    } else if (message.role === 'assistant') {
      // The model did not generate this message in this trial, so it may be an example. Its tool calls are written as
      // text, since their ids may be missing or already in use.
      const callLines = message.toolCalls.map((call) => `${call.name} ${JSON.stringify(call.arguments)}`);
      steps.push({ source: 'agent', message: [message.text, ...callLines].join('\n').trim(), is_copied_context: true });
    } else if (lastStep?.source === message.role && !lastStep.observation) {
      lastStep.message += `\n\n${message.text}`;
    } else {
      steps.push({ source: message.role, message: message.text });
    }
  }
  return steps;
}

function buildOutputStep(call: ModelCall, index: ToolCallIndex): UnnumberedStep {
  const { response, error, model } = call;
  const extra = error ? { error } : undefined;
  if (!response) return { source: 'system', message: `The model call failed: ${error}`, extra };
  const metrics = computeMetrics([call]);
  return { ...buildAgentStep(response, index), model_name: model, llm_call_count: 1, metrics, extra };
}

/**
 * Returns how many messages at the start of the input of `call` may repeat earlier messages. A retry may repeat all of
 * them, and a new history all but the last. After a response every message is new, even if its text occurred before.
 */
function countRepeatableMessages({ parentId, input }: ModelCall, previousCall: ModelCall | undefined): number {
  if (parentId === previousCall?.parentId) return input.length;
  return parentId === undefined ? input.length - 1 : 0;
}

/** Returns the numbered steps for the `calls` of one conversation, without the messages that a request only repeats. */
export function buildSteps(calls: ModelCall[], index: ToolCallIndex): TrajectoryStep[] {
  const steps: TrajectoryStep[] = [];
  const seenValues = new Set<ModelMessage | string>();
  for (const [callIndex, call] of calls.entries()) {
    const { system, input, timestamp } = call;
    const repeatableCount = countRepeatableMessages(call, calls[callIndex - 1]);
    const newInput = input.filter((message, inputIndex) => inputIndex >= repeatableCount || !seenValues.has(message));
    const newSystemMessages = system
      .filter((text) => !seenValues.has(text))
      .map((text): ModelMessage => ({ role: 'system', text }));
    for (const value of [...system, ...input]) seenValues.add(value);
    for (const step of [...buildInputSteps([...newSystemMessages, ...newInput], index), buildOutputStep(call, index)]) {
      steps.push({ step_id: steps.length + 1, timestamp, ...step });
    }
  }
  return steps;
}
