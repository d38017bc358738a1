import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { chmodSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { listCandidatePaths, listCommitCandidates } from '../../../src/authoring/mine/git-history.ts';
import { InfrastructureError, InputError } from '../../../src/common/errors.ts';
import { checkOutCommit } from '../../../src/common/git/checkout.ts';
import { createCommitReader } from '../../../src/common/git/commit-reader.ts';
import { applyPatch, createGitDirectory, listIndexedPaths } from '../../../src/common/git/tree-operations.ts';
import { readTree, writeTree } from '../../../src/common/tree/disk.ts';
import { createFileEntry } from '../../../src/common/tree/file-tree.ts';
import { decodePath } from '../../../src/common/tree/path-encoding.ts';
import { loadSkill } from '../../../src/runner/plan/load-skill.ts';
import { commitFiles, runGitSync } from '../../fixtures/project-repository.ts';
import { createShellTask } from '../../fixtures/shell-task.ts';
import { runTrials } from '../../support/cli.ts';
import { createTempDirectory, writeFiles } from '../../support/directories.ts';
import { createTextArbitrary, fileNameArbitrary } from '../../support/property.ts';
import { startHttpServer } from '../../support/servers.ts';

afterEach(() => vi.unstubAllEnvs());

const LATIN1_PATH = decodePath(Buffer.from('caf\xE9/\xFF.bat', 'latin1'));
const FILES = {
  '.gitattributes': `[attr]windows text eol=crlf
* text=auto
*.bat windows
*.c ident
*.ps1 text eol=crlf working-tree-encoding=UTF-16LE-BOM
notes.txt export-subst filter=upper
ignored.txt export-ignore
`,
  'unix/.gitattributes': '*.bat eol=lf\n',
  'unix/run.bat': 'a\n',
  'build.bat': 'a\r\nb\r\n',
  '退款 "a"\tb\nc\\.bat': 'a\r\n',
  'main.c': '$Id$\n',
  'setup.ps1': Buffer.from('\uFEFFé\r\n', 'utf16le'),
  'notes.txt': '$Format:%H$\n',
  'ignored.txt': 'a\n',
};

/** Returns a repository, its commit, and the files of a real checkout of that commit. */
function createRepository() {
  const repository = createTempDirectory(FILES);
  // macOS rejects a name that is not UTF-8.
  if (process.platform === 'linux') writeTree(repository, new Map([[LATIN1_PATH, createFileEntry('a\r\n')]]));
  chmodSync(join(repository, 'build.bat'), 0o755);
  symlinkSync('build.bat', join(repository, 'link.bat'));
  commitFiles(join(repository, 'submodule'), { 'inner.txt': '' });
  const commitHash = commitFiles(repository, {});
  const clone = createTempDirectory();
  runGitSync(clone, 'clone', '--quiet', '--config', 'core.autocrlf=false', repository, '.');
  return { repository, commitHash, expectedTree: readFiles(clone) };
}

const readFiles = (directory) => readTree(directory, { tracked: [LATIN1_PATH] });

function stubUserConfig() {
  const configDirectory = createTempDirectory({ attributes: '* eol=crlf\n' });
  writeFiles(configDirectory, {
    config: `[core]\nautocrlf = true\neol = crlf\nsymlinks = false\nattributesFile = ${configDirectory}/attributes
      [filter "upper"]\nsmudge = tr a-z A-Z\nrequired = true\n`,
  });
  vi.stubEnv('GIT_CONFIG_GLOBAL', join(configDirectory, 'config'));
  vi.stubEnv('XDG_CACHE_HOME', configDirectory);
}

test("a commit has the files of a checkout, regardless of the user's config", async () => {
  const { repository, commitHash, expectedTree } = createRepository();
  expect(String(expectedTree.get('build.bat').content)).toBe('a\r\nb\r\n');
  expect(String(expectedTree.get('main.c').content)).toMatch(/^\$Id: [0-9a-f]{40} \$\n$/);
  stubUserConfig();
  writeFiles(repository, { '.git/info/attributes': '* -text\n', '.gitattributes': '' });
  expect(createCommitReader()(repository, commitHash)).toEqual(expectedTree);
  expect(createCommitReader()(join(repository, 'unix'), commitHash)).toEqual(expectedTree);
  expect(createCommitReader()(`file://${repository}`, commitHash)).toEqual(expectedTree);
  expect(readFiles(await checkOutCommit(repository, commitHash))).toEqual(expectedTree);
});

test('git status starts clean, and the saved patch restores the bytes that the agent wrote', async () => {
  const { repository, commitHash, expectedTree } = createRepository();
  const task = createShellTask({ repository: [{ git: repository, commit: commitHash }] });
  const command = `status=$(git status --porcelain); printf 'c\\r\\n' >>build.bat; printf 'x\\0' >>setup.ps1
    echo "[$status]" >>main.c; rm -r caf*`;
  const { trials } = await runTrials(['--sandbox', 'host', '--tasks', task, '--agent-command', command]);
  const patchedTree = new Map(expectedTree);
  for (const [path, suffix] of Object.entries({ 'build.bat': 'c\r\n', 'setup.ps1': 'x\0', 'main.c': '[]\n' })) {
    const { kind, content } = expectedTree.get(path);
    patchedTree.set(path, { kind, content: Buffer.concat([content, Buffer.from(suffix)]) });
  }
  patchedTree.delete(LATIN1_PATH);
  expect(await applyPatch(expectedTree, Buffer.from(trials[0].readFile('patch.diff')))).toEqual(patchedTree);
});

test('a Git LFS pointer is replaced by its object, and a missing or corrupt object is an InputError', () => {
  const objectHash = createHash('sha256').update('content').digest('hex');
  const pointer = `version https://git-lfs.github.com/spec/v1\noid sha256:${objectHash}\nsize 7\n`;
  const repository = createTempDirectory();
  const commitHash = commitFiles(repository, {
    '.gitattributes': '*.bin filter=lfs -text\n',
    'a.bin': pointer,
    'a.txt': pointer,
  });
  const readCommit = () => createCommitReader()(repository, commitHash);
  const objectPath = `.git/lfs/objects/${objectHash.slice(0, 2)}/${objectHash.slice(2, 4)}/${objectHash}`;
  expect(readCommit).toThrow(InputError);
  expect(readCommit).toThrow(/^a\.bin of commit \w+ is stored in Git LFS/);
  writeFiles(repository, { [objectPath]: 'other' });
  expect(readCommit).toThrow('is missing or corrupt');
  writeFiles(repository, { [objectPath]: 'content' });
  expect(['a.bin', 'a.txt'].map((path) => String(readCommit().get(path).content))).toEqual(['content', pointer]);
});

test('a skill that is fetched by commit has the files of a checkout, and never a Git LFS pointer', async () => {
  const repository = createTempDirectory({
    '.gitattributes': '*.bat eol=crlf\n',
    'a/SKILL.md': '',
    'a/run.bat': 'a\n',
  });
  const pointer = `version https://git-lfs.github.com/spec/v1\noid sha256:${'0'.repeat(64)}\nsize 7\n`;
  commitFiles(repository, {});
  const commitHash = commitFiles(repository, { 'a/.gitignore': '*.bat\n', 'b/SKILL.md': '', 'b/a.bin': pointer });
  stubUserConfig();
  const { files } = await loadSkill({ path: 'a', repository, commit: commitHash }, '.', []);
  expect(files).toEqual(
    new Map([
      ['.gitignore', createFileEntry('*.bat\n')],
      ['SKILL.md', createFileEntry('')],
      ['run.bat', createFileEntry('a\r\n')],
    ]),
  );
  await expect(loadSkill({ path: 'b', repository, commit: commitHash }, '.', [])).rejects.toThrow(
    /^skill: a\.bin .* Git LFS/,
  );
});

test('an unknown working-tree-encoding is an InputError', () => {
  const repository = createTempDirectory();
  commitFiles(repository, { 'a.txt': 'a\n' });
  writeFiles(repository, { '.gitattributes': 'a.txt working-tree-encoding=unknown\n' });
  const blobId = runGitSync(repository, 'hash-object', '-w', '.gitattributes');
  const input = `100644 blob ${blobId}\t.gitattributes\n${runGitSync(repository, 'ls-tree', 'HEAD')}\n`;
  const treeId = execFileSync('git', ['mktree'], { cwd: repository, input, encoding: 'utf8' }).trim();
  expect(() => createCommitReader()(repository, runGitSync(repository, 'commit-tree', '-m', 'a', treeId))).toThrow(
    InputError,
  );
});

test('a failed fetch is an InfrastructureError in an outage, and an InputError for an unknown commit', async () => {
  const repository = createTempDirectory();
  commitFiles(repository, {});
  vi.stubEnv('XDG_CACHE_HOME', createTempDirectory());
  const commitHash = 'a'.repeat(40);
  const { url } = await startHttpServer((_request, response) => response.writeHead(503).end());
  await expect(checkOutCommit(url, commitHash)).rejects.toThrow(InfrastructureError);
  await expect(checkOutCommit(repository, commitHash)).rejects.toThrow(InputError);
  expect(() => createCommitReader()(`file://${repository}`, commitHash)).toThrow(InputError);
});

test('a commit is fetched with the given environment instead of that of the process', async () => {
  const repository = createTempDirectory();
  const commitHash = commitFiles(repository, { 'a.txt': 'a\n' });
  vi.stubEnv('XDG_CACHE_HOME', createTempDirectory());
  // Only this setting maps the URL to a repository that exists.
  const url = `file://${createTempDirectory()}/missing`;
  const setting = { GIT_CONFIG_KEY_0: `url.file://${repository}.insteadOf`, GIT_CONFIG_VALUE_0: url };
  const env = { ...process.env, GIT_CONFIG_COUNT: '1', ...setting };
  const expectedTree = new Map([['a.txt', createFileEntry('a\n')]]);
  expect(() => createCommitReader()(url, commitHash)).toThrow(InputError);
  expect(createCommitReader(env)(url, commitHash)).toEqual(expectedTree);
  expect(readTree(await checkOutCommit(url, commitHash, { env }))).toEqual(expectedTree);
});

test("git's output is parsed correctly for any file name, content and commit title", async () => {
  const lineArbitrary = createTextArbitrary(['a', 'b', ' ', '-', '+', '@@', '\\', '$&', '文'], { maxLength: 3 });
  const filesArbitrary = fc.dictionary(fileNameArbitrary, lineArbitrary, { minKeys: 10, maxKeys: 20 });
  const property = fc.asyncProperty(filesArbitrary, lineArbitrary, async (generatedFiles, titleText) => {
    const [repository, files, title] = [
      createTempDirectory(),
      { ' first': '', ...generatedFiles },
      `Fix ${titleText}.`,
    ];
    const [base, paths] = [commitFiles(repository, {}), Object.keys(files).sort()];
    writeFiles(repository, files);
    runGitSync(repository, 'add', '--all');
    runGitSync(repository, 'commit', '--quiet', `--message=${title}\n\n${base}\n`);
    const [candidate, ...otherCandidates] = await listCommitCandidates(repository);
    expect([candidate, otherCandidates]).toMatchObject([{ base, title }, []]);
    expect((await listCandidatePaths(repository, candidate)).sort()).toEqual(paths);
    const tree = createCommitReader()(repository, candidate.commit);
    expect(tree).toEqual(new Map(paths.map((path) => [path, createFileEntry(files[path])])));
    const indexContent = (await createGitDirectory(tree)).get('.git/index').content;
    expect((await listIndexedPaths(indexContent)).sort()).toEqual(paths);
  });
  await fc.assert(property, { seed: 1, numRuns: 3, endOnFailure: true });
});
