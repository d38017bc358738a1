// Loads a task directory in Harbor's format. See docs/guides/harbor.md.
import { realpathSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { InputError } from '../../../common/errors.ts';
import { createSlug } from '../../../common/strings.ts';
import { createFileEntry, type FileTree, prefixPaths } from '../../../common/tree/file-tree.ts';
import type { SandboxEnvironment } from '../../../sandbox/environment.ts';
import type { TaskFormat } from '../../task.ts';
import { DEFAULT_AGENT_TIMEOUT_SECONDS, type Task, type TaskData } from '../../task.ts';
import { computeHarborDigest } from './digest.ts';
import { createHarborDriver } from './driver.ts';
import { REWARD_ITEM_ID } from './reward.ts';
import { type EnvironmentSettings, listAllowedHosts, readHarborSettings } from './settings.ts';
import { createSolutionRunner } from './solution.ts';
import { readTaskDirectory } from './task-directory.ts';
import { createVerifier } from './verifier.ts';

const CANARY_HEADER_PATTERN = /^([ \t]*(<!--.*canary.*-->|#.*canary.*)[ \t]*(\n|$))*([ \t]*\n)*/i;

export const harborFormat: TaskFormat = {
  fileNamePattern: /^task\.toml$/i,
  loadTasks: (path, env = process.env) => [loadHarborTask(path, env)],
};

function loadHarborTask(path: string, env: NodeJS.ProcessEnv): Task {
  const directory = dirname(path);
  const { name = basename(directory), settings, unsupportedFeatures } = readHarborSettings(path, env);
  const files = readTaskDirectory(directory);
  const { agent, verifier } = settings;

  const isSeparate = Boolean(verifier.environment) || verifier.environment_mode === 'separate';
  const verifierImageName = verifier.environment?.docker_image;
  const areTestsInImage = isSeparate && (Boolean(verifierImageName) || files.tests.has('Dockerfile'));
  if (isSeparate && files.tests.has('docker-compose.yaml')) unsupportedFeatures.push('tests/docker-compose.yaml');
  unsupportedFeatures.push(...files.unsupportedFeatures);

  const requiredFiles = {
    'instruction.md': files.instruction !== undefined,
    'environment/Dockerfile': settings.environment.docker_image ?? files.environment.get('Dockerfile'),
    'tests/test.sh': areTestsInImage || files.tests.get('test.sh'),
  };
  const [missingFile] = Object.entries(requiredFiles).find(([, isPresent]) => !isPresent) ?? [];
  if (missingFile && unsupportedFeatures.length === 0)
    throw new InputError(`${join(directory, missingFile)}: no such file`);

  const image = createImageSource(settings.environment, files.environment);
  const environment = createEnvironment(settings.environment, image, agent.user);
  const verifierImage = verifierImageName
    ? { image: verifierImageName }
    : areTestsInImage
      ? { build: files.tests }
      : image;
  const separateEnvironment = isSeparate
    ? createEnvironment(verifier.environment ?? settings.environment, verifierImage)
    : undefined;
  const instruction = (files.instruction ?? '').replace(CANARY_HEADER_PATTERN, '');
  const runSolution = createSolutionRunner(
    settings,
    files.solution,
    agent.timeout_sec ?? DEFAULT_AGENT_TIMEOUT_SECONDS,
  );
  const tests = areTestsInImage ? undefined : files.tests;
  const harborVerifier = createVerifier({
    settings,
    instruction,
    environment,
    separateEnvironment,
    tests,
    runSolution,
  });

  const task: TaskData = {
    id: /^[a-z0-9][\w.-]{0,99}(\/[a-z0-9][\w.-]{0,99})?$/i.test(name) ? name : createSlug(name),
    digest: computeHarborDigest(settings, instruction, files),
    instruction,
    repository: new Map(),
    environment,
    services: [],
    evaluators: [{ name: 'verifier', environment: harborVerifier.environment, timeout: verifier.timeout_sec }],
    items: [
      {
        id: REWARD_ITEM_ID,
        method: 'integration',
        description: "The reward of the task's verifier.",
        needs: [],
        evaluator: 'verifier',
        tests: [REWARD_ITEM_ID],
        weight: 1,
      },
    ],
    mutants: [],
    directory,
    sourcePaths: [realpathSync(directory)],
    unsupportedReason:
      unsupportedFeatures.length > 0 ? `${path}: not supported: ${unsupportedFeatures.join(', ')}` : undefined,
    hosts: listAllowedHosts(agent, settings.environment),
    timeoutSeconds: agent.timeout_sec,
  };
  return { ...task, driver: createHarborDriver(task, { verifier: harborVerifier, runSolution }) };
}

type ImageSource = Pick<SandboxEnvironment, 'image' | 'build'>;

/**
 * `docker_image` takes precedence over a Dockerfile. If there is no Dockerfile, the environment's files are copied into
 * the working directory of that image.
 */
function createImageSource({ docker_image: image, workdir = '.' }: EnvironmentSettings, files: FileTree): ImageSource {
  if (!image) return { build: files };
  if (files.size === 0 || files.has('Dockerfile')) return { image };
  const dockerfile = `FROM ${image}\nCOPY ${JSON.stringify(['files/', `${workdir}/`])}\n`;
  return { build: new Map([['Dockerfile', createFileEntry(dockerfile)], ...prefixPaths('files', files)]) };
}

function createEnvironment(settings: EnvironmentSettings, image: ImageSource, user?: string): SandboxEnvironment {
  return {
    ...image,
    manifestPaths: [],
    manifests: new Map(),
    installs: [],
    requires: [],
    // Harbor applies only the limits that a task specifies, so these defaults are effectively unlimited. Storage is the
    // exception, since all trials share the disk.
    cpus: settings.cpus ?? 256,
    memory: settings.memory_mb ?? settings.memory ?? 1 << 20,
    processes: 1 << 15,
    storage: settings.storage_mb ?? settings.storage ?? 10 << 10,
    external: {
      user,
      workspace: settings.workdir,
      env: settings.env,
      buildTimeoutSeconds: settings.build_timeout_sec,
      keepsProcesses: true,
    },
  };
}
