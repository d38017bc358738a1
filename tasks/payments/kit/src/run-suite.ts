import { writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import pLimit from 'p-limit';
import { z } from 'zod';
import type { Project } from './adapter.ts';
import { premiseChecks } from './checks/premise.ts';
import { CheckContext, type Checks } from './context.ts';
import { CheckFailedError, expect } from './expect.ts';
import { exploreFaults } from './exploration/explore.ts';
import { INVARIANT_IDS, type Subject, type Violations, type Workflow } from './exploration/workflow.ts';
import type { Product } from './products.ts';
import { runQueued } from './scheduler.ts';

/** Shorter than the evaluator's own timeout, so that the report is always written. */
const SUITE_TIMEOUT_MS = 570_000;

/** An application polls for each pending payment, so with more checks at once a busy machine would do little else. */
const checkQueue = pLimit(8);

const envSchema = z.object({
  RUBRICON_ITEMS: z.string(),
  RUBRICON_REPORT: z.string(),
  RUBRICON_CONTROL: z.string(),
  RUBRICON_SOURCE: z.string(),
});

interface ItemResult {
  outcome: 'pass' | 'fail' | 'error';
  message?: string;
}

export interface Suite<Application, S extends Subject> {
  project: Project<Application>;
  /** Required by the kit's checks of trades. */
  product?: Product;
  checks: Checks<NoInfer<Application>>;
  /** Required by the `invariant-*` items. */
  workflow?: Workflow<NoInfer<Application>, S>;
}

/** The evaluator's entry point. It evaluates the items in `$RUBRICON_ITEMS`, writes the report and exits. */
export async function runSuite<Application, S extends Subject>(suite: Suite<Application, S>): Promise<never> {
  const env = envSchema.parse(process.env);
  const { project, product, checks, workflow } = suite;
  const itemIds = env.RUBRICON_ITEMS.split(',');
  const harnessUrl = env.RUBRICON_CONTROL;
  const context = new CheckContext({ project, product, harnessUrl, sourceDirectory: env.RUBRICON_SOURCE });
  // A failed check may leave requests in flight, whose errors must not end the other checks.
  process.on('unhandledRejection', (error) => console.error(error));
  const timeout = sleep<ItemResult>(SUITE_TIMEOUT_MS, { outcome: 'fail', message: 'The application took too long' });
  const evaluate = (callback: () => Promise<void>) => Promise.race([getItemResult(callback), timeout]);

  const requestedChecks = Object.entries(checks).filter(([id]) => itemIds.includes(id));
  const [premiseId, premiseCheck] = requestedChecks.find(([id]) => id in premiseChecks) ?? [];
  const premiseResult = premiseCheck && evaluate(() => runQueued(checkQueue, () => premiseCheck(context)));

  /** The item needs the premise, so if that fails it is not run only to wait for its own failure. */
  async function evaluateAfterPremise(callback: () => Promise<void>): Promise<ItemResult> {
    const outcome = (await premiseResult)?.outcome ?? 'pass';
    return outcome === 'pass' ? evaluate(callback) : { outcome, message: `Needs ${premiseId}, which did not pass` };
  }

  const checkResults = requestedChecks.map(async ([id, check]) => {
    if (id === premiseId) return { id, ...(await premiseResult) };
    if (check.isStatic) return { id, ...(await evaluate(() => check(context))) };
    return { id, ...(await evaluateAfterPremise(() => runQueued(checkQueue, () => check(context)))) };
  });
  const invariantIds = INVARIANT_IDS.filter((id) => itemIds.includes(id));
  let exploration: Promise<Violations> | undefined;
  const invariantResults = invariantIds.map(async (id) => {
    const result = await evaluateAfterPremise(async () => {
      if (!workflow) throw new Error(`${id} needs a suite that has a workflow`);
      exploration ??= exploreFaults(context, workflow, invariantIds);
      const message = (await exploration)[id];
      expect(!message, `${message}`);
    });
    return { id, ...result };
  });

  const items = await Promise.all([...checkResults, ...invariantResults]);
  writeFileSync(env.RUBRICON_REPORT, JSON.stringify({ items }));
  await new Promise((resolve) => process.stdout.write('', resolve));
  process.exit(0);
}

async function getItemResult(callback: () => Promise<void>): Promise<ItemResult> {
  try {
    await callback();
    return { outcome: 'pass' };
  } catch (error) {
    if (error instanceof CheckFailedError) return { outcome: 'fail', message: error.message };
    console.error(error);
    return { outcome: 'error', message: String(error) };
  }
}
