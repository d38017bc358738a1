// A row's commands are fixed, so its canary tests are added to the files of its test patch.
import type { FileTree } from '../../../common/tree/file-tree.ts';

/** Assertions by name, with arguments that make each fail. */
const PYTHON_ASSERTIONS = { Equal: '0, 1', True: 'False', False: 'True', In: '0, []', Is: '0, 1', IsNone: '0' };
const JAVA_ASSERTIONS = { Equals: '0, 1', True: 'false', False: 'true', Null: '""', Same: '"a", "b"' };

function addPythonCanaries(source: string, name: string): string {
  const methods = Object.entries(PYTHON_ASSERTIONS).map(
    ([assertion, values]) => `    def test_${name}_${assertion}(self):\n        self.assert${assertion}(${values})\n`,
  );
  return `${source}

def test_${name}():
    assert False

def test_${name}_raises():
    with __import__("pytest").raises(KeyError):
        pass

class Test${name}(__import__("unittest").TestCase):
${methods.join('')}    def test_${name}_raises(self):
        with self.assertRaises(KeyError):
            pass
`;
}

/** Calls only the assertions that `source` calls, with the same qualifier, so that its imports suffice. */
function addJavaCanaries(source: string, name: string): string {
  const calls = Object.entries(JAVA_ASSERTIONS).flatMap(([assertion, values]) => {
    const [, method] = source.match(new RegExp(`^[ \\t]*([\\w.]*\\bassert${assertion})\\(`, 'm')) ?? [];
    return method ? `${method}(${values})` : [];
  });
  const methods = ['throw new AssertionError()', ...calls].map(
    (statement, index) => `  @Test public void test${name}${index}() { ${statement}; }\n`,
  );
  return source.replace(/\}(?=[^}]*$)/, `${methods.join('')}}`);
}

/** Returns the test files among `hiddenFiles`, each with added tests that must fail and have `name` in their names. */
export function createCanaryFiles(hiddenFiles: FileTree, name: string): FileTree {
  return new Map(
    [...hiddenFiles].flatMap(([path, entry]) => {
      // Latin-1 preserves the bytes of any encoding.
      const source = entry.content.toString('latin1');
      const createEntries = (text: string) => [[path, { ...entry, content: Buffer.from(text, 'latin1') }] as const];
      if (path.endsWith('.py') && source.includes('def test')) return createEntries(addPythonCanaries(source, name));
      return path.endsWith('.java') && /@Test\b/.test(source) ? createEntries(addJavaCanaries(source, name)) : [];
    }),
  );
}
