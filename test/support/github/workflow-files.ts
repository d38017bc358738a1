import { cpSync, globSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { marked } from 'marked';
import { createTempDirectory, PROJECT_ROOT } from '../directories.ts';

/** Reads a file of the Action's repository, by its path from the project root. */
export const readActionFile = (path) => readFileSync(join(PROJECT_ROOT, path), 'utf8');

export const MAJOR_TAG = `v${JSON.parse(readActionFile('package.json')).version.split('.')[0]}`;

/**
 * Copies the workflows and actions to a temporary directory, with `uses: $/` replaced by `selfReference`.
 * GitHub's runner replaces it with OWNER/REPOSITORY@COMMIT; act, actionlint and zizmor do not support the syntax.
 */
export function copyActionFiles(selfReference) {
  const directory = createTempDirectory();
  for (const path of ['.github', 'action.yml'])
    cpSync(join(PROJECT_ROOT, path), join(directory, path), { recursive: true });
  for (const path of globSync(['action.yml', '.github/**/*.yml'], { cwd: directory }))
    writeFileSync(join(directory, path), readActionFile(path).replace(/uses: \$\/$/gm, `uses: ${selfReference}`));
  return directory;
}

const readMatchingFiles = (pattern) => globSync(pattern, { cwd: PROJECT_ROOT }).sort().map(readActionFile);

/** Returns the text of every workflow in the templates, the README and the docs. */
export function listWorkflowExamples() {
  const yamlBlocks = readMatchingFiles(['README.md', 'docs/**/*.md'])
    .flatMap((page) => marked.lexer(page))
    .flatMap(({ lang, text }) => (lang === 'yaml' ? text : []));
  return [...readMatchingFiles('templates/*.yml'), ...yamlBlocks].filter((text) => /^\s*(- )?(jobs|uses):/m.test(text));
}
