import { InputError } from '../common/errors.ts';
import { requireSecret } from '../llm/api-keys.ts';
import type { AlipayCredentials } from '../suite/driver.ts';

/**
 * Reads the user's credentials for Alipay's sandbox from the JSON in an environment variable.
 *
 * @returns The credentials, with their private keys and passwords listed in `secrets` for redaction.
 * @throws {InputError} If the variable is not set, is not JSON, or has no valid `gateway` URL.
 */
export function readAlipayCredentials(
  env: NodeJS.ProcessEnv,
  envVarName: string,
): AlipayCredentials & { secrets: string[] } {
  const json = requireSecret(env, envVarName, '"sandbox-keys"');
  const secrets: string[] = [];
  try {
    const { gateway } = JSON.parse(json, (name, value) => {
      if (typeof value === 'string' && /private|password/i.test(name) && value.length >= 6) secrets.push(value);
      return value;
    });
    return { json, secrets, gatewayHost: new URL(gateway).host };
  } catch {
    // The cause is omitted, since the JSON parser's message would quote the private keys.
    throw new InputError(`${envVarName} must contain the JSON of a sandbox-keys file, with a URL in "gateway".`);
  }
}
