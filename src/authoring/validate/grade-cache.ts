import { existsSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { computeDigest } from '../../common/digest.ts';
import { writeFileAtomic } from '../../common/filesystem.ts';
import { readJsonFile } from '../../common/input/json-file.ts';
import { type ItemResult, itemResultSchema } from '../../results/schema.ts';
import type { NativeTask } from '../../suite/task.ts';
import { getCaseTitle, type ValidationCase } from './validation-cases.ts';

const GRADE_FILE = 'grade.json';

const gradeSchema = z.object({ key: z.string(), items: z.array(itemResultSchema) });

interface CachedGrade {
  /** The stored results, if they were graded from the same inputs and had no validation error. */
  cachedResults?: ItemResult[];
  /**
   * Replaces the stored grade and its logs.
   *
   * @param artifacts The text of each log, by relative path.
   */
  replace(results: ItemResult[], artifacts: Record<string, string>): Promise<void>;
}

/**
 * Opens the directory below `outputDirectory` that stores the grade of `validationCase`.
 *
 * @throws {InputError} If the stored grade is corrupt.
 */
export function openCachedGrade(
  outputDirectory: string,
  sandboxKind: string,
  task: NativeTask,
  validationCase: ValidationCase,
): CachedGrade {
  const directory = join(outputDirectory, task.id, getCaseTitle(validationCase).replace(' ', '-'));
  const gradePath = join(directory, GRADE_FILE);
  const cacheKey = computeGradeCacheKey(sandboxKind, task, validationCase);
  const storedGrade = existsSync(gradePath) ? readJsonFile(gradePath, gradeSchema) : undefined;
  const isReusable =
    storedGrade?.key === cacheKey && validationCase.findValidationErrors(storedGrade.items).length === 0;
  return {
    cachedResults: isReusable ? storedGrade.items : undefined,
    async replace(results, artifacts) {
      for (const name of [GRADE_FILE, 'logs', 'services']) {
        await rm(join(directory, name), { recursive: true, force: true });
      }
      const gradeText = `${JSON.stringify({ key: cacheKey, items: results }, null, 2)}\n`;
      for (const [path, text] of Object.entries({ ...artifacts, [GRADE_FILE]: gradeText })) {
        await writeFileAtomic(join(directory, path), text);
      }
    },
  };
}

function computeGradeCacheKey(sandboxKind: string, task: NativeTask, { tree, items }: ValidationCase): string {
  const { environment, services, application, evaluators } = task;
  const gradedItems = items.map(({ description: _, ...item }) => item);
  // In an issue task the solution also determines which paths are source code.
  const solution = task.issue && task.solution;
  return computeDigest([sandboxKind, environment, services, application, evaluators, tree, gradedItems, solution]);
}
