import { expect, test } from 'vitest';
import { truncateComment } from '../../../src/action/github/comment.ts';
import { renderMarkdown } from '../../../src/reporting/markdown.ts';
import { renderTerminalReport } from '../../../src/reporting/terminal.ts';
import { computeGateResult } from '../../../src/results/gate/gate.ts';
import { gateSettingsSchema } from '../../../src/results/gate/settings.ts';
import { summarizeRun } from '../../../src/results/summary.ts';
import { createResultFixture } from '../../fixtures/trial-results.ts';

const UNTRUSTED_TEXT = '`|@team <img src=x> [a](b) #1 GH-1 www.x.test *b*\n::error::x ##[error]y \u001b[2J';
const createRun = (unit) => ({
  planned: [],
  results: [1, 2, 3].map((trial) => {
    const { items, ...rest } = createResultFixture({ task: UNTRUSTED_TEXT, arm: UNTRUSTED_TEXT, trial, unit });
    return { ...rest, items: items.map((item) => ({ ...item, id: UNTRUSTED_TEXT, message: UNTRUSTED_TEXT })) };
  }),
});
const run = createRun('f');
run.results.push({
  ...createResultFixture({ task: 'other', arm: UNTRUSTED_TEXT }),
  status: 'unscored',
  reason: UNTRUSTED_TEXT,
});
const summary = summarizeRun(run);
const gateResult = { ...computeGateResult(run, createRun('p'), gateSettingsSchema.parse({})), reason: UNTRUSTED_TEXT };

test('untrusted text stays inside code spans in Markdown', () => {
  const report = renderMarkdown(summary, gateResult);
  expect(report).toMatch(/Items that changed.*@team/s);
  expect(report.replace(/`[^`|\n]+`|^<details><summary>All results<\/summary>$|^<\/details>$/gm, '')).not.toMatch(
    /[`@<[]|#1|GH-1|www|\*b/,
  );
});

test('the terminal report removes escape sequences and workflow commands from untrusted text', () => {
  expect(renderTerminalReport(summary, gateResult)).toContain('@team');
  for (const command of ['::', '##[', '\u001b'])
    expect(renderTerminalReport(summary, gateResult)).not.toContain(command);
});

test('a report of any size fits in a comment, with its first table and footer', () => {
  const results = Array.from({ length: 5000 }, (_, index) =>
    createResultFixture({ task: `task-${index}`, unit: 'pf' }),
  );
  const comment = truncateComment(renderMarkdown(summarizeRun({ planned: [], results })), 'footer');
  expect(comment.length).toBeLessThan(65_400);
  expect(comment).toMatch(/`arm` \| 50.00%.*\|\n\nThe rest does not fit.*footer\n$/s);
});
