// Measures complete trials of the bundled payment tasks in containers.
import { createDisposableDirectory } from '../src/common/filesystem.ts';
import { createBoundedFigure, type Figure } from './figure.ts';
import { measureRunSeconds, measureWarmMedian } from './timing.ts';

export async function measureFigures(): Promise<Figure[]> {
  await using directory = await createDisposableDirectory();
  const measureRun = (taskPattern: string, agent: string, expectedRpr?: number) =>
    measureRunSeconds(directory.path, ['--tasks', taskPattern, '--agent', agent], expectedRpr);
  const noopSeconds = await measureWarmMedian(() => measureRun('payments/qr/advanced', 'noop', 0));
  const referenceSeconds = await measureWarmMedian(() => measureRun('payments/qr/advanced', 'reference', 1));
  // This run builds every image, so that the next measurement excludes builds.
  await measureRun('payments/*/basic', 'noop');
  const allReferencesSeconds = await measureRun('payments/**', 'reference', 1);
  return [
    createBoundedFigure('A warm `noop` trial of `payments/qr/advanced`', noopSeconds, 4, 's'),
    createBoundedFigure('A warm `reference` trial of it', referenceSeconds, 4, 's'),
    createBoundedFigure('All 18 references, warm', allReferencesSeconds, 180, 's'),
  ];
}
