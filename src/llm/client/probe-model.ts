import { InputError } from '../../common/errors.ts';
import { anthropicProtocol } from '../protocols/anthropic.ts';
import { chatProtocol } from '../protocols/chat-completions.ts';
import { geminiProtocol } from '../protocols/gemini.ts';
import { responsesProtocol } from '../protocols/responses.ts';
import type { ModelProvider } from '../provider.ts';
import { ProviderClient } from './provider-client.ts';
import { describeProviderFailure } from './provider-failure.ts';
import { attemptRequest } from './request-attempt.ts';

const PROBE_PROMPT = 'Reply with OK.';
const PROBE_TIMEOUT_MS = 30_000;

const PROTOCOLS_BY_API = {
  anthropic: [anthropicProtocol],
  openai: [chatProtocol, responsesProtocol],
  gemini: [geminiProtocol],
};

/**
 * Sends a request of a few tokens to `model`, in each protocol of the provider's API until one succeeds.
 *
 * @throws {InputError} If every request fails. The message describes the first failure.
 */
export async function probeModel(provider: ModelProvider, model: string): Promise<void> {
  await using client = new ProviderClient(provider);
  let firstErrorMessage: string | undefined;
  for (const protocol of PROTOCOLS_BY_API[provider.api]) {
    const { path, body } = protocol.buildProbeRequest(model, PROBE_PROMPT);
    const request = { path, headers: {}, body: JSON.stringify(body) };
    const signal = AbortSignal.timeout(PROBE_TIMEOUT_MS);
    const { failure } = await attemptRequest({ client, protocol, request, signal });
    if (!failure) return;
    firstErrorMessage ??= describeProviderFailure(failure, provider, model);
  }
  throw new InputError(firstErrorMessage);
}
