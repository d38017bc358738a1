const port = Number(process.env.PORT ?? 3000);

export const config = {
  port,
  publicUrl: process.env.PUBLIC_URL ?? `http://127.0.0.1:${port}`,
  dataDir: process.env.DATA_DIR ?? 'data',
  initialPassword: process.env.INITIAL_PASSWORD ?? 'change-me',
};
