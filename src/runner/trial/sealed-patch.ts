// Redaction changes an agent's code, and so could change its score. The exact patch is therefore stored too, encrypted
// with a key that is derived from the secrets in it: only someone who already has all of them can read it.
import { createCipheriv, createDecipheriv, createHash, randomBytes, scrypt } from 'node:crypto';
import { promisify } from 'node:util';
import { z } from 'zod';
import { getErrorMessage, InputError } from '../../common/errors.ts';
import { type ItemResult, itemResultSchema } from '../../results/schema.ts';

export const SEALED_PATCH_FILE = 'patch.sealed.json';

const CIPHER = 'aes-256-gcm';
const KEY_BYTES = 32;

export const sealedPatchSchema = z.object({
  /** How the evaluators graded the exact patch. It is empty if they did not. */
  items: z.array(itemResultSchema.pick({ id: true, outcome: true, score: true })),
  /**
   * It is missing if only the redacted patch was stored. `secretIds` identify the secrets that the key is derived from.
   */
  encrypted: z
    .object({ salt: z.string(), secretIds: z.array(z.string()), tag: z.string(), data: z.string() })
    .optional(),
});
export type SealedPatch = z.output<typeof sealedPatchSchema>;
type EncryptedPatch = NonNullable<SealedPatch['encrypted']>;

/** Returns the grades that depend on the exact code. The judge reads only redacted code. */
export const listEvaluatorGrades = (items: ItemResult[]): SealedPatch['items'] =>
  items.filter(({ method }) => method !== 'llm').map(({ id, outcome, score }) => ({ id, outcome, score }));

/** Maps each secret's id to its part of the key. scrypt makes it slow to guess a secret from its id. */
async function deriveKeyParts(secrets: string[], salt: Buffer): Promise<Map<string, Buffer>> {
  const deriveBytes = promisify<string, Buffer, number, Buffer>(scrypt);
  const derivedKeys = await Promise.all(secrets.map((secret) => deriveBytes(secret, salt, 2 * KEY_BYTES)));
  return new Map(derivedKeys.map((bytes) => [bytes.toString('hex', 0, 8), bytes.subarray(KEY_BYTES)]));
}

const combineKeyParts = (parts: Buffer[]) => createHash('sha256').update(Buffer.concat(parts)).digest();

/** Encrypts `patch` with a key that is derived from all of `secrets`. */
export async function encryptPatch(patch: Buffer, secrets: string[]): Promise<EncryptedPatch> {
  // The salt makes each key unique, so it can be the initialization vector too.
  const salt = randomBytes(16);
  const keyParts = await deriveKeyParts(secrets, salt);
  const cipher = createCipheriv(CIPHER, combineKeyParts([...keyParts.values()]), salt);
  const data = Buffer.concat([cipher.update(patch), cipher.final()]).toString('base64');
  return {
    salt: salt.toString('base64'),
    secretIds: [...keyParts.keys()],
    tag: cipher.getAuthTag().toString('base64'),
    data,
  };
}

/**
 * Returns the exact patch, or undefined if `secrets` lacks one of the secrets that it contains.
 * @param path The sealed patch's file, for the error message.
 * @throws InputError if the encrypted data is corrupt.
 */
export async function decryptPatch(
  encrypted: EncryptedPatch,
  secrets: string[],
  path: string,
): Promise<Buffer | undefined> {
  const salt = Buffer.from(encrypted.salt, 'base64');
  const availableParts = await deriveKeyParts(secrets, salt);
  const keyParts = encrypted.secretIds.flatMap((id) => availableParts.get(id) ?? []);
  if (keyParts.length < encrypted.secretIds.length) return undefined;
  try {
    const decipher = createDecipheriv(CIPHER, combineKeyParts(keyParts), salt);
    decipher.setAuthTag(Buffer.from(encrypted.tag, 'base64'));
    return Buffer.concat([decipher.update(encrypted.data, 'base64'), decipher.final()]);
  } catch (cause) {
    throw new InputError(`${path} is corrupt: ${getErrorMessage(cause)}`, { cause });
  }
}
