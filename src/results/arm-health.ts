// How the agents of an arm's trials ended, and whether they did any work. These types are part of the JSON report.
import { computeTrialRpr } from './rpr.ts';
import { type GradedResult, getUnscoredReason, isGraded, type TrialResult } from './schema.ts';

const BLOCKED_HOST_PREFIX = 'Not on the allow-list: ';
/** A shell exits with 126 for a command that is not executable, and with 127 for one that is not found. */
const COMMAND_NOT_FOUND_PATTERN = /^The agent exited with 12[67]\b/;
/** Request ids and delays, which make a provider's message differ from trial to trial. */
const VARIABLE_TEXT_PATTERN = /\b(?=\w*\d)\w{12,}|\b\d+(\.\d+)?m?s\b/g;

interface EndingCounts {
  /** The number of trials that have a result. */
  trials: number;
  crashed: number;
  timedOut: number;
  overBudget: number;
  toolFailed: number;
}

/** Trials that have the same message. `task` and `trial` identify the first of them. */
export interface MessageGroup {
  message: string;
  count: number;
  task: string;
  trial: number;
}

/** The failures in one arm's trials. Each list has the most frequent message first. */
export interface ArmHealth {
  /** Whether there are graded trials, and the agent worked in none of them. */
  neverWorked: boolean;
  endings: EndingCounts;
  unscoredReasons: MessageGroup[];
  /** The notes of trials in which the agent crashed or its tool failed. */
  crashNotes: MessageGroup[];
  blockedHosts: MessageGroup[];
}

/** Returns whether the agent did any work in a trial. It is assumed to have worked if the result has no `ending`. */
function hasAgentWorked(result: GradedResult): boolean {
  const { arm, ending, usage, resolved, rejection, notes = [], changedFiles, items } = result;
  if (ending === 'tool-failure') return false;
  if (arm.scripted || !ending || usage?.requests || resolved || rejection) return true;
  if (notes.some((note) => COMMAND_NOT_FOUND_PATTERN.test(note))) return false;
  // Only the `command` agent can work without calling its configured model.
  if (arm.model && usage?.requests === 0) {
    return arm.agent === 'command' && ending === 'finished' && Boolean(changedFiles);
  }
  if (ending === 'finished' || ending === 'budget') return true;
  // Without model requests, the only evidence of work before a crash or a timeout is a patch.
  return changedFiles === undefined ? ending === 'timeout' || computeTrialRpr(items) > 0 : changedFiles > 0;
}

/** Returns whether one arm's `results` include graded trials, but none in which the agent worked. */
export function hasAgentNeverWorked(results: TrialResult[]): boolean {
  const gradedResults = results.filter(isGraded);
  return gradedResults.length > 0 && !gradedResults.some(hasAgentWorked);
}

function groupMessages(results: TrialResult[], getMessages: (result: TrialResult) => string[]): MessageGroup[] {
  const entries = results.flatMap((result) =>
    [...new Set(getMessages(result))].map((message) => ({ message, task: result.task.id, trial: result.trial })),
  );
  return [...Map.groupBy(entries, ({ message }) => message.replace(VARIABLE_TEXT_PATTERN, '')).values()]
    .flatMap((group) => (group[0] ? { ...group[0], count: group.length } : []))
    .sort((left, right) => right.count - left.count);
}

/** Counts the endings of one arm's `results`, and groups their failure messages. */
export function summarizeHealth(results: TrialResult[]): ArmHealth {
  const countEnding = (expectedEnding: string) => results.filter(({ ending }) => ending === expectedEnding).length;
  const isBlockedHostNote = (note: string) => note.startsWith(BLOCKED_HOST_PREFIX);
  return {
    neverWorked: hasAgentNeverWorked(results),
    endings: {
      trials: results.length,
      crashed: countEnding('failed'),
      timedOut: countEnding('timeout'),
      overBudget: countEnding('budget'),
      toolFailed: countEnding('tool-failure'),
    },
    unscoredReasons: groupMessages(results, (result) => (isGraded(result) ? [] : [getUnscoredReason(result)])),
    crashNotes: groupMessages(results, ({ ending, notes = [] }) =>
      ending === 'failed' || ending === 'tool-failure' ? notes.filter((note) => !isBlockedHostNote(note)) : [],
    ),
    blockedHosts: groupMessages(results, ({ notes = [] }) =>
      notes.filter(isBlockedHostNote).map((note) => note.slice(BLOCKED_HOST_PREFIX.length)),
    ),
  };
}
