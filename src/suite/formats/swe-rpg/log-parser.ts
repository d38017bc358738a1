import { join } from 'node:path';
import { z } from 'zod';
import { NonRetryableError } from '../../../common/errors.ts';
import { getLastLines } from '../../../common/subprocess.ts';
import { readTree } from '../../../common/tree/disk.ts';
import { createFileEntry } from '../../../common/tree/file-tree.ts';
import type { SandboxEnvironment } from '../../../sandbox/environment.ts';
import { describeExit } from '../../../sandbox/sandbox.ts';
import { getBundledRecipeDirectory } from '../issue-task.ts';
import { BARE_ENVIRONMENT } from '../native/build-task.ts';
import type { HookContext } from '../sandboxes.ts';

const PARSER_TIMEOUT_SECONDS = 300;
const MAX_STATUSES_BYTES = 64 << 20;

/**
 * The file `loaded` is created before the log is read, so the content of a log cannot make a valid parser appear
 * invalid.
 */
const MAIN_SCRIPT = `import json
scope = {}
exec(compile(open("parser.py", encoding="utf-8").read(), "log_parser", "exec"), scope)
parser = scope["parser"]
open("loaded", "w").close()
statuses = parser(open("log", encoding="utf-8", errors="replace").read())
if not isinstance(statuses, dict):
    raise TypeError("parser(log) did not return a dict")
pairs = [[str(name), str(status).lower()] for name, status in statuses.items()]
with open("statuses.json", "w") as out:
    json.dump(pairs, out)
`;

const pairsSchema = z.array(z.tuple([z.string(), z.enum(['pass', 'fail', 'skip'])]));

export type TestStatuses = ReadonlyMap<string, z.output<typeof pairsSchema>[number][1]>;

/** Returns the environment in which the parser runs, since a row's own image may lack Python. */
export const createPythonEnvironment = (): SandboxEnvironment => ({
  ...BARE_ENVIRONMENT,
  build: readTree(join(getBundledRecipeDirectory('pytest'), 'image')),
});

/**
 * Runs a row's `log_parser` in a separate sandbox.
 * @returns The status of each test, or the failure reason.
 * @throws NonRetryableError if the parser cannot be loaded.
 */
export function parseLog(
  { withSandbox }: Pick<HookContext, 'withSandbox'>,
  source: string,
  log: Buffer,
): Promise<TestStatuses | string> {
  return withSandbox(createPythonEnvironment(), async (sandbox) => {
    const { workspace } = sandbox.directories;
    await sandbox.writeFiles(
      workspace,
      new Map(Object.entries({ 'parser.py': createFileEntry(source), log: createFileEntry(log) })),
    );
    const execResult = await sandbox.exec(
      { script: 'python3 -I -', stdin: MAIN_SCRIPT },
      { timeoutSeconds: PARSER_TIMEOUT_SECONDS },
    );
    const failure = `log_parser ${describeExit(execResult)}: ${getLastLines(execResult.output).slice(-1000)}`;
    if (!(await sandbox.readFile(`${workspace}/loaded`, 0)))
      throw new NonRetryableError(`Before it read the log, the ${failure}`);
    const json = execResult.code === 0 && (await sandbox.readFile(`${workspace}/statuses.json`, MAX_STATUSES_BYTES));
    if (!json) return `The ${failure}`;
    const { data } = pairsSchema.safeParse(JSON.parse(json.toString()));
    return data ? new Map(data) : 'The log_parser gave a status other than pass, fail or skip';
  });
}
