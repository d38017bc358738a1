import { randomUUID } from 'node:crypto';
import { latestAttempt } from './attempts.js';
import { followUpRoutes } from './follow-up-routes.js';
import { watchPendingAttempts } from './reconcile.js';
import { routes } from './routes.js';

watchPendingAttempts();

export const alipay = { code: 'alipay', routes: [routes, followUpRoutes], latestAttempt, newRequestId: randomUUID };
