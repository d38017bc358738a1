import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { commitFiles, runGitSync } from '../../fixtures/project-repository.ts';
import { startProcess } from '../../support/cli.ts';
import { createTempDirectory, writeFiles } from '../../support/directories.ts';
import { MAJOR_TAG, readActionFile } from '../../support/github/workflow-files.ts';

test('a release moves the major tag that the templates reference, and reports a rejected push', async () => {
  const script = parse(readActionFile('.github/workflows/release.yml')).jobs.release.steps.at(-1).run;
  const [remoteDirectory, cwd, binDirectory] = [
    createTempDirectory(),
    createTempDirectory(),
    createTempDirectory({ gh: '#!/bin/sh\n' }),
  ];
  chmodSync(join(binDirectory, 'gh'), 0o755);
  runGitSync(remoteDirectory, 'init', '--quiet', '--bare');
  runGitSync(cwd, 'init', '--quiet', '--initial-branch=main');
  runGitSync(cwd, 'remote', 'add', 'origin', remoteDirectory);
  async function releaseVersion(version) {
    const sha = commitFiles(cwd, { version });
    runGitSync(cwd, 'push', '--quiet', 'origin', `HEAD:refs/tags/v${version}`);
    const env = { GITHUB_REF_NAME: `v${version}`, GITHUB_SHA: sha, PATH: `${binDirectory}:${process.env.PATH}` };
    return { sha, ...(await startProcess('bash', ['-e', '-c', script], { cwd, env })) };
  }

  const { version } = JSON.parse(readActionFile('package.json'));
  const { sha } = await releaseVersion(version);
  expect(runGitSync(remoteDirectory, 'rev-parse', MAJOR_TAG)).toBe(sha);

  writeFiles(remoteDirectory, { 'hooks/update': `#!/bin/sh\ntest "$1" != refs/tags/${MAJOR_TAG}\n` });
  chmodSync(join(remoteDirectory, 'hooks/update'), 0o755);
  const rejectedRelease = await releaseVersion(version.replace(/\d+$/, '999'));
  expect(rejectedRelease).toMatchObject({ code: 1, stdout: expect.stringMatching(/::error::.*RELEASE_TOKEN/) });
  expect(rejectedRelease.stdout).toContain(`git push --force origin ${rejectedRelease.sha}:refs/tags/${MAJOR_TAG}`);
});
