import { type Redactor, redactPatchedTree } from '../common/redaction.ts';
import type { FileTree } from '../common/tree/file-tree.ts';
import type { QueryCall } from '../llm/client/model-client.ts';
import type { ArtifactCollector } from '../suite/artifact-collector.ts';
import type { EvaluatorReport, TaskRuntime } from '../suite/driver.ts';
import { applyNeeds, createErrorResult } from '../suite/formats/item-results.ts';
import type { Task } from '../suite/task.ts';
import type { Judge } from './judge/judge.ts';

/** Limits an evaluator that queries the judge itself, since the code under test may be able to send queries too. */
const MAX_EVALUATOR_QUERIES = 50;
const JUDGE_LOG_PATH = 'logs/judge.json';

interface GradingRequest {
  task: Pick<Task, 'instruction' | 'items'>;
  runtime: TaskRuntime;
  /** The repository with the agent's changes. */
  tree: FileTree;
  /** If set, no evaluator runs, and every item is an error with this message. */
  rejection?: string;
  /** Without a judge, the `llm` items are omitted. */
  judge?: Judge;
  /** Removes secrets from everything that is sent to the judge. */
  redactor: Redactor;
  artifacts: ArtifactCollector;
  signal: AbortSignal;
  onJudgeCall(call: QueryCall): void;
}

interface TrialGrade extends EvaluatorReport {
  /** Whether every item other than the `llm` items passed. */
  resolved: boolean;
}

/**
 * Grades a patch: first the evaluators' items, and then the judge's.
 * @throws InfrastructureError if an evaluator or the judge fails for a reason other than the patch.
 */
export async function gradeTrial(request: GradingRequest): Promise<TrialGrade> {
  const { task, runtime, tree, rejection, judge, redactor, artifacts, signal, onJudgeCall } = request;
  const scoredItems = task.items.filter(({ method }) => judge || method !== 'llm');
  if (rejection) return { items: scoredItems.map((item) => createErrorResult(item, rejection)), resolved: false };

  const judgeCalls: QueryCall[] = [];
  const recordCall = (call: QueryCall) => {
    judgeCalls.push(call);
    artifacts.writeFile(JUDGE_LOG_PATH, JSON.stringify({ identity: judge?.identity, calls: judgeCalls }, null, 2));
    onJudgeCall(call);
  };
  let queryCount = 0;
  const queryJudge =
    judge &&
    (async (prompt: string) =>
      ++queryCount > MAX_EVALUATOR_QUERIES
        ? undefined
        : judge.queryJson(redactor.redactText(prompt), signal, recordCall));
  const evaluatorItemIds = scoredItems.filter(({ evaluator }) => evaluator !== undefined).map(({ id }) => id);
  const report = await runtime.evaluateItems(evaluatorItemIds, { tree, queryJudge });
  const resolved = report.items.every(({ method, outcome }) => method === 'llm' || outcome === 'pass');

  const judgeItems = scoredItems.filter(({ evaluator }) => evaluator === undefined);
  if (!judge || judgeItems.length === 0) return { ...report, resolved };
  const judgeReport = await judge.evaluateItems({
    instruction: task.instruction,
    baseTree: runtime.repository,
    patchedTree: redactPatchedTree(runtime.repository, tree, redactor),
    items: judgeItems,
    signal,
    onCall: recordCall,
  });
  artifacts.writeFile(JUDGE_LOG_PATH, judgeReport.log);
  return { ...report, items: applyNeeds(task.items, [...report.items, ...judgeReport.items]), resolved };
}
