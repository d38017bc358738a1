// Checks that the reference tables list exactly what the code implements.
import { expect, test } from 'vitest';
import { AGENT_NAMES, getAgent } from '../../../src/agents/registry.ts';
import { EXIT_CODES } from '../../../src/cli/exit-codes.ts';
import { program } from '../../../src/cli/program.ts';
import { MARKDOWN_TOKENS, readJsonSchema } from '../../support/docs/pages.ts';

const extractCodeSpans = (text) => [...text.matchAll(/`([^`]+)`/g)].map(([, code]) => code);

/** Returns the first word of each code span, which is a command or flag without its argument. */
const extractNames = (text) => extractCodeSpans(text).map((code) => code.split(' ')[0]);

/** @param section A page relative to docs/ and one of its headings, as "PAGE#HEADING". */
const getSectionTokens = (section) =>
  MARKDOWN_TOKENS.filter(({ page, heading }) => `${page}#${heading}` === `docs/${section}`);

/** Returns the rows of the section's tables whose first column is `firstColumnTitle`, each keyed by column title. */
const getTableRows = (section, firstColumnTitle) =>
  getSectionTokens(section)
    .filter(({ type, header }) => type === 'table' && header[0].text === firstColumnTitle)
    .flatMap(({ header, rows }) =>
      rows.map((cells) => Object.fromEntries(cells.map(({ text }, columnIndex) => [header[columnIndex].text, text]))),
    );

const COMMAND_NAMES = program.commands.map((command) => command.name());

test('the CLI reference lists every command', () => {
  const documentedCommands = getTableRows('reference/cli.md#Commands', 'Command').flatMap((row) =>
    extractNames(row.Command),
  );
  expect(documentedCommands.sort()).toEqual(COMMAND_NAMES.toSorted());
});

test('the CLI reference lists the flags of each command, with their choices', () => {
  const documentedFlags = getTableRows('reference/cli.md#Flags', 'Flag').flatMap(({ Flag, Commands, Meaning }) => {
    const listedCommands = extractCodeSpans(Commands);
    const commandNames = /^all( except |$)/.test(Commands)
      ? COMMAND_NAMES.filter((name) => !listedCommands.includes(name))
      : listedCommands;
    return commandNames.flatMap((name) =>
      extractNames(Flag).map((flag) => ({ id: `${name} ${flag}`, meaning: Meaning })),
    );
  });
  const globalOptions = program.options.filter(({ long }) => long !== '--version');
  const actualFlags = program.commands.flatMap((command) =>
    [...globalOptions, ...command.options].map((option) => ({
      id: `${command.name()} ${option.long}`,
      choices: option.argChoices ?? [],
    })),
  );
  expect(documentedFlags.map(({ id }) => id).sort()).toEqual(actualFlags.map(({ id }) => id).sort());
  for (const { id, choices } of actualFlags) {
    const { meaning } = documentedFlags.find((flag) => flag.id === id);
    expect(extractCodeSpans(meaning), id).toEqual(expect.arrayContaining(choices));
  }
});

test('the CLI reference lists every exit code', () => {
  const documentedCodes = getTableRows('reference/cli.md#Exit codes', 'Exit code').map((row) => row['Exit code']);
  expect(documentedCodes).toEqual([...Object.values(EXIT_CODES).map(String), '130, 143']);
});

test('the agent reference lists every agent with its version', () => {
  const documentedAgents = getTableRows('reference/agents.md#Agents', 'Agent').flatMap(({ Agent, Version }) =>
    extractCodeSpans(Agent).map((name) => [name, Version]),
  );
  expect(documentedAgents.sort()).toEqual(AGENT_NAMES.map((name) => [name, getAgent(name).version ?? '']).sort());
});

const ROOT = '(root)';

/** Each entry has a schema in schemas/, names of its definitions, and the sections that document their keys. */
const REFERENCE_SECTIONS = [
  ['rubricon', [ROOT], ['reference/config.md#Keys']],
  ['rubricon', ['arms', 'mcp'], ['reference/agents.md#Arms', 'guides/tool-under-test.md#Settings']],
  ['rubricon', ['model'], ['reference/agents.md#Models']],
  ['rubricon', ['skill'], ['guides/skill-study.md#Settings']],
  ['rubricon', ['judge'], ['reference/judge.md#Settings']],
  ['rubricon', ['gate', 'never-regress'], ['guides/gate.md#Settings']],
  ['rubricon', ['budget', 'trial', 'run'], ['reference/costs.md#Budgets']],
  ['rubricon', ['prices', 'tiers'], ['reference/costs.md#Prices']],
  ['task', [ROOT, 'application', 'mutants'], ['reference/tasks.md#Keys']],
  ['task', ['repository', 'solution', 'fake', 'changes', 'tests'], ['reference/tasks.md#Layers']],
  ['task', ['environment'], ['reference/tasks.md#Environment']],
  ['task', ['rubric'], ['reference/tasks.md#Rubric']],
  ['task', ['evaluators'], ['reference/tasks.md#Evaluators']],
  ['task', ['issue', 'runner', 'fail-to-pass', 'pass-to-pass'], ['reference/issue-tasks.md#Keys']],
  ['references', [ROOT, 'clarifications', 'plan'], ['guides/diagnosis.md#References']],
];

const getLastKeySegment = (keyPath) => keyPath.split('.').at(-1);

function extractMentionedKeys({ type, text }) {
  if (type === 'codespan') return [getLastKeySegment(text)];
  return type === 'code' ? (text.match(/[\w-]+(?=:)/g) ?? []) : [];
}

test.each(['rubricon', 'task', 'references'])(
  'every definition in the %s schema has a reference section',
  (schemaName) => {
    const documentedDefinitions = REFERENCE_SECTIONS.flatMap(([name, definitions]) =>
      name === schemaName ? definitions : [],
    );
    expect(documentedDefinitions.sort()).toEqual([ROOT, ...Object.keys(readJsonSchema(schemaName).definitions)].sort());
  },
);

test.each(REFERENCE_SECTIONS)('the keys and defaults of %s %j match %j', (schemaName, definitionNames, sections) => {
  const schema = readJsonSchema(schemaName);
  const properties = Object.fromEntries(
    definitionNames.flatMap((name) => Object.entries((name === ROOT ? schema : schema.definitions[name]).properties)),
  );
  const mentionedKeys = sections.flatMap(getSectionTokens).flatMap(extractMentionedKeys);
  expect(
    Object.keys(properties).filter((key) => !mentionedKeys.includes(key)),
    'Add these keys to the section',
  ).toEqual([]);

  for (const { Key, Default } of sections.flatMap((section) => getTableRows(section, 'Key'))) {
    const rowKeys = extractCodeSpans(Key).map(getLastKeySegment);
    expect(Object.keys(properties), 'The table has a key that the schema lacks').toEqual(
      expect.arrayContaining(rowKeys),
    );
    const defaults = rowKeys.map((key) => properties[key].default);
    if (Default !== undefined && !defaults.includes(undefined)) {
      expect(Default.replaceAll('`', ''), `The default of ${Key}`).toBe(defaults.join(', '));
    }
  }
});
