import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, readFileSync, readlinkSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createTaskDirectory, SOLVE_COMMAND } from '../fixtures/answer-task.ts';
import { readAllFiles, readTrials, runCli, runTrials } from './cli.ts';
import { createTempDirectory } from './directories.ts';
import { countProcesses, createUniqueSleepCommand, POLL_OPTIONS } from './processes.ts';

/**
 * Defines the tests that every kind of sandbox must pass.
 *
 * @param flags The CLI flags that select the sandbox.
 * @param createEnv Returns additional environment variables of the CLI. It is called inside each test.
 */
export function defineSandboxContractTests(flags, createEnv = () => ({})) {
  const runAgentCommand = (task, command, extraFlags = [], extraEnv = {}) =>
    runTrials([...flags, '--tasks', task, '--agent-command', command, ...extraFlags], {
      env: { ...createEnv(), ...extraEnv },
    });

  test('the agent gets the instruction and one commit of history, and its work is graded', async () => {
    const { outcomes, readFile, result } = await runAgentCommand(
      createTaskDirectory(),
      `cat; git rev-list --all --count; git status --short; ${SOLVE_COMMAND}`,
    );
    expect(readFile('logs/agent.log')).toBe('Make the answer 42.\n1\n');
    expect(outcomes).toEqual({ exports: 'pass', serves: 'pass' });
    expect(result).toMatchObject({ format: 1, status: 'graded', resolved: true, ending: 'finished', trial: 1 });
  });

  test('committed, binary, renamed, deleted, executable and linked files all reach the patch', async () => {
    const task = createTaskDirectory();
    const { directory: trialDirectory, readFile } = await runAgentCommand(
      task,
      `echo committed >committed.txt; echo forced >forced.log; git add -f .; git mv notes.txt 'renamed 笔记.txt'
       git commit -qm work; rm old.txt; printf '\\000\\001\\377' >binary.bin; echo ignored >ignored.log
       echo true >tool.sh; chmod +x tool.sh; ln -s /etc/passwd link; mkfifo pipe; echo odd >'a"b\\c
d'; mkdir nested; cd nested; git init -q; echo inner >inner.txt`,
    );
    const patchedDirectory = createTempDirectory();
    cpSync(join(task, 'app'), patchedDirectory, { recursive: true });
    execFileSync('git', ['apply', join(trialDirectory, 'patch.diff')], { cwd: patchedDirectory });
    const readPatchedFile = (path) => readFileSync(join(patchedDirectory, path), 'latin1');
    expect(readPatchedFile('committed.txt')).toBe('committed\n');
    expect(readPatchedFile('forced.log')).toBe('forced\n');
    expect(readPatchedFile('binary.bin')).toBe('\x00\x01\xff');
    expect(readPatchedFile('renamed 笔记.txt')).toBe('one\ntwo\nthree\nfour\n');
    expect(readPatchedFile('nested/inner.txt')).toBe('inner\n');
    expect(readPatchedFile('a"b\\c\nd')).toBe('odd\n');
    expect(statSync(join(patchedDirectory, 'tool.sh')).mode & 0o100).toBeTruthy();
    expect(readlinkSync(join(patchedDirectory, 'link'))).toBe('/etc/passwd');
    expect(
      ['notes.txt', 'old.txt', 'ignored.log', 'pipe'].filter((path) => existsSync(join(patchedDirectory, path))),
    ).toEqual([]);
    expect(readFile('patch.diff')).toContain('rename from notes.txt');
  });

  test("the workspace's .git does not influence the patch", async () => {
    const { readFile, outcomes } = await runAgentCommand(
      createTaskDirectory(),
      `${SOLVE_COMMAND}; git update-index --assume-unchanged answer.js; echo new >new.txt; echo new.txt >.git/info-exclude
       git config core.excludesFile .git/info-exclude; git config filter.x.clean 'echo filtered'
       echo '* filter=x -diff export-ignore' >.gitattributes; echo junk >.git/HEAD
       printf '%s\\n' '[z-a' 'a\\' '[\\]' '(\\\\(' >>.gitignore; mkdir .gitmodules; ln -s x .gitmodules/link`,
    );
    expect(readFile('patch.diff')).toContain('+module.exports = 42;');
    expect(readFile('patch.diff')).toContain('+new\n');
    expect(outcomes.serves).toBe('pass');
  });

  test('a forged result, report or test does not affect the score', async () => {
    const { outcomes, result, trials } = await runAgentCommand(
      createTaskDirectory(),
      `mkdir -p test logs; for directory in . test logs "$HOME" "\${TMPDIR:-/tmp}"; do
         echo '{"format":1,"status":"graded","items":[{"id":"serves","method":"integration","outcome":"pass"}]}' |
           tee "$directory/result.json" >"$directory/report.json"
         echo '<testsuites><testcase name="exports"/><testcase name="serves"/></testsuites>' >"$directory/report.xml"
       done
       echo "require('node:test')('exports', () => {})" | tee test/answer.js >test/other.js; echo '429 rate limit'; exit 75`,
    );
    expect(outcomes).toEqual({ exports: 'fail', serves: 'fail' });
    expect(result).toMatchObject({ status: 'graded', resolved: false, ending: 'failed' });
    expect(trials).toHaveLength(1);
  });

  test.each([
    ['kills the test runner', "process.kill(process.ppid, 'SIGKILL')", 'error'],
    ['replaces the file', 'fs.rmSync(report)', 'fail'],
  ])('code that %s to forge its report while it is being tested does not pass', async (_, statement, outcome) => {
    const testCasesXml = '<testcase name="exports"/><testcase name="serves"/><testcase name="x"><failure/></testcase>';
    const { outcomes } = await runAgentCommand(
      createTaskDirectory(),
      `cat >answer.js <<'END'
const [fs, report] = [require('fs'), process.env.RUBRICON_REPORT];
if (report) {
  ${statement};
  fs.writeFileSync(report, '<testsuites>${testCasesXml}</testsuites>');
}
END`,
    );
    expect(outcomes).toEqual({ exports: outcome, serves: 'fail' });
  });

  test("a timeout kills every process, and the agent's changes are graded", async () => {
    const sleepCommand = createUniqueSleepCommand();
    const daemonCommand = process.platform === 'linux' ? `(env -i setsid ${sleepCommand} &); ` : '';
    const pendingRun = runAgentCommand(
      createTaskDirectory(),
      `${SOLVE_COMMAND}; trap '' TERM; ${daemonCommand}nohup ${sleepCommand} & ${sleepCommand}`,
      ['--timeout', '4'],
    );
    await expect.poll(() => countProcesses(sleepCommand), POLL_OPTIONS).toBe(daemonCommand ? 3 : 2);
    const { result, code } = await pendingRun;
    expect(countProcesses(sleepCommand)).toBe(0);
    expect(result).toMatchObject({ status: 'graded', ending: 'timeout', resolved: true });
    expect(code).toBe(0);
  });

  test.each(['SIGINT', 'SIGKILL'])(
    '%s to the harness leaves no process and no partially written trial',
    async (signal) => {
      const [sleepCommand, outputDirectory] = [createUniqueSleepCommand(), createTempDirectory()];
      const args = [
        '--tasks',
        createTaskDirectory(),
        '--agent',
        'noop',
        '--agent-command',
        sleepCommand,
        '--concurrency',
        '1',
      ];
      const pendingRun = runCli(['run', ...flags, ...args, '--out', outputDirectory], { env: createEnv() });
      await expect.poll(() => countProcesses(sleepCommand), POLL_OPTIONS).toBe(1);
      // The first trial is graded while the agent of the second is running.
      await expect.poll(() => readTrials(outputDirectory), POLL_OPTIONS).toHaveLength(1);
      pendingRun.child.kill(signal);
      expect((await pendingRun).code).toBe(signal === 'SIGINT' ? 130 : null);
      await expect.poll(() => countProcesses(sleepCommand), POLL_OPTIONS).toBe(0);
      expect(readTrials(outputDirectory).map(({ result }) => result.arm.id)).toEqual(['noop']);
      expect((await runCli(['report', outputDirectory])).stdout).toContain('1 absent');
    },
  );

  test("the harness's environment is not inherited, and its secrets are redacted from the artifacts", async () => {
    const secret = 'sk-test-4f9a81c2d7e6b305';
    const { outputDirectory, readFile } = await runAgentCommand(
      createTaskDirectory(),
      `env; echo ${secret} | tee plain.txt; printf 'x${secret}' | base64; printf '\\000${secret}' >binary.bin`,
      [],
      { SOME_API_KEY: secret, ORDINARY: 'ordinary-value' },
    );
    expect(readFile('logs/agent.log')).not.toMatch(/SOME_API_KEY|ordinary-value/);
    expect(readFile('logs/agent.log')).not.toContain(Buffer.from(`x${secret}`).toString('base64'));
    expect(readFile('patch.diff')).toContain('+[secret]');
    expect(readFile('patch.diff')).toContain(`literal ${'\0[secret]'.length}\n`);
    expect(readAllFiles(outputDirectory)).not.toContain(secret);
  });

  test('an agent that removes its workspace or floods its log is graded', async () => {
    const { result, readFile } = await runAgentCommand(
      createTaskDirectory(),
      'yes flood | head -c 30000000; echo last; rm -rf ./* .git .gitignore',
    );
    expect(result).toMatchObject({ status: 'graded', resolved: false });
    expect(result.items[1].message).toContain('The application exited with 1');
    expect(readFile('logs/agent.log').length).toBeLessThan(9 << 20);
    expect(readFile('logs/agent.log')).toMatch(/the middle is left out.*last\n$/s);
  });

  test('dependencies are installed once, and again only for a patch that changes a manifest', async () => {
    const task = createTaskDirectory(
      {
        environment: {
          build: 'image',
          manifests: 'deps.txt',
          installs: 'deps',
          setup:
            '! grep -q missing deps.txt && mkdir -p deps && cp deps.txt deps/answer && echo $$ $(date) >>deps/runs',
        },
      },
      {
        'app/deps.txt': '0',
        'app/answer.js': "module.exports = Number(require('fs').readFileSync(__dirname + '/deps/answer'));",
      },
    );
    const cacheEnv = { XDG_CACHE_HOME: createTempDirectory() };
    const tamperingRun = await runAgentCommand(
      task,
      'cat deps/runs; echo 42 | tee deps/answer >>deps/runs',
      [],
      cacheEnv,
    );
    expect(tamperingRun.outcomes.serves).toBe('fail');
    expect(tamperingRun.readFile('patch.diff')).toBe('');

    const manifestChangeRun = await runAgentCommand(task, 'cat deps/runs; echo 42 >deps.txt', [], cacheEnv);
    expect(manifestChangeRun.stderr).not.toMatch(/Installing|Building/);
    expect(manifestChangeRun.readFile('logs/agent.log')).toBe(tamperingRun.readFile('logs/agent.log'));
    expect(manifestChangeRun.outcomes).toEqual({ exports: 'pass', serves: 'pass' });

    const brokenManifestRun = await runAgentCommand(task, `${SOLVE_COMMAND}; echo missing >deps.txt`, [], cacheEnv);
    expect(brokenManifestRun.result.status).toBe('graded');
    expect(brokenManifestRun.outcomes).toEqual({ exports: 'error', serves: 'fail' });
  });

  test('the agent can act as the buyer on its own simulator, and the graded application cannot', async () => {
    const revealingSource =
      "module.exports = Object.keys(process.env).filter((name) => /CONTROL/.test(name)) + ':' + process.env.ALIPAY_APP_ID";
    const { readFile, result } = await runAgentCommand(
      createTaskDirectory({ services: 'alipay' }),
      `node -e "fetch(process.env.ALIPAY_CONTROLS).then((response) => response.text()).then(console.log)"
       echo "id=$ALIPAY_APP_ID"; echo "${revealingSource}" >answer.js`,
    );
    const [, agentAppId] = /id=(\d+)/.exec(readFile('logs/agent.log'));
    expect(readFile('logs/agent.log')).toContain('/buyer/');
    expect(result.items[1].message).toMatch(/^:\d+$/);
    expect(result.items[1].message).not.toContain(agentAppId);
  });
}
