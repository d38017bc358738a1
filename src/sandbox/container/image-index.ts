import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { readJsonFile } from '../../common/input/json-file.ts';
import { packageRoot } from '../../common/package-root.ts';

const imageIndexSchema = z.record(
  z.string(),
  z.string().regex(/^\w[\w./:-]*@sha256:[0-9a-f]{64}$/, 'must name an image by its digest'),
);

/** Maps the key of each published image to the reference, with a digest, from which it can be pulled. */
export type ImageIndex = z.output<typeof imageIndexSchema>;

/** Returns the key of an image: the hash of its inputs, with which `tag` ends, and the CPU architecture. */
export const getImageKey = (tag: string) => `${tag.split(':').at(-1)}-${process.arch}`;

/**
 * Returns the index of Rubricon's own published images, extended by the user's index at `userIndexPath`.
 *
 * @throws InputError if that file is missing or invalid.
 */
export function readImageIndex(userIndexPath?: string): ImageIndex {
  const bundledIndexPath = join(packageRoot, 'tasks/images.json');
  return {
    ...(existsSync(bundledIndexPath) && readJsonFile(bundledIndexPath, imageIndexSchema)),
    ...(userIndexPath && readJsonFile(userIndexPath, imageIndexSchema)),
  };
}
