import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { selectTasks } from '../../../../../src/suite/select-tasks.ts';
import {
  createTaskDirectory,
  createTaskFiles,
  isolatedEvaluator,
  unitEvaluator,
} from '../../../../fixtures/answer-task.ts';
import { commitFiles } from '../../../../fixtures/project-repository.ts';
import { createTempDirectory, PROJECT_ROOT, writeFiles } from '../../../../support/directories.ts';

const loadTask = (directory) => selectTasks([directory], PROJECT_ROOT)[0];

/** Returns the message of the error that `callback` throws, and the text of the line that it refers to. */
function captureLocatedError(callback) {
  try {
    callback();
  } catch ({ message }) {
    const [, path, line] = /^(.+?):(\d+): /.exec(message) ?? expect.unreachable(message);
    return { message, line: readFileSync(path, 'utf8').split('\n')[line - 1].trim() };
  }
}
const createItem = (id, overrides) => ({ id, method: 'unit', description: 'Something.', ...overrides });

test('layers add, edit and remove files', () => {
  const repository = ['app', { file: 'notes.txt', find: 'two\n', replace: '$& 2\n' }, { remove: 'old.txt' }];
  const task = loadTask(
    createTaskDirectory({ repository }, { 'app/debug.log': '', 'app/node_modules/x/index.js': '' }),
  );
  expect([...task.repository.keys()].sort()).toEqual(['.gitignore', 'answer.js', 'notes.txt', 'server.js']);
  expect(task.repository.get('notes.txt').content.toString()).toBe('one\n$& 2\nthree\nfour\n');
});

test('a task extends other files, whose paths are relative to themselves', () => {
  const sharedFiles = {
    'shared/base.yml': 'fake: fake\nproduct: shared\nrubric: [{id: more, method: llm, description: More.}]',
    'shared/fake/f.js': '',
  };
  const task = loadTask(createTaskDirectory({ extends: 'shared/base.yml', product: 'own' }, sharedFiles));
  expect(task.items.map(({ id }) => id)).toEqual(['more', 'exports', 'serves']);
  expect(task.product).toBe('own');
  expect(task.fake.has('f.js')).toBe(true);
});

test('the digest depends on the content, and not on the directory, the encoding or the letter case of keys', () => {
  const files = createTaskFiles();
  const addBomAndCrlf = (text) => `\uFEFF\r\n${text.replaceAll('\n', '\r\n')}\r\n`;
  const taskYaml = `# A comment\n${files['task.yml'].replace('rubric:', 'Rubric:').replace('method: unit', 'Method: UNIT')}`;
  const { digest } = loadTask(createTaskDirectory());
  expect(
    loadTask(
      createTaskDirectory(
        {},
        { 'task.yml': addBomAndCrlf(taskYaml), 'instruction.md': addBomAndCrlf(files['instruction.md']) },
      ),
    ).digest,
  ).toBe(digest);
  for (const path of ['checks.mjs', 'app/old.txt', 'instruction.md', 'image/Dockerfile']) {
    expect(loadTask(createTaskDirectory({}, { [path]: 'changed' })).digest, path).not.toBe(digest);
  }
});

test('the digest changes with a critical item and with the safe key of a mutant, but not with "critical: false"', () => {
  const computeTaskDigest = (critical, safe) =>
    loadTask(
      createTaskDirectory({
        rubric: [createItem('a', { critical })],
        mutants: { name: 'm', changes: [], fails: 'a', safe },
      }),
    ).digest;
  const defaultDigest = computeTaskDigest();
  expect(computeTaskDigest(false)).toBe(defaultDigest);
  const otherDigests = [
    computeTaskDigest(true),
    computeTaskDigest(undefined, true),
    computeTaskDigest(undefined, false),
  ];
  expect(new Set([defaultDigest, ...otherDigests]).size).toBe(4);
});

// The second column is the start of the line that the error message refers to.
test.each([
  [{ rubrik: [] }, 'rubrik:', 'rubrik: unknown key. Did you mean "rubric"?'],
  [{ instruction: 'missing.md' }, 'instruction:', 'missing.md does not exist'],
  [{ instruction: 'app' }, 'instruction:', 'app is a directory, not a file'],
  [{ repository: ['app', 'checks.mjs'] }, '- checks.mjs', 'checks.mjs is a file, not a directory'],
  [{ repository: ['app', 'app\\src'] }, '- app\\src', 'Use "/" as the path separator'],
  [{ repository: ['app', { remove: 'none' }] }, '- remove:', 'repository.1: cannot remove none'],
  [{ environment: { build: 'app' } }, 'build:', 'app has no Dockerfile'],
  [{ environment: ['image'] }, 'environment:', 'environment: must be text or a mapping'],
  [{ id: '../up' }, 'id:', 'id: must be words'],
  [{ scenario: 'advance' }, 'scenario:', 'scenario: unknown value. Did you mean "advanced"?'],
  [{ repository: undefined }, 'id:', 'repository: is required'],
  [
    { rubric: [createItem('a'), { description: 'Again.', id: 'a', method: 'unit' }] },
    '- description:',
    'duplicate name "a"',
  ],
  [
    { rubric: [createItem('a', { needs: 'b' }), createItem('b', { needs: ['a'] })] },
    'needs: b',
    'items need each other: a, b, a',
  ],
  [
    { rubric: [createItem('one'), createItem('two', { needs: ['one', 'One'] })] },
    '- One',
    'reports. Did you mean "one"?',
  ],
  [{ rubric: [createItem('a', { method: 'static' })] }, 'method: static', 'no evaluator has the method "static"'],
  [
    { rubric: [createItem('a'), createItem('b', { method: 'llm', critical: true })] },
    'critical: true',
    'rubric.1.critical: an llm item cannot be critical',
  ],
  [{ rubric: [createItem('a', { evaluator: 'test' })] }, 'evaluator: test', 'named "test". Did you mean "tests"?'],
  [
    { evaluators: [unitEvaluator, { ...isolatedEvaluator, isolated: false }] },
    'method: integration',
    '"isolated: true"',
  ],
  [{ evaluators: { ...unitEvaluator, isolated: 'maybe' } }, 'isolated:', 'evaluators.isolated: must be true or false'],
  [{ evaluators: [{ ...unitEvaluator, files: { '../x': 'tests' } }] }, '../x:', 'this key must be a relative path'],
  [{ mutants: [{ name: 'm', changes: [], fails: 'export' }] }, 'fails:', 'Did you mean "exports"?'],
  [
    { mutants: [{ name: 'm', changes: { file: 'notes.txt', find: 'o' }, fails: 'exports' }] },
    'changes:',
    'mutants.0.changes: "o" must occur once in notes.txt, but occurs 3',
  ],
  [{ extends: 'task.yml' }, 'extends:', 'extends itself'],
])('%j is rejected with its line and a reason', (settings, expectedLinePrefix, expectedMessage) => {
  const { line, message } = captureLocatedError(() => loadTask(createTaskDirectory(settings)));
  expect(message).toContain(expectedMessage);
  expect(line.slice(0, expectedLinePrefix.length)).toBe(expectedLinePrefix);
});

test('each missing path of a file is reported at its own line', () => {
  const directory = createTaskDirectory(
    {},
    { 'task.yml': 'instruction: missing.md\nrepository:\n  - app\n  - absent\n' },
  );
  expect(() => loadTask(directory)).toThrow(
    /task.yml:1: instruction: .*missing.md.*\n.*task.yml:4: repository.1: .*absent/,
  );
});

test('an error in a file that is extended names that file', () => {
  const createLoadCallback = (baseYaml) => () =>
    loadTask(
      createTaskDirectory({ extends: ['first.yml', 'base.yml'] }, { 'first.yml': firstYaml, 'base.yml': baseYaml }),
    );
  const firstYaml = 'rubric: {id: first, method: llm, description: First.}\nfake: app';
  expect(
    createLoadCallback('rubric:\n  - id: more\n    method: llm\n    description: More.\n    needs: serve'),
  ).toThrow('base.yml:5: rubric.0.needs: "serve" is not an item');
  expect(createLoadCallback('\nfake: {remove: none}')).toThrow('base.yml:2: fake: cannot remove none');
});

test('a file that is extended several times is merged once', () => {
  const files = Object.fromEntries(
    Array.from({ length: 40 }, (_, index) => [`${index}.yml`, `extends: [${index + 1}.yml, ${index + 1}.yml]`]),
  );
  const task = createTaskDirectory(
    { extends: '0.yml' },
    { ...files, '40.yml': 'rubric: {id: more, method: llm, description: More.}' },
  );
  expect(loadTask(task).items.map(({ id }) => id)).toEqual(['more', 'exports', 'serves']);
});

test('paths may have spaces and Chinese characters, and file names may have another letter case or the extension .yaml', () => {
  const {
    'task.yml': taskYaml,
    'instruction.md': instruction,
    ...files
  } = createTaskFiles({ instruction: '说明 (1).md' });
  const directory = join(createTempDirectory(), '我的 任务');
  writeFiles(directory, {
    ...files,
    'Task.YAML': taskYaml,
    '说明 (1).md': instruction,
    'References.yaml': 'labelled-by: 4.10',
  });
  expect(loadTask(directory)).toMatchObject({
    digest: loadTask(createTaskDirectory()).digest,
    references: { 'labelled-by': '4.10' },
  });
  writeFiles(directory, { 'references.yml': '' });
  expect(() => loadTask(directory)).toThrow(/Both .*References.yaml and .*references.yml exist/);
});

test('a pattern is a path, a glob over paths, or a glob over bundled ids', () => {
  const directory = createTempDirectory();
  for (const name of ['one', 'two']) writeFiles(join(directory, 'my tasks', name), createTaskFiles({ id: name }));
  const selectIds = (...patterns) => selectTasks(patterns, directory).map(({ id }) => id);
  expect(selectIds('my tasks', 'my tasks/one/task.yml')).toEqual(['one', 'two']);
  expect(selectIds('my tasks/t*')).toEqual(['two']);
  expect(selectIds('payments/qr/*')).toEqual(['payments/qr/advanced', 'payments/qr/basic']);
  expect(() => selectIds('nothing/*')).toThrow('No task matches "nothing/*"');
});

test('the example in the docs is the example task', () => {
  expect(readFileSync(join(PROJECT_ROOT, 'docs/reference/tasks.md'), 'utf8')).toContain(
    readFileSync(join(PROJECT_ROOT, 'examples/greeting/task.yml'), 'utf8'),
  );
});

test('a task that starts from the repository that contains it exposes no task and no run', () => {
  const prefixFiles = (directory, files) => Object.entries(files).map(([path, text]) => [`${directory}/${path}`, text]);
  const repository = createTempDirectory({
    'src/code.js': '',
    'answers/answer.js': '',
    'runs/first/run.json': '{}',
    'runs/first/trials/patch.diff': '',
    ...Object.fromEntries([
      ...prefixFiles('tasks/one', createTaskFiles({ repository: '../..', solution: '../../answers' })),
      ...prefixFiles('tasks/two', createTaskFiles({ id: 'two' })),
    ]),
  });
  expect([...loadTask(join(repository, 'tasks/one')).repository.keys()]).toEqual(['src/code.js']);

  const commitLayer = { git: '../..', commit: commitFiles(repository, {}) };
  writeFiles(join(repository, 'tasks/one'), createTaskFiles({ repository: commitLayer, solution: '../../answers' }));
  expect([...loadTask(join(repository, 'tasks/one')).repository.keys()]).toEqual(['src/code.js']);
});

test('the premise is needed by every item that runs the code, and by other items that list it', () => {
  const rubric = [
    createItem('first'),
    createItem('second'),
    createItem('read', { method: 'static', evaluator: 'tests' }),
  ];
  const explicitItem = createItem('asks', { method: 'static', evaluator: 'tests', needs: 'premise' });
  const { items } = loadTask(createTaskDirectory({ premise: 'first', rubric: [...rubric, explicitItem] }));
  expect(items.map(({ needs }) => needs)).toEqual([[], ['first'], [], ['first']]);
  expect(() => loadTask(createTaskDirectory({ premise: 'other', rubric }))).toThrow('premise: "other" is not an item');
});

test('an environment may be a file, whose paths are relative to it and whose errors name it', () => {
  const createTaskWithEnvironmentFile = (text) =>
    createTaskDirectory({ environment: 'shared/env.yml' }, { 'shared/env.yml': text });
  expect(loadTask(createTaskWithEnvironmentFile('build: ../image\ncpus: 1')).environment).toMatchObject({
    cpus: 1,
    build: expect.any(Map),
  });
  expect(() => loadTask(createTaskWithEnvironmentFile('\nmemry: 1'))).toThrow(
    'env.yml:2: memry: unknown key. Did you mean "memory"?',
  );
  expect(() => loadTask(createTaskDirectory({ environment: { memry: 1 } }))).toThrow('environment.memry: unknown key');
});

test("a layer's diff patches the file of a lower layer, with any byte order mark and line ending", () => {
  const diff = '@@ -1,3 +1,3 @@\n one\n-two\n+2\n three\n';
  const loadSolution = (files) => loadTask(createTaskDirectory({}, files)).solution;
  for (const text of [diff, `\uFEFF${diff.replaceAll('\n', '\r\n')}`]) {
    const solution = loadSolution({ 'solution/notes.txt.diff': text, 'solution/other.diff': text });
    expect(String(solution.get('notes.txt').content)).toBe('one\n2\nthree\nfour\n');
    expect([...solution.keys()].filter((path) => path.endsWith('.diff'))).toEqual(['other.diff']);
  }
  for (const text of [diff, 'no diff', '@@ -1,9 +1 @@\nbroken']) {
    expect(() => loadSolution({ 'solution/old.txt.diff': text })).toThrow(
      'solution: old.txt.diff is not a unified diff that applies',
    );
  }
});
