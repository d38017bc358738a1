import type { JsonObject } from '../../common/json.ts';
import type { ProviderRequest } from '../client/provider-client.ts';
import { isInvalidRequest, isTransientFailure, type ProviderFailure } from '../client/provider-failure.ts';
import type { ModelCall } from '../messages.ts';
import type { ModelProtocol } from '../protocols/protocol.ts';

/** About 100,000 tokens. No agent CLI adds this many characters to its conversation in one step. */
const MAX_GROWTH_LENGTH = 400_000;

/**
 * The roles of a request, in ascending order of importance.
 *
 * - `auxiliary`: a request without tools, such as for a title, from an agent that works through tools.
 * - `secondary`: another conversation, such as a subagent's, or a request from a command that the model ran.
 * - `primary`: the agent program's first request, or the next step of that conversation.
 */
const REQUEST_ROLES = ['auxiliary', 'secondary', 'primary'] as const;

export interface AgentRequest {
  protocol: ModelProtocol;
  providerRequest: ProviderRequest;
  role: (typeof REQUEST_ROLES)[number];
}

interface FailedRequest {
  request: AgentRequest;
  failure: ProviderFailure;
  failedAt: number;
  /** Whether the agent received the failure or waited long for it, as opposed to disconnecting early. */
  hasAffectedAgent: boolean;
}

/** Sends a request of the agent again, and returns its failure. With `shouldRetry`, a transient failure is retried. */
type ResendRequest = (request: AgentRequest, options: { shouldRetry: boolean }) => Promise<ProviderFailure | undefined>;

const getRank = ({ role }: AgentRequest) => REQUEST_ROLES.indexOf(role);

/** Whether the content of a request cannot explain `failure`. A 400 may quote the agent, so its wording is not trusted. */
const isCapacityFailure = (failure: ProviderFailure) =>
  isTransientFailure(failure) ||
  failure.cause === 'account-limit' ||
  (failure.cause === 'credit' && [402, 429].includes(failure.status ?? 402));

const markAsTransient = (failure: ProviderFailure): ProviderFailure => ({ ...failure, cause: 'unavailable' });

const getNumericParameters = (body: JsonObject) =>
  new Map(Object.entries(body).flatMap(([name, value]) => (typeof value === 'number' ? [[name, value]] : [])));

/**
 * Decides whether the provider or the agent caused a failed request, using only the agent's own requests.
 *
 * Until a primary request has succeeded, the model has had no influence, so the agent owns no failure. After that, the
 * last successful primary request is the control: if it still succeeds while another request still fails, then the
 * content of that other request is the cause.
 */
export class ProviderHealthMonitor {
  successCount = 0;
  readonly #resendRequest: ResendRequest;
  readonly #agentUsesTools: boolean;
  #controlRequest?: AgentRequest;
  #pendingControlCheck?: Promise<ProviderFailure | undefined>;
  /** The most important failure from which the agent has not recovered with a successful request. */
  #unrecoveredFailure?: FailedRequest;
  /** The length of each request of the primary conversation, by the id of its call. */
  readonly #primaryLengths = new Map<number | undefined, number>();
  #primaryParameters = new Map<string, number>();

  /** @param agentUsesTools Whether every request of the agent's primary conversation offers tools. */
  constructor(resendRequest: ResendRequest, agentUsesTools: boolean) {
    this.#resendRequest = resendRequest;
    this.#agentUsesTools = agentUsesTools;
  }

  /** Whether a primary request has succeeded. */
  get hasSucceeded(): boolean {
    return this.#controlRequest !== undefined;
  }

  /** Returns the role of the request that was recorded as `call`, whose serialized `body` has `length` characters. */
  classifyRequest({ id, parentId, tools }: ModelCall, body: JsonObject, length: number): AgentRequest['role'] {
    if (this.#agentUsesTools && tools.length === 0) return 'auxiliary';
    const parameters = getNumericParameters(body);
    if (this.hasSucceeded) {
      // A larger `max_tokens` or `n`, or a huge message, would let an agent exceed the account's limits on purpose.
      const isWithinParameters = [...parameters].every(
        ([name, value]) => value <= (this.#primaryParameters.get(name) ?? 0),
      );
      const parentLength = this.#primaryLengths.get(parentId);
      if (parentLength === undefined || !isWithinParameters) return 'secondary';
      this.#primaryLengths.set(id, length);
      return length - parentLength <= MAX_GROWTH_LENGTH ? 'primary' : 'secondary';
    }
    this.#primaryParameters = parameters;
    this.#primaryLengths.set(id, length);
    return 'primary';
  }

  /** Records that `request` succeeded. `sentAt` is the value of `performance.now()` when it was sent. */
  recordSuccess(request: AgentRequest, sentAt: number): void {
    this.successCount++;
    if (request.role === 'primary') this.#controlRequest = request;
    const previous = this.#unrecoveredFailure;
    if (!previous || (request.role === 'auxiliary' && previous.request.role !== 'auxiliary')) return;
    const hasRecovered = sentAt > previous.failedAt || getRank(request) > getRank(previous.request);
    if (hasRecovered) this.#unrecoveredFailure = undefined;
  }

  /** Records that `request` failed, unless a more important request has an unrecovered failure of the provider. */
  recordFailure(request: AgentRequest, failure: ProviderFailure, hasAffectedAgent: boolean): void {
    const previous = this.#unrecoveredFailure;
    if (previous && getRank(previous.request) > getRank(request) && !isInvalidRequest(previous.failure)) return;
    this.#unrecoveredFailure = { request, failure, failedAt: performance.now(), hasAffectedAgent };
  }

  /**
   * Attributes a `failure` that persisted through all retries while the agent is still waiting.
   *
   * @returns The failure that must stop the trial, or undefined if the agent is to handle it.
   */
  async attributePersistentFailure(
    request: AgentRequest,
    failure: ProviderFailure,
  ): Promise<ProviderFailure | undefined> {
    if (this.#isAttributableWithoutControl(request, failure)) return request.role === 'auxiliary' ? undefined : failure;
    return this.#checkControlRequest();
  }

  /**
   * Attributes the failure, if any, from which the agent had not recovered when it ended.
   *
   * @returns The failure that prevents grading the trial, or undefined if there is none or the agent caused it.
   */
  async attributeUnrecoveredFailure(): Promise<ProviderFailure | undefined> {
    if (!this.#unrecoveredFailure) return undefined;
    const { request, failure, hasAffectedAgent } = this.#unrecoveredFailure;
    if (this.#isAttributableWithoutControl(request, failure)) {
      if (hasAffectedAgent && !isInvalidRequest(failure)) return failure;
      const repeatedFailure = await this.#resendRequest(request, { shouldRetry: true });
      if (repeatedFailure) return this.hasSucceeded && isInvalidRequest(repeatedFailure) ? undefined : repeatedFailure;
      return hasAffectedAgent ? markAsTransient(failure) : undefined;
    }
    if (failure.cause === 'context') return undefined;
    const controlFailure = await this.#checkControlRequest();
    if (controlFailure || !hasAffectedAgent || isInvalidRequest(failure)) return controlFailure;
    return (await this.#resendRequest(request, { shouldRetry: false })) ? undefined : markAsTransient(failure);
  }

  #isAttributableWithoutControl({ role }: AgentRequest, failure: ProviderFailure): boolean {
    return !this.hasSucceeded || (role === 'primary' && isCapacityFailure(failure));
  }

  /** Resends the control request and returns its failure. Concurrent callers share one check, since it is billed. */
  async #checkControlRequest(): Promise<ProviderFailure | undefined> {
    if (!this.#controlRequest) return undefined;
    this.#pendingControlCheck ??= this.#resendRequest(this.#controlRequest, { shouldRetry: true }).finally(() => {
      this.#pendingControlCheck = undefined;
    });
    return this.#pendingControlCheck;
  }
}
