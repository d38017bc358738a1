import { cpSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { startProcess } from '../cli.ts';
import { createTempDirectory, PROJECT_ROOT } from '../directories.ts';
import { createRuntimeToken, REPOSITORY } from './mock-github.ts';
import { getNode24Path } from './run-step.ts';
import { copyActionFiles, MAJOR_TAG } from './workflow-files.ts';

/**
 * A mock of both Pages actions, with $MOCK_PAGES as their storage. The upload writes the site to `artifacts/NAME`,
 * and fails if that name exists. The deployment copies the named artifact to `site`.
 */
const MOCK_PAGES_ACTION = `name: Pages
inputs: { path: { default: '' }, name: { default: github-pages }, artifact_name: { default: github-pages } }
runs:
  using: composite
  steps:
    - shell: sh
      run: |
        mkdir -p "$MOCK_PAGES/artifacts" && cd "$MOCK_PAGES/artifacts"
        if [ -n "$SITE" ]; then mkdir "$UPLOAD" && cp -R "$SITE/." "$UPLOAD"; else cp -R "$DEPLOY/." ../site; fi
      env:
        SITE: \${{ inputs.path }}
        UPLOAD: \${{ inputs.name }}
        DEPLOY: \${{ inputs.artifact_name }}
`;

/** Runs a caller's workflow with act on this machine, where `OWNER/rubricon` at its major tag is this checkout. */
export async function runWorkflowWithAct(
  github,
  run,
  workflow,
  { secrets = {}, pagesDirectory = '', attempt = 1 } = {},
) {
  // The copy has no `node_modules`, like a fresh clone. act copies it for each use, so the tasks are only linked.
  const actionDirectory = copyActionFiles(`OWNER/rubricon@${MAJOR_TAG}`);
  for (const path of ['package.json', 'dist', 'data'])
    cpSync(join(PROJECT_ROOT, path), join(actionDirectory, path), { recursive: true });
  symlinkSync(join(PROJECT_ROOT, 'tasks'), join(actionDirectory, 'tasks'));
  const tempDirectory = createTempDirectory({
    'event.json': JSON.stringify(run.event),
    'pages/action.yml': MOCK_PAGES_ACTION,
    'work/caller.yml': workflow,
  });
  // GitHub resolves a nested workflow beside the one that calls it, but act resolves it in the caller's directory.
  cpSync(
    join(actionDirectory, '.github/workflows/benchmark.yml'),
    join(tempDirectory, 'work/.github/workflows/benchmark.yml'),
  );
  cpSync(join(run.repositoryDirectory, '.git'), join(tempDirectory, 'work/.git'), { recursive: true });

  const workflows = readdirSync(join(PROJECT_ROOT, '.github/workflows')).map((name) =>
    readFileSync(join(PROJECT_ROOT, '.github/workflows', name)),
  );
  const mockActions = [...new Set(workflows.join().match(/actions\/[\w-]+@\w+/g))].map(
    (action) =>
      `${action}=${action.includes('checkout') ? join(import.meta.dirname, 'checkout') : join(tempDirectory, 'pages')}`,
  );
  const variables = {
    ACTIONS_RESULTS_URL: github.url,
    ACTIONS_RUNTIME_TOKEN: createRuntimeToken(run.id),
    GITHUB_API_URL: github.url,
    GITHUB_REPOSITORY: REPOSITORY,
    GITHUB_RUN_ID: run.id,
    GITHUB_RUN_ATTEMPT: attempt,
    SHA_REF: run.sha,
    MOCK_CALLER: run.repositoryDirectory,
    MOCK_PAGES: pagesDirectory,
    XDG_CACHE_HOME: tempDirectory,
  };
  const repeatFlag = (flag, values) => values.flatMap((value) => [flag, value]);
  const formatAssignments = (object) => Object.entries(object).map((pair) => pair.join('='));
  const args = [
    ...[run.eventName, '--workflows', 'caller.yml', '--eventpath', join(tempDirectory, 'event.json')],
    ...['--platform', 'ubuntu-latest=-self-hosted', '--action-cache-path', join(tempDirectory, 'cache')],
    ...['--action-offline-mode', '--no-cache-server', '--no-skip-checkout', '--artifact-server-addr', '127.0.0.1'],
    ...repeatFlag('--local-repository', [`OWNER/rubricon@${MAJOR_TAG}=${actionDirectory}`, ...mockActions]),
    ...repeatFlag('--secret', formatAssignments({ GITHUB_TOKEN: 'mock-token', ...secrets })),
    ...repeatFlag('--env', formatAssignments(variables)),
  ];
  const env = {
    ACT_DISABLE_VERSION_CHECK: '1',
    XDG_CONFIG_HOME: tempDirectory,
    // act runs an action with the first `node` on the PATH.
    PATH: [dirname(getNode24Path()), process.env.PATH].join(delimiter),
  };
  const { code, stdout, stderr } = await startProcess('act', args, { cwd: join(tempDirectory, 'work'), env });
  return { code, log: stdout + stderr };
}
