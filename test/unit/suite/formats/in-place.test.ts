import { expect, test } from 'vitest';
import { InfrastructureError } from '../../../../src/common/errors.ts';
import { createFileEntry } from '../../../../src/common/tree/file-tree.ts';
import { SandboxStateError } from '../../../../src/sandbox/errors.ts';
import { catchAgentFailure } from '../../../../src/suite/formats/in-place/agent-failure.ts';
import { isValidClaim } from '../../../../src/suite/formats/in-place/registries.ts';
import { findInterpreters } from '../../../../src/suite/formats/in-place/startup.ts';
import { analyzeVerifierText, isRequestedByInstruction } from '../../../../src/suite/formats/in-place/verifier-text.ts';

test("only a failure on the sandbox's state is the agent's", async () => {
  const catchError = (error) => catchAgentFailure(Promise.reject(error), () => 'agent');
  expect(await catchError(new SandboxStateError('ENOTDIR'))).toBe('agent');
  for (const error of [new TypeError('defect'), new InfrastructureError('outage')])
    await expect(catchError(error)).rejects.toBe(error);
});

test.each([
  ['#!/bin/sh -e\n', ['/bin/sh']],
  ['#! /usr/bin/env -S A=1 uv run\n', ['/usr/bin/env', 'uv']],
  ['echo\n#!/bin/sh\n', ['bash']],
  ['\x7FELF', []],
])('the script %j needs %j', (script, commands) => {
  expect(findInterpreters('test.sh', createFileEntry(script)).map(({ command }) => command)).toEqual(commands);
});

test("analyzing a verifier's text finds its commands, packages and directories", () => {
  const script = `# sort first
export PATH="$HOME/tools:/opt/bin:$PATH"
apt-get install -y curl \\
  jq && pip install /app/tool
if ! /usr/bin/cmp a sed; then count=$(wc -l); fi
subprocess.run(["diff", "less"])`;
  const { commands, installedNames, directories, programs } = analyzeVerifierText(
    new Map([['test.sh', createFileEntry(script)]]),
  );
  const names = ['sort', 'cmp', 'sed', 'count', 'wc', 'diff', 'less'];
  expect(names.filter((name) => commands.has(name))).toEqual(['cmp', 'wc', 'diff']);
  expect([...installedNames]).toEqual(['curl', 'jq']);
  expect({ directories, programs }).toEqual({ directories: ['~/tools', '/opt/bin'], programs: ['/usr/bin/cmp'] });
});

test.each([
  ['Count the lines with grep.', '/usr/bin/grep', false],
  ['Build the latest `grep` from source.', '/usr/bin/grep', true],
  ['Repair /usr/bin/grep.', '/usr/bin/grep', true],
  ['Make pytest pass.', '/usr/local/bin/pytest', false],
  ['The report command is slow.', '/usr/local/bin/report', true],
  ['The reporter is slow.', '/usr/local/bin/report', false],
])('whether %j requests a change to %s: %s', (instruction, path, expected) => {
  expect(isRequestedByInstruction(instruction, { path, name: path.split('/').at(-1) })).toBe(expected);
});

test.each([
  ['apt', 'libc6:amd64=2.41-12+deb13u1', './own.deb=1'],
  ['pip', 'pytest==8.4.1', 'pytest @ https://example.test/own.whl==1'],
  ['npm', '@scope/tool@1.2.3-rc.1', 'tool@github:own/tool'],
])('a claim for %s names a registry package, and no other source', (manager, valid, invalid) => {
  expect([valid, invalid].map((specifier) => isValidClaim({ manager, specifier }))).toEqual([true, false]);
});
