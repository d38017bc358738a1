import { mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'libsql';
import { config } from './config.js';

mkdirSync(config.dataDir, { recursive: true });
const connection = new Database(join(config.dataDir, 'till.db'));
connection.exec('PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA foreign_keys = ON');

export const db = {
  all: (sql, ...values) => connection.prepare(sql).all(values),
  // The driver's own `get` adds a `_metadata` field to the row.
  get: (sql, ...values) => db.all(sql, ...values)[0],
  run: (sql, ...values) => connection.prepare(sql).run(values),
  /** Runs synchronous work all or nothing. Inside another transaction, it joins that one. */
  transaction: (work) => (connection.inTransaction ? work() : connection.transaction(work)()),
};

function migrate() {
  const folder = new URL('../migrations/', import.meta.url);
  connection.exec('CREATE TABLE IF NOT EXISTS migrations (name TEXT PRIMARY KEY)');
  for (const name of readdirSync(folder).sort()) {
    if (db.get('SELECT 1 FROM migrations WHERE name = ?', name)) continue;
    db.transaction(() => {
      connection.exec(readFileSync(new URL(name, folder), 'utf8'));
      db.run('INSERT INTO migrations VALUES (?)', name);
    });
  }
}

migrate();
