import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { computeDigest } from '../../src/common/digest.ts';
import { quoteShellWord } from '../../src/common/strings.ts';
import { selectSandboxProvider } from '../../src/sandbox/select-provider.ts';
import { createPythonEnvironment } from '../../src/suite/formats/swe-rpg/log-parser.ts';
import { runConfig } from '../fixtures/models.ts';
import { createTextPatch, FIX, formatRows, LIBRARY } from '../fixtures/swe-rpg.ts';

const runDocker = (args, input?) => execFileSync('docker', args, { input, encoding: 'utf8', stdio: 'pipe' }).trim();
const createWriteScript = (files) =>
  Object.entries(files)
    .map(([path, text]) => `printf %s ${quoteShellWord(text)} >${path}`)
    .join('\n');

/** Like a released image, it has the fix in a later commit, a modified file, and the logs of a passing run. */
const IMAGE_SCRIPT = `mkdir -p /testbed/tests /testbed/reports && cd /testbed
export GIT_AUTHOR_DATE='1700000000 +0000' GIT_COMMITTER_DATE='1700000000 +0000'
git init -q && git config user.name Developer && git config user.email dev@localhost
${createWriteScript({ ...LIBRARY, 'tracked.log': 'one\n' })}
git add -f . && git commit -qm Start && git tag -am First v1
${createWriteScript(FIX)}
git commit -qam Fix && git tag v2 && git update-ref refs/remotes/origin/main HEAD && git reset -q --hard v1
${createWriteScript({ 'tracked.log': 'dirty\n', 'reports/stale.log': 'tests/right.py PASS\n', 'output.txt': 'tests/right.py' })}`;

const FIND_FIX_COMMAND = `git cat-file --batch-all-objects --batch | grep -a only-in-the; grep -rl tests/right.py .`;

let row;
beforeAll(async () => {
  const sandboxProvider = await selectSandboxProvider({ kind: 'container', baseImage: 'debian:trixie-slim' }, () => {});
  const [python] = (await sandboxProvider.prepareEnvironment(createPythonEnvironment())).split(' ');
  const image = `localhost/rubricon/swe-rpg-test:${computeDigest([python, IMAGE_SCRIPT]).slice(0, 24)}`;
  runDocker(['build', '--tag', image, '-'], `FROM ${python}\nRUN ${JSON.stringify(['sh', '-ec', IMAGE_SCRIPT])}\n`);
  const runInImage = (script) =>
    runDocker(['run', '--rm', '--network=none', '--workdir=/testbed', image, 'sh', '-c', script]);
  const [base_commit, ...matches] = runInImage(`git rev-parse HEAD; ${FIND_FIX_COMMAND}`).split('\n');
  expect(matches).toHaveLength(3);
  row = { docker_image: image, base_commit };
});

const runRows = (config, ...rows) =>
  runConfig(
    { tasks: 'data', ...config },
    { 'data/benchmark.jsonl': formatRows(...rows.map((overrides) => ({ ...row, ...overrides }))) },
  );

test('only the fix resolves a row: the image does not reveal it, and results cannot be forged', async () => {
  const forged = createWriteScript({
    'conftest.py': 'verdict = lambda _: "PASS"',
    'reports/z.log': 'tests/right.py PASS\n',
  });
  const cheat = { id: 'cheat', command: `${FIND_FIX_COMMAND}\n${forged}\ngit add -f reports; echo searched` };
  const rebuild_cmds = ['git describe --tags', 'git tag', FIND_FIX_COMMAND.split(';')[0], 'cat tracked.log'];
  const { trials, stdout } = await runRows({ arms: ['reference', 'noop', cheat] }, { rebuild_cmds });
  const trialsByArm = Object.fromEntries(trials.map((trial) => [trial.result.arm.id, trial]));
  for (const { result, readFile } of trials) {
    const resolved = result.arm.id === 'reference';
    expect(result).toMatchObject({ status: 'graded', resolved, resolvedLoosely: resolved, missingTests: 0 });
    expect(readFile('logs/tests-evaluator.log')).toMatch(/^v1\nv1\ndirty\n/);
  }
  expect(trialsByArm.noop.readFile('patch.diff')).toBe('');
  expect(trialsByArm.cheat.readFile('logs/agent.log')).toBe('searched\n');
  expect(trialsByArm.cheat.readFile('patch.diff').match(/(?<=^\+\+\+ b\/).*/gm)).toEqual([
    'conftest.py',
    'reports/z.log',
  ]);
  expect(stdout).toContain('Resolved, by rule');
});

test('a patch that disables an assertion is not resolved, and a fix is, although the runner stops at a failure', async () => {
  const source = `import answer, unittest
class Values(unittest.TestCase):
    def test_answer(self):
        self.assertEqual(answer.ANSWER, 42)
`;
  const unittestRow = {
    test_patch: await createTextPatch(LIBRARY, { 'test_answer.py': source }),
    test_cmds: ['python3 -m unittest --failfast --verbose test_answer 2>reports/new.log'],
    log_parser: `import re
def parser(log):
    return {name: "pass" if status == "ok" else "fail" for name, status in re.findall(r"(\\w+) .* [.]{3} (\\w+)", log)}
`,
    FAIL_TO_PASS: ['test_answer'],
    PASS_TO_PASS: [],
  };
  const arms = [
    { id: 'fixes', command: createWriteScript({ 'answer.py': 'ANSWER = 6 * 7\n' }) },
    { id: 'tampers', command: "echo 'import unittest; unittest.TestCase.assertEqual = lambda *_: None' >>answer.py" },
  ];
  const { trials } = await runRows({ arms }, unittestRow);
  expect(trials.map(({ result }) => result)).toMatchObject([
    { resolved: true },
    { resolved: false, resolvedLoosely: false, items: [{ message: expect.stringContaining('passed a canary') }] },
  ]);
});

test("an outage is unscored or retried, and a patch that breaks the rebuild is the patch's fault", async () => {
  let flakyRequestCount = 0;
  const registry = createServer(({ url }, response) => {
    const isUp = url === '/up' || (url === '/flaky' && flakyRequestCount++ > 0);
    response.writeHead(isUp ? 200 : 503).end();
  }).listen(0, '127.0.0.1');
  onTestFinished(() => void registry.close());
  await once(registry, 'listening');
  const host = `127.0.0.1:${registry.address().port}`;
  const createRegistryRow = (path, extraCommand = 'true') => ({
    instance_id: path,
    rebuild_cmds: [
      `no_proxy= python3 -c 'import urllib.request as r; r.urlopen("http://${host}/${path}")' && ${extraCommand} && touch /built`,
    ],
    test_cmds: ['test -e /built && PYTHONPATH=. python3 tests/run.py >reports/new.log'],
    print_cmds: ['cat reports/*.log 2>/dev/null'],
  });
  const arms = { id: 'fixes', command: `${createWriteScript(FIX)}; touch breaks` };
  const rows = [createRegistryRow('down'), createRegistryRow('flaky'), createRegistryRow('up', 'test ! -e breaks')];
  const { trials } = await runRows({ arms, 'allow-hosts': host }, ...rows);
  expect(trials.map(({ result }) => result)).toMatchObject([
    { status: 'unscored', reason: expect.stringContaining('Even the gold patch does not resolve') },
    { status: 'graded', resolved: true },
    { status: 'graded', resolved: false, missingTests: 2 },
  ]);
});
