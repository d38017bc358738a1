import XmlBuilder from 'fast-xml-builder';
import { memoizeByKey } from '../common/collections.ts';
import { formatPercent } from '../common/number-format.ts';
import type { GateResult } from '../results/gate/gate-result.ts';
import { isCriticalFailure } from '../results/safety.ts';
import type { ItemResult } from '../results/schema.ts';
import { computeMean, computeTrueFraction } from '../results/statistics.ts';
import { createReportOutline } from './outline.ts';
import type { ReportData } from './report-data.ts';
import { getGradedResult, groupReportTrials, type ReportTrial } from './report-trials.ts';
import { getRawText } from './table.ts';

interface TestCase {
  name: string;
  trialNumber?: number;
  /** Undefined if the case passed. */
  problem?: { element: 'failure' | 'error'; type: string; message: string };
}

interface TestSuite {
  name: string;
  /** A run can have millions of cases, so they are created on demand, one suite at a time. */
  createCases(): TestCase[];
  properties: [name: string, value: string][];
}

/**
 * Renders JUnit XML with a suite for each arm and task, and a case for each item of each trial.
 * It yields one suite at a time, so that the whole document is never in memory.
 */
export function* renderJunitChunks({ run, summary, gate }: ReportData): Generator<string> {
  const caveats = createReportOutline(summary).notes.map((note) => note.map(getRawText).join(''));
  const trialGroups = groupReportTrials(run);
  const suites = [...createRunSuites(gate, trialGroups.length > 0, caveats), ...trialGroups.map(createTaskSuite)];
  const { tests, failures, errors } = countCases(suites.values().map((suite) => suite.createCases()));
  yield `<?xml version="1.0" encoding="UTF-8"?>\n<testsuites name="Rubricon" tests="${tests}" failures="${failures}" errors="${errors}">\n`;
  for (const suite of suites) yield renderSuite(suite);
  yield '</testsuites>\n';
}

export const renderJunit = (report: ReportData) => [...renderJunitChunks(report)].join('');

/** Creates a suite for the gate's verdict and the run's caveats, or no suite if there is nothing to report. */
function createRunSuites(gate: GateResult | undefined, hasTrials: boolean, caveats: string[]): TestSuite[] {
  const cases = gate ? [createGateCase(gate)] : [];
  if (!hasTrials) {
    cases.push({ name: 'trials', problem: { element: 'error', type: 'absent', message: 'The run has no trials' } });
  }
  if (cases.length + caveats.length === 0) return [];
  return [{ name: 'Rubricon', createCases: () => cases, properties: caveats.map((caveat) => ['caveat', caveat]) }];
}

function createGateCase({ verdict, reason }: GateResult): TestCase {
  if (verdict === 'pass') return { name: 'gate' };
  const element = verdict === 'regression' ? 'failure' : 'error';
  return { name: 'gate', problem: { element, type: verdict, message: reason } };
}

function createTaskSuite(trials: ReportTrial[]): TestSuite {
  const { arm, task } = trials[0] as ReportTrial;
  const rpr = computeMean(trials.map((trial) => trial.rpr));
  const safe = computeTrueFraction(trials.map(({ isSafe }) => isSafe));
  const resolved = computeTrueFraction(trials.map((trial) => getGradedResult(trial)?.resolved));
  return {
    name: `${arm.id} on ${task.id}`,
    createCases: () => trials.flatMap(createTrialCases),
    properties: Object.entries({ rpr, safe, resolved }).flatMap(([name, rate]): TestSuite['properties'] =>
      rate === null ? [] : [[name, formatPercent(rate)]],
    ),
  };
}

function createTrialCases(trial: ReportTrial): TestCase[] {
  const { number, status, reason = '' } = trial;
  const result = getGradedResult(trial);
  if (!result) return [{ name: `trial ${number}`, problem: { element: 'error', type: status, message: reason } }];
  return result.items
    .toSorted((left, right) => Number(isCriticalFailure(right)) - Number(isCriticalFailure(left)))
    .map((item) => ({ name: item.id, trialNumber: number, problem: getItemProblem(item) }));
}

function getItemProblem({ outcome, method, message, critical }: ItemResult): TestCase['problem'] {
  if (outcome === 'pass') return undefined;
  const element = outcome === 'fail' ? 'failure' : 'error';
  return { element, type: method, message: `${critical ? 'Critical: ' : ''}${message || 'No message'}` };
}

function countCases(caseLists: Iterable<TestCase[]>) {
  const counts = { passed: 0, failure: 0, error: 0 };
  for (const cases of caseLists) for (const { problem } of cases) counts[problem?.element ?? 'passed']++;
  return { tests: counts.passed + counts.failure + counts.error, failures: counts.failure, errors: counts.error };
}

/** XML cannot represent most of these, even as character references. The others are terminal control characters. */
const FORBIDDEN_CHARACTERS = /[^\P{Cc}\t\n]|[\p{Cs}\uFFFE\uFFFF]/gu;
/**
 * Markup, and the start of a GitHub workflow command. They become character references, which parse to the same text.
 */
const SPECIAL_CHARACTERS = /[&<>"]|\[(?<=##\[)|:(?=:)(?<=^[^\S\n]*:)/gm;

const escapeXml = (text: string) =>
  text
    .replace(/\r\n?/g, '\n')
    .replace(FORBIDDEN_CHARACTERS, '\uFFFD')
    .replace(SPECIAL_CHARACTERS, (character) => `&#${character.charCodeAt(0)};`);
const collapseWhitespace = (text: string) => text.replace(/\s{2,}|[^\S ]/g, ' ');

/** The library's own escaping is disabled in favor of `escapeXml`, because it leaves workflow commands intact. */
const xmlBuilder = new XmlBuilder({
  format: true,
  ignoreAttributes: false,
  attributesGroupName: '@',
  attributeNamePrefix: '',
  suppressEmptyNode: true,
  suppressBooleanAttributes: false,
  processEntities: false,
});

function renderSuite(suite: TestSuite): string {
  const escapeAttribute = memoizeByKey((text: string) => collapseWhitespace(escapeXml(text)));
  const cases = suite.createCases();
  const property = suite.properties.map(([name, value]) => ({ '@': { name, value: escapeAttribute(value) } }));
  const testcase = cases.map(({ name, trialNumber, problem }) => {
    const attributes = {
      name: `${escapeAttribute(name)}${trialNumber === undefined ? '' : ` (trial ${trialNumber})`}`,
      classname: escapeAttribute(suite.name),
    };
    if (!problem) return { '@': attributes };
    const message = escapeXml(problem.message);
    return {
      '@': attributes,
      [problem.element]: { '@': { type: problem.type, message: collapseWhitespace(message) }, '#text': message },
    };
  });
  const attributes = { name: escapeAttribute(suite.name), ...countCases([cases]) };
  return xmlBuilder.build({
    testsuite: { '@': attributes, ...(property.length > 0 && { properties: { property } }), testcase },
  });
}
