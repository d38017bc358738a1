// Reads a trial's patch, trajectory and service records, and truncates them to a size that a report can embed.
import { closeSync, constants, lstatSync, openSync, readdirSync, readSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { truncateMiddle } from '../common/strings.ts';

/** Excerpts of a trial's artifacts. Every string in it is untrusted. */
export interface TrialDetails {
  patch?: string;
  /** The main agent's trajectory, followed by those of its subagents. */
  trajectories: TrajectoryExcerpt[];
  services: ServiceRecord[];
  /** Sentences that name the files that could not be read and the parts that were omitted. */
  notes: string[];
}

export interface TrajectoryExcerpt {
  id?: string;
  agent?: string;
  steps: StepExcerpt[];
  /** Set if steps were omitted from the middle. `index` is the position of the gap in `steps`. */
  gap?: { index: number; stepCount: number };
}

export interface StepExcerpt {
  /** The step's 1-based position in the complete trajectory. */
  number: number;
  source: string;
  message: string;
  /** The step's reasoning, tool calls, tool results and error. */
  parts: { label: string; text: string }[];
}

/** The data that a service recorded, such as the payment gateway's ledger and calls. */
export interface ServiceRecord {
  name: string;
  /** `rowCount` includes the rows that were omitted from `rows`. */
  tables: { name: string; totals: [string, string][]; head: string[]; rows: string[][]; rowCount: number }[];
}

const MAX_PATCH_BYTES = 256 << 10;
const MAX_JSON_MIB = 32;
const MAX_TEXT_LENGTH = 4000;
const MAX_NAME_LENGTH = 200;
/** The limit, in characters of JSON, for the main agent's steps. All subagents together have the same limit again. */
const MAX_TRAJECTORY_LENGTH = 400_000;
const MAX_STEP_PARTS = 40;
const MAX_SUBAGENTS = 20;
const MAX_SERVICES = 8;
/** The limit, in characters of JSON, for the rows of all tables of one service. */
const MAX_SERVICE_LENGTH = 120_000;
const MAX_TABLES = 8;
const MAX_COLUMNS = 16;

/**
 * Reads the artifacts in `trialDirectory`. It never throws: a corrupt artifact changes no score, so it becomes an entry
 * in `notes` instead of failing the report.
 */
export function readTrialDetails(trialDirectory: string): TrialDetails {
  const notes: string[] = [];
  const tryRead = <Value>(name: string, read: (path: string) => Value): Value | undefined => {
    try {
      const path = join(trialDirectory, name);
      return lstatSync(path, { throwIfNoEntry: false }) && read(path);
    } catch (error) {
      notes.push(`${name} ${describeReadError(error)}.`);
      return undefined;
    }
  };

  const patch = tryRead('patch.diff', (path) => readFilePrefix(path, MAX_PATCH_BYTES));
  if (patch?.isTruncated) notes.push(`Only the first ${MAX_PATCH_BYTES >> 10} KiB of patch.diff are shown.`);

  const trajectories = tryRead('trajectory.json', (path) => parseTrajectories(readJsonArtifact(path))) ?? [];
  const subagentCount = trajectories.length - 1;
  if (subagentCount > MAX_SUBAGENTS) notes.push(`Only ${MAX_SUBAGENTS} of ${subagentCount} subagents are shown.`);

  const serviceFiles = tryRead('services', listJsonFiles) ?? [];
  if (serviceFiles.length > MAX_SERVICES) {
    notes.push(`Only ${MAX_SERVICES} of ${serviceFiles.length} files in services are shown.`);
  }
  const services = serviceFiles
    .slice(0, MAX_SERVICES)
    .flatMap(
      (name) =>
        tryRead(`services/${name}`, (path) => ({ name, tables: createServiceTables(readJsonArtifact(path)) })) ?? [],
    );
  return {
    patch: patch?.text,
    trajectories: createTrajectoryExcerpts(trajectories.slice(0, 1 + MAX_SUBAGENTS)),
    services,
    notes,
  };
}

/** Its message continues a sentence that starts with the file's name. */
class UnsupportedFileError extends Error {}

/** A system error's own message is not used, because it would put this machine's paths into a published report. */
function describeReadError(error: unknown): string {
  if (error instanceof UnsupportedFileError) return error.message;
  return error instanceof Error && 'code' in error ? 'cannot be read' : 'is corrupt';
}

/** Reads at most `maxBytes` of a regular file. It neither follows a symbolic link nor blocks on a FIFO. */
function readFilePrefix(path: string, maxBytes: number): { text: string; isTruncated: boolean } {
  const stats = lstatSync(path);
  if (!stats.isFile()) throw new UnsupportedFileError('is not a regular file');
  const descriptor = openSync(path, constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK);
  try {
    const buffer = Buffer.alloc(Math.min(stats.size, maxBytes));
    return { text: buffer.toString('utf8', 0, readSync(descriptor, buffer)), isTruncated: stats.size > maxBytes };
  } finally {
    closeSync(descriptor);
  }
}

function readJsonArtifact(path: string): unknown {
  const { text, isTruncated } = readFilePrefix(path, MAX_JSON_MIB << 20);
  if (isTruncated) throw new UnsupportedFileError(`is larger than ${MAX_JSON_MIB} MiB`);
  return JSON.parse(text);
}

function listJsonFiles(directory: string): string[] {
  if (!lstatSync(directory).isDirectory()) throw new UnsupportedFileError('is not a directory');
  return readdirSync(directory)
    .filter((name) => name.endsWith('.json'))
    .sort();
}

const truncateName = (name: string) => truncateMiddle(name, MAX_NAME_LENGTH);
const nameSchema = z.string().transform(truncateName);
/** ATIF allows a list of content parts wherever Rubricon itself writes a string. Such a list is shown as JSON. */
const contentSchema = z
  .unknown()
  .optional()
  .transform((value) => (typeof value === 'string' ? value : value == null ? '' : JSON.stringify(value, null, 2)));

const stepSchema = z.object({
  source: nameSchema,
  message: contentSchema,
  reasoning_content: contentSchema,
  tool_calls: z.array(z.object({ function_name: nameSchema, arguments: contentSchema })).nullish(),
  observation: z
    .object({
      results: z.array(
        z.object({
          content: contentSchema,
          subagent_trajectory_ref: z.array(z.object({ trajectory_id: nameSchema.nullish() })).nullish(),
        }),
      ),
    })
    .nullish(),
  extra: z.object({ error: contentSchema }).nullish(),
});

const trajectorySchema = z.object({
  trajectory_id: nameSchema.nullish(),
  agent: z.object({ name: nameSchema }).nullish(),
  steps: z.array(stepSchema),
  subagent_trajectories: z.array(z.unknown()).nullish(),
});
type ParsedTrajectory = z.output<typeof trajectorySchema>;

/** Returns the trajectory in `json`, followed by those of its subagents at any depth, in breadth-first order. */
function parseTrajectories(json: unknown): ParsedTrajectory[] {
  const trajectories = [trajectorySchema.parse(json)];
  // The loop also visits the elements that it appends.
  for (const { subagent_trajectories } of trajectories) {
    for (const child of subagent_trajectories ?? []) trajectories.push(trajectorySchema.parse(child));
  }
  return trajectories;
}

function createTrajectoryExcerpts(trajectories: ParsedTrajectory[]): TrajectoryExcerpt[] {
  const subagentCount = trajectories.length - 1;
  return trajectories.map(({ trajectory_id, agent, steps }, index) => ({
    id: trajectory_id ?? undefined,
    agent: agent?.name,
    ...omitMiddleSteps(steps.map(createStepExcerpt), MAX_TRAJECTORY_LENGTH / (index === 0 ? 1 : subagentCount)),
  }));
}

function createStepExcerpt(step: z.output<typeof stepSchema>, index: number): StepExcerpt {
  const allParts = [
    { label: 'Reasoning', text: step.reasoning_content },
    ...(step.tool_calls ?? []).map((call) => ({ label: `Call: ${call.function_name}`, text: call.arguments || '{}' })),
    ...(step.observation?.results ?? []).flatMap((result) => [
      { label: 'Result', text: result.content },
      { label: 'Subagent', text: result.subagent_trajectory_ref?.map((ref) => ref.trajectory_id).join(', ') ?? '' },
    ]),
    { label: 'Error', text: step.extra?.error ?? '' },
  ].filter(({ text }) => text !== '');
  const parts = allParts
    .slice(0, MAX_STEP_PARTS)
    .map(({ label, text }) => ({ label, text: truncateMiddle(text, MAX_TEXT_LENGTH) }));
  const omittedCount = allParts.length - parts.length;
  if (omittedCount > 0) parts.push({ label: 'Omitted', text: `${omittedCount} more parts` });
  return { number: index + 1, source: step.source, message: truncateMiddle(step.message, MAX_TEXT_LENGTH), parts };
}

/** Returns how many leading `values` fit in `maxLength` characters of JSON. */
function countFittingValues(values: unknown[], maxLength: number): number {
  let totalLength = 0;
  const overflowIndex = values.findIndex((value) => {
    totalLength += JSON.stringify(value).length;
    return totalLength > maxLength;
  });
  return overflowIndex < 0 ? values.length : overflowIndex;
}

/** Keeps both ends: the first steps contain the instruction, and the last ones what the agent claims to have done. */
function omitMiddleSteps(steps: StepExcerpt[], maxLength: number): Pick<TrajectoryExcerpt, 'steps' | 'gap'> {
  if (countFittingValues(steps, maxLength) === steps.length) return { steps };
  const gapStart = countFittingValues(steps, maxLength / 2);
  const gapEnd = steps.length - countFittingValues(steps.toReversed(), maxLength / 2);
  const stepCount = gapEnd - gapStart;
  return { steps: steps.toSpliced(gapStart, stepCount), gap: { index: gapStart, stepCount } };
}

const recordSchema = z.record(z.string(), z.unknown());
const recordsSchema = z.array(recordSchema);
const entryListSchema = z.union([
  recordsSchema.transform((entries) => ({ entries })),
  z.looseObject({ entries: recordsSchema }),
]);

const listScalarFields = (fields: Record<string, unknown>) =>
  Object.entries(fields)
    .filter(([, value]) => typeof value !== 'object')
    .map(([key, value]): [string, string] => [truncateName(key), truncateName(String(value))]);

/**
 * Converts any service's JSON to tables. Each array of objects, or object with such an array in `entries`, becomes a
 * table of the objects' scalar fields. The scalar fields beside `entries` become the table's totals.
 */
function createServiceTables(json: unknown): ServiceRecord['tables'] {
  const lists = Object.entries(recordSchema.parse(json))
    .flatMap(([key, value]) => {
      const list = entryListSchema.safeParse(value).data;
      return list ? [{ key, list }] : [];
    })
    .slice(0, MAX_TABLES);
  return lists.map(({ key, list }) => {
    const entries = list.entries.map((entry) => new Map(listScalarFields(entry)));
    const head = [...new Set(entries.flatMap((entry) => [...entry.keys()]))].slice(0, MAX_COLUMNS);
    const rows = entries.map((entry) => head.map((column) => entry.get(column) ?? ''));
    return {
      name: truncateName(key),
      totals: listScalarFields(list).slice(0, MAX_COLUMNS),
      head,
      rows: rows.slice(0, countFittingValues(rows, MAX_SERVICE_LENGTH / lists.length)),
      rowCount: rows.length,
    };
  });
}
