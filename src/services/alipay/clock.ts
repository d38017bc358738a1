import { assertBelowClockLimit } from './limits.ts';

interface ScheduledJob {
  dueAt: number;
  start(): Promise<void>;
  timer?: NodeJS.Timeout;
  completion?: Promise<void>;
}

/** A clock that shows the real time plus an offset, which the control API can only increase. */
export class SimulatedClock {
  readonly #jobs = new Set<ScheduledJob>();
  #offsetMs = 0;
  #isClosed = false;

  get offsetMs(): number {
    return this.#offsetMs;
  }

  now(): number {
    return Date.now() + this.#offsetMs;
  }

  /**
   * Runs `callback` when the clock reaches `dueAt`, and resolves when it has finished.
   *
   * @param callback Must not reject.
   */
  schedule(dueAt: number, callback: () => Promise<void>): Promise<void> {
    if (this.#isClosed) return Promise.resolve();
    return new Promise((resolve) => {
      const job: ScheduledJob = {
        dueAt,
        start: async () => {
          await callback();
          this.#jobs.delete(job);
          resolve();
        },
      };
      this.#jobs.add(job);
      this.#resetTimer(job);
    });
  }

  /**
   * Moves the clock forward, and resolves when every job that is due has run, including those that they schedule.
   *
   * @throws {SimulatorLimitError} If the offset would reach the limit `clockYears`.
   */
  async advance(durationMs: number): Promise<void> {
    assertBelowClockLimit(this.#offsetMs + durationMs);
    this.#offsetMs += durationMs;
    const targetTime = this.now();
    for (const job of this.#jobs) this.#resetTimer(job);
    for (;;) {
      const dueJobs = [...this.#jobs].filter((job) => job.dueAt <= targetTime);
      if (dueJobs.length === 0) return;
      await Promise.all(dueJobs.map((job) => this.#runJob(job)));
    }
  }

  /** Cancels all scheduled jobs. */
  close(): void {
    this.#isClosed = true;
    for (const job of this.#jobs) clearTimeout(job.timer);
    this.#jobs.clear();
  }

  #resetTimer(job: ScheduledJob): void {
    clearTimeout(job.timer);
    job.timer = setTimeout(() => this.#runJob(job), Math.max(0, job.dueAt - this.now())).unref();
  }

  #runJob(job: ScheduledJob): Promise<void> {
    clearTimeout(job.timer);
    job.completion ??= job.start();
    return job.completion;
  }
}
