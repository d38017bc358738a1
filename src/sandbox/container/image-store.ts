import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { memoizeByKey } from '../../common/collections.ts';
import { computeDigest } from '../../common/digest.ts';
import { getErrorMessage, InfrastructureError, InputError, isInfrastructureError } from '../../common/errors.ts';
import { packageRoot } from '../../common/package-root.ts';
import { retryInfrastructureErrors } from '../../common/retry.ts';
import { createFileEntry, type FileTree, prefixPaths } from '../../common/tree/file-tree.ts';
import { retryBuild } from '../build-failures.ts';
import type { ContainerEngine, ImageInfo } from '../engines/engine.ts';
import type { SandboxEnvironment } from '../environment.ts';
import {
  MIRROR_VARIABLES,
  PROXY_VARIABLES,
  pickEnvVariables,
  readCaBundle,
  removeUrlCredentials,
} from '../network/machine-settings.ts';
import {
  bindNodeImage,
  createCaDockerfile,
  createEnvironmentDockerfile,
  createRuntimeDockerfile,
  NODE_IMAGE_CONTEXT,
} from './dockerfiles.ts';
import { getImageKey, type ImageIndex, readImageIndex } from './image-index.ts';
import { createArchiveCache } from './remote-cache.ts';

export interface ImageStoreOptions {
  /** The reference of the image on which the harness's own images, and by default those of tasks, are built. */
  baseImage: string;
  /** The path of the user's index of published images. */
  imageIndexPath?: string;
}

type TaggedImage = ImageInfo & { tag: string };

interface ImageStore {
  /**
   * Returns the image of `environment`. If the engine does not have it, it is pulled, restored from the remote cache or
   * built, in that order of preference.
   *
   * @throws InputError if the build fails on every attempt with no sign of an outage.
   * @throws InfrastructureError if the engine, a registry or the machine fails.
   */
  ensureImage(environment: SandboxEnvironment): Promise<TaggedImage>;
  /**
   * Pushes the image of each of `environments` to `repository`.
   *
   * @returns The index with which other machines can pull them.
   * @throws InputError if an image's history contains a mirror's credentials, or the engine cannot push.
   */
  publishImages(environments: SandboxEnvironment[], repository: string): Promise<ImageIndex>;
}

/** An image that the harness can build. */
interface ImageBuildSpec {
  /** Ends with a hash of all inputs, including the tags of `parent` and `copySource`. */
  tag: string;
  context: FileTree;
  /** The image that the Dockerfile extends, if the harness builds it too. */
  parent?: ImageBuildSpec;
  /** An image from which the Dockerfile only copies files. */
  copySource?: ImageBuildSpec;
  timeoutSeconds?: number;
  usesRemoteCache?: boolean;
}

const createBuildContext = (dockerfile: string, ...trees: FileTree[]): FileTree =>
  new Map([['Dockerfile', createFileEntry(dockerfile)], ...trees.flatMap((tree) => [...tree])]);

/** Returns a memoized lookup of the specification of an environment's image, which links to the images it needs. */
function createImagePlanner(baseImage: string): (environment: SandboxEnvironment) => ImageBuildSpec {
  function createSpec(name: string, inputs: Omit<ImageBuildSpec, 'tag'>): ImageBuildSpec {
    const hash = computeDigest([inputs.context, baseImage, inputs.parent?.tag, inputs.copySource?.tag]);
    return { ...inputs, tag: `localhost/rubricon/${name}:${hash.slice(0, 24)}` };
  }

  const caBundle = readCaBundle();
  const caFiles: FileTree = new Map(caBundle ? [['ca.pem', createFileEntry(caBundle)]] : []);
  const supervisorSource = readFileSync(join(packageRoot, 'dist/supervisor/index.js'));
  const supervisorFiles: FileTree = new Map([['supervisor.mjs', createFileEntry(supervisorSource)]]);

  const baseSpec = caBundle
    ? createSpec('base', { context: createBuildContext(createCaDockerfile(baseImage), caFiles) })
    : undefined;
  const nodeSpec = createSpec('node', { context: NODE_IMAGE_CONTEXT, parent: baseSpec });
  const runtimeContext = createBuildContext(createRuntimeDockerfile(nodeSpec.tag));
  const runtimeSpec = createSpec('runtime', { context: runtimeContext, parent: nodeSpec });

  function createParentSpec({ build, image, external }: SandboxEnvironment): ImageBuildSpec | undefined {
    if (!build) return image === undefined ? baseSpec : undefined;
    if (build === NODE_IMAGE_CONTEXT) return nodeSpec;
    const context = external ? build : bindNodeImage(build, nodeSpec.tag);
    const copySource = context === build ? undefined : nodeSpec;
    return createSpec('task', { context, parent: baseSpec, copySource, timeoutSeconds: external?.buildTimeoutSeconds });
  }

  return memoizeByKey((environment: SandboxEnvironment) => {
    const parent = createParentSpec(environment);
    const dockerfile = createEnvironmentDockerfile(environment, {
      baseImage: parent?.tag ?? environment.image ?? baseImage,
      runtimeImage: runtimeSpec.tag,
      hasCaBundle: Boolean(caBundle),
    });
    const manifestFiles = prefixPaths('manifests', environment.manifests);
    return createSpec('environment', {
      context: createBuildContext(dockerfile, caFiles, manifestFiles, supervisorFiles),
      parent,
      copySource: runtimeSpec,
      // An unusually large image would evict all others from the cache, and pulling it is just as fast.
      usesRemoteCache: environment.imageSizeMib === undefined,
    });
  });
}

/**
 * Returns the mirror variables whose credentials would be in the history of an image, where a build records the value
 * of every `ARG`. An image inherits the history of its parent, but not that of an image from which it copies files.
 */
function findRecordedCredentials({ context, parent }: ImageBuildSpec): string[] {
  const dockerfile = String(context.get('Dockerfile')?.content);
  const variableNames = Object.entries(pickEnvVariables(MIRROR_VARIABLES))
    .filter(([name, url]) => url !== removeUrlCredentials(url) && dockerfile.includes(name))
    .map(([name]) => name);
  return [...variableNames, ...(parent ? findRecordedCredentials(parent) : [])];
}

/**
 * Creates the store that provides the images of environments in `engine`.
 *
 * @param notify Receives a message for each pull and build.
 * @param restoreOrCreate The remote cache. By default there is none.
 */
export function createImageStore(
  engine: ContainerEngine,
  { baseImage, imageIndexPath }: ImageStoreOptions,
  notify: (message: string) => void,
  restoreOrCreate = createArchiveCache(undefined, notify),
): ImageStore {
  const publishedImages = readImageIndex(imageIndexPath);
  const getImageSpec = createImagePlanner(baseImage);
  const inheritedVariables = Object.keys(pickEnvVariables([...PROXY_VARIABLES, ...MIRROR_VARIABLES]));

  /** Returns false if the image is not published or cannot be pulled. */
  async function pullImage(tag: string): Promise<boolean> {
    const reference = publishedImages[getImageKey(tag)];
    if (!reference) return false;
    notify(`Pulling image ${reference}`);
    try {
      await retryInfrastructureErrors(() => engine.pullImage(reference, tag));
      return true;
    } catch (error) {
      if (!isInfrastructureError(error)) throw error;
      notify(`The image ${reference} cannot be pulled: ${getErrorMessage(error)}`);
      return false;
    }
  }

  async function buildImage({ tag, context, parent, copySource, timeoutSeconds }: ImageBuildSpec): Promise<void> {
    await Promise.all([copySource, parent].map((spec) => spec && ensureSpecImage(spec)));
    notify(`Building image ${tag}`);
    await retryBuild(async () => {
      const signal = timeoutSeconds === undefined ? undefined : AbortSignal.timeout(timeoutSeconds * 1000);
      try {
        await engine.buildImage({ tag, context, baseImage: parent?.tag ?? baseImage, inheritedVariables, signal });
      } catch (error) {
        if (!signal?.aborted) throw error;
        throw new InfrastructureError(`Building ${tag} timed out after ${timeoutSeconds} seconds`);
      }
    });
  }

  async function acquireImage(spec: ImageBuildSpec): Promise<void> {
    const { tag } = spec;
    if (await pullImage(tag)) return;
    if (!spec.usesRemoteCache || findRecordedCredentials(spec).length > 0) return buildImage(spec);
    await restoreOrCreate(getImageKey(tag), {
      create: () => buildImage(spec),
      writeArchive: (path) => engine.saveImage(tag, path),
      readArchive: (path) => engine.loadImage(path),
    });
  }

  const ensureSpecImage: (spec: ImageBuildSpec) => Promise<TaggedImage> = memoizeByKey(
    async (spec: ImageBuildSpec) => {
      const { tag } = spec;
      const image = (await engine.inspectImage(tag)) ?? (await acquireImage(spec).then(() => engine.inspectImage(tag)));
      if (!image) throw new InfrastructureError(`The engine has no image ${tag}`);
      return { ...image, tag };
    },
    ({ tag }) => tag,
  );

  return {
    ensureImage: (environment) => ensureSpecImage(getImageSpec(environment)),
    async publishImages(environments, repository) {
      const index: ImageIndex = {};
      for (const spec of environments.map((environment) => getImageSpec(environment))) {
        const [variableName] = findRecordedCredentials(spec);
        if (variableName) {
          throw new InputError(
            `A pushed image's history would show the credentials in ${variableName}. Remove them from that URL.`,
          );
        }
        const { tag } = await ensureSpecImage(spec);
        const imageKey = getImageKey(tag);
        index[imageKey] ??= await retryInfrastructureErrors(() => engine.pushImage(tag, `${repository}:${imageKey}`));
      }
      return index;
    },
  };
}
