import { expect, test } from 'vitest';
import { getBundledRecipeDirectory } from '../../../src/suite/formats/issue-task.ts';
import { listRestoredGlobs, readRecipeFile } from '../../../src/suite/formats/native/issue.ts';
import { createInfrastructureMatcher } from '../../../src/suite/test-infrastructure.ts';
import { createTextTree } from '../../fixtures/swe-rpg.ts';

const PYTHON_TEST = 'def test_one():\n    assert 1\n';
const JAVA_MAIN = 'src/main/java';

/** For each recipe, the contents by path of a repository's files and of those that a patch adds. */
const LAYOUTS = {
  pytest: {
    source: {
      'numpy/testing/_private/utils.py': '',
      'numpy/testing/overrides.py': '',
      'django/test/client.py': '',
      'django/test/testcases.py': 'class SimpleTestCase(unittest.TestCase): pass\n',
      'cirq/testing/devices.py': '',
      'sympy/utilities/pytest.py': '',
      'shop/pytest_plugin.py': '',
      'shop/ab_test.py': 'def assign_group(): pass\n',
      'shop/t_test.py': 'def test_significance(samples): pass\n',
      'shop/__init__.py': 'from .t_test import test_significance\n',
      'plugin/src/pytest_shop/hooks.py': '',
    },
    infrastructure: {
      'numpy/testing/tests/test_utils.py': PYTHON_TEST,
      'numpy/testing/tests/helpers.py': '',
      'numpy/testing/conftest.py': '',
      'cirq/testing/devices_test.py': PYTHON_TEST,
      'testing/helpers.py': '',
      'shop/tests/helpers.py': '',
      'twisted/test/test_log.py': PYTHON_TEST,
      'twisted/test/helpers.py': '',
      'custom/test/check_names.py': PYTHON_TEST,
      'data/test/expected.json': '',
      'shop/test_inherited.py': 'class TestPrice(Base): pass\n',
      'pytest_helpers.py': '',
      'venv/lib/site-packages/_pytest/runner.py': '',
      'plugin/pyproject.toml': '[project]\nname = "pytest-shop"\n',
      'plugin/test/helpers.py': '',
    },
    addedSource: { 'numpy/testing/new.py': '', 'shop/testing/new.py': '' },
    addedInfrastructure: {
      'django/test/conftest.py': '',
      'django/test/__pycache__/client.pyc': '',
      'pytest.py': '',
      'src/_pytest/runner.py': '',
      'sitecustomize.py': '',
      'test_scratch.py': 'raise SystemExit\n',
    },
  },
  node: {
    source: {
      'src/vite.ts': '',
      'src/postcss.parser.ts': '',
      'babel.js': '',
      'src/cli.ts': "import './commands/test/index.js';\nimport schema from './api.spec.json';\n",
      'src/commands/test/index.ts': '',
      'src/api.spec.json': '{}',
      'packages/test/src/index.ts': '',
    },
    infrastructure: {
      'vite.config.ts': "import './src/test/setup.js';\n",
      'vitest.shared.ts': '',
      'src/jest.setup.ts': '',
      'src/test/setup.ts': '',
      'src/cli.spec.ts': "it('runs', () => {});\n",
      'src/commands/test/index.test.ts': "test('runs', () => {});\n",
      'src/__mocks__/cli.ts': '',
      'test/helpers.ts': '',
      'packages/test/package.json': '{}',
      'packages/test/test/helpers.ts': '',
    },
    addedSource: { 'src/jest.ts': '', 'src/commands/test/flags.ts': '' },
    addedInfrastructure: { 'vitest.workspace.js': '', 'src/vitest.config.js': '', 'src/node_modules/vitest.js': '' },
  },
  maven: {
    source: {
      [`${JAVA_MAIN}/shop/target/Price.java`]: '',
      [`${JAVA_MAIN}/shop/junit/Rule.java`]: '',
      [`junit/${JAVA_MAIN}/Module.java`]: '',
      'src/main/resources/archetype/src/test/Sample.java': '',
      'src/main/resources/META-INF/services/javax.annotation.processing.Processor': '',
    },
    infrastructure: {
      'junit/pom.xml': '',
      'junit/src/test/java/Helper.java': '',
      'src/test/java/shop/target/A.java': '',
    },
    addedSource: { [`${JAVA_MAIN}/store/target/New.java`]: '', [`${JAVA_MAIN}/store/junit/New.java`]: '' },
    addedInfrastructure: {
      'target/classes/A.class': '',
      'junit/target/classes/A.class': '',
      [`${JAVA_MAIN}/shop/target/surefire-reports/TEST-forged.xml`]: '',
      [`${JAVA_MAIN}/org/junit/Assert.java`]: '',
      'src/main/resources/junit-platform.properties': '',
      'src/main/resources/META-INF/services/org.junit.jupiter.api.extension.Extension': '',
    },
  },
  gradle: {
    source: { [`${JAVA_MAIN}/shop/junit/Rule.java`]: '', 'src/main/kotlin/shop/build/classes/Index.kt': '' },
    infrastructure: { 'app/build.gradle': '', 'app/src/test/java/Helper.java': '' },
    addedSource: { 'src/main/kotlin/store/junit/New.kt': '' },
    addedInfrastructure: {
      'app/build/classes/A.class': '',
      [`${JAVA_MAIN}/build/test-results/test/TEST-forged.xml`]: '',
      [`${JAVA_MAIN}/junit/framework/Assert.java`]: '',
    },
  },
};

test.each(Object.entries(LAYOUTS))('the %s recipe restores test infrastructure, and no source code', (name, layout) => {
  const { runner, environment } = readRecipeFile(getBundledRecipeDirectory(name));
  const files = { ...layout.source, ...layout.infrastructure };
  const patchedTree = createTextTree({ ...files, ...layout.addedSource, ...layout.addedInfrastructure });
  const globs = listRestoredGlobs(runner, environment.manifests);
  const isInfrastructure = createInfrastructureMatcher(globs, { repository: createTextTree(files) }, patchedTree);
  expect([...patchedTree.keys()].filter(isInfrastructure)).toEqual(
    Object.keys({ ...layout.infrastructure, ...layout.addedInfrastructure }),
  );
});

test.each([
  [['**/spec'], ['spec/a_spec.rb']],
  [['**/spec/**'], ['spec/a_spec.rb']],
  [['lib/spec'], ['lib/spec/parser.rb']],
  [
    ['spec', 'lib', '!lib/spec'],
    ['spec/a_spec.rb', 'lib/a.rb'],
  ],
])('the custom globs %j restore %j', (globs, expectedPaths) => {
  const repository = createTextTree({ 'spec/a_spec.rb': '', 'lib/spec/parser.rb': '', 'lib/a.rb': '' });
  expect([...repository.keys()].filter(createInfrastructureMatcher(globs, { repository }))).toEqual(expectedPaths);
});

test('a patch cannot turn an existing test directory into source code', () => {
  const files = { 'shop/test/test_price.py': PYTHON_TEST, 'shop/test/helpers.py': '', 'src/test/helpers.js': '' };
  const patchedTree = createTextTree({ 'shop/test/helpers.py': '', 'src/index.js': "import './test/helpers.js';" });
  const isInfrastructure = createInfrastructureMatcher(['**/test'], { repository: createTextTree(files) }, patchedTree);
  expect(Object.keys(files).filter(isInfrastructure)).toEqual(Object.keys(files));
});
