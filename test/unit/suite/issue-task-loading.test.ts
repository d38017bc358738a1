import { join } from 'node:path';
import { expect, test } from 'vitest';
import { selectTasks } from '../../../src/suite/select-tasks.ts';
import { createIssueTaskDirectory } from '../../fixtures/issue-task.ts';

test('neither a test list file with a byte order mark and CRLF nor references change the digest', () => {
  const loadTask = (...args) => selectTasks([createIssueTaskDirectory(...args)], '.')[0];
  const taskWithListFile = loadTask(
    { issue: { 'pass-to-pass': { file: 'list.txt' } } },
    { 'list.txt': '\uFEFF\r\ntest.is named \r\n\r\n' },
  );
  const taskWithReferences = loadTask(
    {},
    { 'references.yml': 'Clarifications: { category: c2, question: Why?, answer: So. }' },
  );
  expect(taskWithReferences.references.clarifications[0].category).toBe('C2');
  expect([taskWithListFile.digest, taskWithReferences.digest]).toEqual([loadTask().digest, loadTask().digest]);
});

test.each([
  [{ issue: { 'fail-to-pass': [] } }, {}, 'issue.fail-to-pass: must list at least one test'],
  [{ extends: [] }, {}, 'runner: is required'],
  [{ repository: { git: '.', commit: 'main' } }, {}, 'must be a full commit hash'],
  [{ repository: { git: '.', commit: 'a'.repeat(40) } }, {}, 'has no commit aaaa'],
  [
    {},
    { 'references.yml': 'plan:\n  goal: A goal.\n  approach: A way.' },
    'references.yml:1: plan.location: is required',
  ],
])('rejects a task with the settings %j and the files %j', (settings, files, message) => {
  expect(() => selectTasks([join(createIssueTaskDirectory(settings, files), 'task.yml')], '.')).toThrow(message);
});
