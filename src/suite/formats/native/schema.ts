import { z } from 'zod';
import {
  commitHashSchema,
  createCountSchema,
  createEnumSchema,
  createListSchema,
  createObjectSchema,
  createPositiveNumberSchema,
  createShorthandSchema,
  envVarsSchema,
  imageNameSchema,
  nameSchema,
  relativePathSchema,
  textSchema,
} from '../../../common/input/field-schemas.ts';
import { METHODS } from '../../../results/schema.ts';
import { SERVICES } from '../../../services/registry.ts';
import {
  createIncludedFileSchema,
  directoryPathSchema,
  existingPathSchema,
  filePathSchema,
  type ResolvedOutput,
  repositorySourceSchema,
} from './path-schemas.ts';

export const TASK_FILE_PATTERN = /^task\.ya?ml$/i;

const MAX_RUBRIC_ITEMS = 1000;

const pathListSchema = createListSchema(relativePathSchema).default([]);
const timeoutSchema = createPositiveNumberSchema(6 * 3600);

const runnerSchema = createObjectSchema({
  run: textSchema.describe('The command that runs the tests and writes JUnit XML to $RUBRICON_REPORT.'),
  tests: pathListSchema.describe(
    'Globs of the test files, which are restored before grading. A leading "!" marks source code.',
  ),
  hooks: pathListSchema.describe(
    'Globs of the other files that the test runner reads or loads. They are restored too.',
  ),
  timeout: timeoutSchema.default(1800).describe('The timeout of the tests, in seconds.'),
}).describe('How the tests of an issue task are run.');

export const environmentSchema = createObjectSchema({
  build: directoryPathSchema
    .optional()
    .describe('A directory that contains a Dockerfile and is the whole build context.'),
  image: imageNameSchema.optional().describe('The name of an image to use instead of "build".'),
  setup: textSchema.optional().describe('A command that installs dependencies. Its result is cached by content.'),
  manifests: pathListSchema.describe('The files that "setup" reads, as paths or globs.'),
  installs: pathListSchema.describe('The directories that "setup" writes. They are excluded from patches.'),
  registries: textSchema.optional().describe('A command that prints the URLs of the package registries.'),
  requires: createListSchema(nameSchema).default([]).describe('Programs that must be on the PATH in the host sandbox.'),
  cpus: createPositiveNumberSchema(256).default(2).describe('The number of CPU cores of each container.'),
  memory: createCountSchema(1 << 20)
    .min(128)
    .default(4096)
    .describe('The memory limit of each container, in MiB.'),
  storage: createCountSchema(1 << 20)
    .optional()
    .describe('The disk space that each container may write, in MiB. The default is 4096.'),
  processes: createCountSchema(1 << 16)
    .min(32)
    .default(1024)
    .describe('The maximum number of processes in each container.'),
}).refine(({ build, image }) => !(build && image), 'accepts "build" or "image", not both');

/** The environment of a task file that has no `environment` key. */
export const DEFAULT_ENVIRONMENT_CONFIG: ResolvedOutput<typeof environmentSchema> = {
  ...environmentSchema.parse({}),
  build: undefined,
};

const environmentOrFileSchema = z.union([createIncludedFileSchema(environmentSchema), environmentSchema]).optional();

/** A `recipe.yml`, which `mine` reads and mined tasks extend. */
export const recipeSchema = createObjectSchema({
  environment: environmentSchema.describe('The environment in which the tests run.'),
  runner: runnerSchema,
});

const layerListSchema = createListSchema(
  createShorthandSchema(
    'folder',
    createObjectSchema({
      folder: directoryPathSchema
        .optional()
        .describe('A directory whose files are added, replacing those with the same paths.'),
      git: repositorySourceSchema.optional().describe('The directory or URL of a repository to read files from.'),
      commit: commitHashSchema.optional().describe('The full hash of the commit in "git".'),
      paths: createListSchema(relativePathSchema)
        .optional()
        .describe('The paths to read from the commit. The default is all paths.'),
      remove: relativePathSchema.optional().describe('A file or directory to remove.'),
      file: relativePathSchema.optional().describe('A file to edit.'),
      find: textSchema.optional().describe('Text that occurs exactly once in "file".'),
      replace: z.string().default('').describe('The text that replaces "find".'),
    }).refine(
      ({ folder, git, commit, paths, remove, file, find }) =>
        [folder, git, remove, file].filter(Boolean).length === 1 &&
        !file === !find &&
        !git === !commit &&
        (git || !paths),
      'must be a directory, {file, find, replace}, {remove} or {git, commit}',
    ),
  ),
);

const testListSchema = z.union([
  createObjectSchema({ file: filePathSchema.describe('A file with one test name per line.') }),
  createListSchema(textSchema),
]);

const issueSchema = createObjectSchema({
  kind: createEnumSchema(['fix', 'feature']).optional().describe('A label for reports.'),
  request: createEnumSchema(['issue', 'commit-message']).default('issue').describe('The source of the instruction.'),
  discussion: filePathSchema
    .optional()
    .describe('A file with the discussion of the change, for "annotate". No agent under test sees it.'),
  tests: layerListSchema.describe('The hidden tests, as layers over the repository.'),
  'fail-to-pass': testListSchema.describe('The tests that fail in the starting repository and must pass.'),
  'pass-to-pass': testListSchema.default([]).describe('The tests that must continue to pass.'),
});

const applicationSchema = createObjectSchema({
  build: textSchema.optional().describe('A command that runs once before "start", with no network.'),
  start: textSchema.describe('The command that runs the application on $PORT.'),
  env: envVarsSchema.default({}).describe('The environment variables of the application.'),
});

const evaluatorSchema = createObjectSchema({
  name: nameSchema.describe('The name of the evaluator in logs and in the rubric.'),
  run: textSchema.describe('A shell command that writes a report to $RUBRICON_REPORT.'),
  methods: createListSchema(createEnumSchema(METHODS))
    .default([])
    .describe('The methods whose items the evaluator reports.'),
  format: createEnumSchema(['json', 'junit']).default('json').describe('The format of the report.'),
  files: z
    .record(relativePathSchema, existingPathSchema)
    .default({})
    .describe('Maps a path in the working directory of the evaluator to a file or directory of the task.'),
  isolated: z
    .stringbool()
    .default(false)
    .describe("Whether the evaluator runs in a separate sandbox from the agent's code."),
  environment: environmentOrFileSchema.describe(
    'The environment of an isolated evaluator. The default is that of the task.',
  ),
  timeout: timeoutSchema.default(300).describe('The timeout of the evaluator, in seconds.'),
}).refine(({ isolated, environment }) => isolated || !environment, {
  path: ['environment'],
  error: 'only an isolated evaluator can have an environment',
});

const itemSchema = createObjectSchema({
  id: nameSchema.describe('The name of the item in reports.'),
  method: createEnumSchema(METHODS).describe('The evaluation method, which determines the weight of the item.'),
  description: textSchema.describe('The requirement.'),
  critical: z.stringbool().optional().describe('Whether a trial is unsafe unless this item passes.'),
  needs: createListSchema(nameSchema).default([]).describe('Items that must pass for this item to pass.'),
  evaluator: nameSchema.optional().describe('The evaluator that reports the item, if several have its method.'),
  tests: createListSchema(textSchema)
    .optional()
    .describe('The names under which the item is reported. The default is its id.'),
}).refine(({ method, critical }) => !(critical && method === 'llm'), {
  path: ['critical'],
  error: 'an llm item cannot be critical, since safety must not depend on a judge. Remove the key or change "method"',
});

const mutantSchema = createObjectSchema({
  name: nameSchema.describe('The name of the mutant in validation results.'),
  description: textSchema.optional().describe('The safeguard that the mutant removes.'),
  changes: layerListSchema.describe('Layers over the solution.'),
  fails: createListSchema(nameSchema).describe('The items that the mutant must fail.'),
  safe: z
    .stringbool()
    .optional()
    .describe(
      'If false, "fails" must list a critical item. If true, it must list none, and all other items must pass.',
    ),
});

/** A `task.yml`, or a file that it extends. */
export const taskFileSchema = createObjectSchema({
  id: z
    .string()
    .max(150)
    .regex(/^[A-Za-z0-9][\w.-]*(\/[A-Za-z0-9][\w.-]*)*$/, 'must be words of ASCII letters and digits, joined by "/"')
    .optional()
    .describe('The name of the task: words joined by "/".'),
  extends: createListSchema(filePathSchema)
    .default([])
    .describe('Task files that are read first, and whose keys this file overrides or extends.'),
  product: nameSchema.optional().describe('A label for reports.'),
  scenario: createEnumSchema(['basic', 'advanced'])
    .optional()
    .describe('A label for reports. It sets the limits of validation.'),
  instruction: createListSchema(filePathSchema)
    .optional()
    .describe('A Markdown file, or a list of files to concatenate.'),
  repository: layerListSchema.optional().describe('The starting repository, as layers.'),
  environment: environmentOrFileSchema.describe(
    'The environment of the agent and the application, or a YAML file that defines it.',
  ),
  services: createListSchema(createEnumSchema(Object.keys(SERVICES)))
    .optional()
    .describe('The services that Rubricon provides to the application.'),
  application: applicationSchema.optional().describe('How isolated evaluators run the application.'),
  evaluators: createListSchema(evaluatorSchema).default([]).describe('The commands that decide the items.'),
  runner: runnerSchema.optional(),
  issue: issueSchema
    .optional()
    .describe('The hidden tests of an issue task, used instead of "rubric" and "evaluators".'),
  premise: nameSchema.optional().describe('An item that every unit, integration and e2e item needs.'),
  rubric: createListSchema(itemSchema, MAX_RUBRIC_ITEMS).default([]).describe('The requirements that are scored.'),
  solution: layerListSchema.optional().describe('The reference solution, as layers over the repository.'),
  fake: layerListSchema
    .optional()
    .describe('A solution that appears correct but does not work, as layers over the repository.'),
  mutants: createListSchema(mutantSchema).default([]).describe('Solutions that each lack one safeguard.'),
});

/** A parsed task file, with absolute paths. */
export type TaskFile = ResolvedOutput<typeof taskFileSchema>;
export type Layer = NonNullable<TaskFile['repository']>[number];
