// The output of the gate's checks, and how several findings combine into one verdict with a one-sentence reason.
import { pluralizeNoun } from '../../common/strings.ts';
import type { GateVerdict } from './gate-result.ts';

/** The earlier trials that a check compares the run with. */
export type EvidenceSource = 'baseline' | 'reference';

/** One result of a check. */
export interface GateFinding {
  verdict: GateVerdict;
  /** The reason for the verdict, in lower case and without a period. */
  clause: string;
  /** Set if the finding is a significant drop against these trials, so that fresh ones can confirm it. */
  source?: EvidenceSource;
  /** Whether the finding is a pass that reports show as a warning. */
  isWarning?: boolean;
  /** Whether a maintainer may accept the finding as a deliberate change. */
  isAcceptable?: boolean;
  /** Whether the verdict is `pass` only because a maintainer accepted the finding. */
  isAccepted?: boolean;
}

const SEVERITY_RANKS: Record<GateVerdict, number> = { regression: 0, inconclusive: 1, pass: 2 };
const MAX_CLAUSES = 4;
const MAX_NAME_LENGTH = 80;

/** A comparator that sorts the worst verdict first. */
export const compareBySeverity = (left: GateFinding, right: GateFinding) =>
  SEVERITY_RANKS[left.verdict] - SEVERITY_RANKS[right.verdict];

/** Turns `finding` into a pass if a maintainer may accept it, and otherwise returns it unchanged. */
export const acceptFinding = (finding: GateFinding): GateFinding =>
  finding.isAcceptable && finding.verdict !== 'pass' ? { ...finding, verdict: 'pass', isAccepted: true } : finding;

/**
 * Returns the first of the most severe `findings`. If all of them pass, returns one pass whose clause lists the
 * accepted findings, or all findings if none was accepted.
 */
export function combineFindings(findings: GateFinding[]): GateFinding {
  const [worstFinding] = findings.toSorted(compareBySeverity);
  if (worstFinding && worstFinding.verdict !== 'pass') return worstFinding;
  const acceptedFindings = findings.filter(({ isAccepted }) => isAccepted);
  const clauses = (acceptedFindings.length > 0 ? acceptedFindings : findings).map(({ clause }) => clause);
  const overflow = clauses.length > MAX_CLAUSES ? [`and ${clauses.length - MAX_CLAUSES} more`] : [];
  return {
    verdict: 'pass',
    clause: [...clauses.slice(0, MAX_CLAUSES), ...overflow].join('; '),
    isAccepted: acceptedFindings.length > 0,
  };
}

/** Quotes and truncates an untrusted `name`, and removes its control characters, so that a reason stays one line. */
export function quoteName(name: string): string {
  const characters = [...name.replace(/[\p{C}\s]+/gu, ' ')];
  return `"${characters.slice(0, MAX_NAME_LENGTH).join('')}${characters.length > MAX_NAME_LENGTH ? '…' : ''}"`;
}

/** For a reason that names only the first of `matches`, returns a suffix such as ` (and 2 other tasks)`. */
export const formatOthersSuffix = (matches: unknown[], noun: string) =>
  matches.length > 1 ? ` (and ${pluralizeNoun(matches.length - 1, `other ${noun}`)})` : '';

/** Capitalizes `clause` and appends a period. */
export const formatSentence = (clause: string) => `${clause.charAt(0).toUpperCase()}${clause.slice(1)}.`;
