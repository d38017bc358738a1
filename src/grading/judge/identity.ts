// These digests are stored in results and decide whether two runs are comparable. Their key names are a frozen format:
// never rename one, and add a key only with a value that is undefined by default.

import { computeDigest } from '../../common/digest.ts';
import type { ModelClientSettings } from '../../llm/client/settings.ts';
import type { References } from '../../suite/references.ts';
import { DIAGNOSIS_SYSTEM_PROMPTS as DIAGNOSIS_PROMPTS } from '../diagnosis/prompts.ts';
import { JUDGE_SYSTEM_PROMPTS as JUDGE_PROMPTS } from './prompts.ts';

// The system prompts are hashed. Increment a version after any other change to the model's input, or to the way in which
// a valid response is scored.
const JUDGE_VERSION = 1;
const DIAGNOSIS_VERSION = 1;

type IdentitySettings = Pick<ModelClientSettings, 'model' | 'api' | 'baseUrl' | 'contextTokens' | 'maxOutputTokens'>;

const computeShortDigest = (value: unknown) => computeDigest(value).slice(0, 12);

const serializeModelSettings = (settings: IdentitySettings) => ({
  api: settings.api,
  baseUrl: settings.baseUrl,
  contextTokens: settings.contextTokens,
  maxOutputTokens: settings.maxOutputTokens,
});

/** Returns `MODEL@DIGEST`, which changes with each setting that can change a verdict. */
export function computeJudgeIdentity(settings: IdentitySettings, sampleCount: number): string {
  return `${settings.model}@${computeShortDigest({
    VERSION: JUDGE_VERSION,
    SYSTEM: { whole: JUDGE_PROMPTS.whole, part: JUDGE_PROMPTS.part, findings: JUDGE_PROMPTS.findings },
    samples: sampleCount,
    ...serializeModelSettings(settings),
  })}`;
}

/** Returns `MODEL@DIGEST`, which changes with each setting that can change a diagnosis. */
export function computeDiagnosisIdentity(settings: IdentitySettings): string {
  return `${settings.model}@${computeShortDigest({
    VERSION: DIAGNOSIS_VERSION,
    SYSTEM: { coverage: DIAGNOSIS_PROMPTS.coverage, notes: DIAGNOSIS_PROMPTS.notes, cause: DIAGNOSIS_PROMPTS.cause },
    ...serializeModelSettings(settings),
  })}`;
}

/** Hashes the content of `references`, but not who labelled them or signed them off. */
export function computeReferencesDigest(references: References): string {
  return computeShortDigest([
    references.clarifications.map((clarification) => ({
      category: clarification.category,
      question: clarification.question,
      answer: clarification.answer,
      evidence: clarification.evidence,
    })),
    references.plan.map((step) => ({
      goal: step.goal,
      location: step.location,
      approach: step.approach,
      constraints: step.constraints,
      validation: step.validation,
    })),
    references.texts,
  ]);
}
