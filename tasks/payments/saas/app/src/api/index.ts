import { Hono } from 'hono';
import { Problem } from '@/problem';
import { accounts } from './accounts';
import { ops } from './ops';
import { subscriptions } from './subscriptions';

export const api = new Hono().basePath('/api');

api.route('/', accounts);
api.route('/subscriptions', subscriptions);
api.route('/ops', ops);

api.notFound((c) => c.json({ error: { code: 'not_found', message: 'No such route' } }, 404));
api.onError((error, c) => {
  if (error instanceof Problem) return c.json({ error: { code: error.code, message: error.message } }, error.status);
  console.error(error);
  return c.json({ error: { code: 'internal', message: 'Something went wrong' } }, 500);
});
