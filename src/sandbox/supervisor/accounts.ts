import { chownSync, mkdirSync, readFileSync, realpathSync } from 'node:fs';
import { getErrorMessage, InputError } from '../../common/errors.ts';

interface Account {
  uid: number;
  gid: number;
  home: string;
}

/** Returns the fields of each line of /etc/passwd or /etc/group. An unreadable file has no records. */
function readRecords(path: string): string[][] {
  try {
    return readFileSync(path, 'utf8')
      .split('\n')
      .map((line) => line.split(':'));
  } catch {
    return [];
  }
}

const readAccountFiles = () => ({ users: readRecords('/etc/passwd'), groups: readRecords('/etc/group') });
const initialAccountFiles = readAccountFiles();

const isValidId = (id: number) => Number.isInteger(id) && id >= 0 && id < 2 ** 31;

const findRecord = (records: string[][], nameOrId?: string) =>
  records.find(([name, , id]) => nameOrId === name || nameOrId === id);

function findAccount(user: string, { users, groups }: typeof initialAccountFiles): Account | undefined {
  const [name, group] = user.split(':');
  const [, , uid = name, gid = 0, , home = '/'] = findRecord(users, name) ?? [];
  const ids = { uid: Number(uid), gid: Number(group ? (findRecord(groups, group)?.[2] ?? group) : gid) };
  return isValidId(ids.uid) && isValidId(ids.gid) && !home.includes('\0') ? { ...ids, home } : undefined;
}

/**
 * Resolves a user as a container engine does. An account that a command has deleted or corrupted keeps its initial
 * value, so an agent cannot cause the error.
 *
 * @param user `USER` or `USER:GROUP`, each a name or a number.
 * @throws InputError if the image does not have the user.
 */
export function resolveAccount(user: string): Account {
  const account = findAccount(user, readAccountFiles()) ?? findAccount(user, initialAccountFiles);
  if (!account) throw new InputError(`The image has no user ${user}`);
  return account;
}

/**
 * Creates `workspace`, owned by `user`, if the image does not have it.
 *
 * @returns The user's home directory, and the workspace's path with its symbolic links resolved.
 * @throws InputError if the image lacks the user, or its files prevent creating the directory.
 */
export function prepareWorkspace({ user, workspace }: { user: string; workspace: string }) {
  const { uid, gid, home } = resolveAccount(user);
  try {
    if (mkdirSync(workspace, { recursive: true })) chownSync(workspace, uid, gid);
  } catch (error) {
    if (!/^E(EXIST|NOTDIR|LOOP|NOENT|ROFS)$/.test(String((error as NodeJS.ErrnoException).code))) throw error;
    throw new InputError(`The workspace ${workspace} cannot be created in the image: ${getErrorMessage(error)}`);
  }
  return { home, workspace: realpathSync(workspace) };
}
