import { Refusal } from './refusal.js';
import { findSignedIn } from './staff.js';

export function identify(req, res, next) {
  res.locals.staff = findSignedIn(String(req.cookies.session));
  next();
}

export function staffOnly(_req, res, next) {
  if (!res.locals.staff) throw new Refusal(401, 'Sign in first');
  next();
}

export function managerOnly(req, res, next) {
  if (res.locals.staff?.role === 'cashier') throw new Refusal(403, 'Only a manager can do that');
  staffOnly(req, res, next);
}
