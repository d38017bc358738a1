import { posix } from 'node:path';
import { type FactKind, parseFile, type Scope } from './parse.ts';

/** Next.js calls these, although no code refers to them. */
const FRAMEWORK_HOOKS = /^(GET|HEAD|POST|PUT|PATCH|DELETE|OPTIONS|getServerSideProps|proxy|middleware|register)$/;

/** The identifiers, strings and calls of the reachable code. */
export class Program {
  readonly #facts: Record<FactKind, Set<string>>;

  constructor(facts: Record<FactKind, Set<string>>) {
    this.#facts = facts;
  }

  usesName(name: string): boolean {
    return this.#facts.name.has(name);
  }

  callsAny(names: string[]): boolean {
    return names.some((name) => this.#facts.call.has(name));
  }

  /** Also accepts Spring's forms: a placeholder such as `alipay.app-id`, or a bound property such as `appId`. */
  readsVariable(name: string): boolean {
    if (this.usesName(name) || this.containsString(name)) return true;
    const [prefix = '', ...words] = name.toLowerCase().split('_');
    const placeholderPattern = new RegExp(`(^|\\$\\{)${[prefix, ...words].join('[._-]?')}($|[:}])`, 'i');
    const property = words.join('_').replace(/_(.)/g, (_, letter) => letter.toUpperCase());
    const isBound =
      this.usesName('ConfigurationProperties') && this.#facts.string.has(prefix) && this.usesName(property);
    return isBound || [...this.#facts.string].some((text) => placeholderPattern.test(text));
  }

  /** Whether a string ends with `word`, or two could be concatenated to it, as in `alipay.trade.${action}`. */
  containsString(word: string): boolean {
    const strings = [...this.#facts.string];
    const isSuffix = (part: string) => strings.some((text) => text.endsWith(part));
    const splitIndexes = [...word.matchAll(/[./_]/g)].map(({ index }) => index + 1);
    return (
      isSuffix(word) ||
      splitIndexes.some((index) => this.#facts.string.has(word.slice(index)) && isSuffix(word.slice(0, index)))
    );
  }
}

/**
 * Follows imports and names from the entry files. Names are matched by spelling, across files, so dead code that
 * shares its name with live code counts as live: an error that can only favour the solution.
 */
export async function analyzeProgram(files: Map<string, string>, entryFiles: RegExp): Promise<Program> {
  const facts: Record<FactKind, Set<string>> = {
    name: new Set(),
    string: new Set(),
    call: new Set(),
    import: new Set(),
  };
  const paths = new Set([...files.keys()].filter((path) => entryFiles.test(path)));
  const unusedDefinitions = new Set<{ label: string; scope: Scope; path: string }>();

  function visitScope(scope: Scope, path: string): void {
    for (const definition of scope.definitions) unusedDefinitions.add({ ...definition, path });
    for (const { kind, text } of scope.facts) {
      facts[kind].add(text);
      const importedPath = kind === 'import' && resolveImport(files, path, text);
      if (importedPath) paths.add(importedPath);
    }
  }

  // A string may name a method too, as in a table of routes.
  const isUsed = (label: string) => facts.name.has(label) || facts.string.has(label) || FRAMEWORK_HOOKS.test(label);
  const findUsed = () => [...unusedDefinitions].filter(({ label }) => isUsed(label));

  // The loop also visits the paths that it adds.
  for (const path of paths) {
    visitScope(await parseFile(path, files.get(path) ?? ''), path);
    for (let used = findUsed(); used.length > 0; used = findUsed()) {
      for (const definition of used) {
        unusedDefinitions.delete(definition);
        visitScope(definition.scope, definition.path);
      }
    }
  }
  return new Program(facts);
}

/** `@/` is the usual alias of a project's root, or of its `src`. */
function resolveImport(files: Map<string, string>, importer: string, specifier: string): string | undefined {
  const paths = specifier.startsWith('.')
    ? [posix.join(posix.dirname(importer), specifier)]
    : specifier.startsWith('@/')
      ? [specifier.slice(2), `src/${specifier.slice(2)}`]
      : [];
  const suffixes = ['.ts', '.tsx', '.js', '.jsx', '/index.ts', '/index.tsx', '/index.js'];
  return paths
    .flatMap((path) => [path, ...suffixes.map((suffix) => path.replace(/\.js$/, '') + suffix)])
    .find((candidate) => files.has(candidate));
}
