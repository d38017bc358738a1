// Shortens a trajectory as in section 4 of the SWE-RPG paper: it truncates verbose payloads, and keeps observations,
// decisions, edits and validation.
import { truncateMiddle } from '../../common/strings.ts';
import type { Trajectory, TrajectoryStep } from '../../llm/trajectory/atif.ts';

export interface CondensedStep {
  /** The id by which the judge cites the step. A subagent's step has the subagent's id and a slash as a prefix. */
  id: string;
  text: string;
}

/** The number of characters that are kept of a tool call's arguments and of its result. The keys appear in prompts. */
const MAX_LENGTHS_BY_KIND = {
  edit: { arguments: 4000, result: 200 },
  decision: { arguments: 3000, result: 1500 },
  validation: { arguments: 600, result: 1500 },
  upkeep: { arguments: 200, result: 120 },
  observation: { arguments: 400, result: 1500 },
};
/** The number of characters that are kept of a message and of its reasoning. */
const MAX_MESSAGE_LENGTH = 4000;
/** A repeated result that is longer than this is replaced with a reference to its first occurrence. */
const MAX_REPEATED_RESULT_LENGTH = 120;

const EDIT_TOOL_PATTERN = /edit|write|patch|replace|create/i;
const EDIT_COMMAND_PATTERN = /apply_patch|git apply|sed +-i|\btee\b|<<-? *\\?['"]?\w+|[^0-9&=>-]> *[\w./"']/;
const DECISION_TOOL_PATTERN = /todo|plan|task|agent|ask/i;
const INSTALL_COMMAND_PATTERN = /\b(npm|pnpm|yarn|pip3?|apt-get|composer) +(install|ci|add|update)\b/;
const VALIDATION_COMMAND_PATTERN =
  /\b(test|pytest|unittest|vitest|jest|phpunit|mvn|gradlew?|make|tsc|lint|build|curl)\b(?![/.])/;

function classifyToolCall(toolName: string, input: string): keyof typeof MAX_LENGTHS_BY_KIND {
  if (DECISION_TOOL_PATTERN.test(toolName)) return 'decision';
  if (EDIT_TOOL_PATTERN.test(toolName) || EDIT_COMMAND_PATTERN.test(input.replaceAll('/dev/null', ''))) return 'edit';
  if (INSTALL_COMMAND_PATTERN.test(input)) return 'upkeep';
  return VALIDATION_COMMAND_PATTERN.test(input) ? 'validation' : 'observation';
}

/**
 * Returns the steps of the agent, each followed by the steps of the subagents that it started. Subagents with no known
 * starting step come last. System prompts and the instruction are omitted.
 */
export function condenseTrajectory(trajectory: Trajectory): CondensedStep[] {
  const firstStepIdsByResult = new Map<string, string>();
  const pendingSubagents = new Map(
    trajectory.subagent_trajectories?.map((subagent) => [subagent.trajectory_id, subagent]),
  );

  function formatStep(step: TrajectoryStep, stepId: string): string {
    const { source, message, reasoning_content, tool_calls = [], observation } = step;
    const toolCallLines = tool_calls.flatMap(({ tool_call_id, function_name, arguments: input }) => {
      const inputJson = JSON.stringify(input);
      const kind = classifyToolCall(function_name, inputJson.slice(0, 10_000));
      const maxLengths = MAX_LENGTHS_BY_KIND[kind];
      const result = observation?.results.find(({ source_call_id }) => source_call_id === tool_call_id)?.content ?? '';
      const firstStepId = result.length > MAX_REPEATED_RESULT_LENGTH ? firstStepIdsByResult.get(result) : undefined;
      if (!firstStepId) firstStepIdsByResult.set(result, stepId);
      const resultText = firstStepId ? `the same as in step ${firstStepId}` : truncateMiddle(result, maxLengths.result);
      return [
        `${kind}: ${function_name} ${truncateMiddle(inputJson, maxLengths.arguments)}`,
        resultText && `result: ${resultText}`,
      ];
    });
    const messageLines = [
      reasoning_content && `thought: ${truncateMiddle(reasoning_content, MAX_MESSAGE_LENGTH)}`,
      message && `${source === 'user' ? 'user' : 'said'}: ${truncateMiddle(message, MAX_MESSAGE_LENGTH)}`,
    ];
    return [...messageLines, ...toolCallLines].filter(Boolean).join('\n');
  }

  function condenseSteps({ steps }: Trajectory, idPrefix: string): CondensedStep[] {
    const firstAgentIndex = steps.findIndex(({ source }) => source === 'agent');
    return (firstAgentIndex < 0 ? [] : steps.slice(firstAgentIndex)).flatMap((step) => {
      if (step.source === 'system' || step.is_copied_context) return [];
      const id = `${idPrefix}${step.step_id}`;
      const condensedStep = { id, text: formatStep(step, id) };
      const subagentReferences = step.observation?.results.flatMap((result) => result.subagent_trajectory_ref ?? []);
      return [
        condensedStep,
        ...(subagentReferences ?? []).flatMap(({ trajectory_id }) => condenseSubagent(trajectory_id)),
      ];
    });
  }

  /** Returns no steps for a subagent that has already been condensed. */
  function condenseSubagent(subagentId: string | undefined): CondensedStep[] {
    const subagent = pendingSubagents.get(subagentId);
    pendingSubagents.delete(subagentId);
    return subagent ? condenseSteps(subagent, `${subagentId}/`) : [];
  }

  const steps = condenseSteps(trajectory, '');
  return [...steps, ...[...pendingSubagents.keys()].flatMap(condenseSubagent)].filter(({ text }) => text !== '');
}
