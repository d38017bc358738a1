import { app } from './app.js';
import { config } from './config.js';
import { createFirstAccounts } from './staff.js';

createFirstAccounts(config.initialPassword);

const server = app.listen(config.port, (error) => {
  if (error) throw error;
  console.log(`The till is listening on port ${server.address().port}`);
});
