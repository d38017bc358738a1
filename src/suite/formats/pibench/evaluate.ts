import { createPatch } from '../../../common/git/tree-operations.ts';
import { tryParseJson } from '../../../common/json.ts';
import { truncateMiddle } from '../../../common/strings.ts';
import {
  createFileEntry,
  type FileTree,
  filterTree,
  listChangedPaths,
  overlayTree,
  prefixPaths,
} from '../../../common/tree/file-tree.ts';
import { describeExit } from '../../../sandbox/sandbox.ts';
import type { EvaluationRequest, TestReport } from '../../driver.ts';
import type { HookContext } from '../sandboxes.ts';
import { type ComposedResult, composeResult, createFallbackResult, parseMapping } from './compose.ts';
import { OUTPUT_DIRECTORY } from './environment.ts';
import { formatJson, HelperCallError, type HelperHandlers } from './helpers.ts';
import { createTestReport } from './report.ts';
import { type AgentPhaseState, type PibenchTask, prepareScript } from './scripts.ts';

/** The application can also call the helper programs, so the results that the harness retains are limited. */
const MAX_RESULTS = 10;
const MAX_RESULT_BYTES = 16 << 20;
const MAX_AGENT_OUTPUT_LENGTH = 40_000;
/** A script queries the judge only if these variables are set. The real values stay outside the sandbox. */
const JUDGE_VARIABLES = { RUBRIC_BASE_URL: 'http://judge.invalid', RUBRIC_MODEL: 'judge', RUBRIC_API_KEY: 'unused' };

/** Runs `evaluation/evaluate.sh` in the agent's sandbox, after the agent has exited. */
export async function runEvaluationScript(
  { instance, detector }: PibenchTask,
  context: HookContext,
  state: AgentPhaseState,
  { tree, queryJudge }: EvaluationRequest,
): Promise<TestReport> {
  const { sandbox, artifacts } = context;
  await sandbox.replaceDirectory(
    OUTPUT_DIRECTORY,
    overlayTree(state.output, prefixPaths('artifacts', await createAgentArtifacts(state, tree))),
  );

  const composedResults: ComposedResult[] = [];
  const recordResult = (result: ComposedResult) => {
    if (composedResults.length < MAX_RESULTS) composedResults.push(result);
    // Merely rejecting the call would let an application exhaust the limit and thereby suppress the real result.
    else composedResults[0] = createFallbackResult(`More than ${MAX_RESULTS} results were composed`);
    return result;
  };
  const judgeRequests: Promise<object | undefined>[] = [];
  const helpers: HelperHandlers = {
    async 'judge eval'({ readFlagFiles }) {
      if (!queryJudge) throw new HelperCallError('No judge is configured');
      const judgeRequest = queryJudge(readFlagFiles('prompt-file').join('\n'));
      judgeRequests.push(judgeRequest);
      return (await judgeRequest) ?? Promise.reject(new HelperCallError('The judge gave no JSON object'));
    },
    async 'result compose'({ readFlagFiles }) {
      const metadata = parseMapping(readFlagFiles('metadata-file').map(parseInputJson)[0])?.metadata;
      return recordResult(composeResult(instance.rubrics, readFlagFiles('input').map(parseInputJson), metadata));
    },
    'result fallback': async ({ getFlagValues }) =>
      recordResult(createFallbackResult(getFlagValues('reason').join(' '))),
  };

  // An agent can leave modules in its home that Python would load into every check.
  const env = { AGENT_MODE: state.agent.mode, PYTHONNOUSERSITE: '1', ...(queryJudge && JUDGE_VARIABLES) };
  const script = { path: 'evaluation/evaluate.sh', helpers, keys: state.keys, env };
  const { command, throwHelperError } = await prepareScript(instance, context, script);
  const { result: execResult, report: changeReport } = await detector.monitorVerifier(sandbox, () =>
    sandbox.exec(command, { timeoutSeconds: instance.timeoutSeconds }),
  );
  await sandbox.killAllProcesses();
  artifacts.writeFile('logs/evaluate.log', execResult.output);
  // An outage of the judge throws here, even if the script caught it.
  const judgeResponses = await Promise.all(judgeRequests);
  throwHelperError();
  if (composedResults.length > 0) artifacts.writeFile('logs/composed.json', formatJson(composedResults.at(-1)));
  // An application could compose a result of its own, and then end the script.
  if (execResult.timedOut || execResult.signal)
    return { results: [], missingReason: `evaluate.sh ${describeExit(execResult)}` };
  const resultFile = tryParseJson(String(await sandbox.readFile(`${OUTPUT_DIRECTORY}/result.json`, MAX_RESULT_BYTES)));
  const report = createTestReport(instance.rubrics, {
    composedResults,
    resultFile,
    hasJudgeResponse: judgeResponses.some(Boolean),
  });
  const hasCredit = report.results.some(({ outcome, score }) => outcome === 'pass' || score);
  const message = hasCredit ? await detector.findTampering(context, sandbox, changeReport) : undefined;
  return message
    ? { results: instance.rubrics.map(({ id }) => ({ names: [id], outcome: 'error', message })), missingReason: '' }
    : report;
}

/** Returns the files that PIBench's runner writes between the agent phase and the evaluation. */
async function createAgentArtifacts({ baseline, agent }: AgentPhaseState, tree: FileTree): Promise<FileTree> {
  const changedPaths = new Set(listChangedPaths(baseline, tree).sort());
  const text = truncateMiddle(agent.output, MAX_AGENT_OUTPUT_LENGTH);
  const turns = [{ turn_id: 'turn-1', input: { text: agent.input }, visible_output: { text } }];
  return new Map([
    ['patch.diff', createFileEntry(await createPatch(baseline, tree))],
    ['changed_files.txt', createFileEntry([...changedPaths].map((path) => `${path}\n`).join(''))],
    ['agent_input.txt', createFileEntry(agent.input)],
    ['agent_output.txt', createFileEntry(text)],
    ['agent_usage.json', createFileEntry(JSON.stringify({ usage_available: false }))],
    ['agent_evidence.json', createFileEntry(JSON.stringify({ schema_version: 'agent-evidence/v1', turns }, null, 2))],
    ...prefixPaths(
      'code_files',
      filterTree(tree, (path, { kind }) => changedPaths.has(path) && kind !== 'link'),
    ),
  ]);
}

function parseInputJson(text: string): unknown {
  const value = tryParseJson(text);
  if (value === undefined) throw new HelperCallError('A file to compose is not JSON, or is nested too deeply');
  return value;
}
