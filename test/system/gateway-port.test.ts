import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { startProcess } from '../support/cli.ts';
import { createTempDirectory, PROJECT_ROOT } from '../support/directories.ts';
import { POLL_OPTIONS } from '../support/processes.ts';

test('gateway --port 80 writes a URL without a port', async () => {
  const keysFile = join(createTempDirectory(), 'keys.json');
  const command = [
    process.execPath,
    join(PROJECT_ROOT, 'dist/cli/index.js'),
    'gateway',
    '--port',
    '80',
    '--keys',
    keysFile,
  ];
  // A new network namespace leaves the machine's own port 80 unused.
  const gateway = startProcess('unshare', ['--net', 'sh', '-c', 'ip link set lo up && exec "$@"', 'sh', ...command]);
  onTestFinished(async () => {
    gateway.child.kill();
    await gateway;
  });
  const readGatewayUrl = () => JSON.parse(readFileSync(keysFile, 'utf8')).gateway;
  await expect.poll(readGatewayUrl, POLL_OPTIONS).toBe('http://127.0.0.1/gateway.do');
});
