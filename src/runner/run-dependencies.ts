import type { Arm } from '../agents/arm.ts';
import { InputError } from '../common/errors.ts';
import type { Redactor } from '../common/redaction.ts';
import { type ModelEndpoint, resolveJudgeEndpoint } from '../llm/endpoint.ts';
import { findPrice } from '../llm/prices.ts';
import type { Config } from './config/load-config.ts';
import { createRunRedactor, type RunCredentials, resolveCredentials } from './credentials.ts';
import { createJudgeClients, type JudgeClients } from './judge-clients.ts';

/** The objects that hold a run's secrets. `judge` and `diagnose` are undefined if the config has no judge. */
export interface RunDependencies extends Partial<JudgeClients> {
  credentials: RunCredentials;
  redactor: Redactor;
}

/**
 * Resolves the credentials of a run, and creates the redactor and the judge that depend on them.
 *
 * @param arms The arms whose agents will run. Other arms of the config need no secret.
 * @throws {InputError} If a secret is missing or unsafe, or if a budget in US dollars applies to a model with no price.
 */
export function createRunDependencies(config: Config, arms: Arm[]): RunDependencies {
  const { judge, env } = config;
  const credentials = resolveCredentials(config, arms);
  assertBudgetEnforceable(config, arms);
  return {
    credentials,
    redactor: createRunRedactor(config, credentials),
    ...(judge && credentials.judgeProvider && createJudgeClients(judge, credentials.judgeProvider, env)),
  };
}

/** The agents' models count against both budgets. The judge counts only against the run's budget. */
function assertBudgetEnforceable({ budget, prices, judge, env }: Config, arms: Arm[]): void {
  const endpoints: ModelEndpoint[] = [
    ...((budget.trial.usd ?? budget.run.usd) ? arms.flatMap(({ model }) => model ?? []) : []),
    ...(judge && budget.run.usd ? [resolveJudgeEndpoint(judge, env)] : []),
  ];
  const unpricedEndpoint = endpoints.find(({ name, baseUrl }) => !findPrice(name, prices, baseUrl));
  if (!unpricedEndpoint) return;
  throw new InputError(
    `A budget in "usd" needs the price of ${unpricedEndpoint.name}. Add the model to "prices", or set the budget in "tokens".`,
  );
}
