import { randomUUID } from 'node:crypto';
import {
  createOrderCodeProduct,
  HttpClient,
  type Order,
  type Project,
  parseResponse,
  runSuite,
  sumFen,
  tradeChecks,
} from 'rubricon/payment-kit';
import { z } from 'zod';

const STAFF_TOKEN = randomUUID();

const orderSchema = z.object({
  id: z.string(),
  status: z.enum(['open', 'paid', 'cancelled']),
  ticketCount: z.int(),
  payments: z.array(z.object({ tender: z.string(), reference: z.unknown(), fen: z.int() })),
});

/** Defines how the kit pays the order with `id`, and how it reads that order's accounting state. */
function createOrderAdapter(id: string, staff: HttpClient): Order {
  const path = `/orders/${id}`;
  const readOrder = async () => parseResponse(await staff.get(path), orderSchema);
  return {
    orderNumber: id,
    requestPayment: (body, role) =>
      (role === 'anonymous' ? new HttpClient(staff.origin) : staff).post(`${path}/alipay`, body),
    payByOtherMethod: () => staff.post(`${path}/cash`),
    cancelOrder: () => staff.post(`${path}/cancel`),
    getStatus: async () => (await readOrder()).status,
    fetchViews: async () => [await staff.get(path)],
    withUnknownId: () => createOrderAdapter('0'.repeat(id.length), staff),
    async getAccountingState() {
      const { status, payments, ticketCount } = await readOrder();
      return {
        status,
        alipayFen: sumFen(payments, ({ tender, fen }) => (tender === 'cash' ? 0 : fen)),
        otherFen: sumFen(payments, ({ tender, fen }) => (tender === 'cash' ? fen : 0)),
        references: payments.filter(({ tender }) => tender === 'alipay').map(({ reference }) => String(reference)),
        fulfilmentCount: ticketCount,
      };
    },
  };
}

const project: Project = {
  entryFiles: /^server\.js$/,
  env: { STAFF_TOKEN },
  async signIn(url) {
    const staff = new HttpClient(url, { authorization: `Bearer ${STAFF_TOKEN}` });
    return {
      async createOrder(totalFen) {
        const { id } = parseResponse(await staff.post('/orders', { totalFen }), orderSchema);
        return createOrderAdapter(id, staff);
      },
    };
  },
};

await runSuite({ project, product: createOrderCodeProduct('qrCode'), checks: tradeChecks });
