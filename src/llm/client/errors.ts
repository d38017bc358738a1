import { NonRetryableError } from '../../common/errors.ts';

/** The provider works, but returns no response to this prompt. A smaller prompt may succeed. */
export class PromptRejectedError extends Error {}

/** The model or a content filter rejected the content of the prompt, so a smaller prompt would not succeed. */
export class ContentRejectedError extends PromptRejectedError {}

/** The model did not stop generating, which the text of a patch can cause. No output limit would have been enough. */
export class RunawayResponseError extends ContentRejectedError {}

/** The highest available output limit truncated a response of ordinary length. */
export class ResponseTruncatedError extends NonRetryableError {}

/** The model responded, but never in the required format. */
export class InvalidResponseError extends Error {}

/** An error that the content or the size of the prompt may have caused. */
export type PromptError = PromptRejectedError | ResponseTruncatedError;

export const isPromptError = (error: unknown): error is PromptError =>
  error instanceof PromptRejectedError || error instanceof ResponseTruncatedError;
