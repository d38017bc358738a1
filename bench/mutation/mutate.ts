// Lists the variants of a JavaScript or TypeScript file that each lack one condition or statement.
import { createRequire } from 'node:module';
import treeSitter, { type Node } from '@vscode/tree-sitter-wasm';

export interface Mutation {
  line: number;
  originalText: string;
  replacement: string;
  /** The whole file after the replacement. */
  source: string;
}

const REMOVABLE_EXPRESSIONS = ['call_expression', 'await_expression', 'assignment_expression'];

async function parseSource(source: string): Promise<Node> {
  await treeSitter.Parser.init();
  const wasmPath = createRequire(import.meta.url).resolve('@vscode/tree-sitter-wasm/wasm/tree-sitter-typescript.wasm');
  const tree = new treeSitter.Parser().setLanguage(await treeSitter.Language.load(wasmPath)).parse(source);
  if (!tree) throw new Error('tree-sitter returned no syntax tree');
  return tree.rootNode;
}

/** Whether `node` is part of a statement that only logs or responds, neither of which is a safeguard. */
function isOutputOnly(node: Node | null): boolean {
  if (!node) return false;
  const statement = node.type === 'if_statement' ? node.childForFieldName('consequence') : node;
  const isOutput = /^(\{\s*)?(console\.|res\.(json|redirect|status|set)|logFailure)[^;]*;(\s*\})?$/.test(
    statement?.text ?? '',
  );
  return isOutput || isOutputOnly(node.parent);
}

/** Returns each text that may replace `node`. */
function listReplacements(node: Node): string[] {
  const { type, text, parent } = node;
  if (isOutputOnly(node)) return [];
  if (parent?.childForFieldName('condition')?.equals(node)) {
    // A guard that always throws or returns adds a failure instead of removing a safeguard.
    const isGuard = /^\{?\s*(throw|continue|return( true| false)?;)/.test(
      parent.childForFieldName('consequence')?.text ?? '',
    );
    return isGuard ? ['(false)'] : ['(false)', '(true)'];
  }
  if (type === 'binary_expression' && ['&&', '||'].includes(node.childForFieldName('operator')?.text ?? '')) {
    return ['left', 'right'].map((field) => `(${node.childForFieldName(field)?.text})`);
  }
  // Statements at the top level of a file register routes, and the body of a guard is covered by its condition.
  if (type === 'expression_statement' && parent?.type === 'statement_block') {
    return REMOVABLE_EXPRESSIONS.includes(node.firstNamedChild?.type ?? '') ? [';'] : [];
  }
  if (type === 'true' && parent?.type === 'pair') return ['false'];
  if (type === 'array' && node.namedChildren.every((element) => element?.type === 'string')) {
    const elements = node.namedChildren.map((element) => element?.text);
    return elements.map((_, index) => `[${elements.toSpliced(index, 1).join(', ')}]`);
  }
  if (type !== 'string_fragment') return [];
  // The conditions and row locks of SQL statements.
  return Array.from(text.matchAll(/ AND [\w.]+ (?:=|<>|IN|IS) (?:'\w+'|\([^)?]*\)|\w+)| FOR UPDATE/g), (match) =>
    text.slice(0, match.index).concat(text.slice(match.index + match[0].length)),
  );
}

/** Returns the mutations of `source`, in the order of their positions. */
export async function listMutations(source: string): Promise<Mutation[]> {
  const listNodes = (node: Node): Node[] => [
    node,
    ...node.namedChildren.flatMap((child) => (child ? listNodes(child) : [])),
  ];
  return listNodes(await parseSource(source)).flatMap((node) =>
    listReplacements(node).map((replacement) => ({
      line: node.startPosition.row + 1,
      originalText: node.text,
      replacement,
      source: source.slice(0, node.startIndex) + replacement + source.slice(node.endIndex),
    })),
  );
}
