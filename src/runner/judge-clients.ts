// Creates the judge and the diagnoser from the config's `judge` section.
import { getCachePath } from '../common/filesystem.ts';
import { createDiagnoser, type Diagnoser } from '../grading/diagnosis/diagnose.ts';
import { computeJudgeIdentity } from '../grading/judge/identity.ts';
import { createJudge, type Judge } from '../grading/judge/judge.ts';
import { resolveJudgeEndpoint } from '../llm/endpoint.ts';
import type { ModelProvider } from '../llm/provider.ts';
import type { Config } from './config/load-config.ts';
import type { JudgeConfig } from './config/model-schema.ts';

/** The clients of the judge's model. */
export interface JudgeClients {
  judge: Judge;
  /** Undefined if the config sets `judge.diagnose` to false. */
  diagnose?: Diagnoser;
}

function resolveModelSettings(judgeConfig: JudgeConfig, env: NodeJS.ProcessEnv) {
  const { name: model, api, baseUrl } = resolveJudgeEndpoint(judgeConfig, env);
  const { contextTokens, maxOutputTokens } = judgeConfig;
  return { model, api, baseUrl, contextTokens, maxOutputTokens };
}

/**
 * Creates the clients of the model that `judgeConfig` describes.
 *
 * @param provider Supplies the API key.
 * @param env The environment in which the base URL is looked up if `judgeConfig` has none.
 */
export function createJudgeClients(
  judgeConfig: JudgeConfig,
  provider: ModelProvider,
  env: NodeJS.ProcessEnv,
): JudgeClients {
  const settings = { ...provider, ...resolveModelSettings(judgeConfig, env), cacheDirectory: getCachePath('judge') };
  return {
    judge: createJudge({ ...settings, sampleCount: judgeConfig.sampleCount }),
    diagnose: judgeConfig.isDiagnosisEnabled ? createDiagnoser(settings) : undefined,
  };
}

/** Returns the identity that trial results record for the config's judge, if it has one. No API key is required. */
export function getJudgeIdentity({ judge, env }: Pick<Config, 'judge' | 'env'>): string | undefined {
  return judge && computeJudgeIdentity(resolveModelSettings(judge, env), judge.sampleCount);
}
