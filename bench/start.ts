// Measures how long the CLI takes to start, and to load and plan all bundled tasks.
import { createDisposableDirectory } from '../src/common/filesystem.ts';
import { runProgram } from '../src/common/subprocess.ts';
import { createBoundedFigure, type Figure } from './figure.ts';
import { CLI_PATH, measureSeconds, measureWarmMedian } from './timing.ts';

const SAMPLE_COUNT = 7;

export async function measureFigures(): Promise<Figure[]> {
  await using directory = await createDisposableDirectory();
  async function measureNodeMs(...args: string[]): Promise<number> {
    const runNode = () => runProgram(process.execPath, args, { cwd: directory.path });
    return 1000 * (await measureWarmMedian(() => measureSeconds(runNode), SAMPLE_COUNT));
  }
  const baseline = `${Math.round(await measureNodeMs('--eval', ''))} ms for Node alone`;
  const helpMs = await measureNodeMs(CLI_PATH, '--help');
  const planMs = await measureNodeMs(CLI_PATH, 'plan', '--agent', 'noop');
  return [
    { ...createBoundedFigure('`rubricon --help`', helpMs, 150, 'ms'), baseline },
    { ...createBoundedFigure('`plan` on all bundled tasks', planMs, 1000, 'ms'), baseline },
  ];
}
