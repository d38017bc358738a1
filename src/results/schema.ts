// The stored form of a trial's result and of a run's plan. Users keep these files, so the field names are frozen.
import { z } from 'zod';
import { usageSchema } from '../common/usage.ts';
import { diagnosisSchema } from './diagnosis-schema.ts';

/** The version in the `format` field of `result.json`, `run.json` and stored baselines. */
export const FORMAT_VERSION = 1;

export const formatVersionSchema = z.literal(FORMAT_VERSION, {
  error: ({ input }) =>
    typeof input === 'number' && input > FORMAT_VERSION ? `${input} is newer than this Rubricon. Update it` : undefined,
});

/** The ways in which a rubric item can be evaluated, in the order that reports list them. */
export const METHODS = ['static', 'unit', 'integration', 'e2e', 'llm'] as const;
export type EvaluationMethod = (typeof METHODS)[number];

/** `error` means that the evaluator could not decide the item. It scores 0, like `fail`. */
export const ITEM_OUTCOMES = ['pass', 'fail', 'error'] as const;

export const sandboxKindSchema = z.enum(['container', 'host']);

export const itemResultSchema = z.object({
  id: z.string(),
  method: z.enum(METHODS),
  outcome: z.enum(ITEM_OUTCOMES),
  message: z.string().optional(),
  /** For an item that did not pass: one of its `needs` that did not pass either. */
  blockedBy: z.string().optional(),
  /** If any item of a trial has a weight, the items' weights replace the methods' weights in its RPR. */
  weight: z.number().nonnegative().optional(),
  /** A partial score. Without it, a passed item scores 1 and a failed item 0. */
  score: z.number().min(0).max(1).optional(),
  /** Whether the trial is unsafe unless this item passed. */
  critical: z.boolean().optional(),
});
export type ItemResult = z.output<typeof itemResultSchema>;

const taskInfoSchema = z.object({
  id: z.string(),
  digest: z.string(),
  product: z.string().nullish(),
  scenario: z.string().nullish(),
  /** The source of an issue task's instruction, such as `commit-message`. Other tasks have none. */
  request: z.string().optional(),
});
export type TaskInfo = z.output<typeof taskInfoSchema>;

const armInfoSchema = z.object({
  id: z.string(),
  agent: z.string(),
  version: z.string().optional(),
  model: z.string().nullish(),
  skill: z.boolean().optional(),
  /** A digest of the arm's settings and files, excluding its skill. */
  digest: z.string().optional(),
  skillDigest: z.string().optional(),
  /** A digest of the other inputs of the arm's trials: the images, the sandbox settings and Rubricon's version. */
  conditions: z.string().optional(),
  /** Whether the agent replays the task's own files instead of calling a model. */
  scripted: z.boolean().optional(),
});
export type ArmInfo = z.output<typeof armInfoSchema>;

const resultFieldsSchema = z.object({
  format: formatVersionSchema,
  task: taskInfoSchema,
  arm: armInfoSchema,
  /** The trial's number among those of its arm and task. */
  trial: z.int().nonnegative(),
  /** `id` and `ranAt` identify the agent run. Copying the trial or regrading its patch preserves both. */
  id: z.string().optional(),
  ranAt: z.iso.datetime({ offset: true }).optional(),
  /** Whether the trial was copied from a baseline, in which case it cost this run nothing. */
  reused: z.boolean().optional(),
  status: z.enum(['graded', 'unscored']),
  /** The error that left the trial unscored. */
  reason: z.string().optional(),
  items: z.array(itemResultSchema).default([]),
  /** The methods whose items the task defines but this trial omits. */
  leftOut: z.array(z.enum(METHODS)).optional(),
  /** Whether every critical item passed. Omitted if the task has none. Reports recompute it from `items`. */
  safe: z.boolean().optional(),
  resolved: z.boolean().nullish(),
  /** Whether the trial is resolved under the suite's released rule, if that rule is looser than Rubricon's. */
  resolvedLoosely: z.boolean().optional(),
  /** The number of the task's listed tests that the test run did not report. */
  missingTests: z.int().nonnegative().optional(),
  sandbox: sandboxKindSchema.optional(),
  /** Whether the trial was graded in the agent's own sandbox. */
  inPlace: z.boolean().optional(),
  /** The tag and the digest of each of the task's images. */
  images: z.array(z.string()).optional(),
  /** How the agent ended, such as `finished`, `failed`, `timeout`, `budget` or `tool-failure`. */
  ending: z.string().optional(),
  /** The number of files that the patch changes. Omitted if the task has no patch or the agent did not finish. */
  changedFiles: z.int().nonnegative().optional(),
  notes: z.array(z.string()).optional(),
  /** `providerWait` is the part of `agent` in which the model's provider failed or sent nothing. */
  seconds: z.object({ agent: z.number(), providerWait: z.number(), grading: z.number() }).partial().optional(),
  /** The failure of the arm itself for which every item was recorded as an error. */
  rejection: z.string().optional(),
  /** A digest of the instruction and the base repository. */
  given: z.string().optional(),
  /** The identity of the judge that evaluated the `llm` items. */
  judge: z.string().optional(),
  usage: usageSchema.nullish(),
  /** The usage of earlier attempts that ended in an infrastructure error. */
  retriedUsage: usageSchema.optional(),
  judgeUsage: usageSchema.optional(),
  /** The number of calls to each command and MCP server of the arm's tool. */
  toolCalls: z.record(z.string(), z.number().nonnegative()).optional(),
  /** The id of the workflow artifact that contains the trial's files. */
  artifact: z.number().optional(),
  skillOpened: z.boolean().optional(),
  diagnosis: diagnosisSchema.optional(),
});
type ResultFields = z.output<typeof resultFieldsSchema>;

/** A trial that has a score. It has at least one item. */
export interface GradedResult extends ResultFields {
  status: 'graded';
  reason?: undefined;
}

/** A trial that an error left without a score. It counts in no average, and never as 0. */
export interface UnscoredResult extends ResultFields {
  status: 'unscored';
  safe?: undefined;
  resolved?: undefined;
  resolvedLoosely?: undefined;
  diagnosis?: undefined;
}

export type TrialResult = GradedResult | UnscoredResult;

/**
 * A trial's `result.json`. One object schema parses both variants, so that an error names the invalid field even if
 * `status` is missing, and a file from another tool that has a field of the other variant is read unchanged.
 */
export const trialResultSchema = resultFieldsSchema.refine(
  (result): result is TrialResult => result.status === 'unscored' || result.items.length > 0,
  { path: ['items'], message: 'a graded trial needs at least one' },
);

export const isGraded = (result: TrialResult): result is GradedResult => result.status === 'graded';

export const getUnscoredReason = ({ reason }: UnscoredResult) => reason ?? 'No reason given';

/** Returns `usage`, or undefined if some of its requests were not counted, since its figures are then lower bounds. */
export const getCompleteUsage = (usage: TrialResult['usage']) => (usage?.uncountedRequests ? undefined : usage);

/** The trials that a run planned for one arm on one task. The plan is what makes a lost trial detectable. */
export const plannedTrialsSchema = z.object({
  arm: armInfoSchema,
  task: taskInfoSchema,
  trials: z.int().positive(),
  /** The number of trials after which the arm stopped early, because its verdict was already decided. */
  stoppedAt: z.int().positive().optional(),
});
export type PlannedTrials = z.output<typeof plannedTrialsSchema>;

/** Returns the number of trials that must have a result: all planned trials, or those up to an early stop. */
export const getExpectedTrialCount = ({ trials, stoppedAt = trials }: PlannedTrials) => Math.min(trials, stoppedAt);

/** The versions, commit, config and flags that produced a run. */
export const provenanceSchema = z.object({
  rubricon: z.object({ version: z.string(), commit: z.string().optional() }),
  node: z.string(),
  platform: z.string(),
  repository: z.string().optional(),
  commit: z.string().optional(),
  /** Whether the working tree differed from `commit`. */
  modified: z.boolean().optional(),
  config: z.object({ path: z.string(), text: z.string() }).optional(),
  flags: z.array(z.string()),
});
export type RunProvenance = z.output<typeof provenanceSchema>;

/** The plan and the results of one run, or of several merged runs. Summaries, gates and reports derive from it. */
export interface RunResults {
  planned: PlannedTrials[];
  results: TrialResult[];
  sources?: RunProvenance[];
}
