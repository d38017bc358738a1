// The expected values are those of release 0.1.0. Changing one makes users' baselines incomparable.
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { computeDigest, createSerializer } from '../../../src/common/digest.ts';
import { loadConfig } from '../../../src/runner/config/load-config.ts';
import { createArms } from '../../../src/runner/plan/create-arms.ts';
import { computeTaskInputDigest } from '../../../src/runner/trial/saved-trial.ts';
import { serializeTask } from '../../../src/suite/formats/native/serialize-task.ts';
import { selectTasks } from '../../../src/suite/select-tasks.ts';
import { writeDigestFixtures } from '../../fixtures/digest-tasks.ts';
import { createTempDirectory } from '../../support/directories.ts';

// `conditions` hashes the version and the bundled image index, which change with each release.
vi.mock('../../../src/common/package-root.ts', () => ({
  packageRoot: '/nonexistent',
  readPackageVersion: () => '0.1.0',
}));

const loadTasks = () => selectTasks(['tasks'], writeDigestFixtures(createTempDirectory()));

async function loadArmDigests(configFile) {
  const arms = await createArms(
    loadConfig({ config: join(writeDigestFixtures(createTempDirectory()), configFile) }),
    [],
  );
  return arms.map(({ info }) => [info.id, info.digest, info.skillDigest, info.conditions]);
}

test('task digests and input digests keep their released values', () => {
  expect(loadTasks().map((task) => [task.id, task.digest, computeTaskInputDigest(task)])).toEqual([
    [
      'golden/issue',
      '6b4edcd6cd4e016397b2c19287737ef51bf9c01564ea8ed1ae21742e1dbe4e93',
      '1c52454e4abff6c00991e11e913ab61859be34ae72fcdfd72596f479905c30fc',
    ],
    [
      'golden/minimal',
      'ed8bdb195e094b91d1c52d24c6ec958c2e667b525fb1092abb5fdcee4f46ef6d',
      'b72106469e5c53aadc85813f4f6241fda1561f6ea711151bc30890cac9affaf3',
    ],
    [
      'golden/rubric',
      '781933f3dfc3529ca61e954c4f04556f510bd23841981f2b2144f00aeeff567f',
      '2124e9016b8a8088871f45decae3914eefc020d4071329d66addfbb95a5112d4',
    ],
  ]);
});

test('the input digest of a task that starts from an image keeps its released value', () => {
  const directory = createTempDirectory({
    'task.toml': '[environment]\ndocker_image = "debian:13"\n',
    'instruction.md': loadTasks()[1].instruction,
    'tests/test.sh': '',
  });
  const [task] = selectTasks([directory], directory);
  expect(computeTaskInputDigest(task)).toBe('b87730229926a67f6bc39138d0fbe00bdbee4874c61cfe0a76b9f64ac59c86d8');
});

test('the digests of an arm that sets every key keep their released values', async () => {
  const armDigest = '40f04dfbaf6400ebcaa5d700e8e2d3a02674d55f7f5817e19098c078f3559fca';
  const conditions = '2e2be45b980d8ce02222204b4618b5865e86165fac221f4f0360a5806e01af1e';
  expect(await loadArmDigests('full.yml')).toEqual([
    ['cli', armDigest, undefined, conditions],
    ['cli-skill', armDigest, 'bcd7c13324faf946599a5a427727e09235ce56a99fad2bb1c363c5762d57f3d4', conditions],
  ]);
});

test('the digests of a command arm and a scripted arm with default settings keep their released values', async () => {
  const conditions = 'd850c8857b77d48244c8aa70817f10f9191cc2d9dbb4d99df62b57476bf0baa5';
  expect(await loadArmDigests('minimal.yml')).toEqual([
    ['script', '5a9eba0728f2079e1cb52489c5d609c26711d2fdb4b595eb0a35c6aadb0f7c54', undefined, conditions],
    ['scripted', 'de1a3d091430deb806a29a48e08f8f405176f24397b8729da2b2b14e000f500f', undefined, conditions],
  ]);
});

test('an unlisted property at any depth leaves the task digest unchanged', () => {
  const addProperty = (value) => ({ ...value, addedLater: true });
  const task = loadTasks()[2];
  const extendedTask = addProperty({
    ...task,
    repository: new Map([...task.repository].map(([path, entry]) => [path, addProperty(entry)])),
    environment: addProperty(task.environment),
    application: addProperty(task.application),
    evaluators: task.evaluators.map(addProperty),
    items: task.items.map(addProperty),
    mutants: task.mutants.map(addProperty),
  });
  expect(computeDigest(serializeTask(extendedTask))).toBe(task.digest);
});

test('a serializer hashes a renamed property under its frozen key', () => {
  const serialize = createSerializer({ timeoutSeconds: 'timeout', cacheKey: null });
  expect(serialize({ timeoutSeconds: 5, cacheKey: 'a' })).toEqual({ timeout: 5 });
});
