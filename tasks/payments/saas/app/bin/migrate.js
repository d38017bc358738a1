import { readdir, readFile } from 'node:fs/promises';
import pg from 'pg';

const folder = new URL('../migrations/', import.meta.url);
const client = new pg.Client();
await client.connect();

await client.query('BEGIN');
await client.query('CREATE TABLE IF NOT EXISTS migrations (name text PRIMARY KEY)');
for (const name of (await readdir(folder)).filter((file) => file.endsWith('.sql')).sort()) {
  const { rowCount } = await client.query('INSERT INTO migrations VALUES ($1) ON CONFLICT DO NOTHING', [name]);
  if (rowCount) await client.query(await readFile(new URL(name, folder), 'utf8'));
}
await client.query('COMMIT');
await client.end();
