import { Kysely, PostgresDialect } from 'kysely';
import pg from 'pg';
import type { Tables } from './schema';

/** The pool, or a transaction. */
export type Db = Kysely<Tables>;

pg.types.setTypeParser(pg.types.builtins.DATE, (day) => day);

function openPool(): pg.Pool {
  return new pg.Pool({ max: 20, allowExitOnIdle: true }).on('error', (error) => console.error(error));
}

// Next.js loads a module once for the pages and once for the API. Both are to use one pool.
const shared = globalThis as { pool?: pg.Pool };
shared.pool ??= openPool();

export const db: Db = new Kysely({ dialect: new PostgresDialect({ pool: shared.pool }) });
