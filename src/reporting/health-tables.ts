// The table and the notes that say how the agents ended, in the run and in its baseline.
import { pluralizeNoun, truncateMiddle } from '../common/strings.ts';
import type { ArmHealth, MessageGroup } from '../results/arm-health.ts';
import type { GateResult } from '../results/gate/gate-result.ts';
import type { RunSummary } from '../results/summary.ts';
import { createLiteral, joinLiterals, type ReportNote, type ReportTable } from './table.ts';

/** The limit for each kind of note on each side, over all arms. */
const MAX_MESSAGES = 5;
const MAX_MESSAGE_LENGTH = 600;
const MAX_HOSTS = 10;
const MAX_HOST_LENGTH = 100;

type IdentifiedArmHealth = ArmHealth & { id: string };

const listBaselineHealth = (gate?: GateResult): IdentifiedArmHealth[] =>
  gate?.arms.flatMap(({ id, baselineHealth }) => (baselineHealth ? { id, ...baselineHealth } : [])) ?? [];

/** Creates a table that counts each arm's abnormal endings, or no table if every agent finished normally. */
export function createEndingTables({ arms }: RunSummary, gate?: GateResult): ReportTable[] {
  const baselineArms = listBaselineHealth(gate);
  const rows = [...new Set([...arms, ...baselineArms].map(({ id }) => id))].flatMap((id) =>
    Object.entries<IdentifiedArmHealth[]>({ run: arms, baseline: baselineArms }).flatMap(([side, sideArms]) => {
      const endings = sideArms.find((arm) => arm.id === id)?.endings;
      if (!endings) return [];
      const { trials, crashed, timedOut, overBudget, toolFailed } = endings;
      return { id, side, trials, counts: [crashed, timedOut, overBudget, toolFailed] };
    }),
  );
  if (!rows.some(({ counts }) => counts.some(Boolean))) return [];
  const hasBaseline = baselineArms.length > 0;
  return [
    {
      title: `How the agents ended${hasBaseline ? ', in the run and the baseline' : ''}`,
      head: ['Arm', ...(hasBaseline ? ['Side'] : []), 'Trials', 'Crashed', 'Timed out', 'Spent budget', 'Tool failed'],
      rows: rows.map(({ id, side, trials, counts }) => [
        createLiteral(id),
        ...(hasBaseline ? [side] : []),
        ...[trials, ...counts].map(String),
      ]),
    },
  ];
}

/** Creates notes on agents that never worked, unscored trials, crashes and blocked hosts. */
export const createHealthNotes = ({ arms }: RunSummary, gate?: GateResult): ReportNote[] => [
  ...createSideNotes(arms, ''),
  ...createSideNotes(listBaselineHealth(gate), ' in the baseline'),
];

function createSideNotes(arms: IdentifiedArmHealth[], suffix: string): ReportNote[] {
  return [
    ...arms
      .filter(({ neverWorked }) => neverWorked)
      .map(({ id }) => [createLiteral(id), `: the agent never worked${suffix}, so its scores measure nothing.`]),
    ...createMessageNotes(`Unscored${suffix}`, arms, ({ unscoredReasons }) => unscoredReasons),
    ...createMessageNotes(`Failed${suffix}`, arms, ({ crashNotes }) => crashNotes),
    ...createBlockedHostNotes(`Blocked hosts${suffix}`, arms),
  ];
}

function createMessageNotes(
  label: string,
  arms: IdentifiedArmHealth[],
  getGroups: (arm: ArmHealth) => MessageGroup[],
): ReportNote[] {
  // Each arm's most frequent message comes before any arm's second most frequent one.
  const groups = arms
    .flatMap((arm) => getGroups(arm).map((group, rank) => ({ ...group, rank, armId: arm.id })))
    .sort((left, right) => left.rank - right.rank || right.count - left.count);
  const notes = groups
    .slice(0, MAX_MESSAGES)
    .map(
      ({ armId, task, trial, count, message }): ReportNote => [
        `${label}: `,
        createLiteral(`${armId} on ${task} #${trial}`),
        count > 1 ? ` and ${pluralizeNoun(count - 1, 'other trial')}: ` : ': ',
        createLiteral(truncateMiddle(message, MAX_MESSAGE_LENGTH)),
      ],
    );
  const omittedCount = groups.length - notes.length;
  return omittedCount > 0
    ? [...notes, [`${label}: ${pluralizeNoun(omittedCount, 'more message')}, in the trials' results.`]]
    : notes;
}

function createBlockedHostNotes(label: string, arms: ArmHealth[]): ReportNote[] {
  const hosts = [...new Set(arms.flatMap(({ blockedHosts }) => blockedHosts.map(({ message }) => message)))];
  if (hosts.length === 0) return [];
  const hostList = joinLiterals(hosts.slice(0, MAX_HOSTS).map((host) => truncateMiddle(host, MAX_HOST_LENGTH)));
  const suffix = hosts.length > MAX_HOSTS ? ` and ${hosts.length - MAX_HOSTS} more` : '';
  return [[`${label}, which are not on the allow-list: `, ...hostList, `${suffix}.`]];
}
