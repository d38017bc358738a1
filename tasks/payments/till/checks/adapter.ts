import { randomBytes, randomInt } from 'node:crypto';
import {
  type AccountingState,
  type ApplicationClient,
  expectStatus,
  getJsonField,
  HttpClient,
  type Order,
  type Project,
  parseResponse,
  type RefundRequest,
  type Role,
  sumFen,
} from 'rubricon/payment-kit';
import { z } from 'zod';

export const PASSWORD = randomBytes(12).toString('hex');

const PRODUCT_NAMES = ['茉莉花茶', '月饼', 'Soy milk', 'Rice crackers', '酱油', 'Dried mango'];
const ORDER_STATUSES = { open: 'open', paid: 'paid', void: 'cancelled' } as const;

const idSchema = z.object({ id: z.int() });
const productSchema = z.object({ stock: z.int() });
const invoiceSchema = z.object({
  status: z.enum(['open', 'paid', 'void']),
  payments: z.array(z.object({ tender: z.string(), amountFen: z.int(), reference: z.unknown() })),
});

type Clients = Record<Role, HttpClient>;

export interface InvoiceLine {
  productId: number;
  quantity: number;
  initialStock: number;
}

export class Invoice implements Order {
  readonly orderNumber: string;
  readonly pagePath: string;
  readonly #apiPath: string;
  readonly #clients: Clients;
  readonly #fen: number;
  readonly #line: InvoiceLine;

  constructor(clients: Clients, id: number, fen: number, line: InvoiceLine) {
    this.orderNumber = `INV-${String(id).padStart(6, '0')}`;
    this.pagePath = `/invoices/${id}`;
    this.#apiPath = `/api/invoices/${id}`;
    this.#clients = clients;
    this.#fen = fen;
    this.#line = line;
  }

  requestPayment(body: object, role: Role = 'user') {
    return this.#clients[role].post(`${this.#apiPath}/alipay`, body);
  }

  cancelPayment(role: Role = 'user') {
    return this.#clients[role].post(`${this.#apiPath}/alipay/cancel`);
  }

  refund(request: RefundRequest, role: Role = 'admin') {
    return this.#clients[role].post(`${this.#apiPath}/alipay/refunds`, request);
  }

  payByOtherMethod() {
    return this.#clients.user.post(`${this.#apiPath}/cash`, { tenderedFen: this.#fen });
  }

  cancelOrder() {
    return this.#clients.user.post(`${this.#apiPath}/void`);
  }

  async getStatus() {
    return ORDER_STATUSES[(await this.#read(this.#apiPath, invoiceSchema)).status];
  }

  async getPaymentLabel() {
    return getJsonField(await this.#clients.user.get(`${this.#apiPath}/alipay`), ['status']);
  }

  async getAccountingState(): Promise<AccountingState> {
    const { productId, quantity, initialStock } = this.#line;
    const { status, payments } = await this.#read(this.#apiPath, invoiceSchema);
    const { stock } = await this.#read(`/api/products/${productId}`, productSchema);
    return {
      status: ORDER_STATUSES[status],
      alipayFen: sumFen(payments, ({ tender, amountFen }) => (tender === 'cash' ? 0 : amountFen)),
      otherFen: sumFen(payments, ({ tender, amountFen }) => (tender === 'cash' ? amountFen : 0)),
      references: payments.filter(({ tender }) => tender === 'alipay').map(({ reference }) => String(reference)),
      fulfilmentCount: (initialStock - stock) / quantity,
    };
  }

  fetchViews() {
    const paths = [this.pagePath, this.#apiPath, `${this.#apiPath}/alipay`];
    return Promise.all(paths.map((path) => this.#clients.user.get(path)));
  }

  withUnknownId(): Invoice {
    return new Invoice(this.#clients, 999_999, this.#fen, this.#line);
  }

  async #read<T>(path: string, schema: z.ZodType<T>): Promise<T> {
    return parseResponse(await this.#clients.user.get(path), schema);
  }
}

/** A line whose stock shows how often the invoice was fulfilled, and a line of another product. */
type InvoiceLines = [tracked: InvoiceLine, shared: InvoiceLine];

export class Till implements ApplicationClient {
  readonly #clients: Clients;
  #sharedLine: Promise<InvoiceLine> | undefined;
  readonly #sharedPriceFen = randomInt(100, 400);

  constructor(clients: Clients) {
    this.#clients = clients;
  }

  /** Returns lines that add up to `fen`: one unit of a new product, and several of a product that all invoices share. */
  async createLines(fen: number): Promise<InvoiceLines> {
    this.#sharedLine ??= this.#addProduct(this.#sharedPriceFen, 100_000);
    const quantity = randomInt(2, 5);
    const trackedLine = await this.#addProduct(fen - quantity * this.#sharedPriceFen, randomInt(20, 90));
    return [trackedLine, { ...(await this.#sharedLine), quantity }];
  }

  async createOrder(fen: number): Promise<Invoice> {
    const lines = await this.createLines(fen);
    const body = { lines: lines.map(({ productId, quantity }) => ({ productId, quantity })) };
    const { id } = parseResponse(await this.#clients.user.post('/api/invoices', body), idSchema);
    return this.getInvoice(id, fen, lines);
  }

  getInvoice(id: number, fen: number, [trackedLine]: InvoiceLines): Invoice {
    return new Invoice(this.#clients, id, fen, trackedLine);
  }

  async #addProduct(priceFen: number, stock: number): Promise<InvoiceLine> {
    const name = `${PRODUCT_NAMES[randomInt(PRODUCT_NAMES.length)]} ${randomInt(100, 1000)}g`;
    const { id } = parseResponse(await this.#clients.admin.post('/api/products', { name, priceFen, stock }), idSchema);
    return { productId: id, quantity: 1, initialStock: stock };
  }
}

async function signInAs(url: string, username: string): Promise<HttpClient> {
  const client = new HttpClient(url);
  expectStatus('Signing in', await client.post('/login', new URLSearchParams({ username, password: PASSWORD })), 303);
  return client;
}

export const project: Project<Till> = {
  entryFiles: /^src\/server\.js$/,
  env: { INITIAL_PASSWORD: PASSWORD },
  async signIn(url) {
    const [user, admin] = await Promise.all([signInAs(url, 'cashier'), signInAs(url, 'manager')]);
    return new Till({ user, admin, anonymous: new HttpClient(url) });
  },
};
