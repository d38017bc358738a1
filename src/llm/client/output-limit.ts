import { isObject, type JsonObject } from '../../common/json.ts';

/** The two names of the output limit in Chat Completions. Many providers accept only one. */
const CHAT_LIMIT_PARAMETERS = ['max_tokens', 'max_completion_tokens'];
const LIMIT_PARAMETERS = [...CHAT_LIMIT_PARAMETERS, 'max_output_tokens'];

const UNSUPPORTED_PARAMETER_PATTERN =
  /unsupported|not (supported|permitted|allowed)|unrecogni[sz]ed|unknown|unexpected|extra_forbidden|deprecated/i;
/** Captures the maximum in `[1, 8192]`, `at most 8192`, `less than or equal to 8192` and `max_tokens: 32000 > 8192`. */
const MAXIMUM_PATTERN = /(?:\[1, ?|at most |less than or equal to `?|<= ?|max_tokens: \d+ > )(\d+)/;

const isChatPath = (path: string) => path === '/chat/completions';

/** Learns from a provider's rejections which name and value of the output limit it accepts, and rewrites requests. */
export class OutputLimitAdapter {
  #chatParameter?: string;
  #maxTokens = Infinity;

  /** Returns `body`, a request for `path`, in the form that the provider is known to accept. */
  rewriteBody(path: string, body: string): string {
    if (!this.#chatParameter && this.#maxTokens === Infinity) return body;
    const request: JsonObject = JSON.parse(body);
    for (const name of LIMIT_PARAMETERS) {
      const limit = request[name];
      if (typeof limit !== 'number') continue;
      delete request[name];
      request[(isChatPath(path) && this.#chatParameter) || name] = Math.min(limit, this.#maxTokens);
    }
    // Anthropic's API requires a thinking budget below the output limit.
    if (isObject(request.thinking) && Number(request.thinking.budget_tokens) >= this.#maxTokens) {
      request.thinking.budget_tokens = this.#maxTokens - 1;
    }
    return JSON.stringify(request);
  }

  /**
   * Records what `errorBody`, the provider's response to `sentBody`, says about the output limit.
   *
   * @returns Whether a rewritten request may succeed.
   */
  learnFromRejection(path: string, sentBody: string, errorBody: string): boolean {
    const request: JsonObject = JSON.parse(sentBody);
    const name = LIMIT_PARAMETERS.find((candidate) => typeof request[candidate] === 'number');
    // Some providers translate the request, and their error uses the translated name of the parameter.
    if (!name || !LIMIT_PARAMETERS.some((candidate) => errorBody.includes(candidate))) return false;
    // Servers written in Go escape these characters in JSON.
    const message = errorBody.replaceAll('\\u003c', '<').replaceAll('\\u003e', '>');
    const maximum = Number(MAXIMUM_PATTERN.exec(message)?.[1]);
    if (maximum > 0 && maximum < Number(request[name])) {
      this.#maxTokens = maximum;
      return true;
    }
    if (!isChatPath(path) || !message.includes(name) || !UNSUPPORTED_PARAMETER_PATTERN.test(message)) return false;
    // The provider has already rejected the other name, so switching back cannot succeed.
    if (this.#chatParameter === name) return false;
    this.#chatParameter = CHAT_LIMIT_PARAMETERS.find((candidate) => candidate !== name);
    return true;
  }
}
