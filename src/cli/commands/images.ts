import { type ConfigOverrides, loadConfig } from '../../runner/config/load-config.ts';
import { loadTasks } from '../../runner/plan/plan.ts';
import { createImageStore } from '../../sandbox/container/image-store.ts';
import { findEngine } from '../../sandbox/engines/find-engine.ts';
import { CONTAINER_INSTALLER_ENVIRONMENT } from '../../sandbox/package-installer.ts';
import { listEnvironments } from '../../suite/task.ts';
import { EXIT_CODES } from '../exit-codes.ts';
import { printLine } from '../output.ts';
import { createTerminalProgress } from '../terminal-progress.ts';

/** Pushes the selected tasks' images, and prints the index with which other machines pull them instead of building them. */
export async function executeImagesCommand(
  flags: ConfigOverrides & { push: string; agents?: boolean },
): Promise<number> {
  const config = loadConfig(flags);
  const environments = [
    ...loadTasks(config).flatMap(listEnvironments),
    ...(flags.agents ? [CONTAINER_INSTALLER_ENVIRONMENT] : []),
  ];
  using progress = createTerminalProgress();
  const imageStore = createImageStore(await findEngine(config.engine), config, progress.logMessage);
  const imageIndex = await imageStore.publishImages(environments, flags.push.toLowerCase());
  printLine(JSON.stringify(imageIndex, null, 2));
  return EXIT_CODES.ok;
}
