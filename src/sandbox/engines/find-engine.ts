import { existsSync } from 'node:fs';
import which from 'which';
import { getErrorMessage, getErrorOwner, InputError } from '../../common/errors.ts';
import { connectCliEngine } from './cli-engine.ts';
import { type ContainerEngine, ENGINE_NAMES, type EngineName } from './engine.ts';
import { connectSocketEngine } from './socket-engine.ts';

async function connectEngine(engineName: EngineName): Promise<ContainerEngine> {
  if (await which(engineName, { nothrow: true })) return connectCliEngine(engineName);
  const socketPath = (process.env.DOCKER_HOST || 'unix:///var/run/docker.sock').replace('unix://', '');
  if (engineName === 'docker' && existsSync(socketPath)) return connectSocketEngine(socketPath);
  throw new InputError('not installed');
}

/**
 * Connects to the engine `requestedName` or, by default, to the first of Docker and Podman that responds.
 *
 * @throws InputError with the reason for each engine, if none is available.
 */
export async function findEngine(requestedName?: EngineName): Promise<ContainerEngine> {
  const failureLines: string[] = [];
  for (const engineName of requestedName ? [requestedName] : ENGINE_NAMES) {
    try {
      return await connectEngine(engineName);
    } catch (error) {
      if (getErrorOwner(error) === 'internal') throw error;
      // Even when it fails, `info` prints its JSON, which does not help the user.
      const reason = getErrorMessage(error)
        .split('\n')
        .findLast((line) => !line.includes('{"'));
      failureLines.push(`- ${engineName}: ${reason ?? 'it does not respond'}`);
    }
  }
  const advice = 'Start Docker or Podman, or pass --sandbox host to run on this machine, where no file is hidden.';
  throw new InputError(['No container engine is available.', ...failureLines, advice].join('\n'));
}
