// SWE-RPG's `benchmark.jsonl`. Each row is an issue task whose repository is in an image.
import { realpathSync } from 'node:fs';
import { dirname } from 'node:path';
import type { SandboxEnvironment } from '../../../sandbox/environment.ts';
import type { Task, TaskFormat } from '../../task.ts';
import { RESOLVED_ITEM } from '../issue-task.ts';
import { BARE_ENVIRONMENT } from '../native/build-task.ts';
import { readCompanionFiles, readRows, type SweRpgRow } from './dataset.ts';
import { computeSweRpgDigest } from './digest.ts';
import { createSweRpgDriver } from './driver.ts';
import { createBuildScript, REGISTRIES_SCRIPTS } from './image-scripts.ts';
import { listProtectedGlobs } from './protected-paths.ts';
import { TEST_TIMEOUT_SECONDS } from './run-tests.ts';

/**
 * The CPU and memory limits are those of the released evaluator. Rows do not state the size of their image, so each is
 * assumed to fill a hosted runner's disk.
 */
const RESOURCES = { cpus: 4, memory: 8192, processes: 8192, imageSizeMib: 8192, storage: 6144 };

export const sweRpgFormat: TaskFormat = {
  fileNamePattern: /^benchmark.*\.jsonl$/i,
  loadTasks(path) {
    const rows = readRows(path);
    const directory = dirname(path);
    const { getPinnedImage, readReferences, sourcePaths } = readCompanionFiles(directory);
    return rows.map((row) => ({
      ...createTask({ ...row, docker_image: getPinnedImage(row) }),
      references: readReferences(row),
      directory,
      sourcePaths: [path, ...sourcePaths].map((source) => realpathSync(source)),
    }));
  },
};

function createTask(row: SweRpgRow): Omit<Task, 'directory' | 'sourcePaths'> {
  const instruction = createInstruction(row);
  const protectedGlobs = listProtectedGlobs(row);
  const buildScript = createBuildScript(row);
  const environment: SandboxEnvironment = {
    ...BARE_ENVIRONMENT,
    ...RESOURCES,
    image: row.docker_image,
    external: { workspace: row.working_dir, buildScript },
  };
  // The agent gets no registry, since a registry serves the release that has the fix.
  const testEnvironment = { ...environment, registries: REGISTRIES_SCRIPTS[row.pl] };
  const id = `swe-rpg/${row.pl}/${row.instance_id}`;
  const items = [{ ...RESOLVED_ITEM, tests: [RESOLVED_ITEM.id] }];
  return {
    id,
    digest: computeSweRpgDigest({ row, instruction, protectedGlobs, buildScript }),
    instruction,
    repository: new Map(),
    environment,
    services: [],
    evaluators: [{ name: RESOLVED_ITEM.evaluator, environment: testEnvironment, timeout: TEST_TIMEOUT_SECONDS }],
    items,
    mutants: [],
    issue: { request: 'issue' },
    unsupportedReason: /\bparser\b/.test(row.log_parser)
      ? undefined
      : 'its log_parser is not Python that defines parser(log)',
    driver: createSweRpgDriver({ id, environment, items }, row, testEnvironment),
  };
}

/** Uses only the issues' titles and bodies, since the row's pull request and comments describe the fix. */
function createInstruction({ issues }: SweRpgRow): string {
  const texts = issues.map(({ issue_title, issue_body }) => `# ${issue_title}\n\n${issue_body ?? ''}`.trim());
  const request = `Change the repository in your working directory to resolve the following.\n\n${texts.join('\n\n---\n\n')}\n`;
  return request.replaceAll('\r\n', '\n');
}
