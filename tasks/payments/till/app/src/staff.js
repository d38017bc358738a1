import { randomBytes, scryptSync, timingSafeEqual } from 'node:crypto';
import { db } from './db.js';

const hash = (password, salt) => scryptSync(password, salt, 32);

export function createFirstAccounts(password) {
  if (db.get('SELECT 1 FROM staff')) return;
  for (const role of ['manager', 'cashier']) {
    const salt = randomBytes(16).toString('hex');
    db.run(
      'INSERT INTO staff (username, role, salt, password_hash) VALUES (?, ?, ?, ?)',
      role,
      role,
      salt,
      hash(password, salt).toString('hex'),
    );
  }
}

/** Gives a session token, or undefined if the name or the password is wrong. */
export function signIn(username, password) {
  const staff = db.get('SELECT * FROM staff WHERE username = ?', username);
  if (!staff || !timingSafeEqual(hash(password, staff.salt), Buffer.from(staff.password_hash, 'hex'))) return;
  const token = randomBytes(24).toString('hex');
  db.run('INSERT INTO sessions (token, staff_id) VALUES (?, ?)', token, staff.id);
  return token;
}

export function signOut(token) {
  db.run('DELETE FROM sessions WHERE token = ?', token);
}

export function findSignedIn(token) {
  return db.get(
    `SELECT id, username, role FROM sessions JOIN staff ON id = staff_id
     WHERE token = ? AND created_at > datetime('now', '-12 hours')`,
    token,
  );
}
