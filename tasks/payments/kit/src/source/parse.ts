import { createRequire } from 'node:module';
import treeSitter, { type Parser, type Query } from '@vscode/tree-sitter-wasm';
import { LANGUAGES, type Language } from './languages.ts';

export type FactKind = 'name' | 'string' | 'call' | 'import';

/** A file or a definition: the facts of its own code, and the definitions within it. */
export interface Scope {
  facts: { kind: FactKind; text: string }[];
  definitions: { label: string; scope: Scope }[];
}

const parsersByLanguage = new Map<Language, Promise<{ parser: Parser; query: Query }>>();
let initialization: Promise<void> | undefined;

async function loadParser({ grammar, query }: Language) {
  initialization ??= treeSitter.Parser.init();
  await initialization;
  const wasmPath = createRequire(import.meta.url).resolve(`@vscode/tree-sitter-wasm/wasm/tree-sitter-${grammar}.wasm`);
  const language = await treeSitter.Language.load(wasmPath);
  return { parser: new treeSitter.Parser().setLanguage(language), query: new treeSitter.Query(language, query) };
}

interface Span {
  kind: string;
  start: number;
  end: number;
  text: string;
}

async function findSpans(language: Language, source: string): Promise<Span[]> {
  const { parser, query } = await parsersByLanguage.getOrInsertComputed(language, loadParser);
  const tree = parser.parse(source);
  if (!tree) return [];
  const spans = query.matches(tree.rootNode).flatMap(({ captures }) => {
    const label = captures.find(({ name }) => name === 'label')?.node.text;
    return captures
      .filter(({ name }) => !name.startsWith('_'))
      .map(({ name, node }) => ({
        // A definition's label is not a use of it.
        kind: name === 'label' ? 'dead' : name,
        start: node.startIndex,
        end: node.endIndex,
        text: label ?? node.text,
      }));
  });
  tree.delete();
  return spans;
}

const isScope = ({ kind }: Span) => kind === 'definition' || kind === 'dead';

/** Returns the scope of a file. In a configuration file, each line that is not a comment counts as a string. */
export async function parseFile(path: string, source: string): Promise<Scope> {
  const file: Scope = { facts: [], definitions: [] };
  if (/\.(properties|ya?ml)$/.test(path)) {
    const settings = source.split('\n').filter((line) => !/^\s*[#!]/.test(line));
    return { ...file, facts: settings.map((text) => ({ kind: 'string', text })) };
  }
  const language = LANGUAGES.find(({ extension }) => extension.test(path));
  const spans = language ? await findSpans(language, source) : [];
  spans.sort((a, b) => a.start - b.start || b.end - a.end || Number(isScope(b)) - Number(isScope(a)));

  const openScopes: { end: number; scope: Scope }[] = [];
  for (const span of spans) {
    while ((openScopes.at(-1)?.end ?? Infinity) <= span.start) openScopes.pop();
    const parent = openScopes.at(-1)?.scope ?? file;
    if (!isScope(span)) {
      parent.facts.push({ kind: span.kind as FactKind, text: span.text });
      continue;
    }
    // Dead code gets a scope that nothing refers to.
    const scope: Scope = { facts: [], definitions: [] };
    if (span.kind === 'definition') parent.definitions.push({ label: span.text, scope });
    openScopes.push({ end: span.end, scope });
  }
  return file;
}
