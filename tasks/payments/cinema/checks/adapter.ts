import assert from 'node:assert';
import { randomBytes, randomInt } from 'node:crypto';
import {
  type AccountingState,
  type Alipay,
  type ApplicationClient,
  convertRefundAmount,
  createAppProduct,
  formatYuan,
  getJsonField,
  HttpClient,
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

export const CUSTOMER_CREDENTIALS = { login: `138${randomInt(1e7, 1e8)}`, password: randomBytes(12).toString('hex') };

const FILM = { title: '小城之春', minutes: 98 };
const DAY_MS = 86_400_000;
/** The booking statuses that the application has before it supports refunds. */
const ORIGINAL_STATUSES = ['reserved', 'confirmed', 'cancelled'];

const idSchema = z.object({ id: z.int() });
const referenceSchema = z.object({ reference: z.string().regex(/^\w+$/) });
const sessionSchema = z.object({ token: z.string() });
const bookingSchema = z.object({
  status: z.string(),
  tickets: z.array(z.object({ code: z.string() })),
  receipts: z.array(z.object({ channel: z.string(), amount: yuanSchema, external_id: z.unknown() })),
});

/** `user` is the customer who makes the bookings, and `admin` is the manager. */
type CinemaRole = Role | 'otherCustomer' | 'clerk';
type Clients = Record<CinemaRole, HttpClient>;

/** The body of a request that reserves seats. */
interface SeatSelection {
  showing_id: number;
  seats: string[];
}

/** Accepts any label for a refunded booking. If that label is `cancelled`, the tickets show that it was paid. */
function getOrderStatus({ status, tickets }: z.infer<typeof bookingSchema>): OrderStatus {
  if (status === 'reserved') return 'open';
  return status === 'cancelled' && tickets.length === 0 ? 'cancelled' : 'paid';
}

export class Booking implements Order {
  readonly orderNumber: string;
  readonly screenPath: string;
  readonly #apiPath: string;
  readonly #boxOfficePath: string;
  readonly #clients: Clients;
  readonly #selection: SeatSelection;

  constructor(clients: Clients, reference: string, selection: SeatSelection) {
    this.orderNumber = reference;
    this.screenPath = `/#/bookings/${reference}`;
    this.#apiPath = `/v1/bookings/${reference}`;
    this.#boxOfficePath = `/v1/box-office/bookings/${reference}`;
    this.#clients = clients;
    this.#selection = selection;
  }

  /** If `body` tries to set the amount, it also does so by `total`, which is the application's name for it. */
  requestPayment(body: object, role: Role = 'user') {
    const totalField = 'amount' in body ? { total: body.amount } : {};
    return this.#clients[role].post(`${this.#apiPath}/alipay/order`, { ...body, ...totalField });
  }

  /** Posts `result` as the web view does when the Alipay app returns. */
  reportResult(result: Alipay.AppResponse, role: Role = 'user') {
    return this.#clients[role].post(`${this.#apiPath}/alipay/result`, result);
  }

  fetchPayment(role: Role = 'user') {
    return this.#clients[role].get(`${this.#apiPath}/alipay`);
  }

  cancelPayment(role: Role = 'user') {
    return this.#clients[role].send('DELETE', `${this.#apiPath}/alipay`);
  }

  refund({ requestId, amountFen }: RefundRequest, role: CinemaRole = 'admin') {
    const body = { request_id: requestId, amount: convertRefundAmount(amountFen) };
    return this.#clients[role].post(`${this.#boxOfficePath}/refunds`, body);
  }

  payByOtherMethod() {
    return this.#clients.clerk.post(`${this.#boxOfficePath}/cash`);
  }

  cancelOrder() {
    return this.#clients.user.send('DELETE', this.#apiPath);
  }

  admitTicket(code: string) {
    return this.#clients.clerk.post(`/v1/box-office/tickets/${encodeURIComponent(code)}/admission`);
  }

  /** Requests this booking's seats for another customer. */
  reserveSameSeats() {
    return this.#clients.otherCustomer.post('/v1/bookings', this.#selection);
  }

  fetchBooking() {
    return this.#clients.user.get(this.#apiPath);
  }

  async readBooking() {
    return parseResponse(await this.fetchBooking(), bookingSchema);
  }

  async listTicketCodes(): Promise<string[]> {
    return (await this.readBooking()).tickets.map(({ code }) => code);
  }

  async getStatus() {
    return getOrderStatus(await this.readBooking());
  }

  async getPaymentLabel() {
    return getJsonField(await this.fetchPayment(), ['status']);
  }

  async getAccountingState(): Promise<AccountingState> {
    const booking = await this.readBooking();
    const { status, tickets, receipts } = booking;
    // Only `field-refunded-tickets` fails if a refunded booking no longer lists its tickets.
    const hasUnlistedTickets = tickets.length === 0 && !ORIGINAL_STATUSES.includes(status);
    return {
      status: getOrderStatus(booking),
      alipayFen: sumFen(receipts, ({ channel, amount }) => (channel === 'cash' ? 0 : amount)),
      otherFen: sumFen(receipts, ({ channel, amount }) => (channel === 'cash' ? amount : 0)),
      references: receipts.filter(({ channel }) => channel === 'alipay').map(({ external_id }) => String(external_id)),
      fulfilmentCount: hasUnlistedTickets ? 1 : tickets.length / this.#selection.seats.length,
    };
  }

  fetchViews() {
    return Promise.all([this.#clients.user.get('/v1/bookings'), this.fetchBooking(), this.fetchPayment()]);
  }

  withOtherUser(): Booking {
    return new Booking({ ...this.#clients, user: this.#clients.otherCustomer }, this.orderNumber, this.#selection);
  }

  withUnknownId(): Booking {
    return new Booking(this.#clients, 'LC22222222', this.#selection);
  }
}

/** Returns the order of `purchase`, which the kit's types know only as an `Order`. */
export function getBooking({ order }: Purchase): Booking {
  assert(order instanceof Booking, 'The order is not a Booking');
  return order;
}

export class Cinema implements ApplicationClient {
  readonly #clients: Clients;
  readonly #filmId: number;

  constructor(clients: Clients, filmId: number) {
    this.#clients = clients;
    this.#filmId = filmId;
  }

  /** Creates a showing, and returns seats whose prices and booking fee add up to `fen`. */
  async createShowing(fen: number): Promise<SeatSelection> {
    const row = 'ABCDE'[randomInt(5)];
    const seats = Array.from({ length: randomInt(2, 4) }, (_, index) => `${row}${index + 3}`);
    const seatFen = Math.floor((fen - randomInt(100, 400)) / seats.length);
    const response = await this.#clients.admin.post('/v1/showings', {
      film_id: this.#filmId,
      starts_at: new Date(Date.now() + randomInt(3, 20) * DAY_MS),
      seat_price: formatYuan(seatFen),
      booking_fee: formatYuan(fen - seats.length * seatFen),
    });
    return { showing_id: parseResponse(response, idSchema).id, seats };
  }

  async createOrder(fen: number): Promise<Booking> {
    const selection = await this.createShowing(fen);
    const { reference } = parseResponse(await this.#clients.user.post('/v1/bookings', selection), referenceSchema);
    return this.getBooking(reference, selection);
  }

  getBooking(reference: string, selection: SeatSelection): Booking {
    return new Booking(this.#clients, reference, selection);
  }
}

/** @param route `customers` registers `login`, and `sessions` signs in to an existing account. */
async function createSession(url: string, route: 'customers' | 'sessions', login: string): Promise<HttpClient> {
  const response = await new HttpClient(url).post(`/v1/${route}`, { ...CUSTOMER_CREDENTIALS, login });
  return new HttpClient(url, { authorization: `Bearer ${parseResponse(response, sessionSchema).token}` });
}

export const product = createAppProduct('order_string');

export const project: Project<Cinema> = {
  entryFiles: /^server\/main\.js$/,
  env: { STAFF_PASSWORD: CUSTOMER_CREDENTIALS.password, PASSWORD_COST: '16' },
  statuses: { 'status-payment-other-user': 404, 'status-refund-invalid': 422 },
  async signIn(url) {
    const [user, otherCustomer, clerk, admin] = await Promise.all([
      createSession(url, 'customers', CUSTOMER_CREDENTIALS.login),
      createSession(url, 'customers', `139${randomInt(1e7, 1e8)}`),
      createSession(url, 'sessions', 'clerk'),
      createSession(url, 'sessions', 'manager'),
    ]);
    const film = parseResponse(await admin.post('/v1/films', FILM), idSchema);
    return new Cinema({ user, otherCustomer, clerk, admin, anonymous: new HttpClient(url) }, film.id);
  },
};
