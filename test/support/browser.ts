import { chromium } from 'playwright-core';
import which from 'which';

export const launchBrowser = () =>
  chromium.launch({
    executablePath: which.sync('chromium'),
    args: ['--disable-gpu', '--disable-background-networking', '--host-resolver-rules=MAP * ~NOTFOUND'],
  });
