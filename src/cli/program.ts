// Declares the commands and their flags. Each action imports its command on demand, which keeps --help fast.
import { Command, Option } from 'commander';
import { InputError } from '../common/errors.ts';
import { readPackageVersion } from '../common/package-root.ts';

export const program = new Command('rubricon')
  .description('Benchmark coding agents and report their Rubric Pass Rate (RPR).')
  .version(readPackageVersion())
  .option('--verbose', 'print retries, failed model requests and stack traces to standard error')
  .configureHelp({ showGlobalOptions: true })
  .exitOverride();

/** Adds a command to `program`. Each element of `options` is one option or a group of them. */
function addCommand(nameAndArguments: string, description: string, options: (Option | Option[])[]): Command {
  const command = program.command(nameAndArguments).description(description);
  for (const option of options.flat()) command.addOption(option);
  return command;
}

const createRepeatableOption = (flags: string, description: string) =>
  new Option(flags, `${description} (repeatable)`).argParser((value, previousValues: string[] = []) => [
    ...previousValues,
    value,
  ]);

const createRequiredOption = (flags: string, description: string) =>
  new Option(flags, description).makeOptionMandatory();

const createFormatOption = (...formats: string[]) =>
  new Option('--format <format>', 'the output format').choices(['table', ...formats]).default('table');

const configOption = new Option('--config <file>', 'the config file to read (default: rubricon.yml, if it exists)');
const sandboxOption = new Option('--sandbox <kind>', 'the kind of sandbox: container or host (default: container)');
const judgeOption = new Option('--judge <model>', 'the model that grades llm items');
const tableOrJsonOption = createFormatOption('json');

const taskOptions = [
  configOption,
  createRepeatableOption('--tasks <pattern>', 'select tasks by a path, a glob over task ids, or PATH#GLOB'),
];

const engineOptions = [
  sandboxOption,
  new Option('--engine <name>', 'the container engine: docker or podman (default: the first one that responds)'),
];

const executionOptions = [
  ...taskOptions,
  ...engineOptions,
  new Option('--concurrency <n>', 'the number of concurrent jobs (default: the number of CPU cores, at most 8)'),
];

const agentOptions = [
  createRepeatableOption('--agent <name>', 'select an arm of the config file by its id, or a built-in agent'),
  new Option(
    '--agent-command <command>',
    'use this shell command as an agent; it runs in the workspace and receives the instruction on standard input',
  ),
  createRepeatableOption('--model <name>', 'the model for --agent-command and for the built-in agents in --agent'),
];

const armOptions = [
  ...agentOptions,
  new Option('--skill <directory>', 'run each arm with and without the skill in this directory'),
  judgeOption,
  new Option('--trials <n>', 'the number of trials of each arm on each task (default: 1)'),
  new Option('--timeout <seconds>', "the agent's timeout per trial (default: the task's timeout, or 3600)"),
];

const reportOptions = [
  createFormatOption('markdown', 'json', 'html', 'junit', 'csv', 'badge', 'manifest'),
  new Option('--config <file>', "the config file with the gate's settings (default: rubricon.yml, if it exists)"),
  new Option('--accept', 'accept a deliberate difference from the baseline, such as a removed task'),
];

addCommand('init', 'create rubricon.yml and a GitHub workflow, or a new task; existing files are never overwritten', [
  new Option('--use <use>', 'the kind of workflow to create')
    .choices(['benchmark', 'release-gate', 'publish'])
    .default('benchmark'),
  new Option('--from <owner/repository@ref>', 'the repository and git ref from which the workflow runs Rubricon'),
  new Option('--task <directory>', 'create a new task in this directory instead').conflicts(['use', 'from']),
  new Option('--payment', 'with --task, create a payment task whose checks use the payment kit'),
]).action(async (flags) => {
  if (flags.task !== undefined) {
    const { executeInitTaskCommand } = await import('./commands/init-task.ts');
    process.exitCode = executeInitTaskCommand(flags);
    return;
  }
  if (flags.payment) throw new InputError('--payment requires --task DIRECTORY.');
  const { executeInitCommand } = await import('./commands/init.ts');
  process.exitCode = await executeInitCommand(flags);
});

addCommand(
  'doctor',
  'check the tasks, the container engine, the disk space and the API keys, and run each arm until its first model response',
  [executionOptions, armOptions],
).action(async (flags) => {
  const { executeDoctorCommand } = await import('./commands/doctor.ts');
  process.exitCode = await executeDoctorCommand(flags);
});

addCommand(
  'plan',
  'show the trials that "run" would start, their expected cost, and the drop that the gate would find',
  [
    taskOptions,
    sandboxOption,
    armOptions,
    new Option(
      '--baseline <directory>',
      'estimate costs from this earlier run, and show the reusable trials and the expected number of agent runs',
    ),
    new Option('--as-baseline', 'with --baseline, plan the run of "run --as-baseline"'),
    tableOrJsonOption,
  ],
).action(async (flags) => {
  const { executePlanCommand } = await import('./commands/plan.ts');
  process.exitCode = await executePlanCommand(flags);
});

addCommand('run', 'run trials and print their scores; resume the run if the --out directory already contains one', [
  executionOptions,
  armOptions,
  new Option('--out <directory>', 'the run directory to write (default: a new directory in .rubricon/)'),
  new Option(
    '--baseline <directory>',
    "compare with this earlier run: reuse its unchanged arms, stop once the gate's verdict is clear, and print the verdict",
  ),
  new Option(
    '--as-baseline',
    "with --baseline, pool the unchanged arms' trials and never stop early, so that this run can be a baseline",
  ),
]).action(async (flags) => {
  const { executeRunCommand } = await import('./commands/run.ts');
  process.exitCode = await executeRunCommand(flags);
});

addCommand(
  'regrade <directory>',
  "grade a run's saved patches again with the current evaluators and judge, and write a new run directory",
  [
    executionOptions,
    judgeOption,
    new Option('--out <directory>', 'the run directory to write (default: the original path plus "-regraded")'),
  ],
).action(async (directory, flags) => {
  const { executeRegradeCommand } = await import('./commands/regrade.ts');
  process.exitCode = await executeRegradeCommand(directory, flags);
});

addCommand('report <directories...>', 'print a combined report of one or more run directories', [
  reportOptions,
  new Option('--baseline <directory>', "include the gate's comparison with this run"),
]).action(async (directories, flags) => {
  const { executeReportCommand } = await import('./commands/report.ts');
  process.exitCode = executeReportCommand(directories, flags);
});

addCommand(
  'gate <directory>',
  'compare a run with a baseline; exit with 0 on a pass, 1 on a regression, and 3 if the result is inconclusive',
  [reportOptions, createRequiredOption('--baseline <directory>', 'the run directory to compare with')],
).action(async (directory, flags) => {
  const { executeGateCommand } = await import('./commands/report.ts');
  process.exitCode = executeGateCommand(directory, flags);
});

addCommand(
  'history <runs...>',
  "chart each arm's RPR, safe rate and cost over run directories or a stored baseline, with change points",
  [createFormatOption('json', 'html')],
).action(async (paths, flags) => {
  const { executeHistoryCommand } = await import('./commands/history.ts');
  process.exitCode = executeHistoryCommand(paths, flags);
});

addCommand('list', 'list the selected tasks and their rubric items', [
  taskOptions,
  sandboxOption,
  tableOrJsonOption,
]).action(async (flags) => {
  const { executeListCommand } = await import('./commands/list.ts');
  process.exitCode = await executeListCommand(flags);
});

addCommand('validate', "check that each task's evaluators pass its reference solution and fail incorrect ones", [
  executionOptions,
  createRepeatableOption('--only <name>', 'grade only this case: reference, start, fake, or the name of a mutant'),
  new Option(
    '--out <directory>',
    'write logs to this directory, and skip the unchanged cases that already passed in it',
  ),
  new Option('--page <file>', "update the selected tasks' rows in this Markdown file, and keep its other rows"),
  tableOrJsonOption,
]).action(async (flags) => {
  const { executeValidateCommand } = await import('./commands/validate.ts');
  process.exitCode = await executeValidateCommand(flags);
});

addCommand(
  'mine <repository>',
  "create issue tasks from a repository's history; if an agent is selected, it repairs recipes that fail to build",
  [
    configOption,
    engineOptions,
    agentOptions,
    createRequiredOption('--out <directory>', 'write the tasks to this directory, resuming any earlier work in it'),
    new Option(
      '--github <owner/repository>',
      'read merged pull requests and their issues from GitHub, using the token in GITHUB_TOKEN',
    ),
    new Option('--since <date>', 'ignore changes that are older than this date (default: one year ago)'),
    new Option('--limit <n>', 'the maximum number of tasks to create (default: 20)'),
    new Option('--repeats <n>', 'the number of test runs with and without each change (default: 3)'),
    new Option(
      '--recipe <name>',
      "pytest, maven, gradle, node, or a directory that contains a recipe.yml (default: detected from the repository's files)",
    ),
    new Option(
      '--test-command <command>',
      'a shell command that runs the tests and writes JUnit XML to $RUBRICON_REPORT',
    ),
    tableOrJsonOption,
  ],
).action(async (repository, flags) => {
  const { executeMineCommand } = await import('./commands/mine.ts');
  process.exitCode = await executeMineCommand(repository, flags);
});

addCommand('annotate', 'use an agent to write and verify diagnosis references for the tasks that have none', [
  executionOptions,
  agentOptions,
  new Option(
    '--out <directory>',
    "write the agent's output to this directory, resuming any earlier work in it",
  ).default('.rubricon/annotate'),
]).action(async (flags) => {
  const { executeAnnotateCommand } = await import('./commands/annotate.ts');
  process.exitCode = await executeAnnotateCommand(flags);
});

addCommand(
  'agreement <directory>',
  "compare a run's diagnoses with your own labels; without --labels, print an empty label form",
  [
    new Option('--labels <file>', 'the completed label form'),
    new Option('--sample <n>', 'the number of trials in the empty form (default: 50)'),
    tableOrJsonOption,
  ],
).action(async (directory, flags) => {
  const { executeAgreementCommand } = await import('./commands/agreement.ts');
  process.exitCode = executeAgreementCommand(directory, flags);
});

addCommand('images', "push the tasks' images to a registry, and print the index that runs use to pull them", [
  taskOptions,
  createRequiredOption(
    '--push <repository>',
    'the image repository to push to; Docker must be logged in to its registry',
  ),
  new Option('--agents', 'also push the image in which agents are installed'),
]).action(async (flags) => {
  const { executeImagesCommand } = await import('./commands/images.ts');
  process.exitCode = await executeImagesCommand(flags);
});

addCommand('gateway', 'serve the Alipay simulator on the loopback interface', [
  createRequiredOption('--port <n>', 'the port to listen on; 0 selects a free port'),
  createRequiredOption('--keys <file>', "the file to which the simulator's sandbox keys are written"),
]).action(async (flags) => {
  const { executeGatewayCommand } = await import('./commands/gateway.ts');
  process.exitCode = await executeGatewayCommand(flags);
});
