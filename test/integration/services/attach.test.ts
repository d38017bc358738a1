import { expect, test } from 'vitest';
import { CALL_GATEWAY_COMMAND, createGatewayTask } from '../../fixtures/gateway-task.ts';
import { runTrials } from '../../support/cli.ts';

test('on the host, each gateway has its own high port of 127.0.0.1', async () => {
  const flags = ['--sandbox', 'host', '--tasks', createGatewayTask(), '--agent-command', CALL_GATEWAY_COMMAND];
  const { readFile } = await runTrials(flags);
  const urlPattern = /^http:\/\/127\.0\.0\.1:\d{5}\/gateway\.do/;
  expect(readFile('logs/agent.log').split(' ').slice(0, 2)).toEqual([expect.stringMatching(urlPattern), '200']);
  expect(JSON.parse(readFile('logs/checks-evaluator.log'))).toEqual(
    Array(2).fill({ url: expect.stringMatching(urlPattern), callCount: 2 }),
  );
});
