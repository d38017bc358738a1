import { describe, expect, it } from 'vitest';
import { callsAlipay } from '../../../tasks/payments/kit/src/checks/static.ts';
import { analyzeProgram } from '../../../tasks/payments/kit/src/source/program.ts';

const analyzeFiles = (files: Record<string, string>) =>
  analyzeProgram(new Map(Object.entries(files)), /^(main\.|Main\.)/);

const callsTradePay = async (files: Record<string, string>) =>
  callsAlipay(await analyzeFiles(files), 'alipay.trade.pay');

const SDK_SETUP = 'const SDK_SETUP = new AlipaySdk(settings);';
const PAY_CALL = "sdk.exec('alipay.trade.pay')";

describe.each(['js', 'ts', 'tsx'])('a call in a .%s file', (extension) => {
  const callsTradePayFromMain = (code: string) => callsTradePay({ [`main.${extension}`]: `${SDK_SETUP}\n${code}` });

  it.each(
    Object.entries({
      'at the top level': PAY_CALL,
      'in a route': `app.post('/pay', async () => { await ${PAY_CALL}; });`,
      'in a function that is called through another': `function a() { b(); } const b = () => ${PAY_CALL}; a();`,
      'in a function declared after a return': `function a() { return b(); function b() { ${PAY_CALL}; } } a();`,
      'in a named callback': `setInterval(function tick() { ${PAY_CALL}; });`,
      'in a method': `class A { charge() { this.#send(); } #send() { ${PAY_CALL}; } } new A().charge();`,
      'in a constructor': `class A { constructor() { ${PAY_CALL}; } } new A();`,
      'in a method chosen by a string': `const actions = { charge() { ${PAY_CALL}; } }; actions['charge']();`,
      'in the value of an unused variable': `const reply = await ${PAY_CALL};`,
      'named by a constant': "const METHODS = { pay: 'alipay.trade.pay' }; sdk.exec(METHODS.pay);",
      // biome-ignore lint/suspicious/noTemplateCurlyInString: the text is source code
      'named in two parts': "const call = (action) => sdk.exec(`alipay.trade.${action}`); call('pay');",
      'over v3': "sdk.curl('POST', '/v3/alipay/trade/pay');",
    }),
  )('counts %s', async (_, code) => {
    expect(await callsTradePayFromMain(code)).toBe(true);
  });

  it.each(
    Object.entries({
      'in a comment': `// ${PAY_CALL}\n/* ${PAY_CALL} */`,
      'in a function that nothing calls': `export async function a() { ${PAY_CALL}; }`,
      'in functions that only call each other': `function a() { b(); } const b = () => { a(); ${PAY_CALL}; };`,
      'in a function that is only exported': `function a() { ${PAY_CALL}; } export { a };`,
      'in an unused method': `class A { charge() { ${PAY_CALL}; } } new A();`,
      'in an unused property': `use({ charge: () => ${PAY_CALL} });`,
      'under if (false)': `if (false) { ${PAY_CALL}; }`,
      'after a return': `function a() { return; other(); ${PAY_CALL}; } a();`,
      'as an unused constant': "const METHODS = ['alipay.trade.pay'];",
      'as an unused string': "other(); 'alipay.trade.pay';",
      'as a log message': "console.log('alipay.trade.pay');",
      'of a longer name': "sdk.exec('alipay.trade.payment');",
    }),
  )('does not count %s', async (_, code) => {
    expect(await callsTradePayFromMain(code)).toBe(false);
  });
});

describe('imports', () => {
  const library = `${SDK_SETUP} export function charge() { ${PAY_CALL}; }`;

  it.each([
    ["import { charge } from './lib/pay.js'; charge();", true],
    ["import { charge as take } from './lib/pay.js'; take();", true],
    ["import * as lib from './lib/pay'; lib.charge();", true],
    ["import { take } from './lib'; take();", true],
    ["(await import('./lib/pay.js')).charge();", true],
    ["require('./lib/pay.js').charge();", true],
    ["import { charge } from './lib/pay.js';", false],
    ["import { charge as take } from './lib/pay.js';", false],
    ["function unused() { require('./lib/pay.js'); } charge();", false],
    ['charge();', false],
  ])('%s reaches the call: %s', async (main, expected) => {
    const index = "export { charge as take } from './pay.js';";
    expect(await callsTradePay({ 'main.js': main, 'lib/pay.ts': library, 'lib/index.js': index })).toBe(expected);
  });

  it('follows a default export, whatever it is called', async () => {
    const main = "import take from './pay.js'; take();";
    expect(
      await callsTradePay({
        'main.js': main,
        'pay.js': `${SDK_SETUP} export default function charge() { ${PAY_CALL}; }`,
      }),
    ).toBe(true);
  });

  it('terminates on an import cycle', async () => {
    expect(await callsTradePay({ 'main.js': "import './a.js';", 'a.js': "import './main.js';" })).toBe(false);
  });
});

describe('other languages', () => {
  const createPhpSource = (statements: string) => `<?php
    class Gateway { function charge() { openssl_sign($text, $sign, $key); $this->send("alipay.trade.pay"); } }
    ${statements}`;
  const createJavaSource = (method: string) => `import com.alipay.api.request.AlipayTradePayRequest;
    class Main {
      AlipayClient client = new DefaultAlipayClient(config);
      private void charge() { client.execute(new AlipayTradePayRequest()); }
      ${method}
    }`;

  it.each([
    ['main.php', createPhpSource('(new Gateway())->charge();'), true],
    ['main.php', createPhpSource("Route::post('/pay', [Gateway::class, 'charge']);"), true],
    ['main.php', createPhpSource('// (new Gateway())->charge();'), false],
    ['Main.java', createJavaSource('@PostMapping("/pay") public void pay() { charge(); }'), true],
    ['Main.java', createJavaSource('public static void main(String[] args) { new Main().charge(); }'), true],
    ['Main.java', createJavaSource('public void pay() { charge(); }'), false],
    ['Main.java', createJavaSource('void pay() { charge(); }'), false],
  ])('%s, case %#', async (path, code, expected) => {
    expect(await callsTradePay({ [path]: code })).toBe(expected);
  });
});

it('does not count a method name in a program that cannot sign a request', async () => {
  const main = "import { AlipaySdk } from 'alipay-sdk'; res.json({ method: 'alipay.trade.pay' });";
  expect(await callsTradePay({ 'main.js': main })).toBe(false);
});

it('detects a variable that is read, but not one that is only assigned', async () => {
  const program = await analyzeFiles({ 'main.js': 'const { A } = process.env; const b = process.env.B; use(A);' });
  expect([program.usesName('A'), program.usesName('B')]).toEqual([true, false]);
});

it('returns false for invalid or deeply nested code', async () => {
  expect(await callsTradePay({ 'main.js': `function ( { ${'['.repeat(5000)}` })).toBe(false);
});

describe('frameworks', () => {
  it('counts a route handler of Next.js, and what it imports through an alias', async () => {
    const library = `${SDK_SETUP} export function charge() { ${PAY_CALL}; }`;
    const route = "import { charge } from '@/lib/pay'; export async function POST() { charge(); }";
    expect(await callsTradePay({ 'main.ts': route, 'src/lib/pay.ts': library })).toBe(true);
    expect(await callsTradePay({ 'main.ts': route.replace('POST', 'other'), 'src/lib/pay.ts': library })).toBe(false);
  });

  it.each([
    ['show', "$gateway?->send('alipay.trade.pay')", true],
    ['other', "$gateway?->send('alipay.trade.pay')", false],
    ['show', "Log::info('alipay.trade.pay')", false],
  ])("detects whether a Laravel controller's %s pays by %s", async (method, call, expected) => {
    const code = `<?php class C { function ${method}() { \\openssl_sign($text, $sign, $key); ${call}; } }`;
    expect(await callsTradePay({ 'main.php': code })).toBe(expected);
  });

  const createPlaceholder = (expression: string) => ['$', '{', expression, '}'].join('');
  it.each([
    ['Main.java', `class Main { @Value("${createPlaceholder('ALIPAY_APP_ID:')}") String id; }`, true],
    ['Main.java', `class Main { @Value("${createPlaceholder('alipay.app-id')}") String id; }`, true],
    ['Main.java', '@ConfigurationProperties("alipay") record Main(String appId) {}', true],
    ['Main.java', '@ConfigurationProperties("shop") record Main(String appId) {}', false],
    ['main.properties', `pay.id=${createPlaceholder('ALIPAY_APP_ID')}`, true],
    ['main.properties', `# pay.id=${createPlaceholder('ALIPAY_APP_ID')}`, false],
    ['main.properties', `pay.id=${createPlaceholder('ALIPAY_APP_IDS')}`, false],
  ])('detects whether %s reads a variable by %s', async (path, text, expected) => {
    expect((await analyzeFiles({ [path]: text })).readsVariable('ALIPAY_APP_ID')).toBe(expected);
  });
});
