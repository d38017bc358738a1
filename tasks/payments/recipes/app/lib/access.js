import { createHash, randomBytes, randomUUID } from 'node:crypto';
import { Problem } from '@/lib/http';
import { store } from '@/lib/store';

export const digest = (secret) => createHash('sha256').update(secret).digest('hex');

export function requireEditor(request) {
  const token = process.env.EDITOR_TOKEN;
  if (!token || digest(request.headers.get('Authorization') ?? '') !== digest(`Bearer ${token}`)) {
    throw new Problem(401, 'editor_only', "Send the editor's token", { 'WWW-Authenticate': 'Bearer' });
  }
}

/** The key is shown this once: only its digest is stored. */
export function addPartner(name) {
  const key = `lk_${randomBytes(24).toString('hex')}`;
  return { ...store().put('partners', digest(key), { id: randomUUID(), name }), api_key: key };
}

/** The partner whose key the request has, or undefined if it has no key. */
export function findPartner(request) {
  const key = request.headers.get('X-Api-Key');
  if (key === null) return undefined;
  const partner = store().get('partners', digest(key));
  if (!partner) throw new Problem(401, 'unknown_key', 'No partner has this API key');
  return partner;
}

export function requirePartner(request) {
  const partner = findPartner(request);
  if (!partner) throw new Problem(403, 'partners_only', "A paid recipe needs a partner's API key");
  return partner;
}
