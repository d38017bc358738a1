// Measures the CPU time of `rubricon gateway` under the load of a payment trial whose checks share one instance.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { AlipaySdk } from 'alipay-sdk';
import { createDisposableDirectory } from '../src/common/filesystem.ts';
import { createBoundedFigure, type Figure } from './figure.ts';
import { CLI_PATH } from './timing.ts';

const ORDER_COUNT = 400;
const QUERIES_PER_ORDER = 6;
const TARGET_MS = 1;
/** Linux reports CPU time in hundredths of a second. */
const MS_PER_CLOCK_TICK = 10;

function readCpuMs(pid: number | undefined): number {
  const [userTicks, systemTicks] = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1]?.split(' ').slice(11) ?? [];
  return (Number(userTicks) + Number(systemTicks)) * MS_PER_CLOCK_TICK;
}

/** Polls, pays, notifies and refunds each order under a fault, and returns the number of requests. */
async function sendLoad(keysFile: string, notifyUrl: string): Promise<number> {
  const keys = JSON.parse(readFileSync(keysFile, 'utf8'));
  const sdk = new AlipaySdk({ appId: keys.app_id, privateKey: keys.merchant_private_key_pkcs1, gateway: keys.gateway });
  let requestCount = 0;
  const callApi = (name: string, bizContent: object) => {
    requestCount++;
    return sdk.exec(`alipay.trade.${name}`, { bizContent, notify_url: notifyUrl });
  };
  const callControlApi = async (path: string, body?: object) => {
    requestCount++;
    const options = body && { method: 'POST', body: JSON.stringify(body) };
    const response = await fetch(new URL(`/controls${path}`, keys.gateway), options);
    if (!response.ok) throw new Error(`${path} returned status ${response.status}: ${await response.text()}`);
    return (await response.json()) as { id?: number; net_fen?: number };
  };

  for (let index = 1; index <= ORDER_COUNT; index++) {
    const [out_trade_no, total_amount] = [`order_${index}`, `${index}.50`];
    const { id } = await callControlApi('/faults', {
      kind: 'unknown',
      effect: true,
      method: 'alipay.trade.query',
      total_amount,
      times: 1,
    });
    const { qrCode } = await callApi('precreate', { out_trade_no, total_amount, subject: 'Tea' });
    for (let count = 0; count < QUERIES_PER_ORDER; count++) {
      if (count === QUERIES_PER_ORDER - 2) await callControlApi('/buyer/pay', { qr_code: qrCode });
      await callApi('query', { out_trade_no });
      await callControlApi(`/${['calls', 'trades', 'ledger'][count % 3]}?total_amount=${total_amount}`);
    }
    await callControlApi(`/faults/${id}`);
    await callApi('refund', { out_trade_no, out_request_no: 'R1', refund_amount: '0.50' });
    const { net_fen } = await callControlApi(`/ledger?total_amount=${total_amount}`);
    if (net_fen !== index * 100) throw new Error(`net_fen of ${out_trade_no} is ${net_fen}, not ${index * 100}`);
  }
  return requestCount;
}

export async function measureFigures(): Promise<Figure[]> {
  await using directory = await createDisposableDirectory();
  await using merchant = createServer((_, response) => response.end('success')).listen(0, '127.0.0.1');
  const keysFile = join(directory.path, 'keys.json');
  using gateway = spawn(process.execPath, [CLI_PATH, 'gateway', '--port', '0', '--keys', keysFile]);
  await once(gateway.stdout, 'data');
  const startMs = readCpuMs(gateway.pid);
  const requestCount = await sendLoad(keysFile, `http://127.0.0.1:${(merchant.address() as AddressInfo).port}`);
  const name = `CPU time per request, over ${requestCount} requests for ${ORDER_COUNT} orders`;
  return [createBoundedFigure(name, (readCpuMs(gateway.pid) - startMs) / requestCount, TARGET_MS, 'ms')];
}
