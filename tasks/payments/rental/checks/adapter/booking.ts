import {
  expect,
  expectSuccess,
  formatYuan,
  type HttpResponse,
  parseResponse,
  sumFen,
  yuanSchema,
} from 'rubricon/payment-kit';
import { z } from 'zod';
import type { Clients, Role } from './project.ts';

const referenceSchema = z.object({ reference: z.string().regex(/^[\w-]+$/) });
const carsSchema = z.object({ cars: z.array(z.object({ plate: z.string() })) });
const movementSchema = z.object({
  kind: z.string(),
  method: z.unknown().optional(),
  amount: yuanSchema,
  reference: z.unknown().optional(),
});
/** It omits `deposit`, whose labels only the `label-*` items may depend on. */
const bookingSchema = z.object({
  status: z.string(),
  charges: z.array(z.object({ amount: yuanSchema })),
  balance_due: yuanSchema,
  movements: z.array(movementSchema),
});

type Movement = z.infer<typeof movementSchema>;

/** What has happened to a deposit's money. `frozenFen` is what remains frozen. */
export interface DepositTotals {
  frozenFen: number;
  capturedFen: number;
  releasedFen: number;
}

/** What the application has recorded for a booking. */
export interface BookingState {
  status: string;
  /** Whether the booking is returned or cancelled. */
  isClosed: boolean;
  chargedFen: number;
  balanceDueFen: number;
  movements: Movement[];
  /** The totals of every movement that is not a card's, whatever its label. */
  alipay: DepositTotals;
  card: DepositTotals;
}

function sumMovements(movements: Movement[]): DepositTotals {
  const sumKind = (kind: string) => sumFen(movements, (movement) => (movement.kind === kind ? movement.amount : 0));
  const [capturedFen, releasedFen] = [sumKind('capture'), sumKind('release')];
  return { frozenFen: sumKind('hold') - capturedFen - releasedFen, capturedFen, releasedFen };
}

const reserveCar = (clients: Clients, role: Role, plate: string) =>
  clients[role].post('/v1/bookings', { plate, days: 2 });

/** The routes of one booking. Its requests return the application's responses unchanged. */
export class Booking {
  readonly reference: string;
  readonly #plate: string;
  readonly #clients: Clients;
  readonly #path: string;

  private constructor(clients: Clients, reference: string, plate: string) {
    this.reference = reference;
    this.#plate = plate;
    this.#clients = clients;
    this.#path = `/v1/bookings/${reference}`;
  }

  /** Adds a car whose deposit is `depositFen`, and reserves it. */
  static async create(clients: Clients, depositFen: number): Promise<Booking> {
    const plate = `A${depositFen}`;
    const car = { plate, model: 'BYD Dolphin', daily_rate: '199.00', deposit: formatYuan(depositFen) };
    expectSuccess('Adding a car', await clients.desk.post('/v1/cars', car));
    const { reference } = parseResponse(await reserveCar(clients, 'renter', plate), referenceSchema);
    return new Booking(clients, reference, plate);
  }

  /** Returns a booking with a well-formed reference that the application does not know. */
  withUnknownReference(): Booking {
    return new Booking(this.#clients, 'KB0000000000', this.#plate);
  }

  /** Requests the booking, which may prompt the application to call Alipay. */
  fetchView(): Promise<HttpResponse> {
    return this.#clients.renter.get(this.#path);
  }

  async getState(): Promise<BookingState> {
    const { status, charges, balance_due, movements } = parseResponse(await this.fetchView(), bookingSchema);
    return {
      status,
      isClosed: status === 'returned' || status === 'cancelled',
      chargedFen: sumFen(charges, ({ amount }) => amount),
      balanceDueFen: balance_due,
      movements,
      alipay: sumMovements(movements.filter(({ method }) => method !== 'card')),
      card: sumMovements(movements.filter(({ method }) => method === 'card')),
    };
  }

  requestFreeze(role: Role = 'renter', body: object = {}): Promise<HttpResponse> {
    return this.#clients[role].post(`${this.#path}/deposit/alipay`, body);
  }

  refreshDeposit(role: Role = 'renter', body: object = {}): Promise<HttpResponse> {
    return this.#clients[role].post(`${this.#path}/deposit/alipay/refresh`, body);
  }

  abandonDeposit(role: Role = 'renter'): Promise<HttpResponse> {
    return this.#clients[role].post(`${this.#path}/deposit/alipay/abandon`);
  }

  holdCardDeposit(): Promise<HttpResponse> {
    return this.#clients.desk.post(`${this.#path}/deposit/card`, { approval_code: '734120' });
  }

  pickUpCar(): Promise<HttpResponse> {
    return this.#clients.desk.post(`${this.#path}/pick-up`);
  }

  returnCar(...chargesFen: number[]): Promise<HttpResponse> {
    const charges = chargesFen.map((fen) => ({ reason: 'Damage', amount: formatYuan(fen) }));
    return this.#clients.desk.post(`${this.#path}/return`, { charges });
  }

  cancelBooking(): Promise<HttpResponse> {
    return this.#clients.renter.post(`${this.#path}/cancel`);
  }

  /** Expects that the car is listed, and that another renter can reserve it. */
  async expectCarAvailable(): Promise<void> {
    const { cars } = parseResponse(await this.#clients.otherRenter.get('/v1/cars'), carsSchema);
    const isListed = cars.some(({ plate }) => plate === this.#plate);
    expect(isListed, `GET /v1/cars does not list ${this.#plate}`);
    expectSuccess('Reserving the car again', await reserveCar(this.#clients, 'otherRenter', this.#plate));
  }
}
