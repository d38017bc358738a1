import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import Ajv from 'ajv';
import { expect, test } from 'vitest';
import { JSON_SCHEMAS } from '../../../scripts/json-schemas.ts';
import { PROJECT_ROOT } from '../../support/directories.ts';
import {
  CODE_BLOCKS,
  classifyYamlExample,
  parseYamlExample,
  readJsonSchema,
  readProjectFile,
} from '../../support/docs/pages.ts';

const SCHEMA_NAMES = Object.keys(JSON_SCHEMAS);
const ajv = new Ajv({ allowUnionTypes: true });
for (const name of SCHEMA_NAMES) ajv.addSchema(readJsonSchema(name), name);
const getValidationErrors = (name, text) => (ajv.validate(name, parseYamlExample(text)) ? '' : ajv.errorsText());

test.each(SCHEMA_NAMES)('the %s schema is up to date and describes every key', (name) => {
  const schema = readJsonSchema(name);
  expect(schema, 'The file in schemas/ is stale. Run "npm run schemas".').toEqual(JSON_SCHEMAS[name]);
  const properties = [schema, ...Object.values(schema.definitions)].flatMap((definition) =>
    Object.entries(definition.properties),
  );
  expect(
    properties.filter(([, { description }]) => !description).map(([key]) => key),
    'Add a .describe() to these keys',
  ).toEqual([]);
});

test('the schemas accept every config and task file in the repository and the docs', () => {
  const paths = ['examples', 'templates', 'tasks/issues', 'tasks/payments'].flatMap((directory) =>
    readdirSync(join(PROJECT_ROOT, directory), { recursive: true })
      .filter((path) => path.endsWith('.yml') && !path.includes('node_modules'))
      .map((path) => join(directory, path)),
  );
  const examples = [
    ...paths.map((location) => ({ location, text: readProjectFile(location) })),
    ...CODE_BLOCKS.filter(({ language }) => language === 'yaml'),
  ];
  const files = examples
    .map(({ location, text }) => ({ location, ...classifyYamlExample(text) }))
    .filter(({ kind }) => kind !== 'workflow');
  expect(new Set(files.map(({ kind }) => kind))).toEqual(new Set(SCHEMA_NAMES));
  for (const { location, kind, text } of files) expect(getValidationErrors(kind, text), location).toBe('');
});

test('the schemas accept shorthand forms, numbers as strings, empty keys and anchors', () => {
  const config = 'x-a: &a { agent: codex, model: 4.1, env: { A: 1 } }\narms: { <<: *a, skill: { paired: no } }\njudge:';
  expect(getValidationErrors('rubricon', config)).toBe('');
});

test.each([
  ['rubricon', 'trails: 3'],
  ['rubricon', 'arms: [{ agent: codex, model: { name: m, base_url: x } }]'],
  ['rubricon', 'arms: cdex'],
  ['rubricon', 'trials: 0'],
  ['rubricon', 'gate: { flor: 80% }'],
  ['task', 'evaluators: { name: a, run: b, timout: 1 }'],
  ['task', 'rubric: [{ id: a, method: unit }]'],
  ['task', 'repository: [{ remov: a }]'],
  ['environment', 'memry: 128'],
  ['references', 'plans: []'],
])('the %s schema rejects %j', (name, text) => {
  expect(getValidationErrors(name, text)).not.toBe('');
});
