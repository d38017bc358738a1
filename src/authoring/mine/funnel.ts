// Records the step at which each candidate was rejected, as in SWE-RPG, section 3.2 and Table 2.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { writeFileAtomic } from '../../common/filesystem.ts';
import { readJsonFile } from '../../common/input/json-file.ts';

const FUNNEL_FILE = 'funnel.json';

/** The steps in order. Both the ids and the labels are stored in `FUNNEL_FILE`. */
const STEP_LABELS = {
  recent: 'Is recent enough',
  tested: 'Has tests that exercise the change',
  kind: 'Is a fix or a feature',
  tried: 'Was tried before the limit',
  builds: 'The environment builds',
  flips: 'Tests fail before and pass after',
  stable: 'Is stable when repeated',
} as const;

const rejectionSchema = z.object({
  /** The step that rejected the candidate. */
  at: z.enum(Object.keys(STEP_LABELS) as [keyof typeof STEP_LABELS]),
  reason: z.string(),
  detail: z.string().optional(),
});

const candidateStatusSchema = z.object({
  name: z.string(),
  title: z.string(),
  /** It is missing if the candidate became a task. */
  dropped: rejectionSchema.optional(),
  /** A digest of the inputs that determine the status. It is set only if the status depends on running tests. */
  key: z.string().optional(),
});

export type CandidateRejection = z.output<typeof rejectionSchema>;
export type CandidateStatus = z.output<typeof candidateStatusSchema>;

export interface FunnelRow {
  /** The label of the step. */
  step: string;
  /** The number of candidates that remain after the step. */
  left: number;
  /** The number of candidates that the step rejected, by reason. */
  reasons: Record<string, number>;
}

function computeFunnel(statuses: CandidateStatus[]): FunnelRow[] {
  let remainingCount = statuses.length;
  const rows = Object.entries(STEP_LABELS).map(([stepId, label]) => {
    const rejections = statuses.flatMap(({ dropped: rejection }) => (rejection?.at === stepId ? rejection : []));
    remainingCount -= rejections.length;
    const rejectionsByReason = Map.groupBy(rejections, ({ reason }) => reason);
    const reasonCounts = rejectionsByReason.entries().map(([reason, { length }]) => [reason, length] as const);
    return { step: label, left: remainingCount, reasons: Object.fromEntries(reasonCounts) };
  });
  return [{ step: 'Found', left: statuses.length, reasons: {} }, ...rows];
}

/** Returns the statuses that an earlier run of `mine` stored in `outputDirectory`, if there was one. */
export function readCandidateStatuses(outputDirectory: string): CandidateStatus[] {
  const path = join(outputDirectory, FUNNEL_FILE);
  return existsSync(path) ? readJsonFile(path, z.object({ changes: z.array(candidateStatusSchema) })).changes : [];
}

/** Stores `statuses` and their summary in `outputDirectory`, and returns the summary. */
export async function writeFunnel(outputDirectory: string, statuses: CandidateStatus[]): Promise<FunnelRow[]> {
  const funnel = computeFunnel(statuses);
  const text = `${JSON.stringify({ funnel, changes: statuses }, null, 2)}\n`;
  await writeFileAtomic(join(outputDirectory, FUNNEL_FILE), text);
  return funnel;
}
