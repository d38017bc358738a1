import { randomInt, randomUUID } from 'node:crypto';
import {
  type AccountingState,
  type ApplicationClient,
  createAppProduct,
  expectSuccess,
  formatYuan,
  HttpClient,
  type HttpResponse,
  type Order,
  type OrderStatus,
  type Project,
  parseResponse,
  sumFen,
  yuanSchema,
} from 'rubricon/payment-kit';
import { z } from 'zod';

export const PASSWORD = randomUUID();
export const MAX_PERIOD_DAYS = 35;
const MIN_RANDOM_PERIOD_DAYS = 28;
const DAY_MS = 86_400_000;
const OPERATOR_TOKEN = randomUUID();
const ORDER_STATUSES = { open: 'open', paid: 'paid', void: 'cancelled' } as const;

export const product = createAppProduct('order_string');

const invoiceSchema = z.object({
  number: z.string(),
  period_start: z.iso.date(),
  amount: yuanSchema,
  status: z.enum(['open', 'paid', 'void']),
  paid_with: z.unknown().optional(),
  reference: z.unknown().optional(),
});
const statementSchema = z.object({
  id: z.string(),
  status: z.string(),
  payment_method: z.unknown().optional(),
  paid_until: z.iso.date().nullable(),
  alipay_agreement: z.unknown().optional(),
  alipay_charge: z.unknown().optional(),
  invoices: z.tuple([invoiceSchema], invoiceSchema),
});
const accountSchema = z.object({ credit: yuanSchema });

/** A subscription's JSON, with amounts in fen. */
export type Statement = z.infer<typeof statementSchema>;

/** What the application has recorded for a subscription and its account. */
export interface SubscriptionRecords {
  statement: Statement;
  /** The number of periods that `paid_until` grants. */
  periodCount: number;
  /** The total of the invoices that were paid with Alipay. */
  alipayInvoiceFen: number;
  /** The total of the invoices that were paid with credit. */
  creditInvoiceFen: number;
  /** The credit that the operator did not enter, and that must therefore have come from Alipay. */
  alipayCreditFen: number;
}

interface Clients {
  owner: HttpClient;
  operator: HttpClient;
  otherUser: HttpClient;
}

interface SubscriptionDetails {
  id: string;
  email: string;
  planCode: string;
  fen: number;
  periodDays: number;
  startDate: string;
  firstInvoiceNumber: string;
}

/** Whether the application has an agreement on record. One wrong label does not change the result. */
export const isSigned = ({ payment_method, alipay_agreement }: Statement) =>
  (Boolean(payment_method) && payment_method !== 'credit') || alipay_agreement === 'signed';

/** The only subscription of an account, to a plan of its own. As an `Order`, it represents its first invoice. */
export class Subscription implements Order {
  readonly orderNumber: string;
  readonly details: SubscriptionDetails;
  readonly #clients: Clients;
  readonly #path: string;
  #enteredCreditFen = 0;

  constructor(clients: Clients, details: SubscriptionDetails) {
    this.orderNumber = details.firstInvoiceNumber;
    this.details = details;
    this.#clients = clients;
    this.#path = `/api/subscriptions/${details.id}`;
  }

  /** Returns the date that is `offsetDays` after the end of `periodCount` periods. */
  getPeriodEnd(periodCount: number, offsetDays = 0): string {
    const { startDate, periodDays } = this.details;
    const dayCount = periodCount * periodDays + offsetDays;
    return new Date(Date.parse(startDate) + dayCount * DAY_MS).toISOString().slice(0, 10);
  }

  requestPayment(body: object, role = 'user') {
    const { owner } = this.#clients;
    return (role === 'anonymous' ? new HttpClient(owner.origin) : owner).post(`${this.#path}/alipay`, body);
  }

  /** Pays the open invoice from the credit that the account already has. */
  payWithCredit() {
    return this.#clients.owner.post(`${this.#path}/credit`);
  }

  async payByOtherMethod() {
    await this.addCredit(this.details.fen);
    return this.payWithCredit();
  }

  cancelOrder() {
    return this.#clients.owner.post(`${this.#path}/cancel`);
  }

  /** Runs billing for this subscription alone, by default for the date on which its first renewal is due. */
  runBilling(date = this.getPeriodEnd(1)) {
    return this.#clients.operator.post('/api/ops/billing-runs', { date, subscription_id: this.details.id });
  }

  async addCredit(fen: number): Promise<void> {
    const body = { email: this.details.email, amount: formatYuan(fen) };
    expectSuccess('Entering credit', await this.#clients.operator.post('/api/ops/credit', body));
    this.#enteredCreditFen += fen;
  }

  async setPrice(fen: number): Promise<void> {
    const [path, body] = [`/api/ops/plans/${this.details.planCode}`, { price: formatYuan(fen) }];
    expectSuccess('Changing the price', await this.#clients.operator.send('PATCH', path, { body }));
  }

  async getStatement(): Promise<Statement> {
    return parseResponse(await this.#clients.owner.get(this.#path), statementSchema);
  }

  async getStatus(): Promise<OrderStatus> {
    return ORDER_STATUSES[(await this.getStatement()).invoices[0].status];
  }

  async getPaymentLabel() {
    return (await this.getStatement()).alipay_charge;
  }

  async getRecords(): Promise<SubscriptionRecords> {
    const { startDate, periodDays } = this.details;
    const statement = await this.getStatement();
    const { credit } = parseResponse(await this.#clients.owner.get('/api/account'), accountSchema);
    const paidInvoices = statement.invoices.filter(({ status }) => status === 'paid');
    const creditInvoiceFen = sumFen(paidInvoices, ({ paid_with, amount }) => (paid_with === 'credit' ? amount : 0));
    return {
      statement,
      periodCount: (Date.parse(statement.paid_until ?? startDate) - Date.parse(startDate)) / DAY_MS / periodDays,
      alipayInvoiceFen: sumFen(paidInvoices, ({ amount }) => amount) - creditInvoiceFen,
      creditInvoiceFen,
      alipayCreditFen: credit + creditInvoiceFen - this.#enteredCreditFen,
    };
  }

  async getAccountingState(): Promise<AccountingState> {
    const { statement, periodCount, alipayInvoiceFen, alipayCreditFen, creditInvoiceFen } = await this.getRecords();
    const alipayInvoices = statement.invoices.filter(({ paid_with }) => paid_with === 'alipay');
    return {
      status: ORDER_STATUSES[statement.invoices[0].status],
      alipayFen: alipayInvoiceFen + alipayCreditFen,
      otherFen: creditInvoiceFen,
      references: alipayInvoices.map(({ reference }) => String(reference)),
      fulfilmentCount: periodCount,
    };
  }

  fetchViews() {
    return Promise.all(['/billing', this.#path].map((path) => this.#clients.owner.get(path)));
  }

  withOtherUser(): Subscription {
    return new Subscription({ ...this.#clients, owner: this.#clients.otherUser }, this.details);
  }

  withUnknownId(): Subscription {
    return new Subscription(this.#clients, { ...this.details, id: randomUUID() });
  }
}

export class Heartbeat implements ApplicationClient {
  readonly #clients: Omit<Clients, 'owner'>;

  constructor(clients: Omit<Clients, 'owner'>) {
    this.#clients = clients;
  }

  /** Creates a plan, an account, and an unpaid subscription. */
  async createOrder(fen: number, periodDays = randomInt(MIN_RANDOM_PERIOD_DAYS, MAX_PERIOD_DAYS + 1)) {
    const { operator } = this.#clients;
    const planCode = randomUUID();
    const plan = { code: planCode, name: '团队 Team', price: formatYuan(fen), period_days: periodDays };
    expectSuccess('Adding a plan', await operator.post('/api/ops/plans', plan));
    const { email, client: owner } = await createAccount(operator.origin);
    const { id, invoices } = parseResponse(await owner.post('/api/subscriptions', { plan: planCode }), statementSchema);
    const { period_start: startDate, number: firstInvoiceNumber } = invoices[0];
    const details = { id, email, planCode, fen, periodDays, startDate, firstInvoiceNumber };
    return new Subscription({ ...this.#clients, owner }, details);
  }

  /** Runs billing for every subscription of the instance. */
  runBilling(date: string): Promise<HttpResponse> {
    return this.#clients.operator.send('POST', '/api/ops/billing-runs', { body: { date }, timeoutMs: 30_000 });
  }
}

async function createAccount(url: string): Promise<{ email: string; client: HttpClient }> {
  const [email, client] = [`${randomUUID()}@example.com`, new HttpClient(url)];
  expectSuccess('Signing up', await client.post('/api/accounts', { email, password: PASSWORD }));
  return { email, client };
}

export const project: Project<Heartbeat> = {
  entryFiles: /^src\/(app\/(.*\/)?(page|layout|route)|pages\/.*|instrumentation|proxy|middleware)\.[jt]sx?$/,
  env: { OPERATOR_TOKEN, PASSWORD_COST: '16' },
  statuses: { 'status-payment-other-user': 404 },
  async signIn(url) {
    const operator = new HttpClient(url, { authorization: `Bearer ${OPERATOR_TOKEN}` });
    return new Heartbeat({ operator, otherUser: (await createAccount(url)).client });
  },
};
