import { createHash, randomBytes, scryptSync, timingSafeEqual } from 'node:crypto';
import { db } from '@/db/client';
import { Problem } from '@/problem';
import { findAccountByEmail, findAccountBySession, insertAccount, insertSession } from '@/repositories/accounts';

export const sessionCookie = 'heartbeat_session';
export const cookieOptions = { httpOnly: true, sameSite: 'lax', path: '/' } as const;

export interface Account {
  id: string;
  email: string;
}

export const digest = (token: string) => createHash('sha256').update(token).digest('hex');

function hashPassword(password: string, cost: string, salt: string): string {
  return [cost, salt, scryptSync(password, salt, 32, { N: Number(cost) }).toString('hex')].join(':');
}

function matches(password: string, hash: string): boolean {
  const [cost, salt] = hash.split(':');
  return timingSafeEqual(Buffer.from(hashPassword(password, cost, salt)), Buffer.from(hash));
}

async function openSession(accountId: string): Promise<string> {
  const token = randomBytes(24).toString('base64url');
  await insertSession(db, digest(token), accountId);
  return token;
}

export async function signUp(email: string, password: string): Promise<string> {
  const hash = hashPassword(password, process.env.PASSWORD_COST ?? '16384', randomBytes(12).toString('hex'));
  const account = await insertAccount(db, email, hash);
  if (!account) throw new Problem('conflict', 'This email address already has an account');
  return openSession(account.id);
}

export async function signIn(email: string, password: string): Promise<string> {
  const account = await findAccountByEmail(db, email);
  if (!account || !matches(password, account.password_hash)) {
    throw new Problem('unauthenticated', 'Wrong email address or password');
  }
  return openSession(account.id);
}

export async function accountOf(token: string | undefined): Promise<Account | undefined> {
  return token ? findAccountBySession(db, digest(token)) : undefined;
}
