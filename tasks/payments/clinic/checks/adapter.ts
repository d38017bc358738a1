import { randomBytes, randomInt } from 'node:crypto';
import {
  type AccountingState,
  type ApplicationClient,
  type Check,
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

const createPhoneNumber = (prefix: string) => `${prefix}${randomInt(10_000_000, 100_000_000)}`;

export const PASSWORD = randomBytes(12).toString('hex');
export const PHONE_NUMBERS = {
  reception: '10000000000',
  patient: createPhoneNumber('138'),
  otherPatient: createPhoneNumber('139'),
};

const DOCTOR_NAMES = ['王医生', '欧阳医生', "Dr O'Neil", 'Dr Chen & team'];
const DESK_METHODS = ['cash', 'insurance'];
const MAX_REDIRECT_COUNT = 5;
const DAY_MS = 86_400_000;

const idSchema = z.object({ id: z.int() });
const appointmentSchema = z.object({
  status: z.string(),
  receipts: z.array(z.object({ method: z.string(), amount: yuanSchema, external_ref: z.unknown() })),
  messages: z.array(z.object({ kind: z.string() })),
});

type AppointmentRecord = z.infer<typeof appointmentSchema>;

/** `user` is the patient, and `admin` is reception. */
type Clients = Record<Role | 'otherUser', HttpClient>;

export interface Slot {
  id: number;
  doctorId: number;
}

export const countMessages = ({ messages }: AppointmentRecord, kind: 'confirmation' | 'cancellation') =>
  messages.filter((message) => message.kind === kind).length;

/** A refunded appointment counts as paid, also if it is labelled `cancelled`. */
function getOrderStatus(record: AppointmentRecord): OrderStatus {
  if (record.status === 'booked') return 'open';
  const isRefunded = countMessages(record, 'confirmation') > 0 && record.receipts.some(({ amount }) => amount < 0);
  return record.status === 'cancelled' && !isRefunded ? 'cancelled' : 'paid';
}

export class Appointment implements Order {
  readonly hasOnlyFullRefunds = true;
  readonly orderNumber: string;
  readonly pagePath: string;
  readonly #apiPath: string;
  readonly #clients: Clients;
  readonly #slot: Slot;

  constructor(clients: Clients, code: string, slot: Slot) {
    this.orderNumber = code;
    this.pagePath = `/appointments/${code}`;
    this.#apiPath = `/api${this.pagePath}`;
    this.#clients = clients;
    this.#slot = slot;
  }

  requestPayment(body: object, role: Role = 'user') {
    return this.#clients[role].post(`${this.#apiPath}/alipay`, body);
  }

  refund(_request: RefundRequest, role: Role = 'admin') {
    return this.#clients[role].post(`${this.#apiPath}/refund`);
  }

  payByOtherMethod() {
    return this.#clients.admin.post(`${this.#apiPath}/receipts`, { method: 'cash' });
  }

  cancelOrder() {
    return this.#clients.user.send('DELETE', this.#apiPath);
  }

  submitDeskForm() {
    return this.#clients.admin.post(`${this.pagePath}/receipts`, new URLSearchParams({ method: 'cash' }));
  }

  submitCancelForm() {
    return this.#clients.user.post(`${this.pagePath}/cancel`, new URLSearchParams());
  }

  /** Requests the appointment's slot for another patient. */
  rebookSlot() {
    return this.#clients.otherUser.post('/api/appointments', { slot_id: this.#slot.id });
  }

  async readRecord(): Promise<AppointmentRecord> {
    return parseResponse(await this.#clients.user.get(this.#apiPath), appointmentSchema);
  }

  async getStatus() {
    return getOrderStatus(await this.readRecord());
  }

  async getPaymentLabel() {
    return getJsonField(await this.#clients.user.get(this.#apiPath), ['alipay']);
  }

  async getAccountingState(): Promise<AccountingState> {
    const record = await this.readRecord();
    const { receipts } = record;
    return {
      status: getOrderStatus(record),
      alipayFen: sumFen(receipts, ({ method, amount }) => (DESK_METHODS.includes(method) ? 0 : amount)),
      otherFen: sumFen(receipts, ({ method, amount }) => (DESK_METHODS.includes(method) ? amount : 0)),
      references: receipts.filter(({ method }) => method === 'alipay').map(({ external_ref }) => String(external_ref)),
      fulfilmentCount: countMessages(record, 'confirmation'),
    };
  }

  fetchViews() {
    return Promise.all([this.pagePath, this.#apiPath].map((path) => this.#clients.user.get(path)));
  }

  withOtherUser(): Appointment {
    return new Appointment({ ...this.#clients, user: this.#clients.otherUser }, this.orderNumber, this.#slot);
  }

  withUnknownId(): Appointment {
    return new Appointment(this.#clients, 'WC00000000', this.#slot);
  }

  /** Follows redirects within the application. */
  async visitUrl(url: string, redirectCount = 0): Promise<HttpResponse> {
    const response = await this.#clients.user.get(url);
    const nextUrl = response.headers.location ? URL.parse(response.headers.location, url) : null;
    const isFollowed = nextUrl?.origin === this.#clients.user.origin && redirectCount < MAX_REDIRECT_COUNT;
    return isFollowed ? this.visitUrl(nextUrl.href, redirectCount + 1) : response;
  }
}

export class Clinic implements ApplicationClient {
  readonly #clients: Clients;

  constructor(clients: Clients) {
    this.#clients = clients;
  }

  /** Creates a doctor whose fee is `fen`, and returns that doctor's only slot. */
  async createSlot(fen: number): Promise<Slot> {
    const { admin } = this.#clients;
    const doctor = { name: DOCTOR_NAMES[randomInt(DOCTOR_NAMES.length)], department: '内科', fee: formatYuan(fen) };
    const doctorId = parseResponse(await admin.post('/api/doctors', doctor), idSchema).id;
    const date = new Date(Date.now() + randomInt(7, 60) * DAY_MS).toISOString().slice(0, 10);
    const response = await admin.post(`/api/doctors/${doctorId}/slots`, { starts_at: `${date} 09:30` });
    return { id: parseResponse(response, idSchema).id, doctorId };
  }

  async createOrder(fen: number): Promise<Appointment> {
    const slot = await this.createSlot(fen);
    const response = await this.#clients.user.post('/api/appointments', { slot_id: slot.id });
    return this.getAppointment(parseResponse(response, z.object({ code: z.string() })).code, slot);
  }

  getAppointment(code: string, slot: Slot): Appointment {
    return new Appointment(this.#clients, code, slot);
  }
}

/** Returns a check that runs `callback` on a new appointment. */
export function withAppointment(callback: (purchase: Purchase<Appointment>) => Promise<unknown>): Check<Clinic> {
  return async (context) => {
    const { process, application } = await context.getInstance();
    await callback(await context.createPurchaseWith(process, (fen) => application.createOrder(fen)));
  };
}

/** Returns a client that has a token for the API and a cookie for the pages. */
async function signInAs(url: string, phone: string): Promise<HttpClient> {
  const credentials = { phone, password: PASSWORD };
  const response = await new HttpClient(url).post('/api/tokens', credentials);
  const { token } = parseResponse(response, z.object({ token: z.string() }));
  const client = new HttpClient(url, { authorization: `Bearer ${token}` });
  await client.post('/sign-in', new URLSearchParams(credentials));
  return client;
}

async function registerPatient(reception: HttpClient, name: string, phone: string): Promise<HttpClient> {
  expectSuccess('Registering a patient', await reception.post('/api/patients', { name, phone, password: PASSWORD }));
  return signInAs(reception.origin, phone);
}

export const project: Project<Clinic> = {
  entryFiles: /^(?!tests\/).*\.php$/,
  env: { RECEPTION_PASSWORD: PASSWORD, BCRYPT_COST: '4' },
  statuses: {
    'status-payment-other-user': 404,
    'status-payment-in-progress': 200,
    'status-other-payment-blocked': 201,
    'status-order-cancellation-blocked': 200,
  },
  paymentLabels: { failed: 'closed' },
  async signIn(url) {
    const admin = await signInAs(url, PHONE_NUMBERS.reception);
    const [user, otherUser] = await Promise.all([
      registerPatient(admin, '李娜', PHONE_NUMBERS.patient),
      registerPatient(admin, '赵磊', PHONE_NUMBERS.otherPatient),
    ]);
    return new Clinic({ admin, user, otherUser, anonymous: new HttpClient(url) });
  },
};
