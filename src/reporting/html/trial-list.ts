import { deflateSync } from 'node:zlib';
import { pluralizeNoun, truncateMiddle } from '../../common/strings.ts';
import type { ItemResult } from '../../results/schema.ts';
import type { ReportData } from '../report-data.ts';
import { getGradedResult, groupReportTrials, type ReportTrial } from '../report-trials.ts';
import type { Compressed, RubricItemList, TrialList, TrialMessages, TrialRow } from './page-types.ts';

const MIB = 1 << 20;
/**
 * The bytes that the HTML file may spend. Messages have a separate limit, so that long trajectories cannot displace
 * them.
 */
export const EMBEDDED_BYTE_LIMITS = { messages: 6 * MIB, details: 12 * MIB };
const MAX_TEXT_LENGTH = 2000;

/**
 * Lists every trial with its item outcomes, and with as many messages and artifacts as fit in `EMBEDDED_BYTE_LIMITS`.
 */
export function createTrialList({ run, getTrialDetails, getArtifactUrl }: ReportData): TrialList {
  const trialGroups = groupReportTrials(run);
  const prioritizedTrials = sortByPriority(trialGroups);
  const messagesByTrial = compressWithinLimit(EMBEDDED_BYTE_LIMITS.messages, prioritizedTrials, collectTrialMessages);
  const detailsByTrial = compressWithinLimit(
    EMBEDDED_BYTE_LIMITS.details,
    prioritizedTrials.filter(({ result }) => result),
    ({ result }) => result && getTrialDetails?.(result),
  );
  const rubrics: RubricItemList[] = [[]];
  const rows = trialGroups.flat().map((trial): TrialRow => {
    const { arm, task, number, status, rpr, isSafe, result, usage } = trial;
    const items = getGradedItems(trial);
    // The trials of a task are adjacent, so only the most recent rubric needs to be compared.
    if (items.length > 0 && !matchesRubric(items, rubrics.at(-1))) {
      rubrics.push(items.map(({ id, method, critical }) => (critical ? [id, method, true] : [id, method])));
    }
    return {
      arm: arm.id,
      task: task.id,
      number,
      status,
      rpr,
      isSafe,
      rubricIndex: items.length > 0 ? rubrics.length - 1 : 0,
      outcomes: items.map(({ outcome }) => outcome[0]).join(''),
      outputTokens: usage?.outputTokens,
      costUsd: usage?.costUsd,
      seconds: result?.seconds?.agent,
      messages: messagesByTrial.get(trial),
      details: detailsByTrial.get(trial),
      artifactUrl: result?.artifact === undefined ? undefined : getArtifactUrl?.(result.artifact),
    };
  });
  return {
    rubrics,
    rows,
    notes: [
      `This file holds up to ${EMBEDDED_BYTE_LIMITS.messages / MIB} MiB of messages and ${EMBEDDED_BYTE_LIMITS.details / MIB} MiB of patches, trajectories and ledgers, compressed, failing trials first.`,
      ...describeOmissions('messages', messagesByTrial),
      ...describeOmissions('patches, trajectories and ledgers', detailsByTrial),
    ],
  };
}

const getGradedItems = (trial: ReportTrial) => getGradedResult(trial)?.items ?? [];

const matchesRubric = (items: ItemResult[], rubric: RubricItemList = []) =>
  items.length === rubric.length &&
  items.every(
    ({ id, method, critical }, index) =>
      rubric[index]?.[0] === id && rubric[index][1] === method && !rubric[index][2] === !critical,
  );

/**
 * Puts failing trials first. Among them, the worst trial of every group precedes the second worst of any group, since
 * the trials of one arm on one task tend to fail in the same way.
 */
function sortByPriority(trialGroups: ReportTrial[][]): ReportTrial[] {
  const compareByRpr = (left: ReportTrial, right: ReportTrial) => (left.rpr ?? -1) - (right.rpr ?? -1);
  const hasPassed = (trial: ReportTrial) =>
    trial.rpr !== null && getGradedItems(trial).every(({ outcome }) => outcome === 'pass');
  return trialGroups
    .flatMap((trials) =>
      trials.toSorted(compareByRpr).map((trial, rank) => ({ trial, rank, isPass: hasPassed(trial) })),
    )
    .sort(
      (left, right) =>
        Number(left.isPass) - Number(right.isPass) || left.rank - right.rank || compareByRpr(left.trial, right.trial),
    )
    .map(({ trial }) => trial);
}

/** A short input gets small zlib buffers, since allocating the default ones takes longer than compressing it. */
const compressJson = (json: string) =>
  deflateSync(json, json.length < 4096 ? { windowBits: 12, memLevel: 4, chunkSize: 1024 } : {}).toString('base64');

/**
 * Compresses the value of each of `trials`, in order, until `maxBytes` is exceeded. The remaining trials map to false
 * and are not read, so the time is bounded by `maxBytes` rather than by the size of the run.
 */
function compressWithinLimit<Value>(
  maxBytes: number,
  trials: ReportTrial[],
  readValue: (trial: ReportTrial) => Value | undefined,
): Map<ReportTrial, Compressed<Value>> {
  const valuesByTrial = new Map<ReportTrial, Compressed<Value>>();
  let remainingBytes = maxBytes;
  // Consecutive values are often equal, so the last one is cached.
  let cache = { json: '', base64: '' };
  for (const trial of trials) {
    if (remainingBytes < 0) {
      valuesByTrial.set(trial, false);
      continue;
    }
    const value = readValue(trial);
    if (value === undefined) continue;
    const json = JSON.stringify(value);
    if (json !== cache.json) cache = { json, base64: compressJson(json) };
    remainingBytes -= cache.base64.length;
    valuesByTrial.set(trial, remainingBytes >= 0 && cache.base64);
  }
  return valuesByTrial;
}

function describeOmissions(subject: string, valuesByTrial: Map<ReportTrial, Compressed<unknown>>): string[] {
  const omittedCount = [...valuesByTrial.values()].filter((value) => value === false).length;
  if (omittedCount === 0) return [];
  return [`The ${subject} of ${pluralizeNoun(omittedCount, 'trial')} are omitted; they are in the run directory.`];
}

const formatYesNo = (flag: boolean | null | undefined) =>
  typeof flag === 'boolean' ? (flag ? 'yes' : 'no') : undefined;

function collectTrialMessages(trial: ReportTrial): TrialMessages {
  const { reason, result, arm } = trial;
  const { cause, points = [], undecided } = result?.diagnosis ?? {};
  const fields = {
    Reason: reason,
    Rejected: result?.rejection,
    Agent: arm.agent,
    Model: arm.model,
    Resolved: formatYesNo(result?.resolved),
    'Resolved by the released rule': formatYesNo(result?.resolvedLoosely),
    'Missing tests': result?.missingTests?.toString(),
    Ending: result?.ending,
    Sandbox: result?.sandbox,
    'Skill opened': formatYesNo(result?.skillOpened),
    'Tool calls': Object.entries(result?.toolCalls ?? {})
      .map(([tool, callCount]) => `${tool}: ${callCount}`)
      .join(', '),
    Stage:
      cause && `${cause.stage}: ${cause.reason}${cause.steps.length > 0 ? ` (steps ${cause.steps.join(', ')})` : ''}`,
    'Points covered': points
      .filter(({ covered }) => covered)
      .map(({ id, steps }) => `${id} (${steps.join(', ')})`)
      .join(', '),
    'Points missed': points
      .filter(({ covered }) => !covered)
      .map(({ id }) => id)
      .join(', '),
    Undiagnosed: undecided,
    Judge: result?.judge,
    'Omitted methods': result?.leftOut?.join(', '),
    Notes: result?.notes?.join('\n'),
  };
  return {
    fields: Object.entries(fields).flatMap(([label, value]): TrialMessages['fields'] =>
      value ? [[label, truncateMiddle(value, MAX_TEXT_LENGTH)]] : [],
    ),
    items: getGradedItems(trial).map(({ message, score }) => ({
      message: message && truncateMiddle(message, MAX_TEXT_LENGTH),
      score,
    })),
  };
}
