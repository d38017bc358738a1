import pLimit, { type LimitFunction } from 'p-limit';

/** A trial's permit to run: first its agent, and then its grading. Disposing of it calls `release`. */
export interface TrialSlot extends Disposable {
  /**
   * Releases the agent slot, and waits for a grading slot.
   * @param options.hasFatalError Whether the agent phase ended with an error that will stop the run.
   */
  switchToGrading(options: { hasFatalError: boolean }): Promise<void>;
  /** Releases whichever slot the trial holds. It is idempotent. */
  release(): void;
}

/** Limits the agents and the gradings separately, so that one trial is graded while the agent of the next one runs. */
export class TrialScheduler {
  readonly #agentLimit: LimitFunction;
  readonly #gradingLimit: LimitFunction;
  #hasFatalError = false;

  constructor(concurrency: number) {
    this.#agentLimit = pLimit(concurrency);
    this.#gradingLimit = pLimit(concurrency);
  }

  /** Whether a trial will stop the run once it has been written. No other agent should start in the meantime. */
  get hasFatalError(): boolean {
    return this.#hasFatalError;
  }

  /** Waits until fewer than `concurrency` agents run. Slots are granted in the order of the calls. */
  async acquireAgentSlot(): Promise<TrialSlot> {
    let releasePermit = await acquirePermit(this.#agentLimit);
    return {
      switchToGrading: async ({ hasFatalError }) => {
        this.#hasFatalError ||= hasFatalError;
        releasePermit();
        releasePermit = await acquirePermit(this.#gradingLimit);
      },
      release: () => releasePermit(),
      [Symbol.dispose]: () => releasePermit(),
    };
  }
}

/** Occupies one unit of `limit` until the returned callback is called. */
function acquirePermit(limit: LimitFunction): Promise<() => void> {
  const acquisition = Promise.withResolvers<() => void>();
  void limit(() => new Promise<void>((releasePermit) => acquisition.resolve(releasePermit)));
  return acquisition.promise;
}
