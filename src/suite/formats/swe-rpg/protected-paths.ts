// The paths that are restored before grading, since a patch could forge test results by changing them.

import { type FileTree, listChangedPaths } from '../../../common/tree/file-tree.ts';
import { createPathMatcher } from '../../../common/tree/glob.ts';
import { createInfrastructureMatcher } from '../../test-infrastructure.ts';
import type { SweRpgRow } from './dataset.ts';

/**
 * Globs of the tests, runner hooks, manifests and build scripts. They are part of every row's digest, in this order, so
 * they are not read from the bundled recipes: editing a recipe must not make SWE-RPG baselines incomparable.
 */
const PROTECTED_GLOBS_BY_LANGUAGE: Record<SweRpgRow['pl'], string[]> = {
  python: [
    '**/test',
    '**/tests',
    '**/testing',
    '**/test_*.py',
    '**/*_test.py',
    '**/conftest.py',
    '**/{pytest,.pytest,tox}.{ini,toml}',
    '**/{pyproject.toml,setup.cfg}',
    '**/{sitecustomize,usercustomize,pytest,pytest_*}.py',
    '**/{pytest,_pytest,pytest_*,pluggy,__pycache__}',
    '**/*.{pth,pyc,egg-info,dist-info}',
    'pyproject.toml',
    'setup.cfg',
    '*requirements*.txt',
    'requirements/*.txt',
    'setup.py',
  ],
  java: [
    '**/src/test',
    '**/{target,.mvn}',
    '**/junit-platform.properties',
    '**/META-INF/services/{org.junit,org.testng,org.apache.maven,javax.annotation}.*',
    '**/{junit,org/opentest4j,org/assertj,org/hamcrest,org/testng}',
    '**/pom.xml',
    '.mvn',
    '**/{.gradle,build/classes,build/resources,build/test-results}',
    '**/META-INF/services/{org.junit,org.testng,javax.annotation}.*',
    '**/*.gradle',
    '**/*.gradle.kts',
    '**/gradle.properties',
    'gradle',
    'gradlew',
    'buildSrc',
    'mvnw',
  ],
};

/** Matches the protected globs that select tests, as opposed to hooks and manifests. */
const TEST_GLOB = /^\*\*\/(src\/|\*_)?test/;

/** Globs of the logs and reports in the repository that the row's print commands name. */
export function listPrintedFileGlobs({ print_cmds, working_dir }: SweRpgRow): string[] {
  const words = print_cmds.join(' ').match(/[\w./*-]+\.(log|xml|jsonl?|txt|out)\b/g) ?? [];
  const paths = words.map((word) => word.replace(`${working_dir}/`, '').replace(/^(\.\/)+/, ''));
  // A glob such as `*.xml` is too broad to identify the reports.
  return paths.filter((path) => /^(?!\/|.*\.\.).*\w.*\.\w+$/.test(path)).map((path) => `**/${path}`);
}

export function listProtectedGlobs(row: SweRpgRow): string[] {
  return [...new Set([...PROTECTED_GLOBS_BY_LANGUAGE[row.pl], ...listPrintedFileGlobs(row)])];
}

/**
 * Returns `protectedGlobs`, adjusted so that restoring them reverts no part of the gold patch. Among the tests, only
 * the files that the gold patch changes are excluded, so that the others still cannot be weakened. Any other glob that
 * matches such a file, such as that of `pom.xml`, is removed.
 */
export function listRestoredGlobs(protectedGlobs: string[], repository: FileTree, solution: FileTree): string[] {
  const isInfrastructure = createInfrastructureMatcher(protectedGlobs, { repository, solution });
  const goldPaths = listChangedPaths(repository, solution).filter(isInfrastructure);
  const remainingGlobs = protectedGlobs.filter(
    (glob) => TEST_GLOB.test(glob) || !goldPaths.some(createPathMatcher([glob])),
  );
  return [...remainingGlobs, ...goldPaths.map((path) => `!${path}`)];
}
