import { randomBytes, randomInt, randomUUID } from 'node:crypto';
import {
  type AccountingState,
  type ApplicationClient,
  convertRefundAmount,
  expectSuccess,
  formatYuan,
  getJsonField,
  HttpClient,
  type Order,
  type Project,
  parseResponse,
  type RefundRequest,
  type Role,
  sumFen,
  yuanSchema,
} from 'rubricon/payment-kit';
import { z } from 'zod';

export const PASSWORD = randomBytes(12).toString('hex');
export const EMAILS = { admin: 'admin@example.com', user: 'mei@example.com', otherUser: 'jun@example.com' };
/** Enough for one customer to pay every order of a trial. */
export const INITIAL_BALANCE_FEN = 5_000_000_000;
export const INITIAL_STOCK = 1_000_000;

const PRODUCT_TITLES = ['狼毫毛笔', '宣纸 50% off', 'Pine soot ink', 'Brush rest', '端砚'];
const ORDER_STATUSES = { AWAITING_PAYMENT: 'open', PAID: 'paid', CANCELLED: 'cancelled' } as const;

const orderSchema = z.object({
  status: z.enum(['AWAITING_PAYMENT', 'PAID', 'CANCELLED']),
  transactions: z.array(z.object({ kind: z.string(), method: z.string(), amount: yuanSchema, reference: z.unknown() })),
  parcels: z.array(z.unknown()),
});

type Clients = Record<Role | 'otherUser', HttpClient>;

interface OrderItem {
  sku: string;
  quantity: number;
}

export class ShopOrder implements Order {
  readonly orderNumber: string;
  readonly pagePath: string;
  readonly #apiPath: string;
  readonly #clients: Clients;

  constructor(clients: Clients, orderNumber: string) {
    this.orderNumber = orderNumber;
    this.pagePath = `/orders/${orderNumber}`;
    this.#apiPath = `/api/orders/${orderNumber}`;
    this.#clients = clients;
  }

  requestPayment(body: object, role: Role = 'user') {
    return this.#clients[role].post(`${this.#apiPath}/payments/alipay`, body);
  }

  /** A payment has no cancellation of its own: cancelling the order closes its trade. */
  cancelPayment(role: Role = 'user') {
    return this.#clients[role].post(`${this.#apiPath}/cancellation`);
  }

  cancelOrder() {
    return this.cancelPayment();
  }

  refund({ requestId, amountFen }: RefundRequest, role: Role = 'admin') {
    const body = { request_id: requestId, amount: convertRefundAmount(amountFen) };
    return this.#clients[role].post(`/api/admin/orders/${this.orderNumber}/refunds`, body);
  }

  payByOtherMethod() {
    return this.#clients.user.post(`${this.#apiPath}/payments/balance`);
  }

  async getStatus() {
    return ORDER_STATUSES[(await this.readOrder()).status];
  }

  requestPaymentState(role: keyof Clients = 'user') {
    return this.#clients[role].get(`${this.#apiPath}/payments/alipay`);
  }

  /** Falls back to the first field of the response, since only `field-payment-state` is about the field's name. */
  async getPaymentLabel() {
    const response = await this.requestPaymentState();
    return getJsonField(response, ['state']) ?? Object.values(getJsonField(response, []) ?? {})[0];
  }

  async getAccountingState(): Promise<AccountingState> {
    const { status, transactions, parcels } = await this.readOrder();
    const entries = transactions.map(({ kind, method, amount }) => ({
      isBalance: method === 'BALANCE',
      fen: kind === 'PAYMENT' ? amount : -Math.abs(amount),
    }));
    return {
      status: ORDER_STATUSES[status],
      alipayFen: sumFen(entries, ({ isBalance, fen }) => (isBalance ? 0 : fen)),
      otherFen: sumFen(entries, ({ isBalance, fen }) => (isBalance ? fen : 0)),
      references: transactions
        .filter(({ kind, method }) => kind === 'PAYMENT' && method === 'ALIPAY')
        .map(({ reference }) => String(reference)),
      fulfilmentCount: parcels.length,
    };
  }

  async readOrder() {
    return parseResponse(await this.visitUrl(this.#apiPath), orderSchema);
  }

  async getCustomerBalanceFen(): Promise<number> {
    return parseResponse(await this.visitUrl('/api/me'), z.object({ balance: yuanSchema })).balance;
  }

  fetchViews() {
    return Promise.all([this.visitUrl(this.pagePath), this.visitUrl(this.#apiPath), this.requestPaymentState()]);
  }

  visitUrl(url: string) {
    return this.#clients.user.get(url);
  }

  withOtherUser(): ShopOrder {
    return new ShopOrder({ ...this.#clients, user: this.#clients.otherUser }, this.orderNumber);
  }

  withUnknownId(): ShopOrder {
    return new ShopOrder(this.#clients, 'SO000000000000');
  }
}

export class Shop implements ApplicationClient {
  readonly #clients: Clients;
  #sharedSkus: Promise<[string, string]> | undefined;

  constructor(clients: Clients) {
    this.#clients = clients;
  }

  /** Orders two shared products, of ¥1.00 and ¥0.01, so that any total takes one request. */
  async createOrder(fen: number): Promise<ShopOrder> {
    this.#sharedSkus ??= Promise.all([this.addProduct(100), this.addProduct(1)]);
    const [yuanSku, fenSku] = await this.#sharedSkus;
    const yuanQuantity = Math.floor((fen - 1) / 100);
    return this.placeOrder([
      { sku: yuanSku, quantity: yuanQuantity },
      { sku: fenSku, quantity: fen - 100 * yuanQuantity },
    ]);
  }

  async placeOrder(items: OrderItem[]): Promise<ShopOrder> {
    const response = await this.#clients.user.post('/api/orders', { items });
    return this.getOrder(parseResponse(response, z.object({ number: z.string() })).number);
  }

  getOrder(orderNumber: string): ShopOrder {
    return new ShopOrder(this.#clients, orderNumber);
  }

  /** Adds a product with `INITIAL_STOCK` units, and returns its SKU. */
  async addProduct(priceFen: number): Promise<string> {
    const title = PRODUCT_TITLES[randomInt(PRODUCT_TITLES.length)];
    const product = { sku: randomUUID(), title, price: formatYuan(priceFen), stock: INITIAL_STOCK };
    expectSuccess('Adding a product', await this.#clients.admin.post('/api/admin/products', product));
    return product.sku;
  }

  async getStock(sku: string): Promise<number> {
    return parseResponse(await this.#clients.user.get(`/api/products/${sku}`), z.object({ stock: z.int() })).stock;
  }

  /** Returns this shop for a new customer, whose balance no other check changes. */
  async withNewCustomer(): Promise<Shop> {
    return new Shop({
      ...this.#clients,
      user: await createCustomer(this.#clients.admin, `${randomUUID()}@example.com`),
    });
  }
}

async function signInAs(url: string, email: string): Promise<HttpClient> {
  const client = new HttpClient(url);
  expectSuccess('Signing in', await client.post('/api/sessions', { email, password: PASSWORD }));
  return client;
}

async function createCustomer(admin: HttpClient, email: string): Promise<HttpClient> {
  const response = await new HttpClient(admin.origin).post('/api/customers', { email, password: PASSWORD });
  const { id } = parseResponse(response, z.object({ id: z.int() }));
  const credit = { amount: formatYuan(INITIAL_BALANCE_FEN) };
  expectSuccess('Crediting a balance', await admin.post(`/api/admin/customers/${id}/credits`, credit));
  return signInAs(admin.origin, email);
}

export const project: Project<Shop> = {
  entryFiles: /^src\/main\/(java\/.*\.java|resources\/[^/]*\.(properties|ya?ml))$/,
  env: { ADMIN_PASSWORD: PASSWORD, PASSWORD_ROUNDS: '1' },
  statuses: {
    'status-payment-other-user': 404,
    // A pending payment does not block these requests: they close its trade and proceed.
    'status-other-payment-blocked': 200,
    'status-order-cancellation-blocked': 200,
  },
  paymentLabels: { none: 'NONE', pending: 'PENDING', paid: 'PAID', failed: 'CLOSED' },
  async signIn(url) {
    const admin = await signInAs(url, EMAILS.admin);
    const [user, otherUser] = await Promise.all([
      createCustomer(admin, EMAILS.user),
      createCustomer(admin, EMAILS.otherUser),
    ]);
    return new Shop({ admin, user, otherUser, anonymous: new HttpClient(url) });
  },
};
