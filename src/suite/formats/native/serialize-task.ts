// The frozen serialization that the digest of a native task hashes. Each property that can change a score needs a key.
// Baselines store the digest, so an existing key must never change.
import { createSerializer } from '../../../common/digest.ts';
import { serializeTree } from '../../../common/tree/serialize.ts';
import type { SandboxEnvironment } from '../../../sandbox/environment.ts';
import type { Evaluator, Mutant, NativeTask, RubricItem, Task } from '../../task.ts';

const serializeEnvironment = createSerializer<SandboxEnvironment>({
  build: ['build', serializeTree],
  image: 'image',
  setup: 'setup',
  manifestPaths: 'manifestPaths',
  manifests: ['manifests', serializeTree],
  installs: 'installs',
  registries: 'registries',
  requires: 'requires',
  cpus: 'cpus',
  memory: 'memory',
  processes: 'processes',
  storage: 'storage',
  // Only external formats set these, and each of those has its own digest.
  imageSizeMib: null,
  external: null,
});

const serializeEvaluator = createSerializer<Evaluator>({
  name: 'name',
  run: 'run',
  format: 'format',
  files: ['files', serializeTree],
  targets: 'targets',
  restores: 'restores',
  isolated: 'isolated',
  environment: ['environment', serializeEnvironment],
  timeout: 'timeout',
});

const serializeItem = createSerializer<RubricItem>({
  id: 'id',
  method: 'method',
  description: 'description',
  needs: 'needs',
  evaluator: 'evaluator',
  tests: 'tests',
  weight: 'weight',
  critical: 'critical',
});

const serializeMutant = createSerializer<Mutant>({
  name: 'name',
  tree: ['tree', serializeTree],
  fails: 'fails',
  safe: 'safe',
});

const serializeApplication = createSerializer<NonNullable<Task['application']>>({
  build: 'build',
  start: 'start',
  env: 'env',
});

const serializeIssue = createSerializer<NonNullable<Task['issue']>>({ kind: 'kind', request: 'request' });

export const serializeTask = createSerializer<Omit<NativeTask, 'digest' | 'sourcePaths' | 'directory'>>({
  id: 'id',
  product: 'product',
  scenario: 'scenario',
  instruction: 'instruction',
  repository: ['repository', serializeTree],
  environment: ['environment', serializeEnvironment],
  services: 'services',
  application: ['application', serializeApplication],
  evaluators: ['evaluators', (evaluators) => evaluators.map(serializeEvaluator)],
  items: ['items', (items) => items.map(serializeItem)],
  solution: ['solution', serializeTree],
  fake: ['fake', serializeTree],
  mutants: ['mutants', (mutants) => mutants.map(serializeMutant)],
  issue: ['issue', serializeIssue],
  hosts: 'hosts',
  timeoutSeconds: 'timeout',
  // These cannot change a score.
  references: null,
  discussion: null,
  unsupportedReason: null,
  driver: null,
});
