// Groups the recorded calls of a trial into the conversations of the agent and of its subagents.
import { getQualifiedToolName, type ModelCall, type ToolCall } from '../messages.ts';

interface Conversation {
  /** In the order of their requests. */
  calls: [ModelCall, ...ModelCall[]];
  /** The tool call that started this conversation as a subagent, if that is known. */
  launchingCall?: ToolCall;
}

/** Matches the names of the tool arguments in which agents pass a prompt to a subagent. */
const SUBAGENT_PROMPT_ARGUMENT_PATTERN = /^(prompt|message|task|objective|request|instructions?)$/;

const getLastCall = ({ calls }: Conversation) => calls.at(-1) ?? calls[0];
const offersTools = ({ calls }: Conversation) => calls.some(({ tools }) => tools.length > 0);
const hasUserText = (call: ModelCall, text: string) =>
  call.input.some((message) => message.role === 'user' && message.text.includes(text.trim()));

/** Returns the candidate whose scores are lexicographically highest. The earliest candidate wins a tie. */
function findBest<Candidate>(
  candidates: Candidate[],
  getScores: (candidate: Candidate) => (number | boolean)[],
): Candidate | undefined {
  const compareDescending = (first: number[], second: number[]) =>
    first.map((score, index) => (second[index] ?? 0) - score).find(Boolean) ?? 0;
  const scoredCandidates = candidates.map((candidate) => ({ candidate, scores: getScores(candidate).map(Number) }));
  return scoredCandidates.sort((first, second) => compareDescending(first.scores, second.scores))[0]?.candidate;
}

/** Maps each call that is the first to contain the subagent prompt of an earlier tool call to that tool call. */
function findLaunchingCalls(
  calls: ModelCall[],
  canStartSubagent: (call: ModelCall) => boolean,
): Map<ModelCall, ToolCall> {
  const launchingCalls = new Map<ModelCall, ToolCall>();
  const unmatchedPrompts = new Map<ToolCall, string[]>();
  for (const call of calls) {
    const matches = canStartSubagent(call)
      ? [...unmatchedPrompts].filter(([, prompts]) => prompts.some((prompt) => hasUserText(call, prompt)))
      : [];
    // The longest match wins, since one prompt may be a substring of another.
    const [launchingCall] = findBest(matches, ([, prompts]) => [prompts.join('').length]) ?? [];
    if (launchingCall && unmatchedPrompts.delete(launchingCall)) launchingCalls.set(call, launchingCall);
    for (const toolCall of call.response?.toolCalls ?? []) {
      const prompts = Object.entries(toolCall.arguments).flatMap(([name, value]) =>
        SUBAGENT_PROMPT_ARGUMENT_PATTERN.test(name) && typeof value === 'string' && value.trim() ? [value] : [],
      );
      if (prompts.length > 0) unmatchedPrompts.set(toolCall, prompts);
    }
  }
  return launchingCalls;
}

const areElementsIdentical = <Element>(first: Element[], second: Element[]) =>
  first.length === second.length && first.every((element, index) => element === second[index]);

/** The recorder interns equal values, so they can be compared by identity. */
function hasSameRequest(first: ModelCall, second: ModelCall): boolean {
  return (
    areElementsIdentical(first.input, second.input) &&
    areElementsIdentical(first.system, second.system) &&
    first.tools === second.tools
  );
}

/**
 * Splits the tree of `calls` into chains. At a fork, the branch that ends last continues the parent's chain, unless it
 * is a subagent. Each other branch starts a new chain. A retry joins the chain of the request that it repeats.
 */
function splitIntoChains(calls: ModelCall[]): Conversation[] {
  const callsInReverse = calls.toReversed();
  const childrenByParentId = Map.groupBy(callsInReverse, ({ parentId }) => parentId);
  const lastDescendantIds = new Map<number | undefined, number>();
  for (const { id, parentId } of callsInReverse) {
    const lastId = lastDescendantIds.get(id) ?? id;
    lastDescendantIds.set(id, lastId).set(parentId, Math.max(lastId, lastDescendantIds.get(parentId) ?? 0));
  }
  const getSiblings = (call: ModelCall) => childrenByParentId.get(call.parentId) ?? [];
  const launchingCalls = findLaunchingCalls(
    calls,
    (call) => call.parentId === undefined || getSiblings(call).length > 1,
  );
  const successorsByParentId = new Map(
    [...childrenByParentId].map(([parentId, children]) => [
      parentId,
      findBest(children, (call) => [!launchingCalls.has(call), lastDescendantIds.get(call.id) ?? 0]),
    ]),
  );

  const chainsByCallId = new Map<number, Conversation>();
  const findExistingChain = (call: ModelCall) => {
    if (launchingCalls.has(call)) return undefined;
    const successor = successorsByParentId.get(call.parentId);
    if (call.parentId !== undefined && successor && hasSameRequest(call, successor)) {
      return chainsByCallId.get(call.parentId);
    }
    const retriedCall = getSiblings(call).find((sibling) => sibling.id < call.id && hasSameRequest(call, sibling));
    return retriedCall && chainsByCallId.get(retriedCall.id);
  };
  for (const call of calls) {
    const chain = findExistingChain(call);
    chain?.calls.push(call);
    chainsByCallId.set(call.id, chain ?? { calls: [call], launchingCall: launchingCalls.get(call) });
  }
  return [...new Set(chainsByCallId.values())];
}

/** An agent is identified by its tools if it has any, since its system prompt may contain the time or the git status. */
function getAgentSignatures({ calls }: Conversation): Set<string> {
  return new Set(
    calls.map(({ tools, system }) => (tools.length > 0 ? tools.map(getQualifiedToolName) : system).join()),
  );
}

/** Whether the agent of `previous` continues in `next` with a new history, as after compaction or in a new turn. */
function isContinuation(next: Conversation, previous: Conversation): boolean {
  if (next.launchingCall || getLastCall(previous).id > next.calls[0].id) return false;
  return !getAgentSignatures(previous).isDisjointFrom(getAgentSignatures(next));
}

/**
 * Groups the `calls` of a trial into conversations.
 *
 * @param instruction The task's instruction, which helps to identify the main conversation.
 * @returns The main conversation, followed by the others in the order in which they started.
 */
export function groupConversations(calls: ModelCall[], instruction = ''): Conversation[] {
  const chains = splitIntoChains(calls.toSorted((first, second) => first.id - second.id));
  // A request for a title contains the instruction too, but offers no tools.
  const mainConversation = findBest(chains, (chain) => [
    !chain.launchingCall,
    offersTools(chain),
    hasUserText(chain.calls[0], instruction),
    !offersTools(chain) && chain.calls.length > 1,
  ]);
  if (!mainConversation) return [];
  const conversations = [mainConversation];
  const conversationsByLastCallId = new Map<number, Conversation>();
  for (const chain of chains) {
    if (chain === mainConversation) continue;
    // Subagents of one type have the same signature, so one continues another only if no call came between them.
    const adjacent = offersTools(chain) ? conversationsByLastCallId.get(chain.calls[0].id - 1) : undefined;
    const previous = [mainConversation, adjacent].find((candidate) => candidate && isContinuation(chain, candidate));
    if (previous) previous.calls.push(...chain.calls);
    else conversations.push(chain);
    conversationsByLastCallId.set(getLastCall(chain).id, previous ?? chain);
  }
  return conversations;
}

/**
 * Returns the text of each tool result by the id of its call. The first request that has a result for an id wins, since
 * a subagent that inherits the history receives a placeholder for the result of the call that started it.
 */
export function collectToolResults(conversations: Conversation[]): Map<string, string> {
  const results = new Map<string, string>();
  for (const { input } of conversations.flatMap(({ calls }) => calls)) {
    const newResults = input.filter((message) => message.role === 'tool').filter(({ callId }) => !results.has(callId));
    for (const { callId, text } of newResults) {
      results.set(callId, results.has(callId) ? `${results.get(callId)}\n${text}` : text);
    }
  }
  return results;
}
