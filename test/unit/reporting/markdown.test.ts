import { randomLcg } from 'd3-random';
import { expect, test } from 'vitest';
import { truncateComment } from '../../../src/action/github/comment.ts';
import { renderMarkdown } from '../../../src/reporting/markdown.ts';
import { computeGateResult } from '../../../src/results/gate/gate.ts';
import { gateSettingsSchema } from '../../../src/results/gate/settings.ts';
import { summarizeRun } from '../../../src/results/summary.ts';
import { applyNeeds } from '../../../src/suite/formats/item-results.ts';
import { createRange, createScoredRun, mergeRuns } from '../../fixtures/scored-runs.ts';

const RUBRIC = [
  { id: 'refunds', method: 'unit', needs: ['settles'] },
  { id: 'settles', method: 'unit', needs: ['starts'] },
  { id: 'starts', method: 'unit', needs: [] },
  ...createRange(5).map((number) => ({ id: `flaky-${number}`, method: 'unit', needs: [] })),
];

/** 12 arms on 18 tasks. Each flaky item passes 9 times in 10, and `isBroken` makes the item `starts` fail. */
function createRun(seed, isBroken = () => false) {
  const random = randomLcg(seed);
  const createTrial = (arm, task) => {
    const passes = ({ id }) => (id.startsWith('flaky') ? random() < 0.9 : id !== 'starts' || !isBroken(arm, task));
    const results = RUBRIC.map((item) => ({ id: item.id, method: 'unit', outcome: passes(item) ? 'pass' : 'fail' }));
    return { items: applyNeeds(RUBRIC, results), usage: { costUsd: 2, outputTokens: 1000 } };
  };
  return mergeRuns(
    ...createRange(12).map((arm) => createScoredRun((task) => createTrial(arm, task), { arm: `arm${arm}`, tasks: 18 })),
  );
}

const renderComparison = (run, baseline) =>
  renderMarkdown(summarizeRun(run), computeGateResult(run, baseline, gateSettingsSchema.parse({})));

/** Returns the first `cellCount` cells of each row of the table with `title`. */
const readRows = (markdown, title, cellCount) =>
  markdown
    .split(`### ${title}\n\n`)[1]
    .split('\n\n')[0]
    .split('\n')
    .slice(2)
    .map((row) =>
      row
        .replaceAll('`', '')
        .split('|')
        .slice(1, cellCount + 1)
        .join('')
        .trim()
        .replace(/ +/g, ' '),
    );

test('lists only the real changes among 12 arms, root causes first, and folds the rest', () => {
  const markdown = renderComparison(
    createRun(1, (arm, task) => arm === 7 && task <= 12),
    createRun(2),
  );
  const [visibleText, foldedText] = markdown.split('<details>');
  expect(visibleText.split('\n')[0]).toMatch(
    /Regression.*"arm7", RPR fell by 2\d.*cost changed by \+0%; this run would have found a drop of \d/,
  );
  const taskRows = readRows(visibleText, 'Tasks that changed beyond noise', 2);
  const brokenRows = createRange(12).map((task) => `arm7 t${task}`);
  expect(taskRows.slice(0, 12).sort()).toEqual(brokenRows.sort());
  // The correction bounds the expected fraction of noise, and this sample has one such row among 204 unchanged tasks.
  expect(taskRows.length).toBeLessThanOrEqual(13);
  expect(readRows(visibleText, 'Items that changed beyond noise', 3)).toEqual(
    ['starts', 'settles', 'refunds'].map((item) => `arm7 ${item} 12 tasks`),
  );
  expect(visibleText).toContain('$2.00 → $2.00 (+0%)');
  expect(foldedText).toMatch(/Tasks that moved within noise.*Items that moved within noise.*By task/s);
});

test('shows no task or item if nothing changed', () => {
  const [visibleText] = renderComparison(createRun(3), createRun(4)).split('<details>');
  expect(visibleText).toMatch(
    /^\*\*✅ Pass.\*\* No regression in 12 arms; RPR changed by -\d.\d to \+\d.\d points; cost/,
  );
  expect(visibleText.match(/^### .*/gm)).toEqual(['### Against the baseline, in points']);
  expect(visibleText).not.toMatch(/\| any \|/);
});

test('a truncated comment closes its folded part, so that the footer stays visible', () => {
  const markdown = renderComparison(createRun(3), createRun(4)).replace('</details>', '| row |\n'.repeat(10_000));
  const comment = truncateComment(markdown, 'footer');
  expect(comment).toMatch(/<\/details>\n\nThe rest does not fit.*\n\nfooter\n$/);
  expect(comment.length).toBeLessThan(65_100);
});
