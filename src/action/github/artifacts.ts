import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import artifactClient, { ArtifactNotFoundError, type FindOptions, UsageError } from '@actions/artifact';
import type { z } from 'zod';
import { computeDigest } from '../../common/digest.ts';
import { getErrorMessage, InputError, NonRetryableError } from '../../common/errors.ts';
import { readJsonFile } from '../../common/input/json-file.ts';
import { retryInfrastructureErrors } from '../../common/retry.ts';
import { walkDirectory } from '../../common/tree/disk.ts';
import { computeSum } from '../../results/statistics.ts';
import { throwRequestError } from './api.ts';
import { createJobDirectory, getRunAttempt } from './workflow-run.ts';

/** The only file of a JSON artifact. */
const DATA_FILE = 'data.json';
/** Just below the maximum length of a string in Node. */
const MAX_ARTIFACT_MIB = 480;
const MAX_NAME_LENGTH = 200;

interface UploadOptions {
  /** Whether it is a configuration error if the workflow run already has an artifact of this name. */
  requireUnusedName?: boolean;
}

interface DownloadedArtifact {
  id: number;
  directory: string;
  /** The attempt of the workflow run that uploaded the artifact. */
  attempt: number;
}

/**
 * Returns the names under which an artifact may be stored. An interrupted upload reserves its name for the rest of the
 * workflow run and cannot be deleted, so each retry uses another name.
 */
export const listUploadNames = (name: string) => [name, `${name}~try-2`, `${name}~try-3`];

function assertArtifactSize(name: string, byteCount: number): void {
  if (byteCount > MAX_ARTIFACT_MIB * 2 ** 20)
    throw new InputError(`The artifact ${name} is larger than ${MAX_ARTIFACT_MIB} MiB.`);
}

async function uploadArtifact(name: string, directory: string, { requireUnusedName }: UploadOptions = {}) {
  const files = [...walkDirectory(directory)];
  assertArtifactSize(name, computeSum(files.map(({ size }) => size)));
  const paths = files.map(({ path }) => join(directory, path));
  const remainingNames = listUploadNames(name);
  return retryInfrastructureErrors(async () => {
    const uploadName = remainingNames.shift() ?? name;
    try {
      return (await artifactClient.uploadArtifact(uploadName, paths, directory)).id;
    } catch (error) {
      const message = getErrorMessage(error);
      // A retry cannot help if the account's storage quota is exhausted.
      if (message.includes(new UsageError().message)) throw new NonRetryableError(message, { cause: error });
      const isNameConflict = uploadName === name && message.includes('(409)');
      if (!requireUnusedName || !isNameConflict) throwRequestError(error);
      throw new InputError(
        `This run already has the artifact ${name}. Give each use of Rubricon in a workflow its own "name".`,
      );
    }
  });
}

/**
 * Uploads `value` as JSON, and returns the artifact's id.
 *
 * @throws {InputError} If the artifact is too large.
 * @throws {InfrastructureError} If every attempt to upload it fails.
 */
export async function uploadJsonArtifact(name: string, value: unknown, options?: UploadOptions) {
  const directory = await createJobDirectory();
  await writeFile(join(directory, DATA_FILE), JSON.stringify(value));
  return uploadArtifact(name, directory, options);
}

/** Parses a JSON artifact that was downloaded to `directory`. */
export const readJsonArtifact = <Schema extends z.ZodType>(directory: string, schema: Schema) =>
  readJsonFile(join(directory, DATA_FILE), schema, MAX_ARTIFACT_MIB);

/**
 * Downloads an artifact to a new directory, and returns the directory's path. The client library retries some HTTP
 * statuses itself, but not a broken connection.
 *
 * @param findBy Locates an artifact of another workflow run.
 */
export const downloadArtifact = (artifactId: number, findBy?: FindOptions['findBy']) =>
  retryInfrastructureErrors(async () => {
    const path = await createJobDirectory();
    await artifactClient.downloadArtifact(artifactId, { path, findBy }).catch(throwRequestError);
    return path;
  });

const findArtifact = (name: string) =>
  retryInfrastructureErrors(() =>
    artifactClient.getArtifact(name).then(
      ({ artifact }) => artifact,
      (error) => (error instanceof ArtifactNotFoundError ? undefined : throwRequestError(error)),
    ),
  );

/**
 * The artifacts of one benchmark in this workflow run, each identified by a key such as `plan`. A name can be used only
 * once in a workflow run, and a rerun retains the earlier artifacts, so names include the attempt. Artifacts are looked
 * up by name, since a listing is limited to 1,000.
 */
export class BenchmarkArtifacts {
  readonly #benchmarkName: string;

  constructor(benchmarkName: string) {
    this.#benchmarkName = benchmarkName;
  }

  /** Uploads `directory` for the current attempt, and returns the artifact's id. */
  uploadDirectory(artifactKey: string, directory: string): Promise<number | undefined> {
    return uploadArtifact(this.#formatName(artifactKey, getRunAttempt()), directory);
  }

  /** Uploads `value` as JSON for the current attempt, and returns the artifact's id. */
  uploadJson(artifactKey: string, value: unknown, options?: UploadOptions): Promise<number | undefined> {
    return uploadJsonArtifact(this.#formatName(artifactKey, getRunAttempt()), value, options);
  }

  /**
   * Downloads and parses the JSON artifact of the newest attempt that has one.
   *
   * @param minAttempt The oldest attempt to consider.
   * @throws {InputError} If the artifact is too large or does not match `schema`.
   */
  async downloadJson<Schema extends z.ZodType>(
    artifactKey: string,
    schema: Schema,
    minAttempt = 1,
  ): Promise<{ data: z.output<Schema>; attempt: number } | undefined> {
    for await (const { directory, attempt } of this.downloadAttempts(artifactKey, minAttempt))
      return { data: readJsonArtifact(directory, schema), attempt };
    return undefined;
  }

  /** Yields the artifact of each attempt that has one, from the current attempt back to `minAttempt`. */
  async *downloadAttempts(artifactKey: string, minAttempt: number): AsyncGenerator<DownloadedArtifact> {
    for (let attempt = getRunAttempt(); attempt >= minAttempt; attempt--) {
      for (const name of listUploadNames(this.#formatName(artifactKey, attempt))) {
        const artifact = await findArtifact(name);
        if (!artifact) continue;
        assertArtifactSize(name, artifact.size);
        yield { id: artifact.id, directory: await downloadArtifact(artifact.id), attempt };
        break;
      }
    }
  }

  /** A name that is too long, or has characters that GitHub rejects, is sanitized and gets a digest to stay unique. */
  #formatName(artifactKey: string, attempt: number): string {
    const fullName = `rubricon-${this.#benchmarkName}~${artifactKey.replaceAll('/', '~')}`;
    const sanitizedName = fullName.replace(/["*:<>?\\|\r\n]/g, '_').slice(0, MAX_NAME_LENGTH);
    const name = sanitizedName === fullName ? fullName : `${sanitizedName}~${computeDigest(artifactKey).slice(0, 12)}`;
    return attempt > 1 ? `${name}~attempt-${attempt}` : name;
  }
}
