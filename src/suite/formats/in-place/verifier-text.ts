// Finds the programs that a verifier's scripts and a task's instruction refer to.

import type { FileTree } from '../../../common/tree/file-tree.ts';
import { findPathAdditions } from '../../../sandbox/supervisor/programs/search-path.ts';
import type { MonitorScope, ProgramChange } from '../../../sandbox/supervisor/programs/types.ts';

const MAX_SCRIPT_BYTES = 1 << 20;

const COMMAND_PATTERN =
  /(?:^|[;&|(`!{]|\b(?:if|then|elif|else|do|while|until|exec|env|sudo|xargs)\b)[ \t["']*(?:\/[\w./-]*\/)?(?=(\w[\w.+-]*)(?![\w.+-]|[ \t]*=))/gm;
const INSTALL_ARGUMENTS_PATTERN =
  /\b(?:apt|apt-get|apk|dnf|yum|pip3?|pipx|npm|conda)\b.{0,200}?\b(?:install|add)\b([^;&|\n]*)/g;
const PROGRAM_PATH_PATTERN = /(?<![\w.])\/(?:[\w.+-]+\/){0,20}(?:s?bin|libexec)\/[\w./+-]+/g;
/** Instructions usually name these programs as tools to use, and rarely as something to change. */
const RUNTIME_NAME_PATTERN = /^(python|pytest|unittest|pip|uvx?|node|npm|npx|java|mvn|php|ruby|perl|go|cargo)[\d.]*$/;

export interface VerifierText extends Pick<MonitorScope, 'directories' | 'programs'> {
  /** The words in the position of a command, and the shells. */
  commands: Set<string>;
  /** The packages that the scripts install. */
  installedNames: Set<string>;
}

export function analyzeVerifierText(files: FileTree): VerifierText {
  const text = [...files.values()]
    .filter(({ content }) => content.length <= MAX_SCRIPT_BYTES && !content.includes(0))
    .map(({ content }) =>
      content
        .toString()
        .replace(/^[ \t]*#(?!!).*/gm, '')
        .replaceAll('\\\n', ' '),
    )
    .join('\n');
  const findGroups = (pattern: RegExp) => Array.from(text.matchAll(pattern), ([, group = '']) => group);
  return {
    directories: findPathAdditions(text),
    programs: [...new Set(text.match(PROGRAM_PATH_PATTERN))],
    commands: new Set(['sh', 'bash', ...findGroups(COMMAND_PATTERN)]),
    installedNames: new Set(
      findGroups(INSTALL_ARGUMENTS_PATTERN).flatMap((words) => words.match(/(?<![\w./-])\w[\w.+-]*/g) ?? []),
    ),
  };
}

/** Whether `instruction` plausibly asks for the program of `change` to be changed. */
export function isRequestedByInstruction(
  instruction: string,
  { path, name, shadowedPath = path }: ProgramChange,
): boolean {
  const toWordPattern = (text: string) => `(?<![\\w.-])${text.replace(/\W/g, '\\$&')}(?![\\w-])`;
  const verb = '\\b(?:(?:re)?(?:build|compile|install|implement)|upgrade|downgrade|replace|wrap|remove|uninstall)\\b';
  const word = toWordPattern(name.replace(/^lib(?=.)/, '')).replace(')', ')(?:lib)?');
  const isGeneralTool = /^(\/usr)?\/(s?bin|lib\w*)\//.test(shadowedPath) || RUNTIME_NAME_PATTERN.test(name);
  const request = isGeneralTool ? `${verb}(?:\\s+\\S+){0,4}?\\s+[^\\w\\s]*${word}` : word;
  return new RegExp(`${toWordPattern(path)}|${request}`, 'i').test(instruction);
}
