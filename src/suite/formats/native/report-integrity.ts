// The code under test shares a process with the test runner, so it can disable assertions or write the report itself.
import { randomBytes } from 'node:crypto';
import { describeExit, type ExecResult } from '../../../sandbox/sandbox.ts';
import type { TestReport, TestResult } from '../../driver.ts';

/**
 * A `run` command that mentions this variable adds a canary: a test that must fail, with the variable's value in its
 * name.
 */
const CANARY_VARIABLE = 'RUBRICON_CANARY';
/** A shell reports a command that a signal terminated with an exit code above this. */
const MAX_ORDINARY_EXIT_CODE = 128;

export interface TestRun {
  execResult: ExecResult;
  reportText: string;
  /** The parsed report, without the canary tests. */
  report: TestReport;
  /** The results of the canary tests. It is undefined if the command adds none. */
  canaries?: TestResult[];
}

export const usesCanary = (command: string) => command.includes(CANARY_VARIABLE);

/** Returns an identifier that is valid in any language. A report that was forged in advance cannot contain it. */
export const createCanaryName = () => `z${randomBytes(8).toString('hex')}`;

/** Returns the environment variables for `command`, and `splitReport`, which separates the canaries from its report. */
export function createCanary(command: string) {
  const name = usesCanary(command) ? createCanaryName() : undefined;
  const env: Record<string, string> = name ? { [CANARY_VARIABLE]: name } : {};
  function splitReport(report: TestReport): Pick<TestRun, 'report' | 'canaries'> {
    if (!name) return { report };
    const isCanary = ({ names }: TestResult) => names.some((testName) => testName.includes(name));
    return {
      report: { ...report, results: report.results.filter((test) => !isCanary(test)) },
      canaries: report.results.filter(isCanary),
    };
  }
  return { env, splitReport };
}

const countPasses = (tests: TestResult[] = []) => tests.filter(({ outcome }) => outcome === 'pass').length;

const wasKilled = ({ code }: ExecResult) => code === null || code > MAX_ORDINARY_EXIT_CODE;

/** Returns the attribute names that the report's `testcase` elements have regardless of their outcome. */
function getTestCaseAttributes(reportText: string): Set<string> {
  const tags = reportText.match(/<testcase\s[^<>]*/g) ?? [];
  const attributes = tags.flatMap((tag) => tag.replace(/"[^"]*"|'[^']*'/g, '').match(/(?<=\s)[\w.:-]+(?==)/g) ?? []);
  return new Set(attributes.filter((attribute) => attribute !== 'failure'));
}

/**
 * Returns why the passes in `run` cannot be trusted, or undefined if they can. An anomaly may be normal for the
 * repository, so it is compared with `runControl`, which runs the same command on trusted code. It is called at most
 * once.
 */
export async function findIntegrityViolation(
  run: TestRun,
  runControl: () => Promise<TestRun | undefined>,
): Promise<string | undefined> {
  const { execResult, report, canaries } = run;
  const passCount = countPasses(report.results);
  if (passCount === 0) return undefined;
  const exitDescription = describeExit(execResult);
  if (execResult.timedOut) return exitDescription;

  const isKilled = wasKilled(execResult);
  const isCanaryMissing = canaries?.length === 0;
  // A failed coverage threshold and an interrupted runner also cause such an exit code.
  const isExitUnexplained = execResult.code !== 0 && passCount === report.results.length && !canaries?.length;
  if (!isKilled && !isCanaryMissing && countPasses(canaries) === 0 && !isExitUnexplained) return undefined;

  const controlRun = await runControl();
  const hasControlPasses = countPasses(controlRun?.report.results) > 0;
  if (isKilled && !(controlRun && hasControlPasses && describeExit(controlRun.execResult) === exitDescription))
    return exitDescription;
  if (countPasses(canaries) > countPasses(controlRun?.canaries))
    return 'passed a canary test that fails unless assertions or the test runner are disabled';
  if (isCanaryMissing && !(hasControlPasses && controlRun?.canaries?.length === 0))
    return `${exitDescription} without running the canary test that must fail`;
  const attributes = getTestCaseAttributes(run.reportText);
  const missingAttribute = [...getTestCaseAttributes(controlRun?.reportText ?? '')].find(
    (name) => !attributes.has(name),
  );
  return (
    missingAttribute &&
    `${exitDescription}, and its test cases lack the "${missingAttribute}" attribute that the test runner writes`
  );
}
