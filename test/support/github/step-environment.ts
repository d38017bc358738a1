import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createRuntimeToken, REPOSITORY } from './mock-github.ts';

/** Writes a step's files to `tempDirectory`, and returns the environment variables that a runner would set. */
export function prepareStepEnvironment(github, run, tempDirectory, inputs = {}, attempt = 1) {
  const files = { event: JSON.stringify(run.event), output: '', summary: '' };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(tempDirectory, name), text);
  const inputVariables = Object.entries({ token: 'token', ...inputs }).map(([name, value]) => [
    `INPUT_${name.toUpperCase()}`,
    value,
  ]);
  return {
    ...Object.fromEntries(inputVariables),
    ACTIONS_CACHE_SERVICE_V2: 'true',
    ACTIONS_RESULTS_URL: github.url,
    ACTIONS_RUNTIME_TOKEN: createRuntimeToken(run.id),
    GITHUB_ACTOR: run.actor ?? 'someone',
    GITHUB_API_URL: github.url,
    GITHUB_SERVER_URL: 'https://github.com',
    GITHUB_EVENT_NAME: run.eventName,
    GITHUB_EVENT_PATH: join(tempDirectory, 'event'),
    GITHUB_OUTPUT: join(tempDirectory, 'output'),
    GITHUB_STEP_SUMMARY: join(tempDirectory, 'summary'),
    GITHUB_REPOSITORY: REPOSITORY,
    GITHUB_RUN_ID: String(run.id),
    GITHUB_RUN_ATTEMPT: String(attempt),
    GITHUB_SHA: run.sha,
    RUNNER_TEMP: run.runnerTemp ?? tempDirectory,
    XDG_CACHE_HOME: tempDirectory,
  };
}
