// Recognizes source code that has the name of test infrastructure, such as `numpy/testing` or `src/vite.ts`.
import { posix } from 'node:path';
import { memoizeByKey } from '../common/collections.ts';
import { type FileTree, listParentPaths } from '../common/tree/file-tree.ts';

const { basename, dirname, join } = posix;

const MANIFEST_FILE_NAMES = [
  'pyproject.toml',
  'setup.py',
  'setup.cfg',
  'package.json',
  'pom.xml',
  'build.gradle',
  'build.gradle.kts',
  'build.sbt',
  'go.mod',
  'Cargo.toml',
  'composer.json',
  'Gemfile',
];

const CODE_FILE_PATTERN = /\.(pyi?|[cm]?[jt]sx?|java|kt|scala|groovy|go|rs|rb|php|cs|c|cc|cpp|h)$/;
const JAVASCRIPT_FILE_PATTERN = /\.([cm]?[jt]sx?|vue|svelte)$/;
const TEST_DIRECTORY_PATTERN = /(^|\/)(tests?|__\w+__)\//;
/** What distinguishes the name of a test file from that of the module that it tests. */
const TEST_AFFIX_PATTERN = /^test_|([._](test|spec)s?|Tests?)(?=\.\w+$)/;
const PYTHON_TEST_FUNCTION_PATTERN = /^[ \t]*(async )?def test(_\w+|[A-Z]\w*)\(/m;
/** A test module can also inherit or import its tests. */
const PYTHON_TEST_PATTERN = /^[ \t]*(async )?def test|^class (Test|\w+\(.*Test)|^from .* import \*/m;
const JAVASCRIPT_TEST_PATTERN = /\b(describe|it|test)(\.\w+){0,3}[(`]/;

const JVM_MAIN_PATH_PATTERN = /(^|\/)src\/main\/(java|kotlin|scala|groovy|resources)\/./;
const JVM_FRAMEWORK_NAME_PATTERN = /^(junit|opentest4j|assertj|hamcrest|testng)$/;
/** A class in one of these packages shadows the framework's class on the test classpath. */
const JVM_FRAMEWORK_PACKAGE_PATTERN = /(^|\/)src\/main\/\w+\/(org\/)?\w+$/;
const PYTHON_RUNNER_MODULE_PATTERN = /^(_?pytest(_\w+)?|pluggy|(site|user)customize)(\.py)?$/;
const PYTHON_RUNNER_PROJECT_PATTERN = /\bname\s*=\s*["']?(pytest|pluggy)/i;
const JAVASCRIPT_TOOL_FILE_PATTERN = /^(vitest|vite|jest|babel|postcss)\./;
const JAVASCRIPT_TOOL_CONFIG_PATTERN = /config|setup|workspace|projects|preset/i;

const getFileText = (tree: FileTree, path: string) => tree.get(path)?.content.toString() ?? '';
const hasManifest = (tree: FileTree, directory: string) =>
  MANIFEST_FILE_NAMES.some((name) => tree.has(join(directory, name)));
const isProjectRoot = (tree: FileTree, directory: string) => directory === '.' || hasManifest(tree, directory);
const isTestFile = (path: string) => TEST_AFFIX_PATTERN.test(basename(path)) || /^tests?\.\w+$/.test(basename(path));

/** Maps each directory of `tree` to the files at any depth below it. */
const indexDirectories = (tree: FileTree) =>
  Map.groupBy(
    [...tree.keys()].flatMap((path) => listParentPaths(path).map((directory) => ({ directory, path }))),
    ({ directory }) => directory,
  );

/** Whether the code files `modules` are a test suite. A library has no tests, or has each test next to its module. */
function isTestSuite(tree: FileTree, modules: string[]): boolean {
  const tests = modules.filter(isTestFile);
  const colocatedTests = tests.filter((path) => {
    const subject = join(dirname(path), basename(path).replace(TEST_AFFIX_PATTERN, ''));
    return subject !== path && tree.has(subject);
  });
  if (tests.length > 0) return 2 * colocatedTests.length < tests.length;
  // A project can configure other names for its test files. A directory without code contains fixtures.
  return (
    2 * modules.filter((path) => PYTHON_TEST_FUNCTION_PATTERN.test(getFileText(tree, path))).length >= modules.length
  );
}

/** Returns the paths that the production code in `tree` imports: relative JavaScript specifiers, and Python module names. */
function collectImports(tree: FileTree) {
  const javascriptPaths = new Set<string>();
  const pythonNames = new Set<string>();
  for (const path of tree.keys()) {
    if (TEST_DIRECTORY_PATTERN.test(path) || isTestFile(path) || /conftest|config|setup|mock|stories|bench/i.test(path))
      continue;
    if (JAVASCRIPT_FILE_PATTERN.test(path)) {
      for (const [, specifier = ''] of getFileText(tree, path).matchAll(
        /\b(?:from|import|require)[\s(]{0,20}['"](\.[^'"\n]{0,200})/g,
      )) {
        const target = join(dirname(path), specifier).replace(JAVASCRIPT_FILE_PATTERN, '');
        for (const importedPath of [...listParentPaths(target), target]) javascriptPaths.add(importedPath);
      }
    } else if (path.endsWith('.py')) {
      for (const statement of getFileText(tree, path).match(/^[ \t]*(from|import) .*/gm) ?? [])
        for (const name of statement.split(/\W+/)) pythonNames.add(name);
    }
  }
  return { javascriptPaths, pythonNames };
}

/**
 * Returns a predicate for whether a file or directory is source code although a test glob matches its name.
 * `taskTree` is the trusted repository. `patchedTree` is consulted only for paths that `taskTree` does not have.
 */
export function createSourceDetector(taskTree: FileTree, patchedTree: FileTree): (root: string) => boolean {
  const getImports = memoizeByKey(collectImports);
  const getDirectories = memoizeByKey(indexDirectories);

  return (root) => {
    const [name, parent] = [basename(root), dirname(root)];
    const isTaskPath = taskTree.has(root) || getDirectories(taskTree).has(root);
    const tree = isTaskPath ? taskTree : patchedTree;
    const isFile = tree.has(root);
    const isImportedByJavaScript = () =>
      getImports(tree).javascriptPaths.has(root.replace(JAVASCRIPT_FILE_PATTERN, ''));

    if (JVM_FRAMEWORK_NAME_PATTERN.test(name))
      return isTaskPath || (JVM_MAIN_PATH_PATTERN.test(root) && !JVM_FRAMEWORK_PACKAGE_PATTERN.test(root));
    if (name === 'javax.annotation.processing.Processor') return isTaskPath;
    if (JVM_MAIN_PATH_PATTERN.test(root)) return !isFile || /\.(java|kt|scala|groovy)$/.test(name);
    if (name === 'target') return !isProjectRoot(taskTree, parent);

    if (PYTHON_RUNNER_MODULE_PATTERN.test(name)) {
      const project = /^(src|lib)$/.test(basename(parent)) ? dirname(parent) : parent;
      // Only a top-level module can shadow the runner.
      if (!isProjectRoot(taskTree, project)) return !/\/(site|dist)-packages\//.test(root);
      return (
        isTaskPath &&
        MANIFEST_FILE_NAMES.some((file) =>
          PYTHON_RUNNER_PROJECT_PATTERN.test(getFileText(taskTree, join(project, file))),
        )
      );
    }
    if (JAVASCRIPT_TOOL_FILE_PATTERN.test(name)) {
      const isEntryPoint = /^\w+(\.d)?\.\w+$/.test(name);
      return !JAVASCRIPT_TOOL_CONFIG_PATTERN.test(name) && (isEntryPoint || !isProjectRoot(taskTree, parent));
    }

    if (isFile) {
      if (!TEST_AFFIX_PATTERN.test(name)) return false;
      const text = getFileText(tree, root);
      if (!name.endsWith('.py')) return !JAVASCRIPT_TEST_PATTERN.test(text) && isImportedByJavaScript();
      if (isTaskPath && !PYTHON_TEST_PATTERN.test(text)) return true;
      return !/\b(assert|pytest|unittest)\b/.test(text) && getImports(tree).pythonNames.has(basename(name, '.py'));
    }

    if (!/^(tests?|testing|specs?)$/.test(name) || isProjectRoot(taskTree, parent)) return false;
    const files =
      getDirectories(tree)
        .get(root)
        ?.map(({ path }) => path) ?? [];
    const hasJavaScript = files.some((path) => JAVASCRIPT_FILE_PATTERN.test(path));
    if (hasJavaScript && ((taskTree.has(`${root}/package.json`) && name === 'test') || isImportedByJavaScript()))
      return true;
    // By convention these contain test helpers even if they contain no test.
    if (name === 'tests' || (name === 'test' && (hasJavaScript || basename(parent) === 'src'))) return false;
    // A library may ship tests in subdirectories, as `numpy/testing/tests` and `sqlalchemy/testing/suite` are.
    const isDirectMember = (path: string) =>
      name === 'testing' ? dirname(path) === root : !TEST_DIRECTORY_PATTERN.test(path.slice(root.length + 1));
    const modules = files.filter(
      (path) => isDirectMember(path) && CODE_FILE_PATTERN.test(path) && basename(path) !== '__init__.py',
    );
    return !isTestSuite(tree, modules);
  };
}
