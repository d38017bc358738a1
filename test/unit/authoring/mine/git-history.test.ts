import { expect, test } from 'vitest';
import { listCommitCandidates } from '../../../../src/authoring/mine/git-history.ts';
import { commitFiles, runGitSync } from '../../../fixtures/project-repository.ts';
import { createTempDirectory } from '../../../support/directories.ts';

test("the user's log encoding does not affect the titles of candidates", async () => {
  const repository = createTempDirectory();
  commitFiles(repository, { 'a.txt': '' });
  runGitSync(repository, 'commit', '--quiet', '--allow-empty', '--message=Fix 退款');
  runGitSync(repository, 'config', 'i18n.logOutputEncoding', 'GBK');
  expect(await listCommitCandidates(repository)).toMatchObject([{ title: 'Fix 退款' }]);
});
