import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { renderHtml } from '../../src/reporting/html/html.ts';
import { renderJunit } from '../../src/reporting/junit.ts';
import { analyzeHistory } from '../../src/results/history/change-points.ts';
import { createHistoryEntry } from '../../src/results/history/history.ts';
import {
  createGateFixture,
  createReportFixture,
  createSampleDetails,
  createSampleRun,
  INJECTION_TEXT,
} from '../fixtures/sample-run.ts';
import { createSafetyRun, createScoredRun, getNoise } from '../fixtures/scored-runs.ts';
import { createResultFixture } from '../fixtures/trial-results.ts';
import { launchBrowser } from '../support/browser.ts';
import { createTempDirectory } from '../support/directories.ts';

const PHONE_OPTIONS = { viewport: { width: 375, height: 700 } };

let browser;
beforeAll(async () => {
  browser = await launchBrowser();
});
afterAll(() => browser?.close());

/** Opens `report` in a new page. `pageEvents` collects every console message, error and request of that page. */
async function openReport(report, options = {}) {
  const url = pathToFileURL(join(createTempDirectory({ 'report.html': renderHtml(report) }), 'report.html')).href;
  const page = await browser.newPage(options);
  onTestFinished(() => page.close());
  const pageEvents = [];
  page.on('console', (message) => pageEvents.push(message.text()));
  page.on('pageerror', (error) => pageEvents.push(error.message));
  page.on('request', (request) => request.url() !== url && pageEvents.push(request.url()));
  await page.goto(url);
  await page.locator('.chart svg').first().waitFor();
  return { page, pageEvents };
}

function createSampleReport(trials?) {
  const details = createSampleDetails();
  return createReportFixture(createSampleRun(trials), {
    gate: createGateFixture('regression'),
    getTrialDetails: () => details,
  });
}

async function expandAllSections(scope) {
  const collapsedSections = scope.locator('details:not([open]), details:has(> summary:only-child)');
  await expect
    .poll(
      async () => {
        await collapsedSections.evaluateAll((elements) => elements.map((details) => details.setAttribute('open', '')));
        return collapsedSections.count();
      },
      { timeout: 60_000 },
    )
    .toBe(0);
}

async function openFirstTrial(page) {
  await page.locator('#trials tbody button').first().click();
  const dialog = page.getByRole('dialog');
  await dialog.getByText('Trajectory', { exact: true }).waitFor();
  return dialog;
}

const measureOverflow = (locator) => locator.evaluate((element) => element.scrollWidth - element.clientWidth);

test('shows the verdict first and a table for every chart, with no error or request', async () => {
  const report = createSampleReport();
  const { page, pageEvents } = await openReport(report);
  expect(await page.locator('h2').allTextContents()).toEqual([
    '✕ Regression',
    'Rubric Pass Rate',
    'By product and scenario',
    'By evaluation method',
    'RPR without and with the skill',
    'Output tokens per unit of RPR',
    'Cost and time against score',
    'Tables',
    'Trials',
  ]);
  await expandAllSections(page);
  expect(await page.locator('.chart > svg').count()).toBe(7);
  expect(await page.locator('.scroll-area:has(.chart) + details table').count()).toBe(7);
  for (const { rpr } of report.summary.arms)
    expect(await page.locator('#rpr svg').textContent()).toContain(`${(rpr * 100).toFixed(2)}%`);

  const methods = page.locator('#methods svg').first();
  const before = await methods.textContent();
  expect(before).toMatch(/static.*unit.*integration.*e2e.*llm/s);
  await page.getByLabel('Show').selectOption('sample-c');
  await expect.poll(() => methods.textContent(), { timeout: 60_000 }).not.toBe(before);
  expect(pageEvents).toEqual([]);
});

test('the items, patch, trajectory, subagent and ledger of a trial are reachable by keyboard', async () => {
  const { page, pageEvents } = await openReport(createSampleReport());
  const getFocusedText = () => page.evaluate(() => document.activeElement.textContent);
  const activateByKeyboard = async (label) => {
    for (let pressCount = 0; !label.test(await getFocusedText()); pressCount++) {
      expect(pressCount, `Tab never reached ${label}`).toBeLessThan(30);
      await page.keyboard.press('Tab');
    }
    await page.keyboard.press('Enter');
  };
  await page.keyboard.press('Tab');
  await activateByKeyboard(/^Trials$/);
  await activateByKeyboard(/^payments\/\S+ #\d$/);
  const dialog = page.getByRole('dialog');
  const title = await dialog.locator('h2').textContent();
  await dialog.getByText('the order stayed open').first().waitFor();
  for (const [label, text] of [
    [/^Patch$/, '+settle(order)'],
    [/^Trajectory$/, 'I wrote settle(order)'],
    [/^Subagent explorer$/, 'I found settle(order)'],
    [/^Service record/, '810.50'],
  ]) {
    await activateByKeyboard(label);
    await dialog.getByText(text).waitFor();
  }
  await page.keyboard.press('Escape');
  await page.locator('dialog').waitFor({ state: 'detached' });
  expect(await getFocusedText()).toBe(title);
  expect(pageEvents).toEqual([]);
});

function createInjectionReport() {
  const longText = INJECTION_TEXT + 'W'.repeat(300);
  const results = [false, true].map((skill) => ({
    ...createResultFixture({}),
    arm: { id: `${longText}${skill}`, agent: longText, model: longText, skill, scripted: true },
    task: { id: longText, digest: 'digest', product: longText, scenario: longText },
    items: [{ id: longText, method: 'unit', outcome: 'fail', message: `message ${longText}` }],
    notes: [longText],
    usage: { outputTokens: 5, costUsd: 1 },
  }));
  const details = createSampleDetails(longText);
  return createReportFixture(
    { results },
    { gate: createGateFixture('regression', longText), getTrialDetails: () => details },
  );
}

test('shows untrusted text without interpreting it', async () => {
  const { page, pageEvents } = await openReport(createInjectionReport());
  const dialog = await openFirstTrial(page);
  await expandAllSections(page);
  const markup = INJECTION_TEXT.slice(0, INJECTION_TEXT.indexOf('\u0000'));
  for (const prefix of ['message ', '+', 'I wrote ', 'I found ', 'payment'])
    expect(await dialog.textContent()).toContain(prefix + markup);
  expect(await page.getByLabel('Verdict').textContent()).toContain(markup);
  expect(await page.locator('img, #report script, [onerror]').count()).toBe(0);
  expect(await page.evaluate(() => window.hacked)).toBeUndefined();
  expect(pageEvents).toEqual([]);
});

test('the Content Security Policy blocks an injected script and an injected request', async () => {
  const { page } = await openReport(createSampleReport(1));
  const violatedDirectives = await page.evaluate(
    () =>
      new Promise((resolve) => {
        const directives = [];
        document.addEventListener('securitypolicyviolation', ({ effectiveDirective }) => {
          if (directives.push(effectiveDirective) === 2) resolve(directives.sort());
        });
        document.body.append(Object.assign(document.createElement('script'), { textContent: 'window.hacked = 1' }));
        document.body.append(Object.assign(new Image(), { src: 'beside-the-report.png' }));
      }),
  );
  expect(violatedDirectives).toEqual(['img-src', 'script-src-elem']);
  expect(await page.evaluate(() => window.hacked)).toBeUndefined();
});

test('a strict XML parser accepts the JUnit report of untrusted text', async () => {
  const { page } = await openReport(createSampleReport(1));
  const elements = await page.evaluate(
    (xml) => [...new DOMParser().parseFromString(xml, 'text/xml').querySelectorAll('*')].map(({ tagName }) => tagName),
    renderJunit(createInjectionReport()),
  );
  expect([...new Set(elements)].sort().join(' ')).toBe('failure properties property testcase testsuite testsuites');
});

test.each([
  ['a run', createSampleReport],
  ['very long names', createInjectionReport],
])('has no horizontal overflow on a phone with %s', async (_, createReport) => {
  const { page } = await openReport(createReport(), PHONE_OPTIONS);
  await expandAllSections(page);
  expect(await measureOverflow(page.locator('html'))).toBe(0);
  const dialog = await openFirstTrial(page);
  await expandAllSections(dialog);
  expect(await measureOverflow(dialog)).toBe(0);
});

test('follows the preferred color scheme', async () => {
  const { page } = await openReport(createSampleReport(1));
  const measureContrast = async (colorScheme) => {
    await page.emulateMedia({ colorScheme });
    const style = await page.evaluate(() => ({ ...getComputedStyle(document.body) }));
    return Number(/\d+/.exec(style.backgroundColor)) - Number(/\d+/.exec(style.color));
  };
  expect(await measureContrast('light')).toBeGreaterThan(150);
  expect(await measureContrast('dark')).toBeLessThan(-150);
});

test('a run in which nothing was graded shows the reason instead of a score', async () => {
  const unscored = { ...createResultFixture({}), status: 'unscored', reason: 'The provider is down' };
  const planned = [{ arm: unscored.arm, task: unscored.task, trials: 2 }];
  const { page, pageEvents } = await openReport(createReportFixture({ planned, results: [unscored] }));
  expect(await page.getByLabel('Caveats').textContent()).toMatch(/incomplete.*The provider is down/);
  expect(await page.locator('#spending').textContent()).toContain('cost is unknown: arm');
  expect(await page.locator('#trials .tag').allTextContents()).toEqual(['unscored', 'absent']);
  expect(await page.locator('main').textContent()).not.toMatch(/0\.00|NaN/);
  expect(pageEvents).toEqual([]);
});

test('10,000 trials are paginated and can be filtered', async () => {
  const { page, pageEvents } = await openReport(createSampleReport(140));
  const trials = page.locator('#trials');
  expect(await trials.locator('tbody tr').count()).toBe(25);
  await trials.getByRole('button', { name: 'Next' }).click();
  await trials.getByText('26 to 50 of 10,080').waitFor();
  await trials.getByRole('combobox', { name: 'Arm' }).selectOption('sample-b');
  await trials.getByRole('searchbox').fill('jsapi/basic');
  await trials.getByText('1 to 25 of 140').waitFor();
  expect(await (await openFirstTrial(page)).textContent()).toMatch(/payments\/jsapi\/basic.*sample-b/);
  expect(pageEvents).toEqual([]);
});

test('links to the artifact of a trial whose files are not embedded', async () => {
  const report = createReportFixture({ results: [{ ...createResultFixture({ unit: 'f' }), artifact: 7 }] });
  const { page, pageEvents } = await openReport({
    ...report,
    getArtifactUrl: (id) => `https://host.test/artifacts/${id}`,
  });
  await page.locator('#trials tbody button').click();
  const link = page.getByRole('dialog').getByRole('link', { name: 'Download the patch' });
  expect(await link.getAttribute('href')).toBe('https://host.test/artifacts/7');
  expect(pageEvents).toEqual([]);
});

test.each([{}, PHONE_OPTIONS])(
  'the history charts RPR and cost by commit, and marks the change points',
  async (options) => {
    const entries = [0.8, 0.8, 0.8, 0.6, 0.6, 0.6].map((mean, index) => {
      const getTrial = (task, trial) => ({
        score: mean + 0.05 * getNoise(task, trial),
        usage: { costUsd: (index < 5 ? 1 : 3) + 0.1 * getNoise(task, trial) },
      });
      return createHistoryEntry(index === 0 ? INJECTION_TEXT : String(index).repeat(40), createScoredRun(getTrial));
    });
    const { page, pageEvents } = await openReport(
      { ...createSampleReport(), history: analyzeHistory(entries) },
      options,
    );
    const charts = page.locator('#history .chart');
    await charts.nth(1).locator('svg').waitFor();
    const readChangePoints = (index) => charts.nth(index).locator('circle[r="7"] title').allTextContents();
    expect(await readChangePoints(0)).toEqual(['3333333: 60.00% RPR -20.0 points']);
    expect(await readChangePoints(1)).toEqual([expect.stringMatching(/^5555555: \$3.00 cost \+20\d%$/)]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth)).toBe(true);
    expect(pageEvents).toEqual([]);
  },
);

test('shows the safe rate, filters unsafe trials, and lists their critical failures first', async () => {
  const run = createSafetyRun((task) => task > 1, { tasks: 4 });
  const history = analyzeHistory([createHistoryEntry('first', run)]);
  const { page, pageEvents } = await openReport(createReportFixture(run, { history }));
  expect(await page.locator('#safe svg').textContent()).toContain('75.00%');
  expect(await page.locator('#history h3').allTextContents()).toEqual(['arm: RPR', 'arm: Safe rate']);
  await page.locator('#trials select').last().selectOption('Unsafe');
  await page.getByText('3 of 12 trials').waitFor();
  await page.getByRole('button', { name: 't1 #1' }).click();
  await page.locator('dialog .items').waitFor();
  expect(await page.locator('dialog .items li').allTextContents()).toEqual([
    expect.stringMatching(/^fail once critical/),
    expect.stringMatching(/^fail item +unit/),
  ]);
  expect(pageEvents).toEqual([]);
});
