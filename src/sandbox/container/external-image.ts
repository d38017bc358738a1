import { quoteShellWord } from '../../common/strings.ts';
import type { ImageInfo } from '../engines/engine.ts';
import type { ExternalImageOptions } from '../environment.ts';
import { Sandbox } from '../sandbox.ts';
import type { SupervisorConnection } from '../supervisor-connection.ts';
import { CONTAINER_DIRECTORIES } from './dockerfiles.ts';

/**
 * Creates the sandbox of a container whose image is used as its author built it, and starts the image's entry point in
 * the background. The image's user, working directory and home directory apply unless `options` overrides them.
 *
 * @param destroy Removes the container. After an exception, the caller must call it.
 * @throws InputError if the image lacks the user, or the workspace cannot be created in it.
 */
export async function createExternalImageSandbox(
  connection: SupervisorConnection,
  options: ExternalImageOptions,
  { Config: imageConfig = {} }: ImageInfo,
  destroy: () => Promise<void>,
): Promise<Sandbox> {
  const imageUser = imageConfig.User || '0';
  const defaultUser = options.user ?? imageUser;
  const { workspace, home: accountHome } = await connection.call('prepareWorkspace', {
    user: defaultUser,
    workspace: options.workspace ?? (imageConfig.WorkingDir || '/'),
  });
  const imageHome = imageConfig.Env?.find((line) => line.startsWith('HOME='))?.slice('HOME='.length);
  const sandbox = new Sandbox(connection, {
    directories: { ...CONTAINER_DIRECTORIES, workspace, home: options.env?.HOME ?? imageHome ?? accountHome },
    defaultUser,
    imageUser,
    env: options.env,
    keepsBackgroundProcesses: true,
    destroy,
  });
  if (imageConfig.Entrypoint?.length) {
    const words = [...imageConfig.Entrypoint, 'sh', '-c', 'sleep infinity'];
    await sandbox.spawn({ script: words.map(quoteShellWord).join(' '), user: imageUser, detach: true });
  }
  return sandbox;
}
