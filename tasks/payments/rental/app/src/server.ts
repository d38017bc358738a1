import { serve } from '@hono/node-server';
import { createAccount } from './accounts/accounts.js';
import { app } from './app.js';
import { settings } from './settings.js';
import { createIndexes } from './store.js';

await createIndexes();
if (settings.deskPassword) await createAccount('desk', settings.deskPassword, 'desk');

serve({ fetch: app.fetch, port: settings.port }, () => console.log(`Kerbside is at ${settings.publicUrl}`));
