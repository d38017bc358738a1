import { execFileSync } from 'node:child_process';
import type { Browser } from 'playwright-core';

/** The exit code for an infrastructure error in the evaluator, after which the harness grades again. */
const EX_TEMPFAIL = 75;

let sharedBrowser: Promise<Browser> | undefined;

/** Returns the browser that all checks share. If it does not start, the evaluator exits. */
export function getSharedBrowser(): Promise<Browser> {
  sharedBrowser ??= launchBrowser().catch((error) => {
    console.error('Chromium did not start.', error);
    process.exit(EX_TEMPFAIL);
  });
  return sharedBrowser;
}

async function launchBrowser(): Promise<Browser> {
  const lookupScript = 'command -v chromium-headless-shell || command -v chromium';
  const { chromium } = await import('playwright-core');
  return chromium.launch({
    executablePath: execFileSync('sh', ['-c', lookupScript], { encoding: 'utf8' }).trim(),
    args: [
      '--disable-gpu',
      '--disable-background-networking',
      '--no-proxy-server',
      '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.*',
    ],
  });
}
