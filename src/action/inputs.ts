import * as core from '@actions/core';
import { z } from 'zod';
import { InputError } from '../common/errors.ts';
import {
  createCountSchema,
  createEnumSchema,
  createListSchema,
  createObjectSchema,
  nameSchema,
  textSchema,
} from '../common/input/field-schemas.ts';
import { parseWithSchema } from '../common/input/parse-with-schema.ts';
import { JUDGE_KEY_ENV_VAR, MODEL_KEY_ENV_VAR } from '../llm/api-keys.ts';
import { MAX_ROUNDS } from '../results/gate/confirmation.ts';
import type { ConfigOverrides } from '../runner/config/load-config.ts';
import { createGitCredentialEnv } from './github/base-commit.ts';
import { MAX_SHARDS } from './planning/pack-trials.ts';
import { registerSecrets } from './secrets.ts';

const wordListSchema = z.string().transform((text) => text.split(/[\s,]+/).filter(Boolean));
const allowedOutcomeSchema = createEnumSchema(['no-key', 'inconclusive', 'regression']);

const inputsSchema = createObjectSchema({
  step: createEnumSchema(['all', 'plan', 'run', 'round', 'summary', 'publish']).default('all'),
  name: nameSchema.max(40).default('benchmark'),
  baseline: textSchema.optional(),
  jobs: createCountSchema(MAX_SHARDS).default(10),
  'job-minutes': createCountSchema(7200).default(360),
  shard: createCountSchema(MAX_SHARDS * MAX_ROUNDS).optional(),
  round: createCountSchema(MAX_ROUNDS).min(2).optional(),
  reuse: z.stringbool().default(true),
  cache: z.stringbool().default(true),
  'plan-result': z.string().default('success'),
  'accept-label': textSchema.default('rubricon-accept'),
  allow: wordListSchema.pipe(createListSchema(allowedOutcomeSchema) as z.ZodType<string[], string[]>).default([]),
  token: z.string().default(''),
});

/** The inputs of action.yml, validated. The object contains secrets, so it must never be serialized. */
export interface ActionInputs {
  step: z.output<typeof inputsSchema>['step'];
  benchmarkName: string;
  /** The tag, branch or commit to compare with, instead of the base commit of the event. */
  baselineRef: string | undefined;
  requestedJobCount: number;
  jobTimeoutMinutes: number;
  shardNumber: number | undefined;
  roundNumber: number | undefined;
  isReuseEnabled: boolean;
  isCacheEnabled: boolean;
  /** The result of the job that ran the step `plan`, such as `success`. */
  planJobResult: string;
  acceptLabel: string;
  /** The outcomes other than `pass` that do not fail the job. */
  allowedOutcomes: string[];
  /** The GitHub token. It is empty if the workflow passes none. */
  token: string;
  configOverrides: ConfigOverrides;
  /** The API keys by the name of their input. An input that is not set is empty. */
  apiKeys: Record<'model-key' | 'judge-key', string>;
  /** A copy of the process's environment, with the secret inputs and the credentials for git. */
  env: NodeJS.ProcessEnv;
}

const readOptionalInput = (name: string) => core.getInput(name) || undefined;
const readListInput = (name: string) => core.getMultilineInput(name).filter(Boolean);

/**
 * Reads and validates all inputs, and masks the secret ones in the job's log. `process.env` is not modified.
 *
 * @throws {InputError} If an input is invalid.
 */
export function readActionInputs(): ActionInputs {
  // The secrets are registered first, since a validation error can quote an input.
  const apiKeys = { 'model-key': core.getInput('model-key'), 'judge-key': core.getInput('judge-key') };
  const secrets = [
    { envVar: MODEL_KEY_ENV_VAR, value: apiKeys['model-key'] },
    { envVar: JUDGE_KEY_ENV_VAR, value: apiKeys['judge-key'] },
    ...parseToolSecrets(readListInput('tool-secrets')),
  ].filter(({ value }) => value);
  const env = { ...process.env, ...Object.fromEntries(secrets.map(({ envVar, value }) => [envVar, value])) };
  registerSecrets(
    secrets.map(({ value }) => value),
    env,
  );

  const rawInputs = Object.keys(inputsSchema.out.shape).map((name) => [name, readOptionalInput(name)]);
  const inputs = parseWithSchema(
    inputsSchema,
    Object.fromEntries(rawInputs),
    ([name]) => `The input "${String(name)}"`,
  );
  return {
    step: inputs.step,
    benchmarkName: inputs.name,
    baselineRef: inputs.baseline,
    requestedJobCount: inputs.jobs,
    jobTimeoutMinutes: inputs['job-minutes'],
    shardNumber: inputs.shard,
    roundNumber: inputs.round,
    isReuseEnabled: inputs.reuse,
    isCacheEnabled: inputs.cache,
    planJobResult: inputs['plan-result'],
    acceptLabel: inputs['accept-label'],
    allowedOutcomes: inputs.allow,
    token: inputs.token,
    configOverrides: {
      config: readOptionalInput('config'),
      tasks: readListInput('tasks'),
      agent: readListInput('agent'),
      agentCommand: readOptionalInput('agent-command'),
      model: readListInput('model'),
      trials: readOptionalInput('trials'),
      sandbox: readOptionalInput('sandbox'),
    },
    apiKeys,
    env: { ...env, ...createGitCredentialEnv(inputs.token) },
  };
}

/** Parses `NAME=value` lines, with optional quotes around the value. An error never quotes a line. */
function parseToolSecrets(lines: string[]): { envVar: string; value: string }[] {
  return lines
    .filter((line) => !line.startsWith('#'))
    .map((line, index) => {
      const [, envVar, , value = ''] = /^([A-Za-z_]\w*) *= *(["']?)(.*)\2$/.exec(line) ?? [];
      if (!envVar) throw new InputError(`Line ${index + 1} of "tool-secrets" does not have the format NAME=value.`);
      return { envVar, value };
    });
}
