// The fields of a task file that name files and directories. Such a path is relative to the file that contains it, but a
// zod schema accepts no context, and building a schema for each file takes a quarter of the time of loading tasks. These
// fields therefore parse to a `PathReference`, which `readYamlWithPaths` resolves afterwards.
import { statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import type { z } from 'zod';
import { InputError } from '../../../common/errors.ts';
import { isRemoteUrl } from '../../../common/git/commands.ts';
import { textSchema } from '../../../common/input/field-schemas.ts';
import { formatValidationErrors, type KeyPath, type ValidationError } from '../../../common/input/parse-with-schema.ts';
import { openYamlFile } from '../../../common/input/yaml-file.ts';
import { isObject } from '../../../common/json.ts';
import { packageRoot } from '../../../common/package-root.ts';

/** The prefix of a path that is relative to the bundled tasks, wherever Rubricon is installed. */
const BUNDLED_PATH_PREFIX = 'rubricon:';

type PathKind = 'file' | 'directory';

/** A path does not exist, or is of the wrong kind. */
class InvalidPathError extends Error {}

/** A parsed field whose value depends on the directory of the file that contains it. */
class PathReference<Value> {
  readonly resolveValue: (baseDirectory: string) => Value;

  constructor(resolveValue: (baseDirectory: string) => Value) {
    this.resolveValue = resolveValue;
  }
}

/** `Data` with each `PathReference` replaced by its value. */
type Resolved<Data> =
  Data extends PathReference<infer Value>
    ? Value
    : Data extends object
      ? { [Key in keyof Data]: Resolved<Data[Key]> }
      : Data;

/** The result of `readYamlWithPaths` for `Schema`. */
export type ResolvedOutput<Schema extends z.ZodType> = Resolved<z.output<Schema>>;

/**
 * Reads the YAML file at `path` with a `schema` that has path fields, and makes those paths absolute.
 *
 * @throws {InputError} With the line of each invalid value or path.
 */
export function readYamlWithPaths<Schema extends z.ZodType>(path: string, schema: Schema): ResolvedOutput<Schema> {
  const yamlFile = openYamlFile(path);
  const errors: ValidationError[] = [];

  function resolveReferences(data: unknown, keyPath: KeyPath): unknown {
    if (data instanceof PathReference) {
      try {
        return data.resolveValue(dirname(path));
      } catch (error) {
        if (!(error instanceof InvalidPathError)) throw error;
        errors.push({ keyPath, message: error.message });
        return undefined;
      }
    }
    if (Array.isArray(data)) return data.map((item, index) => resolveReferences(item, [...keyPath, index]));
    if (!isObject(data)) return data;
    return Object.fromEntries(
      Object.entries(data).map(([key, value]) => [key, resolveReferences(value, [...keyPath, key])]),
    );
  }

  const resolvedData = resolveReferences(yamlFile.parseData(schema), []);
  if (errors.length > 0) throw new InputError(formatValidationErrors(errors, yamlFile.getSourceLocation));
  return resolvedData as ResolvedOutput<Schema>;
}

function readPathKind(path: string): PathKind | undefined {
  try {
    return statSync(path).isDirectory() ? 'directory' : 'file';
  } catch {
    return undefined;
  }
}

function resolveExistingPath(baseDirectory: string, inputPath: string, expectedKind?: PathKind): string {
  const path = inputPath.startsWith(BUNDLED_PATH_PREFIX)
    ? resolve(packageRoot, 'tasks', inputPath.slice(BUNDLED_PATH_PREFIX.length))
    : resolve(baseDirectory, inputPath);
  const kind = readPathKind(path);
  if (!kind) {
    const hint = inputPath.includes('\\') ? '. Use "/" as the path separator' : '';
    throw new InvalidPathError(`${path} does not exist${hint}`);
  }
  if (expectedKind && kind !== expectedKind) throw new InvalidPathError(`${path} is a ${kind}, not a ${expectedKind}`);
  return path;
}

const createPathSchema = <Value>(resolveValue: (baseDirectory: string, input: string) => Value) =>
  textSchema.transform((input) => new PathReference((baseDirectory) => resolveValue(baseDirectory, input)));

export const existingPathSchema = createPathSchema(resolveExistingPath);

export const filePathSchema = createPathSchema((baseDirectory, path) =>
  resolveExistingPath(baseDirectory, path, 'file'),
);

export const directoryPathSchema = createPathSchema((baseDirectory, path) =>
  resolveExistingPath(baseDirectory, path, 'directory'),
);

/** The URL or the directory of a git repository. */
export const repositorySourceSchema = createPathSchema((baseDirectory, source) =>
  isRemoteUrl(source) ? source : resolve(baseDirectory, source),
);

/** Accepts the path of another YAML file, and resolves to that file's data as `fileSchema` parses it. */
export const createIncludedFileSchema = <Schema extends z.ZodType>(fileSchema: Schema) =>
  createPathSchema((baseDirectory, path) =>
    readYamlWithPaths(resolveExistingPath(baseDirectory, path, 'file'), fileSchema),
  );
