const crypto = require('node:crypto');
const { promisify } = require('node:util');
const { db } = require('../lib/db');
const { ApiError, demand, onDuplicate } = require('../lib/errors');
const { settings } = require('../settings');

const scrypt = promisify(crypto.scrypt);

const digest = (text) => crypto.createHash('sha256').update(text).digest('hex');

async function hashPassword(password, cost = settings.passwordCost, salt = crypto.randomUUID()) {
  const key = await scrypt(password, salt, 32, { cost: Number(cost) });
  return `${cost}:${salt}:${key.toString('hex')}`;
}

async function isPasswordOf({ password_hash }, password) {
  const [cost, salt] = password_hash.split(':');
  return crypto.timingSafeEqual(Buffer.from(await hashPassword(password, cost, salt)), Buffer.from(password_hash));
}

async function seedStaff() {
  if (!settings.staffPassword) return;
  for (const role of ['clerk', 'manager']) {
    const password_hash = await hashPassword(settings.staffPassword);
    await db.query('INSERT IGNORE INTO accounts SET ?', [{ login: role, role, password_hash }]);
  }
}

async function register({ login, password }) {
  demand(typeof login === 'string' && /^1\d{10}$/.test(login), 'Your login is your mobile number.');
  demand(typeof password === 'string' && password.length >= 8, 'A password has at least 8 characters.');
  await db
    .query('INSERT INTO accounts SET ?', [{ login, role: 'customer', password_hash: await hashPassword(password) }])
    .catch(onDuplicate('login_taken', 'That number already has an account.'));
}

async function signIn({ login, password }) {
  const account = await db.first('SELECT * FROM accounts WHERE login = ?', [String(login)]);
  if (!account || !(await isPasswordOf(account, String(password)))) {
    throw new ApiError(401, 'wrong_password', 'That login and password do not match.');
  }
  const token = crypto.randomBytes(24).toString('base64url');
  await db.query('INSERT INTO sessions SET ?', [{ token_hash: digest(token), account_id: account.id }]);
  return { token, role: account.role };
}

function accountOf(token) {
  const sql = 'SELECT id, role FROM accounts JOIN sessions ON account_id = id WHERE token_hash = ?';
  return db.first(sql, [digest(token)]);
}

module.exports = { accountOf, register, seedStaff, signIn };
