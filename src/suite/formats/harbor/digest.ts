// The frozen serialization that the digest of a Harbor task hashes. Never change a key.
import { computeDigest, createSerializer } from '../../../common/digest.ts';
import type { FileTree } from '../../../common/tree/file-tree.ts';
import { serializeTree } from '../../../common/tree/serialize.ts';
import type { EnvironmentSettings, HarborSettings } from './settings.ts';

/** Serializes the empty value of an unsupported setting, such as `gpus = 0`, unchanged. */
const keepValue = (value: unknown) => value;

const serializeHealthcheck = createSerializer<NonNullable<EnvironmentSettings['healthcheck']>>({
  command: 'command',
  interval_sec: 'interval_sec',
  timeout_sec: 'timeout_sec',
  start_period_sec: 'start_period_sec',
  start_interval_sec: 'start_interval_sec',
  retries: 'retries',
});

const serializeEnvironment = createSerializer<EnvironmentSettings>({
  network_mode: 'network_mode',
  allowed_hosts: 'allowed_hosts',
  allow_internet: 'allow_internet',
  build_timeout_sec: 'build_timeout_sec',
  docker_image: 'docker_image',
  workdir: 'workdir',
  env: 'env',
  healthcheck: ['healthcheck', serializeHealthcheck],
  cpus: 'cpus',
  memory_mb: 'memory_mb',
  memory: 'memory',
  storage_mb: 'storage_mb',
  storage: 'storage',
  os: 'os',
  gpus: ['gpus', keepValue],
  gpu_types: ['gpu_types', keepValue],
  mcp_servers: ['mcp_servers', keepValue],
});

const serializeAgent = createSerializer<HarborSettings['agent']>({
  network_mode: 'network_mode',
  allowed_hosts: 'allowed_hosts',
  user: 'user',
  timeout_sec: 'timeout_sec',
});

const serializeCollectCommand = createSerializer<HarborSettings['verifier']['collect'][number]>({
  command: 'command',
  user: 'user',
  timeout_sec: 'timeout_sec',
  service: 'service',
});

const serializeVerifier = createSerializer<HarborSettings['verifier']>({
  network_mode: 'network_mode',
  allowed_hosts: 'allowed_hosts',
  user: 'user',
  env: 'env',
  timeout_sec: 'timeout_sec',
  environment_mode: 'environment_mode',
  environment: ['environment', serializeEnvironment],
  collect: ['collect', (commands) => commands.map(serializeCollectCommand)],
});

const serializeArtifact = createSerializer<HarborSettings['artifacts'][number]>({
  source: 'source',
  destination: 'destination',
  exclude: 'exclude',
  service: 'service',
});

const serializeSettings = createSerializer<HarborSettings>({
  schema_version: ['schema_version', keepValue],
  version: ['version', keepValue],
  source: null,
  metadata: null,
  task: null,
  environment: ['environment', serializeEnvironment],
  agent: ['agent', serializeAgent],
  solution: ['solution', createSerializer<HarborSettings['solution']>({ env: 'env' })],
  verifier: ['verifier', serializeVerifier],
  artifacts: ['artifacts', (artifacts) => artifacts.map(serializeArtifact)],
  steps: ['steps', keepValue],
});

export function computeHarborDigest(
  settings: HarborSettings,
  instruction: string,
  { environment, tests, solution }: Record<'environment' | 'tests' | 'solution', FileTree>,
): string {
  return computeDigest([
    'harbor',
    serializeSettings(settings),
    instruction,
    ...[environment, tests, solution].map(serializeTree),
  ]);
}
