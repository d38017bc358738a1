// Lists the files that decide what a command does: programs, shared libraries, Python's runners, and start-up files.
import { basename, dirname, relative } from 'node:path';
import { listDirectory, readTextFile, resolvePath, tryLstat, tryStat } from './filesystem.ts';
import { findPathAdditions } from './search-path.ts';
import type { MonitorScope, ProgramKind } from './types.ts';

export interface ScannedFile {
  path: string;
  name: string;
  kind: ProgramKind;
  /** Changes whenever the file, or the file that it links to, is written or replaced. */
  signature: string;
  /** Set for the task's own sources, which an agent may edit. */
  isProjectFile: boolean;
}

export interface Scan {
  /** Keyed by path. A shell start-up file has one entry for each of its functions, keyed by path and name. */
  files: Map<string, ScannedFile>;
  programDirectories: string[];
  moduleDirectories: string[];
}

const SYSTEM_PATH = '/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin';
const USER_PATH = '~/.local/bin:~/.cargo/bin:~/bin';
const LIBRARY_PATH = '/lib:/lib64:/usr/lib:/usr/lib64:/usr/local/lib';
const STARTUP_FILES =
  '/etc/profile:/etc/bash.bashrc:~/.bashrc:~/.bash_profile:~/.bash_login:~/.profile:~/.local/bin/env:~/.cargo/env';
const MAX_SCRIPT_BYTES = 1 << 20;

const SHELL_FUNCTION_PATTERN = /^[ \t]*(?:function[ \t]+([\w.+-]+)|([\w.+-]+)[ \t]*\(\))/gm;
/** The installer of each of these programs defines a shell function, which has the program's name. */
const VERSION_MANAGER_PATTERN = /^(conda|mamba|micromamba|pyenv|rbenv|nvm|rvm|asdf|mise)$/;
/** The line that an editable install or a virtual environment writes to a .pth file. */
const GENERATED_IMPORT_PATTERN = /^import (\w*editable\w*|_virtualenv)(; \1\.install\(\))?\s*$/;
/** Maps a Python package to the test runner that it is part of. */
const RUNNER_PACKAGES = { pytest: 'pytest', _pytest: 'pytest', pluggy: 'pytest', unittest: 'unittest' };
const SITE_HOOKS = ['sitecustomize', 'usercustomize'];

const resolveDirectories = (paths: string[]) => [
  ...new Set([...new Set(paths)].flatMap((path) => resolvePath(path) ?? [])),
];

/** Returns the current state of every file in `scope` that can determine what a command does. */
export function scanPrograms(scope: MonitorScope): Scan {
  const env = { ...process.env, ...scope.env };
  const homes = resolveDirectories(['/root', env.HOME ?? '', ...listDirectory('/home')]);
  const expandPaths = (...lists: (string | undefined)[]) =>
    lists
      .flatMap((list) => list?.split(':') ?? [])
      .flatMap((path) => (path.startsWith('~/') ? homes.map((home) => home + path.slice(1)) : path))
      .filter((path) => path.startsWith('/'));

  const files = new Map<string, ScannedFile>();
  const addFile: AddFile = (path, kind, name = basename(path)) => {
    const stats = tryLstat(path);
    const isLink = stats?.isSymbolicLink();
    const target = isLink ? tryStat(path) : stats;
    if (!target?.isFile() || (kind === 'program' && !(target.mode & 0o111))) return;
    const signature = `${stats?.ctimeMs} ${target.ino} ${target.ctimeMs} ${target.size}`;
    const isProjectFile = isInProject((isLink && kind === 'program' && resolvePath(path)) || path, scope.workspace);
    files.set(kind === 'function' ? `${path}\0${name}` : path, { path, name, kind, signature, isProjectFile });
  };

  const startupFiles = [...expandPaths(STARTUP_FILES), ...listDirectory('/etc/profile.d')];
  const startupScripts = new Map(startupFiles.map((path) => [path, readTextFile(path, MAX_SCRIPT_BYTES)]));
  const additions = [...scope.directories, ...[...startupScripts.values()].flatMap(findPathAdditions)];
  const programDirectories = resolveDirectories(expandPaths(env.PATH, SYSTEM_PATH, USER_PATH, additions.join(':')));
  for (const path of programDirectories.flatMap((directory) => listDirectory(directory))) addFile(path, 'program');
  for (const path of scope.programs) {
    if (!programDirectories.includes(resolvePath(dirname(path)) ?? '')) addFile(path, 'program');
  }

  const commands = new Set(Array.from(files.values(), ({ name }) => name));
  for (const [path, script] of startupScripts) {
    for (const [, keywordName, name = keywordName ?? ''] of script.matchAll(SHELL_FUNCTION_PATTERN)) {
      if (commands.has(name) && !VERSION_MANAGER_PATTERN.test(name)) addFile(path, 'function', name);
    }
  }

  for (const directory of findLibraryDirectories(expandPaths(LIBRARY_PATH, env.LD_LIBRARY_PATH))) {
    for (const path of listDirectory(directory, /\.so(\.\d|$)/))
      addFile(path, 'library', basename(path).split('.so')[0]);
  }
  for (const path of expandPaths('/etc/ld.so.preload', env.BASH_ENV, env.LD_PRELOAD)) addFile(path, 'hook');

  // uv installs from its cache, in which each entry is an unpacked package or an environment.
  const uvCache = expandPaths('~/.cache/uv')
    .flatMap((cache) => listDirectory(cache, /^archive-v\d+$/))
    .flatMap((archive) => listDirectory(archive));
  const standardLibraries = resolveDirectories(
    [...programDirectories.map(dirname), ...expandPaths('~/.local'), ...uvCache].flatMap((prefix) =>
      listDirectory(`${prefix}/lib`, /^python\d/),
    ),
  );
  const siteDirectories = standardLibraries.flatMap((directory) => listDirectory(directory, /^(site|dist)-packages$/));
  const moduleDirectories = [
    ...scanStandardLibraries(standardLibraries, addFile),
    ...scanRunnerPackages([...standardLibraries, ...siteDirectories, ...uvCache], addFile),
  ];
  const importRoots = [scope.workspace, ...expandPaths(env.PYTHONPATH), ...scanPathFiles(siteDirectories, addFile)];
  scanImportRoots(resolveDirectories([...standardLibraries, ...siteDirectories, ...importRoots]), addFile);
  return { files, programDirectories, moduleDirectories };
}

type AddFile = (path: string, kind: ProgramKind, name?: string) => void;

/** Installed dependencies are not part of the project, and a workspace that is a system directory holds no project. */
function isInProject(path: string, workspace: string): boolean {
  if (!path.startsWith(`${workspace}/`) || /^\/(opt|usr(\/local)?(\/s?bin|\/lib)?)$/.test(workspace)) return false;
  return !/(^|\/)(\.[^/]+|venv|env|node_modules|(site|dist)-packages)\//.test(relative(workspace, path));
}

function findLibraryDirectories(searchPath: string[]): string[] {
  const cachedLibraries = readTextFile('/etc/ld.so.cache')
    .split('\0')
    .filter((text) => text.startsWith('/'));
  const directories = resolveDirectories([...searchPath, ...cachedLibraries.map(dirname)]);
  return [...directories, ...directories.flatMap((directory) => listDirectory(`${directory}/glibc-hwcaps`))];
}

function scanStandardLibraries(directories: string[], addFile: AddFile): string[] {
  for (const path of directories.flatMap((directory) => listDirectory(directory, /\.py$/)))
    addFile(path, 'module', 'python');
  return directories;
}

/** Returns the directories that hold the runners' modules. */
function scanRunnerPackages(roots: string[], addFile: AddFile): string[] {
  return Object.entries(RUNNER_PACKAGES).flatMap(([packageName, program]) => {
    const packages = resolveDirectories(roots.map((root) => `${root}/${packageName}`));
    const directories = packages.flatMap((path) => [path, ...listDirectory(path, /^(?!__pycache__)\w+$/)]);
    for (const path of directories.flatMap((directory) => listDirectory(directory, /\.py$/)))
      addFile(path, 'module', program);
    return directories;
  });
}

/** Adds the .pth files that run code, and returns the directories that .pth files add to `sys.path`. */
function scanPathFiles(siteDirectories: string[], addFile: AddFile): string[] {
  return siteDirectories
    .flatMap((directory) => listDirectory(directory, /\.pth$/))
    .flatMap((path) => {
      const lines = readTextFile(path).split(/\r\n?|\n/);
      if (lines.some((line) => /^\uFEFF?import[ \t]/.test(line) && !GENERATED_IMPORT_PATTERN.test(line)))
        addFile(path, 'hook');
      return lines.filter((line) => line.startsWith('/'));
    });
}

/** Adds the files in `roots` that Python would import as a start-up hook, or in place of a runner. */
function scanImportRoots(roots: string[], addFile: AddFile): void {
  const listModuleFiles = (name: string) =>
    roots.flatMap((root) =>
      ['.py', '.pyc', '/__init__.py', '/__main__.py'].map((suffix) => `${root.replace(/\/$/, '')}/${name}${suffix}`),
    );
  for (const name of SITE_HOOKS) for (const path of listModuleFiles(name)) addFile(path, 'hook', name);
  for (const [name, program] of Object.entries(RUNNER_PACKAGES)) {
    for (const path of listModuleFiles(name)) addFile(path, 'module', program);
  }
}
