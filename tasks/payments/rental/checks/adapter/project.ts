import { randomUUID } from 'node:crypto';
import { HttpClient, type Project, parseResponse } from 'rubricon/payment-kit';
import { z } from 'zod';

const PASSWORD = randomUUID();

const sessionSchema = z.object({ token: z.string() });

/** `renter` owns every booking that a check creates, and `anonymous` is not signed in. */
export type Role = 'renter' | 'otherRenter' | 'desk' | 'anonymous';

export type Clients = Record<Role, HttpClient>;

async function createSession(url: string, path: string, login: string): Promise<HttpClient> {
  const { token } = parseResponse(await new HttpClient(url).post(path, { login, password: PASSWORD }), sessionSchema);
  return new HttpClient(url, { authorization: `Bearer ${token}` });
}

export const project: Project<Clients> = {
  entryFiles: /^src\/server\.ts$/,
  env: { DESK_PASSWORD: PASSWORD },
  async signIn(url) {
    const [renter, otherRenter, desk] = await Promise.all([
      createSession(url, '/v1/renters', randomUUID()),
      createSession(url, '/v1/renters', randomUUID()),
      createSession(url, '/v1/sessions', 'desk'),
    ]);
    return { renter, otherRenter, desk, anonymous: new HttpClient(url) };
  },
};
