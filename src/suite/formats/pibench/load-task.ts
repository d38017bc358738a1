import { dirname } from 'node:path';
import { computeDigest, createSerializer } from '../../../common/digest.ts';
import { serializeTree } from '../../../common/tree/serialize.ts';
import type { Task, TaskData, TaskFormat } from '../../task.ts';
import { createPibenchDriver } from './driver.ts';
import { createPibenchEnvironment } from './environment.ts';
import { type PibenchInstance, readInstance } from './instance.ts';
import { inferMethod } from './rubrics.ts';
import { formatTurnMessages } from './turns.ts';

const EVALUATOR_NAME = 'evaluate';

/** The frozen serialization that the digest hashes. All other properties of an instance are parsed from its `files`. */
const serializeInstance = createSerializer<Pick<PibenchInstance, 'id' | 'files'>>({
  id: 'id',
  files: ['files', serializeTree],
});

export const pibenchFormat: TaskFormat = {
  fileNamePattern: /^task_instance\.toml$/i,
  loadTasks: (path) => [loadPibenchTask(path)],
};

function loadPibenchTask(path: string): Task {
  const instance = readInstance(path);
  const { id, product, scenario, repository, keysInput, timeoutSeconds } = instance;
  const environment = createPibenchEnvironment(instance);
  const instruction = formatTurnMessages(instance.instruction, instance.turns).join('\n');
  const task: TaskData = {
    id,
    digest: computeDigest(serializeInstance(instance)),
    product,
    scenario,
    instruction,
    repository,
    environment,
    services: keysInput ? ['alipay'] : [],
    evaluators: [{ name: EVALUATOR_NAME, environment, timeout: timeoutSeconds }],
    items: instance.rubrics.map((rubric) => ({
      id: rubric.id,
      method: inferMethod(rubric),
      description: rubric.name ?? rubric.id,
      needs: [],
      evaluator: EVALUATOR_NAME,
      tests: [rubric.id],
      weight: rubric.weight,
    })),
    mutants: [],
    directory: dirname(path),
    sourcePaths: instance.sourcePaths,
  };
  return { ...task, driver: createPibenchDriver(task, instance) };
}
