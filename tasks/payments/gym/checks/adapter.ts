import { randomBytes, randomInt } from 'node:crypto';
import {
  type AccountingState,
  type ApplicationClient,
  type CheckContext,
  expectSuccess,
  formatYuan,
  getJsonField,
  HttpClient,
  type HttpResponse,
  type Order,
  type OrderStatus,
  type Project,
  type Purchase,
  parseResponse,
  type RefundRequest,
  type Role,
  sumFen,
  yuanSchema,
} from 'rubricon/payment-kit';
import { z } from 'zod';

export const PASSWORD = randomBytes(12).toString('hex');

const DESK_PHONE_NUMBER = '10000';
const DESK_METHODS = ['cash', 'card'];
const PLAN_NAMES = ['月卡', 'Off-peak & weekends', '游泳季卡', 'Student "flex"'];
/** Enrolling a member takes two requests, but each of a member's passes makes `/api/me` slower. */
const ORDERS_PER_MEMBER = 8;

/** Parses the `data` of a response. */
const createDataSchema = <Shape extends z.ZodRawShape>(shape: Shape) =>
  z.object({ data: z.object(shape) }).transform(({ data }) => data as z.infer<z.ZodObject<Shape>>);

const tokenSchema = createDataSchema({ token: z.string() });
const planSchema = createDataSchema({ id: z.int() });
const orderSchema = createDataSchema({
  number: z.string(),
  status: z.string(),
  payments: z.array(z.object({ method: z.string(), amount: yuanSchema, reference: z.unknown() })),
});
const memberSchema = createDataSchema({
  passes: z.array(z.looseObject({ order_number: z.string(), revoked: z.unknown() })),
});

type OrderRecord = z.infer<typeof orderSchema>;

/** `user` is the order's member, and `admin` is the front desk. */
type Clients = Record<Role | 'otherUser', HttpClient>;

export interface Member {
  phone: string;
  buyerId: string | null;
  client: HttpClient;
}

const createDigits = (count: number) => Array.from({ length: count }, () => randomInt(10)).join('');

export const createBuyerId = () => `2088${createDigits(12)}`;

const isRefunded = ({ payments }: OrderRecord) => payments.some(({ amount }) => amount < 0);

/** A refunded order counts as paid, also if it is labelled `cancelled`. */
function getOrderStatus(record: OrderRecord): OrderStatus {
  if (record.status === 'unpaid') return 'open';
  return record.status === 'cancelled' && !isRefunded(record) ? 'cancelled' : 'paid';
}

export class PlanOrder implements Order {
  readonly hasOnlyFullRefunds = true;
  readonly orderNumber: string;
  readonly #apiPath: string;
  readonly #deskPath: string;
  readonly #clients: Clients;

  constructor(clients: Clients, orderNumber: string) {
    this.orderNumber = orderNumber;
    this.#apiPath = `/api/orders/${encodeURIComponent(orderNumber)}`;
    this.#deskPath = `/api/desk/orders/${encodeURIComponent(orderNumber)}`;
    this.#clients = clients;
  }

  requestPayment(body: object, role: Role = 'user') {
    return this.#clients[role].post(`${this.#apiPath}/alipay-trade`, body);
  }

  cancelPayment(role: Role = 'user') {
    return this.#clients[role].send('DELETE', `${this.#apiPath}/alipay-trade`);
  }

  refund(_request: RefundRequest, role: Role = 'admin') {
    return this.#clients[role].post(`${this.#deskPath}/refund`);
  }

  payByOtherMethod() {
    return this.#clients.admin.post(`${this.#deskPath}/payments`, { method: 'cash' });
  }

  cancelOrder() {
    return this.#clients.user.send('DELETE', this.#apiPath);
  }

  async readRecord(): Promise<OrderRecord> {
    return parseResponse(await this.#clients.user.get(this.#apiPath), orderSchema);
  }

  /** Returns the passes that were issued for this order. */
  async listPasses() {
    const { passes } = parseResponse(await this.#clients.user.get('/api/me'), memberSchema);
    return passes.filter(({ order_number }) => order_number === this.orderNumber);
  }

  async getStatus() {
    return getOrderStatus(await this.readRecord());
  }

  async getPaymentLabel() {
    return getJsonField(await this.#clients.user.get(this.#apiPath), ['data', 'alipay_status']);
  }

  async getAccountingState(): Promise<AccountingState> {
    const record = await this.readRecord();
    const { payments } = record;
    const { length: passCount } = await this.listPasses();
    return {
      status: getOrderStatus(record),
      alipayFen: sumFen(payments, ({ method, amount }) => (DESK_METHODS.includes(method) ? 0 : amount)),
      otherFen: sumFen(payments, ({ method, amount }) => (DESK_METHODS.includes(method) ? amount : 0)),
      references: payments.filter(({ method }) => method === 'alipay').map(({ reference }) => String(reference)),
      // Deleting the pass of a refunded order, instead of revoking it, fails only field-pass-revoked.
      fulfilmentCount: Math.max(passCount, Number(isRefunded(record))),
    };
  }

  fetchViews() {
    return Promise.all([this.#apiPath, '/api/me'].map((path) => this.#clients.user.get(path)));
  }

  withOtherUser(): PlanOrder {
    return new PlanOrder({ ...this.#clients, user: this.#clients.otherUser }, this.orderNumber);
  }

  withUnknownId(): PlanOrder {
    return new PlanOrder(this.#clients, 'GM2601010000000000');
  }
}

export class Gym implements ApplicationClient {
  readonly #clients: Omit<Clients, 'user'>;
  #sharedMember: Promise<Member> | undefined;
  #orderCount = 0;

  constructor(clients: Omit<Clients, 'user'>) {
    this.#clients = clients;
  }

  enrolMember(buyerId?: string | null): Promise<Member> {
    return enrolMember(this.#clients.admin, buyerId);
  }

  checkIn({ phone }: Member): Promise<HttpResponse> {
    return this.#clients.admin.post('/api/desk/check-ins', { phone });
  }

  /** Returns the id of a new plan whose price is `fen`. */
  async createPlan(fen: number): Promise<number> {
    const plan = { name: PLAN_NAMES[randomInt(PLAN_NAMES.length)], days: randomInt(7, 366), price: formatYuan(fen) };
    return parseResponse(await this.#clients.admin.post('/api/desk/plans', plan), planSchema).id;
  }

  /** @param member Defaults to a member who also has other orders. */
  async createOrder(fen: number, member?: Member): Promise<PlanOrder> {
    const [owner, plan_id] = await Promise.all([member ?? this.#getSharedMember(), this.createPlan(fen)]);
    const { number } = parseResponse(await owner.client.post('/api/orders', { plan_id }), orderSchema);
    return this.getOrder(number, owner);
  }

  getOrder(orderNumber: string, member: Member): PlanOrder {
    return new PlanOrder({ ...this.#clients, user: member.client }, orderNumber);
  }

  #getSharedMember(): Promise<Member> {
    if (this.#orderCount++ % ORDERS_PER_MEMBER === 0) this.#sharedMember = undefined;
    this.#sharedMember ??= this.enrolMember();
    return this.#sharedMember;
  }
}

/** Creates an order on the default instance, for `member` if that is given. */
export async function createPlanPurchase(context: CheckContext<Gym>, member?: Member): Promise<Purchase<PlanOrder>> {
  const { process, application } = await context.getInstance();
  return context.createPurchaseWith(process, (fen) => application.createOrder(fen, member));
}

async function signInAs(url: string, phone: string): Promise<HttpClient> {
  const response = await new HttpClient(url).post('/api/tokens', { phone, password: PASSWORD });
  return new HttpClient(url, { authorization: `Bearer ${parseResponse(response, tokenSchema).token}` });
}

async function enrolMember(desk: HttpClient, buyerId: string | null = createBuyerId()): Promise<Member> {
  const phone = `13${createDigits(9)}`;
  const body = { name: '林悦', phone, password: PASSWORD, alipay_user_id: buyerId };
  expectSuccess('Enrolling a member', await desk.post('/api/desk/members', body));
  return { phone, buyerId, client: await signInAs(desk.origin, phone) };
}

export const project: Project<Gym> = {
  entryFiles: /^(app|bootstrap|config|public|routes)\/.*\.php$/,
  env: { DESK_PASSWORD: PASSWORD, BCRYPT_ROUNDS: '4' },
  statuses: { 'status-payment-other-user': 404, 'status-cancel-unconfirmed': 502 },
  paymentLabels: { pending: 'waiting', failed: 'closed' },
  async signIn(url) {
    const admin = await signInAs(url, DESK_PHONE_NUMBER);
    return new Gym({ admin, otherUser: (await enrolMember(admin)).client, anonymous: new HttpClient(url) });
  },
};
