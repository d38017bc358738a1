import {
  type Alipay,
  type AppInstance,
  type ApplicationProcess,
  type Check,
  type CheckContext,
  describeResponse,
  expect,
  expectEqual,
  findOffer,
  GatewayControls,
  type InstanceProfile,
  sumFen,
  waitUntil,
} from 'rubricon/payment-kit';
import { type Heartbeat, isSigned, MAX_PERIOD_DAYS, type Subscription } from './adapter.ts';

export const PAY_METHOD = 'alipay.trade.pay';
export const TRADE_QUERY_METHOD = 'alipay.trade.query';
export const UNSIGN_METHOD = 'alipay.user.agreement.unsign';

type AppOptions = Omit<Alipay.AppRequest, 'order_string'>;

/**
 * One subscription, in the application and at Alipay. Its assertions are about money, periods and calls, and never
 * depend on an exact status code or label.
 */
export class Customer {
  readonly subscription: Subscription;
  readonly process: ApplicationProcess;
  /** The controls for the initial price, which also select the agreement. */
  readonly gateway: GatewayControls;
  /** The controls for each price that the plan has had. */
  readonly gateways: GatewayControls[];
  /** Every order string that the application has returned, oldest first. */
  readonly orderStrings: string[] = [];

  constructor(subscription: Subscription, process: ApplicationProcess) {
    this.subscription = subscription;
    this.process = process;
    this.gateway = new GatewayControls(process.simulatorUrl, subscription.details.fen);
    this.gateways = [this.gateway];
  }

  /** Requests an order string, and accepts any response. */
  async requestOrder(body: object = {}) {
    const response = await this.subscription.requestPayment(body);
    const orderString = findOffer(response, ['order_string'], /biz_content=/);
    if (orderString) this.orderStrings.push(orderString);
    return { response, orderString };
  }

  async createOrderString(): Promise<string> {
    const { response, orderString } = await this.requestOrder();
    expect(orderString, `The customer received no order string. ${describeResponse(response)}`);
    return orderString;
  }

  /** Passes `orderString` to the Alipay app, which by default pays and signs, and expects that Alipay accepts it. */
  async submitOrder(orderString: string, options: AppOptions = {}): Promise<void> {
    const { resultStatus, memo } = await this.gateway.useApp({ order_string: orderString, ...options });
    const expectedStatus = options.action === 'quit' ? '6001' : '9000';
    expect(resultStatus === expectedStatus, `The Alipay app rejected the order string: ${memo}`);
  }

  /** Pays each distinct order string that Alipay still accepts, newest first. */
  async submitAllOrders(): Promise<void> {
    for (const order_string of new Set(this.orderStrings.toReversed())) await this.gateway.useApp({ order_string });
  }

  async payAndSign(options?: AppOptions): Promise<void> {
    await this.submitOrder(await this.createOrderString(), options);
    await this.waitUntilSigned();
  }

  /** Waits until the application has recorded the first payment and the agreement. */
  waitUntilSigned(): Promise<void> {
    return waitUntil(async () => {
      const statement = await this.subscription.getStatement();
      expect(statement.paid_until, 'The customer has paid, but the first period is not granted');
      expect(isSigned(statement), 'The customer has signed, but the subscription has no agreement');
    });
  }

  async setPrice(fen: number): Promise<void> {
    await this.subscription.setPrice(fen);
    this.gateways.push(new GatewayControls(this.process.simulatorUrl, fen));
  }

  async getAgreement(): Promise<Alipay.Agreement> {
    const [agreement] = await this.gateway.listAgreements();
    expect(agreement, 'The first payment signed no agreement at Alipay');
    return agreement;
  }

  /** Sets how the buyer responds to later deductions. */
  async setDeductionBehaviour(behaviour: 'pay' | 'wait' | 'insufficient-balance'): Promise<void> {
    await this.gateway.post('/buyer/deductions', { agreement_no: (await this.getAgreement()).agreement_no, behaviour });
  }

  /** Unsigns the agreement in the Alipay app, unless it has already been unsigned. */
  async unsignInApp(notification: Alipay.NotificationMode = 'send'): Promise<void> {
    await this.gateway.post('/buyer/unsign', { agreement_no: (await this.getAgreement()).agreement_no, notification });
  }

  async listWaitingDeductions(): Promise<Alipay.Trade[]> {
    const deductions = (await this.gateway.listAgreements()).flatMap((agreement) => agreement.deductions);
    return deductions.filter(({ trade_status }) => trade_status === 'WAIT_BUYER_PAY');
  }

  /** Pays or declines each deduction that is waiting for the buyer, if there is any. */
  async respondToDeductions(action: 'pay' | 'quit', notification: Alipay.NotificationMode = 'send'): Promise<void> {
    for (const { out_trade_no } of await this.listWaitingDeductions()) {
      await this.gateway.post('/buyer/settle', { out_trade_no, action, notification });
    }
  }

  /** Runs billing until the first renewal's deduction is waiting for the buyer. */
  async startWaitingRenewal(): Promise<void> {
    await this.setDeductionBehaviour('wait');
    await waitUntil(async () => {
      await this.subscription.runBilling();
      expect((await this.listWaitingDeductions()).length > 0, 'Billing runs make no deduction at Alipay');
    });
  }

  /** Runs billing while the buyer's balance is too low, and then restores the balance. */
  async runRejectedRenewal(): Promise<void> {
    await this.setDeductionBehaviour('insufficient-balance');
    await this.subscription.runBilling();
    await waitUntil(async () => {
      const isRejected = (await this.listDeductionCalls()).some(({ code }) => code === '40004');
      expect(isRejected, `The billing run did not call ${PAY_METHOD}`);
    });
    await this.setDeductionBehaviour('pay');
  }

  /** Repeats the billing run that pays for period number `periodCount`, until that period is paid. */
  completeRenewal(periodCount = 2): Promise<void> {
    return waitUntil(async () => {
      await this.subscription.runBilling(this.subscription.getPeriodEnd(periodCount - 1));
      await this.expectPaidPeriods('After billing runs', periodCount);
    });
  }

  waitUntilPaid(periodCount: number): Promise<void> {
    return waitUntil(() => this.expectPaidPeriods('After the payment', periodCount));
  }

  /** Expects that exactly `expectedCount` periods are granted, and that all of Alipay's money has paid invoices. */
  async expectPaidPeriods(situation: string, expectedCount: number): Promise<void> {
    const { periodCount, alipayInvoiceFen, creditInvoiceFen, alipayCreditFen, statement } =
      await this.subscription.getRecords();
    const paidInvoiceCount = statement.invoices.filter(({ status }) => status === 'paid').length;
    expectEqual(
      `${situation}, with ${creditInvoiceFen} fen paid from credit`,
      { periodCount, paidInvoiceCount, alipayInvoiceFen, alipayCreditFen },
      {
        periodCount: expectedCount,
        paidInvoiceCount: expectedCount,
        alipayInvoiceFen: await this.getReceivedFen(),
        alipayCreditFen: 0,
      },
    );
  }

  /** Expects that all of Alipay's money has either paid an invoice or become credit. */
  async expectBalanced(situation: string): Promise<void> {
    const { alipayInvoiceFen, alipayCreditFen } = await this.subscription.getRecords();
    const subject = `${situation}, the fen from Alipay in invoices and credit`;
    expectEqual(subject, alipayInvoiceFen + alipayCreditFen, await this.getReceivedFen());
  }

  /** Includes the calls that Alipay rejected, which its ledger does not show. */
  async listDeductionCalls(): Promise<Alipay.Call[]> {
    return (await Promise.all(this.gateways.map((gateway) => gateway.listCalls(PAY_METHOD)))).flat();
  }

  /** Counts distinct values of `out_trade_no`, so a request that is sent again counts once. */
  async expectDeductionCount(situation: string, expectedCount: number): Promise<void> {
    const orderNumbers = new Set((await this.listDeductionCalls()).map(({ out_trade_no }) => out_trade_no));
    expectEqual(`${situation}, the number of out_trade_no values in ${PAY_METHOD}`, orderNumbers.size, expectedCount);
  }

  async expectUnsigned(situation: string): Promise<void> {
    const agreements = await this.gateway.listAgreements();
    const isActive = agreements.some(({ status }) => status === 'NORMAL');
    expect(!isActive, `${situation}, the agreement is still in force at Alipay`);
  }

  async getReceivedFen(): Promise<number> {
    return sumFen(await Promise.all(this.gateways.map((gateway) => gateway.getLedger())), ({ net_fen }) => net_fen);
  }
}

/** Advances Alipay's clock for every order of `process`, which closes the trades that are waiting. */
export function advanceGatewayClock({ simulatorUrl }: ApplicationProcess, dayCount: number): Promise<unknown> {
  return new GatewayControls(simulatorUrl, 0).post('/clock/advance', { seconds: dayCount * 86_400 });
}

const initialAdvances = new WeakMap<ApplicationProcess, Promise<unknown>>();

/**
 * Moves Alipay's clock one period ahead of the application's, once for each instance. Alipay then accepts the first
 * deduction of every new agreement, so checks can renew with no further change to the clock that they share.
 */
export function ensureGatewayClockAdvanced(process: ApplicationProcess): Promise<unknown> {
  return initialAdvances.getOrInsertComputed(process, () => advanceGatewayClock(process, MAX_PERIOD_DAYS));
}

/** Creates a customer who has subscribed and not yet paid, by default on the `default` instance. */
export async function createCustomer(
  context: CheckContext<Heartbeat>,
  instance?: AppInstance<Heartbeat>,
  periodDays?: number,
): Promise<Customer> {
  const { process, application } = instance ?? (await context.getInstance());
  await ensureGatewayClockAdvanced(process);
  return new Customer(await application.createOrder(context.createUniqueAmount(), periodDays), process);
}

/** Creates a customer who has paid the first invoice with Alipay and signed the agreement. */
export async function createSignedCustomer(...parameters: Parameters<typeof createCustomer>): Promise<Customer> {
  const customer = await createCustomer(...parameters);
  await customer.payAndSign();
  return customer;
}

type CustomerCallback = (customer: Customer, context: CheckContext<Heartbeat>) => Promise<unknown>;

/** Returns a check that runs `callback` on a customer who has not yet paid. */
export function withCustomer(callback: CustomerCallback, profile?: InstanceProfile): Check<Heartbeat> {
  return async (context) => {
    await callback(await createCustomer(context, await context.getInstance(profile)), context);
  };
}

/** Returns a check that runs `callback` on a customer who has paid and signed. */
export function withSignedCustomer(callback: CustomerCallback, profile?: InstanceProfile): Check<Heartbeat> {
  return withCustomer(async (customer, context) => {
    await customer.payAndSign();
    await callback(customer, context);
  }, profile);
}
