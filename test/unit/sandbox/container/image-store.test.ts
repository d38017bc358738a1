import { expect, onTestFinished, test, vi } from 'vitest';
import { getErrorMessage } from '../../../../src/common/errors.ts';
import { createFileEntry } from '../../../../src/common/tree/file-tree.ts';
import { createImageStore } from '../../../../src/sandbox/container/image-store.ts';
import { CONTAINER_INSTALLER_ENVIRONMENT } from '../../../../src/sandbox/package-installer.ts';

const PUBLIC_MIRROR = 'https://mirror.invalid/simple';
const PRIVATE_MIRROR = 'https://user:password@mirror.invalid/simple';
const CREDENTIALS_ERROR = expect.stringContaining('credentials in PIP_INDEX_URL');

const ENVIRONMENTS = {
  'a setup': { setup: 'pip install pytest', manifests: new Map() },
  'no setup': { manifests: new Map() },
  'the agent installer': CONTAINER_INSTALLER_ENVIRONMENT,
};

function createStoreWithMockEngine() {
  const [builtTags, dockerfiles] = [[], []];
  const engine = {
    inspectImage: async (tag) => (builtTags.includes(tag) ? { Id: tag } : undefined),
    buildImage: async ({ tag, context }) => {
      builtTags.push(tag);
      dockerfiles.push(String(context.get('Dockerfile').content));
    },
    pushImage: async () => 'reference',
  };
  const restoreOrCreate = vi.fn((_name, resource) => resource.create());
  const imageStore = createImageStore(engine, { baseImage: 'base' }, () => {}, restoreOrCreate);
  return { imageStore, builtTags, dockerfiles, restoreOrCreate };
}

test.each([
  ['a setup', PUBLIC_MIRROR, 1, 'published'],
  ['a setup', PRIVATE_MIRROR, 0, CREDENTIALS_ERROR],
  // This image copies files from one that was built with the mirror, which leaves no trace in its history.
  ['no setup', PRIVATE_MIRROR, 1, 'published'],
  ['the agent installer', PRIVATE_MIRROR, 0, CREDENTIALS_ERROR],
])('an image with %s and the mirror %s is cached %i times', async (name, url, expectedCacheCount, expectedOutcome) => {
  vi.stubEnv('PIP_INDEX_URL', url);
  onTestFinished(() => void vi.unstubAllEnvs());
  const { imageStore, restoreOrCreate } = createStoreWithMockEngine();
  await imageStore.ensureImage(ENVIRONMENTS[name]);
  expect(restoreOrCreate).toHaveBeenCalledTimes(expectedCacheCount);
  const outcome = imageStore.publishImages([ENVIRONMENTS[name]], 'repository').then(() => 'published', getErrorMessage);
  expect(await outcome).toEqual(expectedOutcome);
});

test('the supervisor and the agent installer share one Node image', async () => {
  const { imageStore, builtTags } = createStoreWithMockEngine();
  await Promise.all(Object.values(ENVIRONMENTS).map(imageStore.ensureImage));
  const imageNames = builtTags.map((tag) => /(\w+):/.exec(tag)[1]).filter((name) => name !== 'base');
  expect(imageNames).toEqual(['node', 'runtime', 'environment', 'environment', 'environment']);
});

test.each(['\n', '\r\n'])('ARG NODE_IMAGE gets the Node image, with the line ending %j', async (lineEnding) => {
  const { imageStore, builtTags, dockerfiles } = createStoreWithMockEngine();
  const dockerfile = ['ARG NODE_IMAGE', 'FROM $NODE_IMAGE', ''].join(lineEnding);
  await imageStore.ensureImage({ build: new Map([['Dockerfile', createFileEntry(dockerfile)]]), manifests: new Map() });
  const [nodeIndex, taskIndex] = ['node', 'task'].map((name) =>
    builtTags.findIndex((tag) => tag.includes(`/${name}:`)),
  );
  expect(nodeIndex).toBeLessThan(taskIndex);
  expect(dockerfiles[taskIndex]).toBe(dockerfile.replace('IMAGE', `IMAGE=${builtTags[nodeIndex]}`));
});
