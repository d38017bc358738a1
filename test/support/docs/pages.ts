// Parses the README and the docs for the tests that check them against the code.
import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { marked } from 'marked';
import { parse } from 'yaml';
import { PROJECT_ROOT } from '../directories.ts';

export const readProjectFile = (path) => readFileSync(join(PROJECT_ROOT, path), 'utf8');

export const PAGE_PATHS = globSync(['*.md', 'docs/**/*.md'], { cwd: PROJECT_ROOT }).sort();

/** Every token of every page in document order, with its `page` and the text of the nearest preceding `heading`. */
export const MARKDOWN_TOKENS = PAGE_PATHS.flatMap((page) => {
  const tokens = [];
  let heading;
  marked.walkTokens(marked.lexer(readProjectFile(page)), (token) => {
    if (token.type === 'heading') heading = token.text;
    tokens.push({ ...token, page, heading });
  });
  return tokens;
});

export const CODE_BLOCKS = MARKDOWN_TOKENS.filter(({ type }) => type === 'code').map(
  ({ page, heading, lang = '', text }) => ({
    page,
    location: `${page}, "${heading}"`,
    language: lang,
    text,
    // The numbered steps of the guide depend on each other, so they run in sequence instead of in isolation.
    isTutorialStep: page === 'docs/getting-started.md' && /^\d+\. /.test(heading),
  }),
);

export const readJsonSchema = (name) => JSON.parse(readProjectFile(`schemas/${name}.schema.json`));

export const parseYamlExample = (text) => parse(text, { merge: true });

export const nestYamlUnderKey = (key, text) => `${key}:\n${text.replace(/^/gm, '  ')}`;

const WORKFLOW_KEYS = ['on', 'jobs', 'uses', 'with', 'steps'];
const SCHEMA_NAMES = ['rubricon', 'task', 'references', 'environment'];

/**
 * Infers from its first key which kind of file a YAML example is, or is part of.
 *
 * @returns `kind`, which is "workflow", a schema name or undefined, and the `text` to validate. The docs show gate
 * settings without their parent key, so `text` adds it.
 */
export function classifyYamlExample(text) {
  const keys = [parseYamlExample(text)].flat().flatMap((mapping) => Object.keys(mapping ?? {}));
  if (keys.some((key) => WORKFLOW_KEYS.includes(key))) return { kind: 'workflow', text };
  const firstKey = keys.find((key) => !key.startsWith('x-'));
  if (firstKey in readJsonSchema('rubricon').definitions.gate.properties) {
    return { kind: 'rubricon', text: nestYamlUnderKey('gate', text) };
  }
  return { kind: SCHEMA_NAMES.find((name) => firstKey in readJsonSchema(name).properties), text };
}
