// The paper's rule for a resolved task, and the looser one of the released evaluator.
import type { SweRpgRow } from './dataset.ts';
import type { TestStatuses } from './log-parser.ts';

const STATUSES = ['pass', 'fail', 'skip', 'missing'] as const;
const STATUS_LABELS = { pass: 'passed', fail: 'failed', skip: 'skipped', missing: 'missing' };
const MAX_LISTED_TESTS = 5;

export type TestsByStatus = Record<(typeof STATUSES)[number], string[]>;

export interface TestSummary {
  resolved: boolean;
  resolvedLoosely: boolean;
  failToPass: TestsByStatus;
  passToPass: TestsByStatus;
}

/** Removes the JVM's identity hashes, which differ in each run and appear in the names of parameterized tests. */
const removeIdentityHashes = (name: string) => name.replace(/(?<=[\w$;])@[0-9a-f]{4,8}\b/g, '@');

export function summarizeTests(
  row: Pick<SweRpgRow, 'fail_to_pass' | 'pass_to_pass'>,
  statuses: TestStatuses,
): TestSummary {
  const statusesByName = Map.groupBy(statuses, ([name]) => removeIdentityHashes(name));
  const getStatus = (name: string) => {
    const matchingStatuses = statusesByName.get(removeIdentityHashes(name))?.map(([, status]) => status) ?? ['missing'];
    return statuses.get(name) ?? matchingStatuses.find((status) => status !== 'pass') ?? 'pass';
  };
  const groupByStatus = (names: string[]): TestsByStatus => {
    const groups = Map.groupBy(new Set(names), getStatus);
    const [pass = [], fail = [], skip = [], missing = []] = STATUSES.map((status) => groups.get(status));
    return { pass, fail, skip, missing };
  };
  const [failToPass, passToPass] = [groupByStatus(row.fail_to_pass), groupByStatus(row.pass_to_pass)];
  const hasStatus = (names: string[], status: string) => names.some((name) => statuses.get(name) === status);
  return {
    resolved: [failToPass, passToPass].every(
      ({ fail, skip, missing }) => fail.length + skip.length + missing.length === 0,
    ),
    resolvedLoosely:
      hasStatus(row.fail_to_pass, 'pass') &&
      !hasStatus(row.fail_to_pass, 'fail') &&
      !hasStatus(row.pass_to_pass, 'fail'),
    failToPass,
    passToPass,
  };
}

export const countTests = ({ failToPass, passToPass }: TestSummary, status: keyof TestsByStatus) =>
  failToPass[status].length + passToPass[status].length;

export function formatTestSummary({ failToPass, passToPass }: TestSummary): string {
  const formatCounts = (tests: TestsByStatus) =>
    STATUSES.map((status) => `${tests[status].length} ${STATUS_LABELS[status]}`).join(', ');
  const testLines = STATUSES.slice(1).flatMap((status) =>
    [...failToPass[status], ...passToPass[status]]
      .slice(0, MAX_LISTED_TESTS)
      .map((name) => `${STATUS_LABELS[status]}: ${name}`),
  );
  return [
    `Fail-to-pass: ${formatCounts(failToPass)}.`,
    `Pass-to-pass: ${formatCounts(passToPass)}.`,
    ...testLines,
  ].join('\n');
}
