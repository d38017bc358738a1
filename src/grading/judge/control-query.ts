// Decides whether the judge or the agent's text is the cause when a query gets no valid response.
import { InputError } from '../../common/errors.ts';
import { isPromptError, type PromptError } from '../../llm/client/errors.ts';
import type { ModelClient, ModelQuery } from '../../llm/client/model-client.ts';

/** Returns `error` if the prompt may have caused it, and rethrows it otherwise. */
export function catchPromptError(error: unknown): PromptError {
  if (isPromptError(error)) return error;
  throw error;
}

/**
 * Sends `controlQuery`, which must contain none of the agent's text, bypassing the cache.
 *
 * @throws {InputError} If it gets no valid response either, which shows that the judge is unusable.
 */
export async function assertJudgeIsUsable<Response>(
  model: ModelClient,
  controlQuery: ModelQuery<Response>,
): Promise<void> {
  let lastResponseText = '';
  const result = await model
    .query({
      ...controlQuery,
      skipCache: true,
      onCall(call) {
        lastResponseText = call.text;
        controlQuery.onCall?.(call);
      },
    })
    .catch(catchPromptError);
  const summary = `The judge ${model.name} returns no valid response even without the agent's code`;
  if (result instanceof Error) throw new InputError(`${summary}: ${result.message}`, { cause: result });
  if (result.validationErrors.length === 0) return;
  const excerpt = JSON.stringify(lastResponseText.slice(0, 200));
  throw new InputError(`${summary}: ${result.validationErrors[0]} Its response began: ${excerpt}`);
}
