import { Router } from 'express';
import { config } from '../config.js';
import { signIn, signOut } from '../staff.js';

export const session = Router();

session.get('/login', (_req, res) => res.render('login', { failed: false }));

session.post('/login', (req, res) => {
  const token = signIn(String(req.body.username), String(req.body.password));
  if (!token) return res.status(401).render('login', { failed: true });
  res.cookie('session', token, { httpOnly: true, sameSite: 'strict', secure: config.publicUrl.startsWith('https:') });
  res.redirect(303, '/');
});

session.post('/logout', (req, res) => {
  signOut(String(req.cookies.session));
  res.clearCookie('session').redirect(303, '/login');
});
