const fs = require('node:fs');
const path = require('node:path');
const mysql = require('mysql2/promise');
const { connectionOptions } = require('./db');

const folder = path.join(__dirname, '../../schema');

/** Applies each file of schema/ once, in the order of their names. */
async function migrate() {
  const connection = await mysql.createConnection({ ...connectionOptions, multipleStatements: true });
  await connection.query('CREATE TABLE IF NOT EXISTS schema_files (name VARCHAR(100) PRIMARY KEY)');
  const [applied] = await connection.query('SELECT name FROM schema_files');
  for (const name of fs.readdirSync(folder).sort()) {
    if (applied.some((row) => row.name === name)) continue;
    await connection.query(fs.readFileSync(path.join(folder, name), 'utf8'));
    await connection.query('INSERT INTO schema_files SET ?', [{ name }]);
  }
  await connection.end();
}

module.exports = { migrate };
