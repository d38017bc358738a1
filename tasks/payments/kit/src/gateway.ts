import { callControlApi } from './controls.ts';
import { formatYuan } from './money.ts';
import { getCurrentJob } from './scheduler.ts';
import type * as Alipay from './simulator-types.ts';

/** A fault of the simulator. It is removed when the check that added it ends. */
export interface Fault {
  getState(): Promise<Alipay.FaultState>;
  /** Also resumes the calls that the fault is pausing, and resolves after they have taken effect. */
  remove(): Promise<unknown>;
}

/** The simulator's control API, restricted to the orders of one amount, so that checks can share an instance. */
export class GatewayControls {
  readonly #url: string;
  readonly #selector: { total_amount: string };

  constructor(simulatorUrl: string, fen: number) {
    this.#url = simulatorUrl;
    this.#selector = { total_amount: formatYuan(fen) };
  }

  async listTrades(): Promise<Alipay.Trade[]> {
    return (await this.get<{ trades: Alipay.Trade[] }>('/trades')).trades;
  }

  async listHolds(): Promise<Alipay.Hold[]> {
    return (await this.get<{ holds: Alipay.Hold[] }>('/holds')).holds;
  }

  async listAgreements(): Promise<Alipay.Agreement[]> {
    return (await this.get<{ agreements: Alipay.Agreement[] }>('/agreements')).agreements;
  }

  async listCalls(method?: Alipay.ApiMethod): Promise<Alipay.Call[]> {
    return (await this.get<{ calls: Alipay.Call[] }>('/calls', method && { method })).calls;
  }

  /** Returns the instance's latest call for any amount, which can explain why an expected call is missing. */
  async getLastCall(): Promise<Alipay.Call | undefined> {
    return (await callControlApi<{ calls: Alipay.Call[] }>(this.#url, 'GET', '/calls')).calls.at(-1);
  }

  getLedger(): Promise<Alipay.Ledger> {
    return this.get('/ledger');
  }

  async listDeliveries(): Promise<Alipay.Delivery[]> {
    return (await this.get<{ deliveries: Alipay.Delivery[] }>('/notifications')).deliveries;
  }

  async addFault(rule: Alipay.FaultRule): Promise<Fault> {
    const { id } = await this.post<Alipay.FaultState>('/faults', { ...rule, ...this.#selector });
    let removal: Promise<unknown> | undefined;
    const remove = () => (removal ??= callControlApi(this.#url, 'DELETE', `/faults/${id}`));
    const job = getCurrentJob();
    if (job?.signal.aborted) await remove();
    else job?.cleanup.defer(async () => void (await remove()));
    return { getState: () => callControlApi(this.#url, 'GET', `/faults/${id}`), remove };
  }

  loseNotifications(): Promise<Fault> {
    return this.addFault({ kind: 'lose-request', method: 'notification' });
  }

  /** Sends a notification about the newest order, whatever the order's state. */
  async sendNotification(request: Alipay.NotifyRequest): Promise<Alipay.Delivery[]> {
    const body = { ...request, ...this.#selector };
    return (await this.post<{ deliveries: Alipay.Delivery[] }>('/notifications', body)).deliveries;
  }

  /** Sends every notification once more, including the lost ones, with the newest first. */
  async replayNotifications(): Promise<void> {
    const deliveries = (await this.listDeliveries()).filter(({ cause }) => cause !== 'control');
    for (const { id } of deliveries.reverse()) await this.post('/notifications/replay', { id });
  }

  /** Makes the existing orders older at Alipay. The instance's other orders and its clock are not affected. */
  async ageOrders(seconds: number): Promise<void> {
    await this.post('/clock/advance', { seconds, ...this.#selector });
  }

  async issuePaymentCode(behaviour: Alipay.PaymentCodeBehaviour): Promise<string> {
    return (await this.post<{ auth_code: string }>('/buyer/codes', { behaviour })).auth_code;
  }

  respondToPasswordPrompt(action: 'confirm' | 'decline', authCode: string): Promise<Alipay.BuyerResponse> {
    return this.post(`/buyer/${action}`, { auth_code: authCode });
  }

  useOrderCode(action: 'scan' | 'pay', qrCode: string): Promise<Alipay.BuyerResponse> {
    return this.post(`/buyer/${action}`, { qr_code: qrCode });
  }

  useApp(request: Alipay.AppRequest): Promise<Alipay.AppResponse> {
    return this.post('/buyer/app', request);
  }

  useCashier(request: Alipay.CashierRequest): Promise<Alipay.CashierResponse> {
    return this.post('/buyer/cashier', request);
  }

  useMiniProgram(request: Alipay.TradePayRequest): Promise<Alipay.TradePayResponse> {
    return this.post('/buyer/trade-pay', request);
  }

  /** Sends any `GET` request of the control API, with this amount as its selector. */
  get<T>(path: string, filter: Record<string, string> = {}): Promise<T> {
    return callControlApi(this.#url, 'GET', `${path}?${new URLSearchParams({ ...this.#selector, ...filter })}`);
  }

  /** Sends any `POST` request of the control API, without a selector. */
  post<T>(path: string, body: object): Promise<T> {
    return callControlApi(this.#url, 'POST', path, body);
  }
}
