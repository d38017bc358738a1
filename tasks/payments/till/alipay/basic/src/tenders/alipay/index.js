import { latestAttempt } from './attempts.js';
import { routes } from './routes.js';

export const alipay = { code: 'alipay', routes, latestAttempt };
