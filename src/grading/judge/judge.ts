import { z } from 'zod';
import type { Usage } from '../../common/usage.ts';
import { ResponseTruncatedError } from '../../llm/client/errors.ts';
import { createModelClient, type QueryCall, sumCallUsage } from '../../llm/client/model-client.ts';
import type { ModelClientSettings } from '../../llm/client/settings.ts';
import type { ItemResult } from '../../results/schema.ts';
import { removeAgentIdentifiers } from './agent-identifiers.ts';
import { assertJudgeIsUsable, catchPromptError } from './control-query.ts';
import { evaluateRubric, type JudgeRequest } from './evaluate-rubric.ts';
import { computeJudgeIdentity } from './identity.ts';

export interface JudgeSettings extends ModelClientSettings {
  /** The number of independent verdicts on each item, of which the majority decides. */
  sampleCount: number;
}

interface JudgeResult {
  /** One result for each requested item, in the same order. */
  items: ItemResult[];
  /** The tokens that were billed. A cached response counts as 0. */
  usage: Usage;
  /** The content of the trial's `logs/judge.json`. */
  log: string;
}

/** A model that grades the `llm` items of a rubric. */
export interface Judge {
  /** Identifies the model, the prompts and the settings. Scores of judges with different identities are never compared. */
  identity: string;
  /**
   * Evaluates the items of `request` against its patch. An item that the patch prevents from being judged, such as by its
   * size or its content, has the outcome `error`.
   *
   * @throws {InputError} If the judge is misconfigured, or returns no valid response even for an empty patch.
   * @throws {InfrastructureError} If the provider is unavailable, or every output limit truncates the response.
   */
  evaluateItems(request: JudgeRequest): Promise<JudgeResult>;
  /**
   * Sends a `prompt` that a task's own evaluator provides. It throws the same errors as `evaluateItems`.
   *
   * @param onCall Receives each model call when it ends.
   * @returns The JSON object in the response, or undefined if the judge works but returns none for this prompt.
   */
  queryJson(prompt: string, signal: AbortSignal, onCall: (call: QueryCall) => void): Promise<object | undefined>;
}

/** Creates a judge. It sends no request, and does not use the key, until one of its methods is called. */
export function createJudge(settings: JudgeSettings): Judge {
  const { sampleCount } = settings;
  const model = createModelClient(settings);
  const identity = computeJudgeIdentity(settings, sampleCount);
  return {
    identity,
    async evaluateItems(request) {
      const { removedPaths, ...trees } = removeAgentIdentifiers(request.baseTree, request.patchedTree);
      const calls: QueryCall[] = [];
      const onCall = (call: QueryCall) => {
        calls.push(call);
        request.onCall?.(call);
      };
      const { items, layouts } = await evaluateRubric(model, sampleCount, { ...request, ...trees, onCall });
      const log = JSON.stringify({ identity, items, withheld: removedPaths, layouts, calls }, null, 2);
      return { items, usage: sumCallUsage(calls), log };
    },
    async queryJson(prompt, signal, onCall) {
      const baseQuery = { system: 'Reply with one JSON object.', schema: z.looseObject({}), signal, onCall };
      const result = await model.query({ ...baseQuery, prompt }).catch(catchPromptError);
      if (!(result instanceof Error) && result.responses[0]) return result.responses[0];
      await assertJudgeIsUsable(model, { ...baseQuery, prompt: 'Give an object whose key "ok" has the value true.' });
      if (result instanceof ResponseTruncatedError) throw result;
      return undefined;
    },
  };
}
