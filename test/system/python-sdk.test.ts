import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createTaskDirectory, isolatedEvaluator } from '../fixtures/answer-task.ts';
import { runTrials } from '../support/cli.ts';

const readSource = (name: string) => readFileSync(new URL(`../fixtures/python-sdk/${name}`, import.meta.url));

test("Alipay's Python SDK pays, queries and refunds at ALIPAY_GATEWAY, and rejects a forged response", async () => {
  const task = createTaskDirectory(
    {
      services: ['alipay'],
      application: { start: 'python3 server.py' },
      evaluators: [{ ...isolatedEvaluator, files: { 'checks.py': 'checks.py' }, run: 'python3 checks.py' }],
      rubric: [{ id: 'refunds', method: 'integration', description: 'A payment is refunded.' }],
    },
    {
      'image/Dockerfile': readSource('Dockerfile'),
      'app/server.py': readSource('server.py'),
      'checks.py': readSource('checks.py'),
    },
  );
  const { outcomes, readFile, stderr } = await runTrials([
    '--sandbox',
    'container',
    '--tasks',
    task,
    '--agent',
    'reference',
  ]);
  expect(outcomes, stderr).toEqual({ refunds: 'pass' });
  expect(JSON.parse(readFile('logs/checks-evaluator.log'))).toMatchObject({
    pay: { code: '10000', total_amount: '12.30' },
    query: { trade_status: 'TRADE_SUCCESS' },
    refund: { fund_change: 'Y', refund_fee: '2.30' },
    forgedQuery: { error: expect.stringContaining('sign verify failed') },
  });
  expect(JSON.parse(readFile('services/checks-alipay-0.json'))).toMatchObject({
    ledger: { net_fen: 1000 },
    trades: [{ subject: '龙井茶 1+1 50%' }],
    deliveries: [{ state: 'acknowledged' }, { state: 'acknowledged' }],
  });
});
