import { KeyPathError, withKeyPath } from '../../../common/input/error-location.ts';
import type { KeyPath } from '../../../common/input/parse-with-schema.ts';
import { readUtf8File } from '../../../common/input/text-file.ts';
import { type FileTree, filterTree, removePaths } from '../../../common/tree/file-tree.ts';
import { createPathMatcher } from '../../../common/tree/glob.ts';
import type { SandboxEnvironment } from '../../../sandbox/environment.ts';
import type { Evaluator, NativeTask, NativeTaskContent } from '../../task.ts';
import { createNativeDriver } from './driver.ts';
import { createResolvedItem, createTestEvaluator } from './issue.ts';
import { applyLayers, type DirectoryReader, type LayerReaders, readMappedFiles } from './layers.ts';
import { resolveRubric } from './rubric.ts';
import { DEFAULT_ENVIRONMENT_CONFIG, type Layer, type TaskFile } from './schema.ts';

/** The base image with the default limits and no dependencies. */
export const BARE_ENVIRONMENT: SandboxEnvironment = {
  ...DEFAULT_ENVIRONMENT_CONFIG,
  build: undefined,
  manifests: new Map(),
  manifestPaths: [],
};

/**
 * Reads every file that a parsed `task.yml` refers to.
 * @param layerReaders Read the layers of the repository, the solution and the mutants.
 * @param readDirectory Reads the build contexts of images and the files of evaluators.
 * @throws KeyPathError with the key whose value is missing or invalid.
 */
export function buildTask(
  file: TaskFile,
  layerReaders: LayerReaders,
  readDirectory: DirectoryReader,
): NativeTaskContent & Pick<NativeTask, 'driver'> {
  const settings = file.environment ?? DEFAULT_ENVIRONMENT_CONFIG;
  const buildTree = (keyPath: KeyPath, baseTree: FileTree, layers: Layer[]) =>
    removePaths(
      layers.reduce(
        (tree, layer, index) => withKeyPath([...keyPath, index], () => applyLayers(tree, [layer], layerReaders)),
        baseTree,
      ),
      settings.installs,
    );
  const repository = buildTree(['repository'], new Map(), requireValue(file.repository, 'repository'));
  const environment = buildEnvironment(['environment'], settings, repository, readDirectory);
  const solution = file.solution && buildTree(['solution'], repository, file.solution);
  const { issue } = file;
  if (issue && file.rubric.length + file.evaluators.length > 0) {
    throw new KeyPathError(['issue'], 'cannot be combined with "rubric" or "evaluators". Its only item is "resolved"');
  }
  const issueEvaluator =
    issue &&
    createTestEvaluator(
      requireValue(file.runner, 'runner'),
      environment,
      repository,
      buildTree(['issue', 'tests'], repository, issue.tests),
    );
  const task: NativeTaskContent = {
    id: requireValue(file.id, 'id'),
    product: file.product,
    scenario: file.scenario,
    instruction: readInstruction(requireValue(file.instruction, 'instruction')),
    repository,
    environment,
    services: [...new Set(file.services)],
    application: file.application,
    issue: issue && { kind: issue.kind, request: issue.request },
    evaluators: issueEvaluator ? [issueEvaluator] : buildEvaluators(file, environment, readDirectory),
    items: resolveRubric(
      issueEvaluator
        ? {
            ...file,
            rubric: [withKeyPath(['issue'], () => createResolvedItem(issue))],
            evaluators: [{ ...issueEvaluator, methods: [] }],
          }
        : file,
    ),
    solution,
    fake: file.fake && buildTree(['fake'], repository, file.fake),
    mutants: file.mutants.map(({ name, changes, fails, safe }, index) => ({
      name,
      fails,
      safe,
      tree: buildTree(['mutants', index, 'changes'], requireValue(solution, 'solution'), changes),
    })),
  };
  return { ...task, driver: createNativeDriver(task) };
}

function readInstruction(paths: string[]): string {
  const sections = paths.map((path, index) => withKeyPath(['instruction', index], () => readUtf8File(path).trim()));
  return `${sections.join('\n\n')}\n`;
}

function buildEvaluators(
  file: TaskFile,
  taskEnvironment: SandboxEnvironment,
  readDirectory: DirectoryReader,
): Evaluator[] {
  return file.evaluators.map(({ methods: _, ...evaluator }, index) => {
    const keyPath = ['evaluators', index];
    const files = withKeyPath([...keyPath, 'files'], () => readMappedFiles(evaluator.files, readDirectory));
    const environment = evaluator.environment
      ? buildEnvironment([...keyPath, 'environment'], evaluator.environment, files, readDirectory)
      : taskEnvironment;
    return { ...evaluator, files, targets: Object.keys(evaluator.files), environment };
  });
}

/** @param files The tree in which the globs of `settings.manifests` select the dependency manifests. */
function buildEnvironment(
  keyPath: KeyPath,
  settings: NonNullable<TaskFile['environment']>,
  files: FileTree,
  readDirectory: DirectoryReader,
): SandboxEnvironment {
  const buildDirectory = settings.build;
  const build =
    buildDirectory === undefined ? undefined : withKeyPath([...keyPath, 'build'], () => readDirectory(buildDirectory));
  if (build && !build.has('Dockerfile')) {
    throw new KeyPathError([...keyPath, 'build'], `${buildDirectory} has no Dockerfile`);
  }
  const manifests = filterTree(files, createPathMatcher(settings.manifests));
  return { ...settings, build, manifests, manifestPaths: settings.manifests };
}

function requireValue<T>(value: T | undefined, key: string): T {
  if (value === undefined) throw new KeyPathError([key], 'is required');
  return value;
}
