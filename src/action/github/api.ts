import * as core from '@actions/core';
import { getErrorMessage, getErrorOwner, InfrastructureError } from '../../common/errors.ts';
import { createGitHubClient } from '../../common/github-client.ts';

/**
 * Rethrows an error of a GitHub client library as an InfrastructureError. The libraries report failed requests as plain
 * errors or their own classes, so a TypeError, RangeError or ReferenceError remains an internal error.
 */
export function throwRequestError(error: unknown): never {
  const isDefect = [TypeError, RangeError, ReferenceError].some((errorClass) => error instanceof errorClass);
  if (isDefect || getErrorOwner(error) === 'configuration') throw error;
  throw new InfrastructureError(getErrorMessage(error), { cause: error });
}

/** Creates a REST client whose failed requests throw an InfrastructureError. */
export function createRestClient(token: string) {
  const octokit = createGitHubClient(token, core.info);
  octokit.hook.error('request', throwRequestError);
  return octokit;
}

/** Returns the HTTP status of an error that a client of `createRestClient` threw. */
export const getResponseStatus = (error: unknown) => (error as { cause?: { status?: number } }).cause?.status;
