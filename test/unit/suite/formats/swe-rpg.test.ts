import { join } from 'node:path';
import { expect, test } from 'vitest';
import { InputError } from '../../../../src/common/errors.ts';
import { createCanaryFiles } from '../../../../src/suite/formats/swe-rpg/canary.ts';
import { readRows } from '../../../../src/suite/formats/swe-rpg/dataset.ts';
import { createTaskTrees } from '../../../../src/suite/formats/swe-rpg/driver.ts';
import { sweRpgFormat } from '../../../../src/suite/formats/swe-rpg/load-tasks.ts';
import { formatTestSummary, summarizeTests } from '../../../../src/suite/formats/swe-rpg/test-summary.ts';
import { createInfrastructureMatcher } from '../../../../src/suite/test-infrastructure.ts';
import {
  createTextPatch,
  createTextTree,
  FIX,
  formatRows,
  HIDDEN_TEST,
  LIBRARY,
  ROW,
} from '../../../fixtures/swe-rpg.ts';
import { createTempDirectory } from '../../../support/directories.ts';

const loadTasks = (text, files = {}) =>
  sweRpgFormat.loadTasks(join(createTempDirectory({ 'benchmark.jsonl': text, ...files }), 'benchmark.jsonl'));
const loadRow = (change) =>
  readRows(join(createTempDirectory({ 'benchmark.jsonl': formatRows(change) }), 'benchmark.jsonl'))[0];
const loadRowTask = (change = {}, files = {}) => loadTasks(formatRows(change), files)[0];

test('a row is an issue task whose instruction has only its issues, and whose agent reaches no registry', () => {
  const task = loadRowTask({ issues: [...ROW.issues, { issue_title: 'Another', issue_body: null }] });
  expect(task).toMatchObject({
    id: 'swe-rpg/python/Example__library-1',
    items: [{ id: 'resolved' }],
    environment: { image: ROW.docker_image, imageSizeMib: 8192, external: { workspace: '/testbed' } },
  });
  expect(task.instruction).toMatch(/\n# The answer is wrong\n\nIt is 0.\nIt should not be.\n\n---\n\n# Another\n$/);
  expect([task.environment.registries, task.hosts]).toEqual([undefined, undefined]);
  expect(task.evaluators[0].environment.registries).toBeDefined();
});

test('a BOM, CRLF, blank lines, letter case and unused keys do not change the digest, but the graded fields do', () => {
  const { digest } = loadRowTask();
  const uppercaseRow = formatRows({ pl: 'Python', pr_title: 'Other' }).replace('"instance_id"', '"INSTANCE_ID"');
  expect(loadTasks(`\uFEFF\r\n${uppercaseRow.trim()}\r\n  \r\n`)[0].digest).toBe(digest);
  for (const change of [{ PASS_TO_PASS: [] }, { test_patch: '' }, { test_cmds: [] }, { docker_image: 'other' }])
    expect(loadRowTask(change).digest).not.toBe(digest);
});

test('digests keep the values that released baselines store', () => {
  const minimalRow = {
    instance_id: 'a-1',
    pl: 'python',
    base_commit: 'a'.repeat(40),
    docker_image: 'localhost/a:1',
    working_dir: '/testbed',
    issues: [{ issue_title: 'Title' }],
    patch: 'fix',
    test_patch: 'tests',
    log_parser: 'def parser(log): pass',
    FAIL_TO_PASS: ['new'],
    PASS_TO_PASS: [],
  };
  const completeRow = {
    ...minimalRow,
    instance_id: 'a-2',
    pl: 'java',
    working_dir: '/app/',
    issues: [{ issue_title: 'Título', issue_body: 'One\r\ntwo' }],
    PASS_TO_PASS: ['b', 'a'],
    print_cmds: ['cat /app/out/test.log'],
    test_cmds: ['mvn test'],
    rebuild_cmds: ['mvn compile', ' '],
  };
  const tasks = loadTasks([minimalRow, completeRow].map((row) => JSON.stringify(row)).join('\n'));
  expect(tasks.map(({ digest }) => digest)).toEqual([
    '054f28f1223621ca8019c90f0d14d9bccc3bd6d7679c66aefc837a5962f9e105',
    '76f3b2cb667df6040e59ddce9943dbac6d9b302549ef52c2b994ebf122109545',
  ]);
});

test.each([
  ['\n', /benchmark.jsonl: has no row/],
  [`${formatRows({})}\n{"instance_id": `, /benchmark.jsonl:3: not JSON/],
  ['[]', /benchmark.jsonl:1: must be a mapping/],
  [formatRows({}, { instance_id: 'example__library-1' }), /two rows have the instance_id "example__library-1"/],
  [formatRows({ instance_id: '../up' }), /:1: instance_id: /],
  [formatRows({ log_parser: undefined }), /:1: log_parser: is required/],
  [formatRows({ FAIL_TO_PASS: [] }), /:1: fail_to_pass: /],
  [formatRows({ PASS_TO_PASS: '["a"]' }), /:1: pass_to_pass: must be a list/],
  [formatRows({ working_dir: '/testbed; true' }), /:1: working_dir: must be an absolute path/],
  [formatRows({ docker_image: 'one\nRUN true' }), /:1: docker_image: /],
])('invalid input %# is rejected with its source location', (text, message) => {
  expect(() => loadTasks(text)).toThrow(InputError);
  expect(() => loadTasks(text)).toThrow(message);
});

test('a row that only names a parser can be listed but not run', () => {
  expect([loadRowTask().unsupportedReason, loadRowTask({ log_parser: 'pytest' }).unsupportedReason]).toEqual([
    undefined,
    expect.stringContaining('log_parser'),
  ]);
});

test('the companion files pin a tag and provide references, which no agent may see', () => {
  const hash = `sha256:${'b'.repeat(64)}`;
  const files = {
    'images.json': JSON.stringify({
      images: [{ instance_id: ROW.instance_id, image: ROW.docker_image, digest: hash }],
    }),
    'mid-groundtruths/planning/Python/Example__library-1_imple_logic_en.yaml': '\uFEFFany: [not even\r\nYAML\r\n',
    'mid-groundtruths/req_clarification/Python/example__library-1_req_clarification_en.yaml': 'Why?',
  };
  const [task, other] = loadTasks(formatRows({}, { instance_id: 'Example__library-11' }), files);
  expect(task.environment.image).toBe(`${ROW.docker_image}@${hash}`);
  expect(task.references.texts).toEqual({ clarifications: 'Why?', plan: 'any: [not even\nYAML' });
  expect(task.sourcePaths).toEqual(['benchmark.jsonl', 'mid-groundtruths'].map((name) => join(task.directory, name)));
  expect([other.environment.image, other.references]).toEqual([ROW.docker_image, undefined]);
});

test("the patches apply to the image's workspace, including its uncommitted files", async () => {
  const dirty = { ...LIBRARY, 'generated.py': 'VERSION = 1\n' };
  const { solution, tests } = await createTaskTrees(loadRow({ patch: ROW.patch.trimEnd() }), createTextTree(dirty));
  expect(solution).toEqual(createTextTree({ ...dirty, ...FIX }));
  expect(tests).toEqual({ files: createTextTree(HIDDEN_TEST), targets: ['tests/right.py'] });
  await expect(createTaskTrees(loadRow({}), new Map())).rejects.toThrow(
    'The patch of Example__library-1 does not apply',
  );
});

async function listRestoredPaths(change, paths) {
  const { restores, solution } = await createTaskTrees(loadRow(change), createTextTree(LIBRARY));
  return paths.filter(createInfrastructureMatcher(restores, { repository: createTextTree(LIBRARY), solution }));
}

test('hooks, manifests and printed reports are restored, unless the fix is among them', async () => {
  const protectedPaths = ['conftest.py', 'a/conftest.py', 'setup.py', 'pyproject.toml', 'reports/forged.log'];
  expect(await listRestoredPaths({}, [...protectedPaths, 'answer.py', 'other.log'])).toEqual(protectedPaths);
  const java = { pl: 'java', print_cmds: ["find . -name '*.xml' -exec cat {} +"] };
  const paths = ['pom.xml', 'target/surefire-reports/TEST-a.xml', 'src/main/org/junit/Other.java', 'src/main/a.xml'];
  expect(await listRestoredPaths(java, paths)).toEqual(paths.slice(0, 3));
  const patch = await createTextPatch(LIBRARY, { 'src/main/org/junit/Fix.java': 'class Fix {}\n' });
  expect(await listRestoredPaths({ ...java, patch }, paths)).toEqual(paths.slice(0, 2));
});

test('a gold patch that changes one file among the tests leaves the others protected', async () => {
  const patch = await createTextPatch(LIBRARY, { 'tests/support.py': 'A = 1\n', 'shop/testing/tax.py': 'B = 1\n' });
  const paths = [
    'tests/name.py',
    'testing/a.py',
    'shop/testing/conftest.py',
    'tests/support.py',
    'shop/testing/other.py',
  ];
  expect(await listRestoredPaths({ patch }, paths)).toEqual(paths.slice(0, 3));
});

test('a Java test class gets a canary for each assertion that it calls, and other files get none', () => {
  const source = 'class PriceTest {\n  @Test void price() {\n    Assert.assertEquals(42, price());\n  }\n';
  const files = createCanaryFiles(
    createTextTree({ 'PriceTest.java': `${source}}\n`, 'Helper.java': 'class Helper {}' }),
    'z',
  );
  expect(files).toEqual(
    createTextTree({
      'PriceTest.java': `${source}  @Test public void testz0() { throw new AssertionError(); }
  @Test public void testz1() { Assert.assertEquals(0, 1); }
}
`,
    }),
  );
});

const TEST_LISTS = { fail_to_pass: ['new', 'new[Param@6987b0e8]'], pass_to_pass: ['old'] };
const PASSING_STATUSES = { new: 'pass', 'new[Param@6987b0e8]': 'pass', old: 'pass', unlisted: 'fail' };
const summarizeWithStatuses = (change) =>
  summarizeTests(
    TEST_LISTS,
    new Map(Object.entries({ ...PASSING_STATUSES, ...change }).filter(([, status]) => status)),
  );

test.each([
  ['all pass', {}, true, true],
  ['a pass-to-pass test fails', { old: 'fail' }, false, false],
  ['a fail-to-pass test fails', { new: 'fail' }, false, false],
  ['a pass-to-pass test is missing', { old: null }, false, true],
  ['a pass-to-pass test is skipped', { old: 'skip' }, false, true],
  ['a fail-to-pass test is missing', { new: null }, false, true],
  ['all fail-to-pass tests are missing', { new: null, 'new[Param@6987b0e8]': null }, false, false],
  ['a name has another hash', { 'new[Param@6987b0e8]': null, 'new[Param@1a2b3c]': 'pass' }, true, true],
  [
    'a test with another hash fails',
    { 'new[Param@6987b0e8]': null, 'new[Param@1a2b3c]': 'pass', 'new[Param@4d5e6f]': 'fail' },
    false,
    true,
  ],
])('applies the strict and the loose rule when %s', (_, change, resolved, resolvedLoosely) => {
  expect(summarizeWithStatuses(change)).toMatchObject({ resolved, resolvedLoosely });
});

test('the message counts and names the tests that did not pass', () => {
  expect(formatTestSummary(summarizeWithStatuses({ new: 'fail', old: null })).split('\n')).toEqual([
    'Fail-to-pass: 1 passed, 1 failed, 0 skipped, 0 missing.',
    'Pass-to-pass: 0 passed, 0 failed, 0 skipped, 1 missing.',
    'failed: new',
    'missing: old',
  ]);
});
