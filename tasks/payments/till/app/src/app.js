import { fileURLToPath } from 'node:url';
import cookieParser from 'cookie-parser';
import express from 'express';
import { identify } from './auth.js';
import { toYuan } from './money.js';
import { Refusal } from './refusal.js';
import { api } from './routes/api.js';
import { pages } from './routes/pages.js';
import { session } from './routes/session.js';
import { tenders } from './tenders/index.js';

const folder = (name) => fileURLToPath(new URL(`../${name}`, import.meta.url));

export const app = express();

app.set('views', folder('views'));
app.set('view engine', 'ejs');
app.enable('view cache');
app.locals.toYuan = toYuan;

app.use(express.static(folder('public')));
app.use(express.json(), express.urlencoded(), cookieParser(), identify);
app.use((req, _res, next) => {
  req.body ??= {};
  next();
});

app.use(session, pages);
app.use('/api', api);
for (const tender of tenders) app.use(tender.routes);

app.use(() => {
  throw new Refusal(404, 'Not found');
});

app.use((error, req, res, _next) => {
  const expected = error instanceof Refusal || error.expose;
  if (!expected) console.error(error);
  const { status, message } = expected ? error : { status: 500, message: 'Something went wrong' };
  if (req.path.startsWith('/api/')) return res.status(status).json({ error: message });
  if (status === 401) return res.redirect(303, '/login');
  res.status(status).render('refusal', { message });
});
