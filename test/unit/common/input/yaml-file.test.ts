import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { stringify } from 'yaml';
import { z } from 'zod';
import { InputError } from '../../../../src/common/errors.ts';
import { readYamlFile } from '../../../../src/common/input/yaml-file.ts';
import { configSchema } from '../../../../src/runner/config/config-schema.ts';
import { createTempDirectory } from '../../../support/directories.ts';

function createYamlReader(schema = z.unknown()) {
  const path = join(createTempDirectory(), 'a.yml');
  return (content) => {
    writeFileSync(path, content);
    return readYamlFile(path, schema);
  };
}

test.each([
  ['a: 1.10\nb: no\nc: 007\nd: 2024-01-02\ne: !!int 1e3', { a: '1.10', b: 'no', c: '007', d: '2024-01-02', e: '1e3' }],
  ['a: null\nb: ~\nc:\nd: "null"', { a: '', b: '', c: '', d: 'null' }],
  ['%YAML 1.1\n---\na: yes # why\n...\n', { a: 'yes' }],
  ['a: 1\rb: 2\r', { a: '1', b: '2' }],
  ['{\n\t"a": [1, true]\n}', { a: ['1', 'true'] }],
  ['# Nothing yet.\n', {}],
  ['x-one: &one {a: 1, b: 1}\nx-two: &two {c: 2}\nd: {<<: [*one, *two], b: 3}', { d: { a: '1', b: '3', c: '2' } }],
  [`x-a: &a b\nlist: [${'*a,'.repeat(1000)}]`, { list: Array(1000).fill('b') }],
])('%#: scalars are read as strings, and common YAML syntax is accepted', (content, data) => {
  expect(createYamlReader()(content)).toEqual(data);
});

const createAliasBomb = (firstValue, createLevel) =>
  `k0: &k0 ${firstValue}\n${Array.from({ length: 30 }, (_, index) => `k${index + 1}: &k${index + 1} ${createLevel(`*k${index},`.repeat(9))}\n`).join('')}`;

test.each([
  ['a duplicate key', 'trials: 1\n\ntrials: 2', 'a.yml:3: duplicate key "trials"'],
  ['a key in two letter cases', 'trials: 1\nTrials: 2', 'a.yml:1: trials: is given twice'],
  [
    'a glob with no quotes',
    'trials: 1\nallow-hosts: [*.example.com]',
    'a.yml:2: *.example.com refers to no earlier anchor',
  ],
  ['a command that is a tag', 'arms:\n  command: ! grep x', 'a.yml:2: the tag ! is unknown'],
  ['an include', 'arms: !include arms.yml', 'a.yml:1: the tag !include is unknown'],
  ['a template', 'trials: {{ trials }}', 'a.yml:1: a key must be text'],
  ['a colon in a value', 'arms:\n  - command: echo a: b', 'a.yml:2: a value with ": " in it needs quotes'],
  ['a Windows path', '\ntasks: "C:\\my\\tasks"', 'a.yml:2: in double quotes a backslash'],
  ['no space after a colon', 'trials:3\narms: noop', 'a.yml:1: must have the form "key: value"'],
  ['tabs', 'gate:\n\tfloor: 80%', 'a.yml:2: Tabs are not allowed'],
  ['a tab in a list', 'arms:\n- id: a\n\tagent: noop', /a.yml:3: .*has a tab/],
  ['two documents', 'trials: 1\n---\ntrials: 2', 'a.yml:2: a second document'],
  ['a full-width colon', 'arms: noop\ntrials：3\n', /a.yml:2: .*U\+FF1A where YAML needs a plain ":"/],
  [
    'a full-width colon on the only line',
    '# 配置\ntrials：3\n',
    /a.yml:2: must have lines of the form "key: value".*U\+FF1A/,
  ],
  ['a merge of text', 'gate:\n  <<: strict', 'a.yml:2: "<<" requires a mapping'],
  ['an unknown key in an anchor', 'x-a: &a\n  agnt: noop\narms:\n  - <<: *a', 'a.yml:2: arms.0.agnt: unknown key'],
  ['a list', '- noop', 'a.yml:1: must be a mapping'],
  ['UTF-16', Buffer.from('\uFEFFtrials: 1', 'utf16le'), 'a.yml: not UTF-8 text. Save it as UTF-8'],
  ['over 1 MiB', '#'.repeat(2 ** 20 + 1), 'a.yml: larger than the limit of 1 MiB'],
  [
    'an alias bomb of lists',
    createAliasBomb('lol', (aliases) => `[${aliases}]`),
    /a.yml:\d: aliases expand to more than the limit/,
  ],
  [
    'an alias bomb of empty lists',
    createAliasBomb('[]', (aliases) => `[${aliases}]`),
    'aliases expand to more than the limit',
  ],
  [
    'an alias bomb of merges',
    createAliasBomb('{}', (aliases) => `{<<: [${aliases}]}`),
    'aliases expand to more than the limit',
  ],
  [
    'a long string with many aliases',
    `a: &a ${'x'.repeat(20_000)}\nb: [${'*a,'.repeat(60)}]`,
    'aliases expand to more than',
  ],
  ['1,001 aliases', `a: &a b\nb: [${'*a,'.repeat(1001)}]`, 'a.yml:2: more than the limit of 1000 aliases'],
  ['a circular alias', 'a: &a [*a]', 'a.yml:1: *a is inside its own anchor'],
  ['deep nesting', `a: ${'['.repeat(101)}${']'.repeat(101)}`, 'a.yml:1: is nested more than 100 levels deep'],
  [
    'nesting that overflows the stack',
    `a: ${'['.repeat(5000)}${']'.repeat(5000)}`,
    'a.yml:1: is nested more than 100 levels deep',
  ],
])('rejects %s', (_, content, message) => {
  expect(() => createYamlReader(configSchema)(content)).toThrow(message);
});

const keyArbitrary = fc.stringMatching(/^[a-w][a-z-]{0,6}$/);
const scalarArbitrary = fc.oneof(
  fc.string({ unit: 'grapheme' }),
  fc.double().map(String),
  fc.constantFrom('null', 'no', 'a\nb\n'),
);
const { mapping: mappingArbitrary } = fc.letrec((tie) => ({
  value: fc.oneof({ maxDepth: 3 }, scalarArbitrary, fc.array(tie('value'), { maxLength: 3 }), tie('mapping')),
  mapping: fc.dictionary(keyArbitrary, tie('value'), { maxKeys: 3, noNullPrototype: true }),
}));

test('any data round-trips, with any byte order mark, line ending and style', async () => {
  const readYaml = createYamlReader();
  const encodingArbitrary = fc.record({
    bom: fc.constantFrom('', '\uFEFF'),
    lineEnding: fc.constantFrom('\n', '\r\n', '\r'),
  });
  const styleArbitrary = fc.record({
    collectionStyle: fc.constantFrom('block', 'flow'),
    indent: fc.constantFrom(2, 4),
  });
  await fc.assert(
    fc.property(mappingArbitrary, encodingArbitrary, styleArbitrary, (data, { bom, lineEnding }, options) => {
      expect(readYaml(`${bom}\n# 注释\n---\n${stringify(data, options)}`.replaceAll('\n', lineEnding))).toEqual(data);
    }),
    { seed: 1, numRuns: 150 },
  );
});

test('any text is either a valid config, or rejected with a line number that exists', async () => {
  const readYaml = createYamlReader(configSchema);
  const keys = ['arms: ', 'gate: ', 'judge: ', 'trials: ', 'model: ', 'env: ', 'prices: ', '__proto__: ', '<<: ', '? '];
  const fragments = [
    '\n',
    '\n  ',
    '\n- ',
    '&a ',
    '*a ',
    '!!set ',
    '!!str ',
    '[',
    ']',
    '{',
    '}',
    ', ',
    '"',
    '|',
    'noop',
    '3',
  ];
  const contentArbitrary = fc
    .array(fc.constantFrom(...keys, ...fragments), { maxLength: 10 })
    .map((parts) => parts.join(''));
  await fc.assert(
    fc.property(contentArbitrary, (content) => {
      try {
        readYaml(content);
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
        expect(Number(/a\.yml:(\d+): \S/.exec(error.message)?.[1])).toBeLessThanOrEqual(content.split('\n').length);
      }
    }),
    { seed: 1, numRuns: 300 },
  );
});
