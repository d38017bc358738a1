/** Where the verifier finds its programs. */
export interface MonitorScope {
  workspace: string;
  /** The verifier's variables, which override those of the image. */
  env: Record<string, string>;
  /** Directories that the verifier's scripts add to PATH. `~` is a home directory. */
  directories: string[];
  /** Absolute paths of programs that the verifier's scripts name. */
  programs: string[];
}

/**
 * A `module` belongs to Python's standard library or to a test runner. A `hook` is a file that a loader or an interpreter
 * runs when it starts. A `function` has a program's name and is defined in a shell start-up file.
 */
export type ProgramKind = 'program' | 'library' | 'module' | 'hook' | 'function';

/** The package that a file belongs to, according to a package database which the agent can forge. */
export interface PackageClaim {
  manager: 'apt' | 'apk' | 'rpm' | 'conda' | 'pip' | 'npm';
  /** The package and its version, in the syntax of `manager`. For rpm, the path of the file. */
  specifier: string;
  /** For pip and npm, the file's path in a new installation directory. For conda, the environment's prefix. */
  location?: string;
}

export interface ProgramChange {
  path: string;
  /** The command, or the name of the library or package. */
  name: string;
  kind: ProgramKind;
  action: 'replaced' | 'added' | 'removed';
  phase: 'agent' | 'verifier';
  /** For an added file, the path of the same name that the image or the verifier provides. */
  shadowedPath?: string;
  /** `path` with its symbolic links resolved. */
  realPath?: string;
  fingerprint: string | null;
  /** Whether anything read or ran the file while the verifier ran. Undefined if that cannot be observed. */
  wasAccessed?: boolean;
  claims: PackageClaim[];
}

export interface ProgramChangeReport {
  changes: ProgramChange[];
  /** Whether any process was running when the verifier started. */
  hadBackgroundProcesses: boolean;
  /** The lists of apt repositories that were written during the trial. */
  aptSources: [path: string, text: string][];
}
