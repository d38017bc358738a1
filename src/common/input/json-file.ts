import type { z } from 'zod';
import { getErrorMessage, InputError } from '../errors.ts';
import { parseWithSchema } from './parse-with-schema.ts';
import { readUtf8File } from './text-file.ts';

/**
 * Reads the JSON file at `path` and returns the output of `schema`.
 *
 * @throws {InputError} If the file is unreadable, is larger than `maxMib` or is invalid.
 */
export function readJsonFile<Schema extends z.ZodType>(path: string, schema: Schema, maxMib = 64): z.output<Schema> {
  const text = readUtf8File(path, maxMib);
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch (error) {
    throw new InputError(`${path}: ${getErrorMessage(error)}`);
  }
  return parseWithSchema(schema, data, path);
}
