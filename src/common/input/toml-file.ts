import { parse, TomlError } from 'smol-toml';
import { InputError } from '../errors.ts';
import { readUtf8File } from './text-file.ts';

/**
 * Parses the TOML file at `path`.
 *
 * @throws {InputError} If the file is unreadable or is not valid TOML.
 */
export function readTomlFile(path: string): unknown {
  try {
    return parse(readUtf8File(path));
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    throw new InputError(`${path}:${error.line}: ${error.message.split('\n')[0]}`);
  }
}
