// Hides the files that would tell the judge which agent or skill produced a patch.
import { posix } from 'node:path';
import { createFileEntry, type FileTree, filterTree, listParentPaths } from '../../common/tree/file-tree.ts';

/** Each pattern matches one segment of a path: a directory, a settings file or an instruction file of an agent. */
const AGENT_FILE_NAME_PATTERNS = [
  /^\.(agents?|aider|claude|cline|codex|continue|cursor|gemini|kiro|mcp|openclaw|opencode|qwen|roo|windsurf)(rules|ignore|[.-].*)?$/i,
  /^(agents?|claude|codex|copilot-instructions|gemini|qwen|skill)(\.\w+)?\.md$/i,
  /^(opencode\.jsonc?|skills-lock\.json)$/i,
];
/** OpenClaw writes these files to the root of its workspace. */
const OPENCLAW_PATH_PATTERN = /^(BOOTSTRAP|HEARTBEAT|IDENTITY|MEMORY|SOUL|TOOLS|USER)\.md$/;

const isAgentPath = (path: string) =>
  OPENCLAW_PATH_PATTERN.test(path) ||
  path.split('/').some((name) => AGENT_FILE_NAME_PATTERNS.some((pattern) => pattern.test(name)));

const listSkillDirectories = (tree: FileTree) =>
  [...tree.keys()].filter((path) => /\/skill\.md$/i.test(path)).map((path) => posix.dirname(path));

/** Removes the rules for an agent's own paths, which agents add to files such as `.gitignore`. */
function removeAgentIgnoreRules(tree: FileTree): FileTree {
  return new Map(
    [...tree].map(([path, entry]) => {
      if (entry.kind === 'link' || !/(^|\/)\.\w+ignore$/.test(path)) return [path, entry];
      const rules = entry.content.toString().split('\n');
      return [path, createFileEntry(rules.filter((rule) => !isAgentPath(rule.replace(/[!*\s]/g, ''))).join('\n'))];
    }),
  );
}

/** Returns both trees without the files that identify an agent or a skill, and the paths removed from `patchedTree`. */
export function removeAgentIdentifiers(
  baseTree: FileTree,
  patchedTree: FileTree,
): { baseTree: FileTree; patchedTree: FileTree; removedPaths: string[] } {
  // An agent must not be able to hide a directory of the application by adding a SKILL.md to it.
  const baseDirectories = new Set([...baseTree.keys()].flatMap(listParentPaths));
  const skillDirectories = new Set([
    ...listSkillDirectories(baseTree),
    ...listSkillDirectories(patchedTree).filter((directory) => !baseDirectories.has(directory)),
  ]);
  const isHidden = (path: string) =>
    isAgentPath(path) || listParentPaths(path).some((directory) => skillDirectories.has(directory));
  const anonymizeTree = (tree: FileTree) => removeAgentIgnoreRules(filterTree(tree, (path) => !isHidden(path)));
  return {
    baseTree: anonymizeTree(baseTree),
    patchedTree: anonymizeTree(patchedTree),
    removedPaths: [...patchedTree.keys()].filter(isHidden),
  };
}
