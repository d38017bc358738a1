import { expect, test } from 'vitest';
import { renderHtml } from '../../../../src/reporting/html/html.ts';
import { createPageData } from '../../../../src/reporting/html/page-data.ts';
import { createGateFixture, createReportFixture, INJECTION_TEXT } from '../../../fixtures/sample-run.ts';
import { createResultFixture } from '../../../fixtures/trial-results.ts';

const createPaymentResult = (product, scenario, options) => ({
  ...createResultFixture(options),
  task: { id: `${product}/${scenario}`, digest: 'digest', product, scenario },
});

test('Figure 3 has a panel for each scenario, and one for tasks with no product', () => {
  const results = [
    createPaymentResult('qr', 'advanced', { unit: 'pf' }),
    createPaymentResult('qr', 'basic', { unit: 'pp' }),
    createPaymentResult('qr', 'basic', { arm: 'other', unit: 'ff' }),
    createResultFixture({ task: 'issue', unit: 'p' }),
  ];
  const planned = [{ arm: results[0].arm, task: results[0].task, trials: 2 }];
  expect(createPageData(createReportFixture({ planned, results })).rprHeatmaps).toMatchObject([
    { title: 'Scenario: basic', rows: [{ name: 'qr', rates: [1, 0], isIncomplete: [false, false] }] },
    { title: 'Scenario: advanced', rows: [{ name: 'qr', rates: [0.5, null], isIncomplete: [true, false] }] },
    { title: 'Tasks', rows: [{ name: 'issue', rates: [1, null] }] },
  ]);
});

test('shows only the lowest tasks if there are too many, but averages all of them', () => {
  const results = Array.from({ length: 100 }, (_, index) =>
    createResultFixture({ task: `t${index}`, unit: index < 60 ? 'p' : 'f' }),
  );
  const { rprHeatmaps, methodViews } = createPageData(createReportFixture({ results }));
  expect(rprHeatmaps[0].omittedRowCount).toBe(60);
  expect(rprHeatmaps[0].rows.map(({ rates }) => rates)).toEqual(Array(40).fill([0]));
  expect(methodViews[0].panels[0].rows.at(-1)).toMatchObject({ name: 'Mean of 100', rates: [0.6] });
});

test('Figure 4 omits the methods that a product lacks, and shows the standard deviation over products', () => {
  const results = [
    createPaymentResult('a', 'basic', { unit: 'pp', e2e: 'pf' }),
    createPaymentResult('b', 'basic', { unit: 'ff' }),
  ];
  const [{ methods, rows }] = createPageData(createReportFixture({ results })).methodViews[0].panels;
  expect(methods).toEqual(['unit', 'e2e']);
  expect(rows).toEqual([
    { name: 'a', rates: [1, 0.5] },
    { name: 'b', rates: [0, null] },
    { name: 'Mean of 2', rates: [0.5, 0.5], standardDeviations: [Math.SQRT1_2, null] },
  ]);
});

test('Tables 2 and 3 show each cell of a skill pair', () => {
  const createArmResult = (skill, unit, outputTokens) => ({
    ...createPaymentResult('qr', 'basic', { unit }),
    arm: { id: skill ? 'with' : 'without', agent: 'command', skill },
    usage: { outputTokens },
  });
  const [rpr, tokens] = createPageData(
    createReportFixture({ results: [createArmResult(false, 'pf', 10_000), createArmResult(true, 'pp', 30_000)] }),
  ).skillSections;
  expect(rpr.tables[0].rows[0]).toEqual(['qr', { text: '+50.0', note: '50.0 → 100.0', direction: 'better' }]);
  expect(tokens.tables[0].rows[0]).toEqual(['qr', { text: '1.50', note: '20.0 → 30.0', direction: 'worse' }]);
  expect(createPageData(createReportFixture({ results: [createArmResult(false, 'pf', 1)] })).skillSections).toEqual([]);
});

test('omits and names an arm with an unknown cost, and plots a cost of 0', () => {
  const results = [
    { ...createResultFixture({ arm: 'free', unit: 'p' }), usage: { costUsd: 0 } },
    createResultFixture({ unit: 'p' }),
  ];
  expect(createPageData(createReportFixture({ results })).efficiencyCharts).toEqual([
    { measure: 'cost', score: 'RPR', points: [{ arm: 'free', amount: 0, rate: 1 }], omittedArms: ['arm'] },
    { measure: 'time', score: 'RPR', points: [], omittedArms: ['free', 'arm'] },
  ]);
});

test('untrusted text cannot close an element or form a workflow command', () => {
  const run = { results: [createResultFixture({ arm: INJECTION_TEXT, task: INJECTION_TEXT, unit: 'f' })] };
  const html = renderHtml(createReportFixture(run, { gate: createGateFixture('regression', INJECTION_TEXT) }));
  expect(html.match(/<\/?script|<!--|<img/gi)).toEqual(['<script', '</script', '<script', '</script']);
  expect(html).not.toMatch(/^\s*::|##\[/m);
});

test('shows the verdict, RPR and caveats without JavaScript', () => {
  const run = { results: [{ ...createResultFixture({ unit: 'pf' }), sandbox: 'host' }] };
  expect(renderHtml(createReportFixture(run, { gate: createGateFixture('pass') }))).toMatch(
    /<noscript>.*Gate: pass.*arm: RPR 50\.00%.*host sandbox.*<\/noscript>/,
  );
});

test('a trial links to its artifact, if it has one and getArtifactUrl is given', () => {
  const report = createReportFixture({
    results: [{ ...createResultFixture({ unit: 'p' }), artifact: 7 }, createResultFixture({ trial: 2, unit: 'p' })],
  });
  const listArtifactUrls = (getArtifactUrl?) =>
    createPageData({ ...report, getArtifactUrl: getArtifactUrl }).trials.rows.map((row) => row.artifactUrl);
  expect(listArtifactUrls((id) => `https://host.test/${id}`)).toEqual(['https://host.test/7', undefined]);
  expect(listArtifactUrls()).toEqual([undefined, undefined]);
});
