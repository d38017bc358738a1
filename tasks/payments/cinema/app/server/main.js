const { seedStaff } = require('./accounts/service');
const { app } = require('./app');
const { migrate } = require('./lib/migrate');
const { settings } = require('./settings');

async function main() {
  await migrate();
  await seedStaff();
  app.listen(settings.port, '127.0.0.1', (error) => {
    if (error) throw error;
    console.log(`The Lantern is open at ${settings.publicUrl}`);
  });
}

main().catch((error) => {
  console.error(error);
  process.exit(1);
});
