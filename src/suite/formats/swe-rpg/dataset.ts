// Reads the rows of SWE-RPG's dataset, and the companion files in the same directory.
import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { z } from 'zod';
import { getErrorMessage, InputError } from '../../../common/errors.ts';
import {
  commitHashSchema,
  createEnumSchema,
  findFirstDuplicate,
  imageNameSchema,
  nameSchema,
  textSchema,
} from '../../../common/input/field-schemas.ts';
import { readJsonFile } from '../../../common/input/json-file.ts';
import { parseWithSchema } from '../../../common/input/parse-with-schema.ts';
import { readUtf8File } from '../../../common/input/text-file.ts';
import { isObject } from '../../../common/json.ts';
import type { References } from '../../references.ts';

const MAX_DATASET_MIB = 256;

/** Creates an object schema whose keys match in any letter case. Unknown keys are ignored. */
const createCaseInsensitiveSchema = <Shape extends z.ZodRawShape>(shape: Shape) =>
  z.preprocess(
    (value) =>
      isObject(value)
        ? Object.fromEntries(Object.entries(value).map(([key, item]) => [key.toLowerCase(), item]))
        : value,
    z.object(shape),
  );

const commandsSchema = z
  .array(z.string().regex(/^[^\0]*$/, 'must be text'))
  .nullish()
  .transform((list) => list?.filter((command) => command.trim() !== '') ?? []);

/** git rejects a patch without a final newline as corrupt. */
const patchSchema = z.string().transform((diff) => (diff === '' || diff.endsWith('\n') ? diff : `${diff}\n`));

const rowSchema = createCaseInsensitiveSchema({
  instance_id: nameSchema,
  pl: createEnumSchema(['python', 'java']),
  base_commit: commitHashSchema,
  docker_image: imageNameSchema,
  working_dir: z
    .string()
    .regex(/^(\/\w[\w.-]*)+\/?$/, 'must be an absolute path')
    .transform((path) => path.replace(/\/$/, '')),
  issues: z.array(createCaseInsensitiveSchema({ issue_title: z.string(), issue_body: z.string().nullish() })).min(1),
  patch: patchSchema,
  test_patch: patchSchema,
  rebuild_cmds: commandsSchema,
  test_cmds: commandsSchema,
  print_cmds: commandsSchema,
  log_parser: textSchema,
  fail_to_pass: z.array(z.string()).min(1),
  pass_to_pass: z.array(z.string()),
});
export type SweRpgRow = z.output<typeof rowSchema>;

export function readRows(path: string): SweRpgRow[] {
  const rows = readUtf8File(path, MAX_DATASET_MIB)
    .split('\n')
    .flatMap((line, index) => (line.trim() === '' ? [] : parseRow(line, `${path}:${index + 1}`)));
  if (rows.length === 0) throw new InputError(`${path}: has no row`);
  const duplicateId = findFirstDuplicate(rows.map(({ instance_id }) => instance_id.toLowerCase()));
  if (duplicateId) throw new InputError(`${path}: two rows have the instance_id "${duplicateId}"`);
  return rows;
}

function parseRow(line: string, sourceLocation: string): SweRpgRow {
  let json: unknown;
  try {
    json = JSON.parse(line);
  } catch (error) {
    throw new InputError(`${sourceLocation}: not JSON. ${getErrorMessage(error)}`);
  }
  return parseWithSchema(rowSchema, json, sourceLocation);
}

const imagesSchema = createCaseInsensitiveSchema({
  images: z.array(
    createCaseInsensitiveSchema({ instance_id: z.string(), image: z.string(), digest: z.string().nullish() }),
  ),
});

const REFERENCE_SUFFIXES = { clarifications: '_req_clarification_en.yaml', plan: '_imple_logic_en.yaml' };

export function readCompanionFiles(directory: string) {
  const names = readdirSync(directory);
  const [imagesPath, groundTruthsDirectory] = ['images.json', 'mid-groundtruths'].map((expectedName) => {
    const matchingName = names.find((candidate) => candidate.toLowerCase() === expectedName);
    return matchingName && join(directory, matchingName);
  });
  const pins = imagesPath ? readJsonFile(imagesPath, imagesSchema).images : [];
  const files = groundTruthsDirectory
    ? readdirSync(groundTruthsDirectory, { recursive: true, encoding: 'utf8' }).map((path) =>
        join(groundTruthsDirectory, path),
      )
    : [];
  const pathsByName = new Map(files.map((path) => [basename(path).toLowerCase(), path]));

  return {
    sourcePaths: groundTruthsDirectory ? [groundTruthsDirectory] : [],

    /** Returns the row's image, pinned to the digest in `images.json` if it has one, since a tag can move. */
    getPinnedImage({ instance_id, docker_image }: SweRpgRow): string {
      const pin = pins.find((candidate) => candidate.instance_id.toLowerCase() === instance_id.toLowerCase());
      const [hash] = (pin?.image === docker_image && pin.digest?.match(/sha256:[0-9a-f]{64}$/)) || [];
      return hash && !docker_image.includes('@') ? `${docker_image}@${hash}` : docker_image;
    },

    readReferences({ instance_id }: SweRpgRow): References | undefined {
      const texts = Object.entries(REFERENCE_SUFFIXES).flatMap(([kind, suffix]) => {
        const path = pathsByName.get(`${instance_id.toLowerCase()}${suffix}`);
        return path ? [[kind, readUtf8File(path).trim()]] : [];
      });
      return texts.length > 0 ? { clarifications: [], plan: [], texts: Object.fromEntries(texts) } : undefined;
    },
  };
}
