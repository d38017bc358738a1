// Keeps secrets out of the job's log, outputs, artifacts and comments. Like the runner's masks, the registered secrets
// belong to the whole process, so that the handler of an uncaught exception can redact them too.
import * as core from '@actions/core';
import { InputError } from '../common/errors.ts';
import { createRedactor, findSecretsInEnv, type Redactor } from '../common/redaction.ts';
import { getRunnerTempPath } from './github/workflow-run.ts';

/** A shorter value occurs in numbers and paths by chance. It is also rejected as a tool's secret. */
const MIN_MASK_LENGTH = 6;

const maskedValues: string[] = [];
const redactors: Redactor[] = [];

/** Returns whether `value` can be a substring of the output `matrix`, `shards`, `more` or `verdict`. */
function canOccurInOutputs(value: string): boolean {
  const normalizedValue = value.replace(/\d{1,3}/g, '0').replace(/,0(?=,|]|$)/g, '');
  const outputs = ['{"shard":[0,]}', '{"shard":[0]}', 'true', 'false', 'pass', 'regression', 'inconclusive'];
  return outputs.some((output) => output.includes(normalizedValue));
}

/** The runner drops a job output that contains a masked value. A value that an output can contain is public anyway. */
const isMaskable = (value: string) =>
  value.length >= MIN_MASK_LENGTH && !canOccurInOutputs(value) && !getRunnerTempPath('rubricon-').includes(value);

/** Masks `values` in the job's log, and makes `redactSecrets` remove them and the secrets that `env` contains. */
export function registerSecrets(values: string[], env: NodeJS.ProcessEnv): void {
  for (const value of values.filter(isMaskable)) {
    core.setSecret(value);
    maskedValues.push(value);
  }
  registerRedactor(createRedactor([...maskedValues, ...findSecretsInEnv(env)]));
}

/** Makes `redactSecrets` also remove the secrets of `redactor`. */
export function registerRedactor(redactor: Redactor): void {
  redactors.push(redactor);
}

/** Masks apply only to this job's log and summary, so text for an artifact or a comment must be redacted. */
export const redactSecrets = (text: string) =>
  redactors.reduce((redactedText, redactor) => redactor.redactText(redactedText), text);

/**
 * The runner itself masks every value of the `secrets` context, including a placeholder API key such as `1`.
 *
 * @param apiKeys The API keys by the name of their input.
 * @throws {InputError} If masking a key would make the runner drop a job output.
 */
export function assertNoApiKeyInOutputs(apiKeys: Record<string, string>): void {
  for (const [inputName, apiKey] of Object.entries(apiKeys)) {
    if (!apiKey || !canOccurInOutputs(apiKey)) continue;
    throw new InputError(
      `The value of "${inputName}" can occur in a job output, and GitHub drops an output that contains a secret. If the provider accepts any key, use a longer placeholder.`,
    );
  }
}

/** Formats `value` as a job output, and rounds it until it contains no masked value. An unknown value is empty. */
export function formatNumericOutput(value: number | null | undefined): string {
  if (typeof value !== 'number') return '';
  let text = String(value);
  for (let digitCount = 15; maskedValues.some((maskedValue) => text.includes(maskedValue)); digitCount--)
    text = String(Number(value.toFixed(digitCount)));
  return text;
}
