import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { InputError } from '../../common/errors.ts';
import { tryRunGit } from '../../common/git/commands.ts';
import { packageRoot, readPackageVersion } from '../../common/package-root.ts';
import { EXIT_CODES } from '../exit-codes.ts';
import { printLine } from '../output.ts';

/** release.yml points this tag at the latest release of the major version. The templates contain the same tag. */
const MAJOR_TAG = `v${readPackageVersion().split('.')[0]}`;
const PLACEHOLDER_SOURCE = `OWNER/rubricon@${MAJOR_TAG}`;
const RELEASE_MARGIN = 'margin: 15 points';

interface InitFlags {
  use: 'benchmark' | 'release-gate' | 'publish';
  from?: string;
}

/** Writes rubricon.yml and a workflow from the templates. It never overwrites a file. */
export async function executeInitCommand({ use: workflowKind, from }: InitFlags): Promise<number> {
  const source = from ?? (await findRubriconSource()) ?? PLACEHOLDER_SOURCE;
  const [, repository, ref] = /^([\w.-]+\/[\w.-]+)@([\w./-]+)$/.exec(source) ?? [];
  if (!repository) throw new InputError('--from must have the form OWNER/REPOSITORY@REF.');
  const branch = await findDefaultBranch();

  const isReleaseGate = workflowKind === 'release-gate';
  const configText = readTemplate('rubricon.yml')
    .replace(`OWNER/rubricon/${MAJOR_TAG}`, `${repository}/${ref}`)
    .replace(
      /^gate:/m,
      isReleaseGate ? `gate:\n  ${RELEASE_MARGIN} # A release must rule out a drop of this size.` : '$&',
    );
  const needsMargin = isReleaseGate && hasYamlFile('rubricon.yml');
  const workflowPath = `.github/workflows/rubricon${workflowKind === 'benchmark' ? '' : `-${workflowKind}`}.yml`;
  const workflowText = readTemplate(`${workflowKind}.yml`)
    .replace(/OWNER\/rubricon(.*)@v\d+/, `${repository}$1@${ref}`)
    .replace('[main]', () => `[${/^[a-z][\w./-]*$/i.test(branch) ? branch : JSON.stringify(branch)}]`);

  const lines = [
    writeYamlIfMissing('rubricon.yml', configText),
    writeYamlIfMissing(workflowPath, workflowText),
    needsMargin &&
      `Unless it has one, add "${RELEASE_MARGIN}" under "gate", so that a release must rule out such a drop.`,
    source === PLACEHOLDER_SOURCE && 'In the workflow, replace OWNER with the GitHub account that hosts Rubricon.',
    'Next: choose your arms in rubricon.yml, add the secret MODEL_KEY to the repository, and run "rubricon doctor".',
  ];
  printLine(lines.filter(Boolean).join('\n'));
  return EXIT_CODES.ok;
}

const readTemplate = (fileName: string) => readFileSync(join(packageRoot, 'templates', fileName), 'utf8');

/** Returns OWNER/REPOSITORY@COMMIT for this copy of Rubricon, or undefined if it is not a clone from GitHub. */
async function findRubriconSource(): Promise<string | undefined> {
  if (!existsSync(join(packageRoot, '.git'))) return undefined;
  const originUrl = (await tryRunGit(['config', 'remote.origin.url'], { cwd: packageRoot })) ?? '';
  const [, repository] = /github\.com[:/]([\w.-]+\/[\w.-]+?)(\.git)?\/?$/.exec(originUrl) ?? [];
  return repository && `${repository}@${(await tryRunGit(['rev-parse', 'HEAD'], { cwd: packageRoot })) ?? ''}`;
}

/** Returns the default branch of the working directory's repository, or `main` if there is no repository. */
async function findDefaultBranch(): Promise<string> {
  const remoteHead = await tryRunGit(['symbolic-ref', '--short', 'refs/remotes/origin/HEAD']);
  if (remoteHead) return remoteHead.replace('origin/', '');
  const hasBranch = async (name: string) => Boolean(await tryRunGit(['branch', '--list', name]));
  return !(await hasBranch('main')) && (await hasBranch('master')) ? 'master' : 'main';
}

const hasYamlFile = (path: string) => existsSync(path) || existsSync(path.replace(/yml$/, 'yaml'));

/** Writes `path` unless it exists with the extension .yml or .yaml, and returns a message that says what happened. */
function writeYamlIfMissing(path: string, text: string): string {
  if (hasYamlFile(path)) return `Kept ${path}, which already exists.`;
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text, { flag: 'wx' });
  return `Wrote ${path}.`;
}
