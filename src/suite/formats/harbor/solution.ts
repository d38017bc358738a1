import type { FileTree } from '../../../common/tree/file-tree.ts';
import { describeExit } from '../../../sandbox/sandbox.ts';
import { checkPrograms, findInterpreters } from '../in-place/startup.ts';
import { markExecutable, ROOT_USER, runWithLogFile, type Shell } from './commands.ts';
import type { HarborSettings } from './settings.ts';

const SOLUTION_SCRIPT = '/solution/solve.sh';

/** Runs solve.sh, and returns its log. */
export type RunSolution = (shell: Shell, env: Record<string, string>) => Promise<string>;

/**
 * Returns undefined if `files` has no solve.sh. Running it throws an InputError if the script cannot start.
 */
export function createSolutionRunner(
  settings: HarborSettings,
  files: FileTree,
  timeoutSeconds: number,
): RunSolution | undefined {
  if (!files.has('solve.sh')) return undefined;
  return async (shell, networkEnv) => {
    const { sandbox } = shell;
    const env = { ...networkEnv, DEBIAN_FRONTEND: 'noninteractive', ...settings.solution.env };
    await checkPrograms(sandbox, findInterpreters('solution/solve.sh', files.get('solve.sh')), { env });
    await sandbox.writeFiles('/solution', markExecutable('solve.sh', files), { owner: ROOT_USER });
    const result = await runWithLogFile(
      shell,
      { script: SOLUTION_SCRIPT, env },
      '/logs/agent/oracle.txt',
      timeoutSeconds,
    );
    return `${result.output}${SOLUTION_SCRIPT} ${describeExit(result)}\n`;
  };
}
