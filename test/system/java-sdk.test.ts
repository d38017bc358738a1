import { execFile } from 'node:child_process';
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { SPECIAL_SUBJECT, startAlipayFixture } from '../fixtures/alipay.ts';

const getSourcePath = (name: string) => fileURLToPath(new URL(`../fixtures/java-sdk/${name}`, import.meta.url));

let cwd: string;
let classpath: string[];
const runCommand = (command: string, args: string[], env = {}) =>
  promisify(execFile)(command, args, { cwd, env: { ...process.env, ...env } }).catch((error) => {
    // Maven writes its errors to standard output.
    throw new Error(`${error.message}\n${error.stdout}`);
  });

beforeAll(async () => {
  cwd = await mkdtemp(join(tmpdir(), 'java-sdk-'));
  const classpathFile = join(cwd, 'classpath');
  await runCommand('mvn', [
    '-B',
    '-q',
    '-f',
    getSourcePath('pom.xml'),
    'dependency:build-classpath',
    `-Dmdep.outputFile=${classpathFile}`,
  ]);
  classpath = ['-cp', [cwd, await readFile(classpathFile, 'utf8')].join(delimiter)];
  await runCommand('javac', [
    ...classpath,
    '-encoding',
    'UTF-8',
    '-d',
    cwd,
    getSourcePath('Merchant.java'),
    getSourcePath('Flows.java'),
  ]);
});

afterAll(() => rm(cwd, { recursive: true }));

test.each(['public key', 'certificate'])(
  "Alipay's Java SDK completes every product's flow in %s mode",
  async (mode) => {
    const { env, controls, controlsUrl, merchant } = await startAlipayFixture();
    await runCommand('java', [...classpath, 'Flows'], {
      ...env,
      SIGNING_MODE: mode,
      ALIPAY_CONTROLS: controlsUrl,
      NOTIFY_URL: merchant.notifyUrl,
    });

    const refundedProducts = [
      'qr',
      'order_qr',
      'in_app',
      'mobile_web',
      'pc_web',
      'jsapi',
      'authorization_hold',
      'merchant_initiated',
    ];
    const trades = await controls.listTrades();
    expect(Object.fromEntries(trades.map((trade) => [trade.out_trade_no, trade.refunded_amount]))).toEqual({
      ...Object.fromEntries(refundedProducts.map((product) => [product, '2.30'])),
      signing: '0.00',
      usage_based: '0.00',
    });
    expect(trades).toMatchObject(Array(10).fill({ subject: SPECIAL_SUBJECT, paid_amount: '12.30' }));
    expect(trades.at(-1)).toHaveProperty('fulfilled_at');
    expect((await controls.getLedger()).held_fen).toBe(0);
  },
);
