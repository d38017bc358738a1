import type { Call, FaultRule, FaultView, OrderSelector } from './controls-schema.ts';
import { assertBelowLimit, SIMULATOR_LIMITS } from './limits.ts';
import { OrderIndex } from './order-index.ts';
import { createSelectorKey, listMatchingSelectorKeys } from './selector.ts';

type PauseRule = Extract<FaultRule, { kind: 'delay' | 'hold' }>;
/** A fault that changes the outcome of a call or delivery, as opposed to pausing it. */
export type FailureRule = Exclude<FaultRule, PauseRule>;

interface Fault {
  id: number;
  rule: FaultRule;
  appliedCount: number;
  resumeCallbacks: Set<() => void>;
}

/** The faults that apply to one call or delivery: at most one pause and one failure. */
export interface MatchedFaults {
  applied: Call['faults'];
  failure: FailureRule | undefined;
  /** Returns a promise that resolves when the pause at `when` ends, or undefined if there is no such pause. */
  pause(when: PauseRule['when']): Promise<void> | undefined;
  /** Resolves when the fault of `failure` is released or removed. It counts as a paused call until then. */
  waitForRelease(): Promise<void>;
}

const isPauseRule = (rule: FaultRule): rule is PauseRule => rule.kind === 'delay' || rule.kind === 'hold';
const pausesAt = (rule: FaultRule, when: PauseRule['when']) => isPauseRule(rule) && rule.when === when;

/** Stores the fault rules of the control API, and applies them in the order in which they were added. */
export class FaultInjector {
  readonly #faults = new Map<number, Fault>();
  readonly #index = new OrderIndex<Fault>();
  /** The faults that have not been removed or applied `times` times. */
  readonly #activeFaultsBySelectorKey = new Map<string, Set<Fault>>();
  #lastId = 0;
  #pausedCount = 0;

  add(rule: FaultRule): FaultView {
    assertBelowLimit(this.#faults.size, 'faults');
    const fault: Fault = { id: ++this.#lastId, rule, appliedCount: 0, resumeCallbacks: new Set() };
    this.#faults.set(fault.id, fault);
    this.#index.set(fault, rule);
    const selectorKey = createSelectorKey(rule);
    const activeFaults = this.#activeFaultsBySelectorKey.get(selectorKey) ?? new Set();
    this.#activeFaultsBySelectorKey.set(selectorKey, activeFaults.add(fault));
    return createFaultView(fault);
  }

  find(id: number): FaultView | undefined {
    const fault = this.#faults.get(id);
    return fault && createFaultView(fault);
  }

  list(selector: OrderSelector): FaultView[] {
    return this.#index.select(selector).map(createFaultView);
  }

  /** Resumes the calls and deliveries that the fault is pausing, and returns their number. */
  release(id: number): number {
    const resumeCallbacks = [...(this.#faults.get(id)?.resumeCallbacks ?? [])];
    for (const resume of resumeCallbacks) resume();
    return resumeCallbacks.length;
  }

  /** Releases and deletes a fault, and returns the number of calls and deliveries that were resumed. */
  remove(id: number): number {
    const fault = this.#faults.get(id);
    if (!fault) return 0;
    const releasedCount = this.release(id);
    this.#faults.delete(id);
    this.#index.delete(fault);
    this.#deactivate(fault);
    return releasedCount;
  }

  close(): void {
    for (const id of this.#faults.keys()) this.remove(id);
  }

  /**
   * Returns the faults that apply to a call or delivery, and counts each against its `times`.
   *
   * @param target An API method, or `notification`.
   * @param order The order that the call or delivery refers to.
   */
  match(target: string, order: OrderSelector): MatchedFaults {
    const candidates = listMatchingSelectorKeys(order)
      .flatMap((selectorKey) => [...(this.#activeFaultsBySelectorKey.get(selectorKey) ?? [])])
      .filter(({ rule }) => matchesTarget(rule, target))
      .sort((first, second) => first.id - second.id);
    const canPause = this.#pausedCount < SIMULATOR_LIMITS.waiting;
    const pauseFault = canPause ? candidates.find(({ rule }) => isPauseRule(rule)) : undefined;
    const failureFault = candidates.find(({ rule }) => !isPauseRule(rule));
    const matchedFaults = [pauseFault, failureFault].filter((fault) => fault !== undefined);
    for (const fault of matchedFaults) {
      if (++fault.appliedCount === fault.rule.times) this.#deactivate(fault);
    }
    return {
      applied: matchedFaults.map(({ id, rule }) => ({ id, kind: rule.kind })),
      failure: matchedFaults.map(({ rule }) => rule).find((rule): rule is FailureRule => !isPauseRule(rule)),
      pause: (when) => (pauseFault && pausesAt(pauseFault.rule, when) ? this.#createPause(pauseFault) : undefined),
      waitForRelease: async () => (canPause && failureFault ? this.#createPause(failureFault) : undefined),
    };
  }

  #deactivate(fault: Fault): void {
    const selectorKey = createSelectorKey(fault.rule);
    const activeFaults = this.#activeFaultsBySelectorKey.get(selectorKey);
    activeFaults?.delete(fault);
    if (activeFaults?.size === 0) this.#activeFaultsBySelectorKey.delete(selectorKey);
  }

  #createPause({ id, rule, resumeCallbacks }: Fault): Promise<void> | undefined {
    // A fault that was removed during a delivery must not pause it, since nothing could release it.
    if (!this.#faults.has(id)) return undefined;
    return new Promise((resolve) => {
      const resume = () => {
        clearTimeout(timer);
        resumeCallbacks.delete(resume);
        this.#pausedCount--;
        resolve();
      };
      const timer = rule.kind === 'delay' ? setTimeout(resume, rule.ms).unref() : undefined;
      resumeCallbacks.add(resume);
      this.#pausedCount++;
    });
  }
}

function matchesTarget({ method }: FaultRule, target: string): boolean {
  return method === undefined ? target !== 'notification' : [method].flat().some((name) => name === target);
}

function createFaultView({ id, rule, appliedCount, resumeCallbacks }: Fault): FaultView {
  return { id, rule, applied: appliedCount, holding: resumeCallbacks.size };
}
