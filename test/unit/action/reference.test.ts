import { marked } from 'marked';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { listWorkflowExamples, MAJOR_TAG, readActionFile } from '../../support/github/workflow-files.ts';

const ACTION_FILES = {
  action: 'action.yml',
  'all-in-one': '.github/actions/all-in-one/action.yml',
  benchmark: '.github/workflows/benchmark.yml',
  'release-gate': '.github/workflows/release-gate.yml',
  publish: '.github/workflows/publish.yml',
};

function readInterface(path) {
  const file = parse(readActionFile(path));
  const { inputs, secrets, outputs } = file.on?.workflow_call ?? file;
  return { inputs: { ...inputs, ...secrets }, outputs };
}

/** Returns `[name, default]` for each row that applies to `file`, in the table whose first column is `heading`. */
function listDocumentedRows(heading, file) {
  const { header, rows } = marked
    .lexer(readActionFile('docs/reference/action.md'))
    .find(({ header }) => header?.[0].text === heading);
  const getCell = (row, title) => row[header.findIndex(({ text }) => text === title)]?.text.replaceAll('`', '') ?? '';
  const scopes = ['all', ACTION_FILES[file].includes('workflows') ? 'workflows' : 'actions', file];
  return rows
    .filter((row) =>
      getCell(row, 'In')
        .split(', ')
        .some((scope) => scopes.includes(scope)),
    )
    .map((row) => [getCell(row, heading), getCell(row, 'Default')]);
}

test.each(Object.entries(ACTION_FILES))('the docs have every input, default and output of %s', (file, path) => {
  const { inputs, outputs } = readInterface(path);
  expect(Object.fromEntries(listDocumentedRows('Input', file))).toEqual(
    Object.fromEntries(Object.entries(inputs).map(([name, input]) => [name, String(input.default ?? '')])),
  );
  expect(
    listDocumentedRows('Output', file)
      .map(([name]) => name)
      .sort(),
  ).toEqual(Object.keys(outputs).sort());
});

test.each(Object.values(ACTION_FILES).slice(1))('%s forwards every input', (path) => {
  const unusedInputs = Object.keys(readInterface(path).inputs).filter(
    (name) => !new RegExp(`(inputs|secrets)\\.${name} `).test(readActionFile(path)),
  );
  expect(unusedInputs).toEqual([]);
});

test('the examples and the workflows pass only inputs that exist', () => {
  const uses = [...listWorkflowExamples(), ...Object.values(ACTION_FILES).map(readActionFile)]
    .map((text) => parse(text))
    .flatMap(({ jobs, runs }) => Object.values(jobs ?? { runs }))
    .flatMap((job) => job.steps ?? job)
    .filter(({ uses }) => /^(OWNER|\.|\$)\//.test(uses));
  expect(uses.length).toBeGreaterThan(10);
  for (const { uses: name, with: inputValues, secrets } of uses) {
    const path = /\.github\/[^@]+/.exec(name)?.[0] ?? '.';
    const { inputs } = readInterface(path.endsWith('.yml') ? path : `${path}/action.yml`);
    expect(Object.keys(inputs), name).toEqual(expect.arrayContaining(Object.keys({ ...inputValues, ...secrets })));
  }
});

test('the templates and the docs reference the major tag of the package version', () => {
  const text = [
    ...listWorkflowExamples(),
    readActionFile('docs/reference/action.md'),
    readActionFile('templates/rubricon.yml'),
  ].join('\n');
  const tags = [...text.matchAll(/OWNER\/rubricon\S*?[@/](v\d+)/g)].map(([, tag]) => tag);
  expect(new Set(tags)).toEqual(new Set([MAJOR_TAG]));
});

test.each(Object.values(ACTION_FILES).slice(1))(
  '%s loads the action without the workspace or a checkout of it',
  (path) => {
    const { jobs, runs } = parse(readActionFile(path));
    const steps = Object.values(jobs ?? { runs }).flatMap((job) => job.steps ?? []);
    expect(steps.filter((step) => step.uses?.startsWith('./') || step.with?.repository)).toEqual([]);
  },
);
