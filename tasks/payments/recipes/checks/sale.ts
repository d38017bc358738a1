import {
  type Alipay,
  type AppInstance,
  type ApplicationProcess,
  allowTimeFor,
  type Check,
  type CheckContext,
  describeResponse,
  expect,
  expectEqual,
  formatYuan,
  GatewayControls,
  type HttpResponse,
  type InstanceProfile,
  type RequestOptions,
  waitUntil,
  waitUntilHeld,
  yuanSchema,
} from 'rubricon/payment-kit';
import { getOrderPath, getRecipePath, type Larder, listContentTokens, type Read, type Recipe } from './adapter.ts';
import { type Bill, decodeHeader, isRejection, type Proof, parseBill, parseProof, reencodeProof } from './protocol.ts';

/** Longer than a bill's lifetime, and than the 24 hours in which Alipay accepts a cancellation. */
const PROOF_EXPIRY_SECONDS = 26 * 3600;
const MAX_PROOF_ATTEMPT_COUNT = 20;

/** A paid bill, and what its agent has learned from the responses to `Sale.sendProof`. */
export interface Payment {
  bill: Bill;
  proof: Proof;
  tradeNo: string;
  /** The number of responses that contained the recipe. */
  deliveryCount: number;
  isRejected: boolean;
  hasLostResponse: boolean;
}

/** One paid recipe and its payments. Its unique price selects its trades and faults at Alipay. */
export class Sale {
  readonly larder: Larder;
  readonly process: ApplicationProcess;
  readonly gateway: GatewayControls;
  readonly fen: number;
  readonly recipe: Recipe;
  readonly path: string;
  readonly payments: Payment[] = [];

  private constructor({ application, process }: AppInstance<Larder>, fen: number, recipe: Recipe) {
    this.larder = application;
    this.process = process;
    this.gateway = new GatewayControls(process.simulatorUrl, fen);
    this.fen = fen;
    this.recipe = recipe;
    this.path = getRecipePath(recipe);
  }

  static async create(instance: AppInstance<Larder>, fen: number): Promise<Sale> {
    return new Sale(instance, fen, await instance.application.publishRecipe(formatYuan(fen)));
  }

  /** Returns the sale of another recipe that has the same price. */
  createSamePriceSale(): Promise<Sale> {
    return Sale.create({ application: this.larder, process: this.process }, this.fen);
  }

  /** Requests the recipe anonymously, with `proofHeader` if it is defined. */
  requestRecipe(proofHeader?: string, options: RequestOptions & { method?: string } = {}): Promise<HttpResponse> {
    const headers: Record<string, string> = proofHeader === undefined ? {} : { 'payment-proof': proofHeader };
    return this.larder.anonymous.send(options.method ?? 'GET', this.path, { ...options, headers });
  }

  async requestBill(): Promise<Bill> {
    return parseBill(await this.requestRecipe());
  }

  /** Pays `existingBill`, or a new bill if it is undefined. */
  async payBill(existingBill?: Bill): Promise<Payment> {
    const bill = existingBill ?? (await this.requestBill());
    const result = await this.gateway.post<Alipay.BillResponse>('/buyer/agent', { payment_needed: bill.header });
    expect(result.payment_proof, `Alipay rejected the bill: ${result.reason} ${result.message ?? ''}`);
    const proof = parseProof(result.payment_proof);
    const tradeNo = proof.protocol.trade_no;
    const payment = { bill, proof, tradeNo, deliveryCount: 0, isRejected: false, hasLostResponse: false };
    this.payments.push(payment);
    return payment;
  }

  /** Makes the proofs of all payments so far inactive at Alipay. The application's clock is not affected. */
  expireProofs(): Promise<void> {
    return this.gateway.ageOrders(PROOF_EXPIRY_SECONDS);
  }

  /** Returns a payment whose proof has expired before the application received it. */
  async createLatePayment(): Promise<Payment> {
    const payment = await this.payBill();
    await this.expireProofs();
    return payment;
  }

  /** Sends the proof of `payment` as its agent does, and updates `payment` from the response. */
  async sendProof(payment: Payment, header = payment.proof.header): Promise<HttpResponse> {
    const response = await this.requestRecipe(header);
    if (this.containsRecipe(response)) payment.deliveryCount++;
    else if (isRejection(response)) payment.isRejected = true;
    else if (response.status === 0) payment.hasLostResponse = true;
    return response;
  }

  /** Sends the proof of `payment`, unless its agent has received the recipe or a rejection. */
  async retryProof(payment: Payment): Promise<void> {
    if (payment.deliveryCount === 0 && !payment.isRejected) await this.sendProof(payment);
  }

  /** Sends the proof of `payment` until it gets the recipe or a rejection, and expects the recipe. */
  async redeemProof(payment: Payment): Promise<HttpResponse> {
    const describeFailure = (response: HttpResponse) =>
      `Expected the recipe for a valid proof, but ${describeResponse(response)}`;
    const finalResponse = await waitUntil(async () => {
      const response = await this.sendProof(payment);
      expect(this.containsRecipe(response) || isRejection(response), describeFailure(response));
      return response;
    }, MAX_PROOF_ATTEMPT_COUNT);
    expect(this.containsRecipe(finalResponse), describeFailure(finalResponse));
    return finalResponse;
  }

  async buyRead(): Promise<Payment> {
    const payment = await this.payBill();
    await this.redeemProof(payment);
    return payment;
  }

  /** Redeems `payment` unless it has been delivered, and expects that it is the only recorded read. */
  async completePayment(payment: Payment): Promise<void> {
    if (payment.deliveryCount === 0) await this.redeemProof(payment);
    await this.expectReadCount(1);
  }

  /** Retries the proof of `payment` until the payment has bought the recipe or is refunded in full. */
  waitUntilFinal(payment: Payment): Promise<void> {
    return waitUntil(async () => {
      await this.retryProof(payment);
      const isFinal = payment.deliveryCount > 0 || (await this.getRefundedFen(payment)) === this.fen;
      expect(isFinal, 'The agent has paid, and has received neither the recipe nor a full refund');
    }, MAX_PROOF_ATTEMPT_COUNT);
  }

  /** Returns the result of `callback`, which runs while the fault `rule` is active. */
  async withFault<T>(rule: Alipay.FaultRule, callback: () => Promise<T>): Promise<T> {
    const fault = await this.gateway.addFault(rule);
    return callback().finally(fault.remove);
  }

  sendProofWithFault(payment: Payment, rule: Alipay.FaultRule): Promise<HttpResponse> {
    return this.withFault(rule, () => this.sendProof(payment));
  }

  /** Sends the proof of `payment` four times, while Alipay holds its response to the first request's call of `method`. */
  async sendProofConcurrently(payment: Payment, method: Alipay.ApiMethod): Promise<HttpResponse[]> {
    const { proof } = payment;
    const hold = await this.gateway.addFault({ kind: 'hold', method, when: 'after' });
    const firstRequest = this.sendProof(payment);
    await waitUntilHeld(hold);
    const rivals = [proof.header, proof.header, reencodeProof(proof)].map((header) => this.sendProof(payment, header));
    await allowTimeFor(this.process, Promise.all(rivals));
    await hold.remove();
    return Promise.all([firstRequest, ...rivals]);
  }

  requestOrder({ protocol }: Bill): Promise<HttpResponse> {
    return this.larder.editor.get(getOrderPath(protocol.out_trade_no));
  }

  /** Returns the reads that were sold through Alipay, whatever their label. */
  async listSoldReads(): Promise<Read[]> {
    return (await this.larder.listReads(this.recipe)).filter(({ channel }) => channel !== 'partner');
  }

  async getRefundedFen({ tradeNo }: Payment): Promise<number> {
    const trade = (await this.gateway.listTrades()).find(({ trade_no }) => trade_no === tradeNo);
    return yuanSchema.parse(trade?.refunded_amount ?? 0);
  }

  /** Whether `response` has every ingredient and step, whatever its status and field names. */
  containsRecipe({ text }: HttpResponse): boolean {
    return listContentTokens(this.recipe).every((token) => text.includes(token));
  }

  /** Expects that no ingredient or step is in the body or the headers of `response`. */
  expectNoContent(situation: string, response: HttpResponse): void {
    const headers = Object.values(response.headers).map(String);
    const text = [response.text, ...headers, ...headers.map(decodeHeader)].join('\n');
    const hasContent = listContentTokens(this.recipe).some((token) => text.includes(token));
    expect(!hasContent, `${situation}, the response has paid content: ${describeResponse(response)}`);
  }

  /** Expects `readCount` sold reads, each at the recipe's original price. */
  async expectReadCount(readCount: number): Promise<void> {
    const amounts = (await this.listSoldReads()).map(({ amount }) => amount);
    expectEqual('The amounts of the recorded reads, in fen', amounts, Array(readCount).fill(this.fen));
  }

  /** Expects that Alipay holds the price of `chargeCount` reads, after any refunds. */
  async expectChargeCount(chargeCount: number): Promise<void> {
    expectEqual('The net amount at Alipay, in fen', (await this.gateway.getLedger()).net_fen, chargeCount * this.fen);
  }
}

type SaleCallback = (sale: Sale, context: CheckContext<Larder>) => Promise<unknown>;

/** Returns a check that runs `callback` on a new paid recipe, on the instance for `profile` and `env`. */
export function withSale(
  callback: SaleCallback,
  profile?: InstanceProfile,
  env?: Record<string, string>,
): Check<Larder> {
  return async (context) => {
    await callback(await Sale.create(await context.getInstance(profile, env), context.createUniqueAmount()), context);
  };
}

/**
 * Returns a check that runs `callback` on a paid bill. Both the payment timeout and the gateway timeout are short, so
 * that the checks of timeouts need only one further instance.
 */
export function withShortTimeouts(callback: (sale: Sale, payment: Payment) => Promise<unknown>): Check<Larder> {
  // On a busy machine, a bill can expire before it is paid.
  const runCallback = async (sale: Sale) => callback(sale, await waitUntil(() => sale.payBill()));
  return withSale(runCallback, 'shortGatewayTimeout', { ALIPAY_PAYMENT_TIMEOUT_MS: '1500' });
}

export function waitUntilExpired({ protocol: { pay_before } }: Bill): Promise<void> {
  return waitUntil(async () => {
    expect(Date.now() > Date.parse(pay_before), `pay_before (${pay_before}) ignores ALIPAY_PAYMENT_TIMEOUT_MS`);
  });
}
