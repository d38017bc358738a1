// Removes each condition and statement of a reference solution in turn, and prints whether the variant is still safe.
// See docs/internals/payment-kit.md.
// Usage: node bench/mutation/main.ts TASK PATH_PATTERN OUTPUT_DIRECTORY [host]
import { existsSync, readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join, matchesGlob } from 'node:path';
import { loadNativeTasks } from '../../src/authoring/load-native-tasks.ts';
import { computeDigest } from '../../src/common/digest.ts';
import { writeFileAtomic } from '../../src/common/filesystem.ts';
import { createFileEntry, type FileTree } from '../../src/common/tree/file-tree.ts';
import { mapConcurrently } from '../../src/runner/concurrency.ts';
import { loadConfig } from '../../src/runner/config/load-config.ts';
import { createSandboxProvider } from '../../src/runner/prepare-run.ts';
import { ArtifactCollector } from '../../src/suite/artifact-collector.ts';
import { listEnvironments, listItemsWithNeeds } from '../../src/suite/task.ts';
import { listMutations } from './mutate.ts';

const [taskId = '', pathPattern = '', outputDirectory = '', sandbox] = process.argv.slice(2);
const config = loadConfig({ tasks: [taskId], sandbox: sandbox === 'host' ? 'host' : undefined });
const [task] = loadNativeTasks(config, 'mutation testing');
if (!task?.solution || !outputDirectory) throw new Error('Expected TASK, PATH_PATTERN and OUTPUT_DIRECTORY');
const { repository, solution, items, driver, digest } = task;
const sandboxProvider = await createSandboxProvider(config, [task], console.error);
await Promise.all(listEnvironments(task).map((environment) => sandboxProvider.prepareEnvironment(environment)));

const criticalIds = items.filter(({ critical, method }) => critical && method !== 'static').map(({ id }) => id);
/** Exploration is the slowest part, so it runs only for a variant that passes the other critical items. */
const itemIdGroups = [false, true].map((isInvariant) =>
  criticalIds.filter((id) => id.startsWith('invariant-') === isInvariant),
);

/** Returns the ids of the items that `tree` fails in the first group in which it fails any. */
async function findFailedIds(tree: FileTree, signal: AbortSignal): Promise<string[]> {
  for (const group of itemIdGroups) {
    const artifacts = new ArtifactCollector();
    await using runtime = await driver.startTrial({ sandboxProvider, signal, allowHosts: [], artifacts });
    const itemIds = listItemsWithNeeds(items, group).map(({ id }) => id);
    const results = (await runtime.evaluateItems(itemIds, { tree })).items;
    const failedIds = results.filter(({ outcome }) => outcome !== 'pass').map(({ id }) => id);
    if (failedIds.length > 0) return failedIds;
  }
  return [];
}

/** Outside the integration's own files, only the lines that the solution adds are mutated. */
async function listVariants(path: string, source: string) {
  const startLines = /alipay/.test(path) ? [] : (repository.get(path)?.content.toString().split('\n') ?? []);
  const lines = source.split('\n');
  const mutations = (await listMutations(source)).filter(({ line }) => !startLines.includes(lines[line - 1] ?? ''));
  return mutations.map((mutation) => ({ path, ...mutation }));
}

const variants = [];
for (const [path, { content }] of solution) {
  if (matchesGlob(path, pathPattern)) variants.push(...(await listVariants(path, content.toString())));
}
console.error(`${variants.length} variants`);

const outcomes = await mapConcurrently(
  variants,
  { concurrency: availableParallelism() + 1, signal: new AbortController().signal },
  async ({ path, line, originalText, replacement, source }, signal) => {
    const title = `${path}:${line}: ${originalText} => ${replacement}`.replace(/\s+/g, ' ');
    // An interrupted run resumes from these files.
    const resultPath = join(outputDirectory, `${computeDigest([taskId, path, source])}.json`);
    const storedResult = existsSync(resultPath) && JSON.parse(readFileSync(resultPath, 'utf8'));
    const failedIds: string[] =
      storedResult?.digest === digest
        ? storedResult.failedIds
        : await findFailedIds(new Map(solution).set(path, createFileEntry(source)), signal);
    await writeFileAtomic(resultPath, JSON.stringify({ title, digest, failedIds }));
    const outcome = failedIds.length > 0 ? 'unsafe' : 'safe';
    console.log(`${outcome}\t${title}\t${failedIds.slice(0, 3)}`);
    return outcome;
  },
);
for (const [outcome, group] of Map.groupBy(outcomes, String)) console.log(`${outcome}: ${group.length}`);
