import { execFileSync } from 'node:child_process';
import { symlinkSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readTrialDetails } from '../../../src/results/trial-details.ts';
import { createSampleArtifactFiles, createSampleDetails } from '../../fixtures/sample-run.ts';
import { createTempDirectory } from '../../support/directories.ts';

const EMPTY_DETAILS = { patch: undefined, trajectories: [], services: [] };

test('reads the patch, the trajectory with its subagents, and the ledger', () => {
  const { patch, trajectories, services, notes } = createSampleDetails('text');
  expect(patch).toContain('+text');
  expect(trajectories[0].steps[1].parts).toEqual([
    { label: 'Call: delegate', text: '{\n  "task": "text"\n}' },
    { label: 'Result', text: 'text' },
    { label: 'Subagent', text: 'explorer' },
  ]);
  expect(trajectories[1]).toMatchObject({ id: 'explorer', steps: [{ message: 'I found text' }] });
  expect(services[0].tables).toMatchObject([
    { name: 'ledger', totals: [['net_fen', '81050']], rows: [['payment', 'text', '810.50']] },
    { name: 'calls', head: ['id', 'method'] },
  ]);
  expect(notes).toEqual([]);
});

test('missing files produce no notes', () => {
  expect(readTrialDetails(createTempDirectory())).toEqual({ ...EMPTY_DETAILS, notes: [] });
});

test('skips only a corrupt or oversized file, with a note that contains no absolute path', () => {
  const trialDirectory = createTempDirectory({
    ...createSampleArtifactFiles(),
    'trajectory.json': '{"steps": 3}',
    'services/a.json': '{',
    'services/b.json': '',
  });
  truncateSync(join(trialDirectory, 'services/b.json'), 33 << 20);
  expect(readTrialDetails(trialDirectory)).toMatchObject({
    patch: expect.stringContaining('pay.js'),
    services: [{ name: 'checks-alipay-0.json' }],
    notes: ['trajectory.json is corrupt.', 'services/a.json is corrupt.', 'services/b.json is larger than 32 MiB.'],
  });
});

test('neither follows a symbolic link nor blocks on a FIFO', () => {
  const linkTarget = createTempDirectory(createSampleArtifactFiles());
  const [withLinks, withPipeAndNestedLink] = [createTempDirectory(), createTempDirectory({ 'services/.keep': '' })];
  for (const name of ['patch.diff', 'trajectory.json', 'services'])
    symlinkSync(join(linkTarget, name), join(withLinks, name));
  symlinkSync(join(linkTarget, 'services/checks-alipay-0.json'), join(withPipeAndNestedLink, 'services/a.json'));
  execFileSync('mkfifo', [join(withPipeAndNestedLink, 'patch.diff')]);
  expect(readTrialDetails(withLinks)).toEqual({
    ...EMPTY_DETAILS,
    notes: [
      'patch.diff is not a regular file.',
      'trajectory.json is not a regular file.',
      'services is not a directory.',
    ],
  });
  expect(readTrialDetails(withPipeAndNestedLink)).toEqual({
    ...EMPTY_DETAILS,
    notes: ['patch.diff is not a regular file.', 'services/a.json is not a regular file.'],
  });
});

test('truncates long artifacts, keeps both ends of a trajectory, and notes what it omitted', () => {
  const steps = Array.from({ length: 500 }, () => ({ source: 'agent', message: `start${'x'.repeat(9000)}end` }));
  const details = readTrialDetails(
    createTempDirectory({
      'patch.diff': '+line\n'.repeat(200_000),
      'trajectory.json': JSON.stringify({ steps, subagent_trajectories: Array(30).fill({ steps: steps.slice(0, 9) }) }),
      'services/a.json': JSON.stringify({ calls: Array(20_000).fill({ method: 'alipay.trade.query' }) }),
    }),
  );
  expect(JSON.stringify(details).length).toBeLessThan(1.5 * 2 ** 20);
  const [{ steps: includedSteps, gap }] = details.trajectories;
  expect([includedSteps[0].number, includedSteps.at(-1).number, includedSteps.length + gap.stepCount]).toEqual([
    1, 500, 500,
  ]);
  expect(includedSteps[0].message).toMatch(/^startx+ … \[5008 characters left out\] … x+end$/);
  const [calls] = details.services[0].tables;
  expect(calls.rowCount).toBe(20_000);
  expect(calls.rows.length).toBeLessThan(20_000);
  expect(details.notes).toEqual([
    'Only the first 256 KiB of patch.diff are shown.',
    'Only 20 of 30 subagents are shown.',
  ]);
});
