const mysql = require('mysql2/promise');
const { settings } = require('../settings');

const connectionOptions = { socketPath: settings.databaseSocket, user: 'root', database: 'app', timezone: 'Z' };

const pool = mysql.createPool({ ...connectionOptions, connectionLimit: 10 });

// Whoever has waited for a row's lock must see what its last holder wrote.
pool.on('connection', (connection) => {
  connection.query('SET SESSION TRANSACTION ISOLATION LEVEL READ COMMITTED');
  connection.query("SET time_zone = '+00:00'");
});

function queriesOn(connection) {
  const query = async (sql, values) => (await connection.query(sql, values))[0];
  return { query, first: async (sql, values) => (await query(sql, values))[0] };
}

const db = queriesOn(pool);

/** Gives `work` a `tx`, which is used like `db`. Commits if it returns, and rolls back if it throws. */
async function transaction(work) {
  const connection = await pool.getConnection();
  try {
    await connection.beginTransaction();
    const result = await work(queriesOn(connection));
    await connection.commit();
    return result;
  } catch (error) {
    await connection.rollback();
    throw error;
  } finally {
    connection.release();
  }
}

module.exports = { connectionOptions, db, transaction };
