import { redactPatchedTree } from '../../common/redaction.ts';
import { type ActiveTrial, type TrialContext, type TrialOutput, toTrialFailure } from './context.ts';

/**
 * Adds the judge's diagnosis to a graded trial: the stage at which it went wrong, and the references that it covered.
 * Only a task with references or an issue is diagnosed. It does not throw, and an error leaves the grade unchanged.
 */
export async function diagnoseTrial(
  { diagnose, redactor, runBudget, signal }: TrialContext,
  { trial: { task, arm }, runtime, artifacts, judgeUsage }: ActiveTrial,
  output: TrialOutput,
): Promise<TrialOutput> {
  const { result, patch } = output;
  if (!diagnose || !patch || result.status !== 'graded') return output;
  // Unlike the judge's items, a diagnosis is no part of the score, so it never exceeds the budget.
  if (runBudget.isExhausted || arm.info.scripted || !(task.references || task.issue)) return output;

  const parseRedacted = <Value>(json: string): Value =>
    JSON.parse(json, (_, value) => (typeof value === 'string' ? redactor.redactText(value) : value));
  try {
    const { log, diagnosis } = await diagnose({
      task: { ...task, repository: runtime.repository, solution: runtime.solution },
      result: parseRedacted(JSON.stringify(result)),
      patchedTree: redactPatchedTree(patch.baseTree, patch.patchedTree, redactor),
      trajectory: parseRedacted(artifacts.readFile('trajectory.json') ?? '{"steps": []}'),
      signal,
      onCall: judgeUsage.recordCall,
    });
    artifacts.writeFile('logs/diagnosis.json', log);
    return { patch, result: { ...result, diagnosis } };
  } catch (error) {
    return { patch, result, fatalError: toTrialFailure(error, signal).fatalError };
  }
}
