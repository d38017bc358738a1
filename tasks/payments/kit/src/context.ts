import assert from 'node:assert';
import { randomInt } from 'node:crypto';
import type { ApplicationClient, Order, Project } from './adapter.ts';
import { ApplicationProcess } from './application-process.ts';
import type { Product } from './products.ts';
import { Purchase } from './purchase.ts';
import { joinRestartBatch } from './restart.ts';
import { getCurrentJob } from './scheduler.ts';
import { readSource, type Source } from './source/source.ts';

export const POLL_INTERVAL_MS = 250;
export const SHORT_TIMEOUT_MS = 1500;
const HOUR_MS = 3_600_000;

const DEFAULT_TIMINGS = {
  ALIPAY_POLL_MS: `${POLL_INTERVAL_MS}`,
  ALIPAY_PAYMENT_TIMEOUT_MS: `${HOUR_MS}`,
  ALIPAY_GATEWAY_TIMEOUT_MS: `${HOUR_MS}`,
};

/** Each set of timings has its own instance, so that no check is subject to a timeout that it does not test. */
const TIMINGS_BY_PROFILE = {
  default: DEFAULT_TIMINGS,
  restartable: DEFAULT_TIMINGS,
  shortPaymentTimeout: { ...DEFAULT_TIMINGS, ALIPAY_PAYMENT_TIMEOUT_MS: `${SHORT_TIMEOUT_MS}` },
  shortGatewayTimeout: { ...DEFAULT_TIMINGS, ALIPAY_GATEWAY_TIMEOUT_MS: `${SHORT_TIMEOUT_MS}` },
  noPolling: { ...DEFAULT_TIMINGS, ALIPAY_POLL_MS: `${HOUR_MS}` },
};

/** `restartable` is the `default` instance at a time when the check may call `restartInBatch`. */
export type InstanceProfile = keyof typeof TIMINGS_BY_PROFILE;

/** A running application, and the client that is signed in to it. */
export interface AppInstance<Application = ApplicationClient> {
  process: ApplicationProcess;
  application: Application;
}

/** Passes by resolving, and fails by throwing a `CheckFailedError`. */
export interface Check<Application = ApplicationClient> {
  (context: CheckContext<Application>): Promise<void>;
  /** Set if the check reads only the source, and so runs even if the premise fails. */
  isStatic?: boolean;
}

/** Checks by the id of their rubric item. */
export type Checks<Application = ApplicationClient> = Record<string, Check<Application>>;

interface ContextOptions<Application> {
  project: Project<Application>;
  product: Product | undefined;
  harnessUrl: string;
  sourceDirectory: string;
}

/** The resources that the checks of one trial share. Each is created on first use. */
export class CheckContext<Application = ApplicationClient> {
  readonly project: Project<Application>;
  readonly #options: ContextOptions<Application>;
  readonly #instancesByEnv = new Map<string, Promise<AppInstance<Application>>>();
  readonly #usedAmounts = new Set<number>();
  #source: Promise<Source> | undefined;

  constructor(options: ContextOptions<Application>) {
    this.project = options.project;
    this.#options = options;
  }

  getSource(): Promise<Source> {
    this.#source ??= readSource(this.#options.sourceDirectory, this.project.entryFiles);
    return this.#source;
  }

  /**
   * Returns the instance for `profile` and `env`, which every check that passes the same values shares.
   *
   * @throws {CheckFailedError} If the application does not start.
   */
  async getInstance(
    profile: InstanceProfile = 'default',
    env: Record<string, string> = {},
  ): Promise<AppInstance<Application>> {
    if (profile === 'restartable') await joinRestartBatch();
    const instanceEnv = { ...this.project.env, ...TIMINGS_BY_PROFILE[profile], ...env };
    return this.#instancesByEnv.getOrInsertComputed(JSON.stringify(instanceEnv), async () => {
      getCurrentJob()?.releaseSlot();
      const process = await ApplicationProcess.create(this.#options.harnessUrl, instanceEnv);
      return { process, application: await this.project.signIn(process.url) };
    });
  }

  /** Returns a random amount that no other check has, by which trades are found whatever their `out_trade_no`. */
  createUniqueAmount(minFen = 2000, maxFenExclusive = 90_000): number {
    let fen: number;
    do fen = randomInt(minFen, maxFenExclusive);
    while (this.#usedAmounts.has(fen));
    this.#usedAmounts.add(fen);
    return fen;
  }

  /** Creates an order on the instance for `profile`. */
  async createPurchase(this: CheckContext<ApplicationClient>, profile?: InstanceProfile): Promise<Purchase> {
    const { process, application } = await this.getInstance(profile);
    return this.createPurchaseWith(process, (fen) => application.createOrder(fen));
  }

  /** Creates an order with `createOrder`, such as through the application's pages. */
  async createPurchaseWith<AppOrder extends Order>(
    process: ApplicationProcess,
    createOrder: (fen: number) => Promise<AppOrder>,
  ): Promise<Purchase<AppOrder>> {
    const { product } = this.#options;
    assert(product, 'A purchase needs a suite that has a product');
    const fen = this.createUniqueAmount();
    return new Purchase({ fen, order: await createOrder(fen), product, process });
  }
}

/** Returns a check that runs `callback` on a new order. */
export function withPurchase(
  callback: (purchase: Purchase, context: CheckContext) => Promise<unknown>,
  profile?: InstanceProfile,
): Check {
  return async (context) => void (await callback(await context.createPurchase(profile), context));
}

/** Returns a check that runs `callback` on a new order that has been paid with Alipay. */
export function withPaidPurchase(callback: (purchase: Purchase) => Promise<unknown>, profile?: InstanceProfile): Check {
  return withPurchase(async (purchase) => {
    await purchase.pay();
    await callback(purchase);
  }, profile);
}
