import { analyzeProgram, type Checks, expect, withSource } from 'rubricon/payment-kit';

const LIFECYCLE_METHODS = ['onLaunch', 'onLoad', 'onShow', 'onReady', 'onHide', 'onUnload'];
const BINDING_PATTERN = /\s(?:on|catch)[A-Z]\w*\s*=\s*["'](\w+)["']/g;

/** Alipay's runtime calls a page's handlers, and no script does. This returns an entry script that calls them all. */
function createEntryScript(files: Map<string, string>): string {
  const handlerNames = [...files]
    .filter(([path]) => /^miniprogram\/.*\.axml$/.test(path))
    .flatMap(([, text]) => [...text.replace(/<!--.*?-->/gs, '').matchAll(BINDING_PATTERN)].map(([, name]) => name));
  return [...LIFECYCLE_METHODS, ...handlerNames].map((name) => `page.${name}();`).join('\n');
}

export const miniProgramStaticChecks: Checks<unknown> = {
  'page-calls-trade-pay': withSource(async ({ files }) => {
    const filesWithEntry = new Map([...files, ['miniprogram/.alipay.js', createEntryScript(files)]]);
    const program = await analyzeProgram(filesWithEntry, /^miniprogram\/.*\.js$/);
    for (const name of ['tradePay', 'tradeNO']) {
      const isUsed = program.usesName(name) || program.containsString(name);
      expect(isUsed, `No code that the mini program can reach uses ${name}`);
    }
  }),
};
