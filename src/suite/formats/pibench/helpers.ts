// PIBench's `payskills-*` helper programs. In the sandbox, each only posts its arguments to the harness and writes the
// files in the response.
import { parseArgs } from 'node:util';
import getRawBody from 'raw-body';
import { z } from 'zod';
import { getErrorMessage } from '../../../common/errors.ts';
import { tryParseJson } from '../../../common/json.ts';
import type { FileEntry } from '../../../common/tree/file-tree.ts';
import type { Sandbox } from '../../../sandbox/sandbox.ts';

export const RUNTIME_DIRECTORY = '/opt/payskills_runtime';
const MAX_ARGUMENTS = 1000;
const HELPER_PROGRAMS = ['agent', 'diff', 'judge', 'result'];
const MAX_CALL_BYTES = 64 << 20;
const MAX_INDENTED_LENGTH = 1 << 18;

/** An invalid call of a helper program. It fails only that program, since the application can also make calls. */
export class HelperCallError extends Error {}

/** Large values are not indented, which could multiply their size by their depth. */
export function formatJson(value: unknown): string {
  const compact = JSON.stringify(value);
  return compact.length > MAX_INDENTED_LENGTH ? compact : JSON.stringify(value, null, 2);
}

/** `-I` prevents Python from loading modules that an agent left in the workspace or in its home directory. */
const createLauncherScript = (program: string) =>
  `#!/bin/sh\nexec python3 -I ${RUNTIME_DIRECTORY}/call.py ${program} "$@"\n`;

const createClientScript = (port: number) => `import http.client, json, os, sys
def read(path):
    with open(path, encoding="utf-8-sig", errors="replace") as source:
        return source.read()
args = sys.argv[1:]
paths = args + [arg.partition("=")[2] for arg in args]
files = {path: read(path) for path in paths if os.path.isfile(path) and os.access(path, os.R_OK)}
connection = http.client.HTTPConnection("127.0.0.1", ${port})
connection.request("POST", "/", json.dumps({"args": args, "files": files, "env": dict(os.environ)}))
reply = json.loads(connection.getresponse().read().decode("utf-8"))
for path, text in reply["files"].items():
    os.makedirs(os.path.dirname(os.path.abspath(path)), exist_ok=True)
    with open(path, "w", encoding="utf-8") as target:
        target.write(text)
sys.exit(reply.get("error"))
`;

const stringRecordSchema = z.record(z.string(), z.string());
const callSchema = z.object({
  args: z.array(z.string()).max(MAX_ARGUMENTS),
  files: stringRecordSchema,
  env: stringRecordSchema,
});

export interface HelperCall {
  /** The caller's environment variables. */
  env: Record<string, string>;
  /** Returns every value of the flag `name`. */
  getFlagValues(name: string): string[];
  /**
   * Returns the content of each file that `flag` names.
   * @throws HelperCallError if a file is missing, or the files are too large.
   */
  readFlagFiles(flag: string): string[];
}

/**
 * Handlers by program and subcommand, such as `result compose`. A handler returns the value to write to `--output`, or
 * throws a HelperCallError.
 */
export type HelperHandlers = Record<string, (call: HelperCall) => Promise<unknown>>;

export async function handleHelperCall(helpers: HelperHandlers, request: unknown) {
  const call = callSchema.safeParse(request).data;
  if (!call) throw new HelperCallError('The request is not a call of a helper');
  const { args, files, env } = call;
  const command = args.slice(0, 2).join(' ');
  const helper = new Map(Object.entries(helpers)).get(command);
  if (!helper) throw new HelperCallError(`"payskills-${command}" is not available here`);
  const values = parseFlags(args.slice(2));
  const getFlagValues = (name: string) => values[name] ?? [];
  let remainingLength = MAX_CALL_BYTES;
  const readFlagFiles = (flag: string) =>
    getFlagValues(flag).map((path) => {
      const text = Object.hasOwn(files, path) ? files[path] : undefined;
      if (text === undefined) throw new HelperCallError(`--${flag} ${path}: no such file`);
      remainingLength -= text.length;
      if (remainingLength < 0) throw new HelperCallError(`The files of one call exceed ${MAX_CALL_BYTES >> 20} MiB`);
      return text;
    });
  const output = await helper({ env, getFlagValues, readFlagFiles });
  const path = getFlagValues('output').at(-1) ?? '/output/result.json';
  return { files: output ? { [path]: formatJson(output) } : {} };
}

/** Every flag of the helper programs takes a value. */
function parseFlags(args: string[]) {
  const names = args.flatMap((arg) => /^--([a-z][\w-]*)/.exec(arg)?.[1] ?? []);
  const options = Object.fromEntries(names.map((name) => [name, { type: 'string', multiple: true } as const]));
  try {
    return parseArgs({ args, options }).values;
  } catch (cause) {
    if (!(cause as NodeJS.ErrnoException).code?.startsWith('ERR_PARSE_ARGS')) throw cause;
    throw new HelperCallError(getErrorMessage(cause), { cause });
  }
}

/**
 * Installs the helper programs, replacing any that were modified, and serves their calls with `helpers`.
 * @returns A callback that throws the first error of a handler, other than a HelperCallError.
 */
export async function installHelpers(sandbox: Sandbox, helpers: HelperHandlers): Promise<() => void> {
  const errors: unknown[] = [];
  const port = await sandbox.serveHttp(async (request, response) => {
    const responseBody = await getRawBody(request, { limit: MAX_CALL_BYTES })
      .then(
        (body) => handleHelperCall(helpers, tryParseJson(body.toString())),
        (cause) => Promise.reject(new HelperCallError(getErrorMessage(cause), { cause })),
      )
      .catch((error) => {
        if (!(error instanceof HelperCallError)) errors.push(error);
        return { files: {}, error: getErrorMessage(error) };
      });
    response.end(JSON.stringify(responseBody));
  });
  const createExecutable = (text: string): FileEntry => ({ kind: 'executable', content: Buffer.from(text) });
  const programs = HELPER_PROGRAMS.map(
    (program) => [`bin/payskills-${program}`, createExecutable(createLauncherScript(program))] as const,
  );
  await sandbox.replaceDirectory(
    RUNTIME_DIRECTORY,
    new Map([['call.py', createExecutable(createClientScript(port))], ...programs]),
    { owner: '0' },
  );
  return () => {
    if (errors.length > 0) throw errors[0];
  };
}
