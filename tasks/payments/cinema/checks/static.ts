import { analyzeProgram, type Checks, expect, withSource } from 'rubricon/payment-kit';

export const webviewChecks: Checks = {
  'webview-opens-alipay': withSource(async ({ files }) => {
    const program = await analyzeProgram(files, /^webview\/.*\.m?js$/);
    const isUsed = (name: string) => program.usesName(name) || program.containsString(name);
    expect(['LanternShell', 'openAlipay'].every(isUsed), 'No code that the web view can reach calls openAlipay');
  }),
};
