import { createHash, randomBytes, scryptSync, timingSafeEqual } from 'node:crypto';
import { Problem } from '../http/problem.js';
import { accounts, sessions } from '../store.js';
import type { Caller, Role } from './account.js';

const hashPassword = (password: string, salt: string) => scryptSync(password, salt, 32, { cost: 1024 });
const hashToken = (token: string) => createHash('sha256').update(token).digest('hex');

/** Tells whether the login was free. */
export async function createAccount(login: string, password: string, role: Role): Promise<boolean> {
  const salt = randomBytes(16).toString('hex');
  const account = { role, salt, passwordHash: hashPassword(password, salt).toString('hex') };
  const { upsertedCount } = await accounts.updateOne({ _id: login }, { $setOnInsert: account }, { upsert: true });
  return upsertedCount === 1;
}

export async function signIn(login: string, password: string): Promise<string> {
  const account = await accounts.findOne({ _id: login });
  if (!account || !timingSafeEqual(hashPassword(password, account.salt), Buffer.from(account.passwordHash, 'hex'))) {
    throw new Problem(401, 'wrong_password', 'The login or the password is wrong');
  }
  const token = randomBytes(24).toString('base64url');
  await sessions.insertOne({ _id: hashToken(token), login, role: account.role });
  return token;
}

export function findCaller(token: string): Promise<Caller | null> {
  return sessions.findOne({ _id: hashToken(token) });
}
