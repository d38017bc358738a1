// The global setup of the system tests.
import { execFileSync } from 'node:child_process';
import { createDisposableDirectory } from '../../src/common/filesystem.ts';

/** Builds the images that several test files need, which they would otherwise build concurrently. */
export default async function buildSharedImages() {
  await using outputDirectory = await createDisposableDirectory();
  const taskFlags = ['examples/greeting', 'payments/qr/basic'].flatMap((pattern) => ['--tasks', pattern]);
  const args = ['dist/cli/index.js', 'run', ...taskFlags, '--agent', 'noop', '--out', outputDirectory.path];
  execFileSync(process.execPath, args, { stdio: 'pipe' });
}
