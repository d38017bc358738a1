// This test waits through the default backoff of the model client, which takes several seconds.
import { expect, test } from 'vitest';
import { InfrastructureError } from '../../../src/common/errors.ts';
import { createPassVerdict, formatResponse, startMockJudge } from '../../fixtures/judge.ts';

test('reports a persistent connection failure as an outage', async () => {
  const { evaluatePatch, server } = await startMockJudge(() => formatResponse(createPassVerdict()));
  server.on('connection', (socket) => socket.destroy());
  const evaluation = evaluatePatch();
  await expect(evaluation).rejects.toThrow('judge-model is unavailable');
  await expect(evaluation).rejects.toBeInstanceOf(InfrastructureError);
});
