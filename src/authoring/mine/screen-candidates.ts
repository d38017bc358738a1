// The steps of the funnel that run no tests.

import { memoizeByKey } from '../../common/collections.ts';
import { runGit } from '../../common/git/commands.ts';
import { createCommitReader } from '../../common/git/commit-reader.ts';
import { listRestoredGlobs } from '../../suite/formats/native/issue.ts';
import { createInfrastructureMatcher } from '../../suite/test-infrastructure.ts';
import type { CandidateRejection } from './funnel.ts';
import { type Candidate, listCandidatePaths, readCommitMessages } from './git-history.ts';
import type { Recipe } from './recipe.ts';

type ChangeKind = 'fix' | 'feature';

/** A candidate that has passed the steps in this file. */
export interface ScreenedCandidate extends Candidate {
  kind: ChangeKind;
  /** The instruction of the task. */
  request: string;
}

const DOCUMENTATION_PATH_PATTERN =
  /\.(md|mdx|rst|txt|adoc)$|(^|\/)(docs?|\.github|\.changeset|src\/changes)\/|^(changes|changelog|news|authors)[^/]*($|\/)/i;

const PREFIX_PATTERNS = { fix: /^\W*(bug|hot)?fix(es|ed)?\b/i, feature: /^\W*feat(ure)?\b/i };
const LABEL_PATTERNS = { fix: /\b(bug|defect|regression)\b/i, feature: /\b(feature|enhancement)\b/i };
const MAINTENANCE_TITLE_PATTERN =
  /^\W*(docs?|chore|refactor|revert|style|ci|build|perf|tests?|bump|release|deps)\b|\btypos?\b/i;
const KEYWORD_PATTERNS = {
  fix: /\b(fix(e[sd])?|bug|correct|prevent|avoid|handle|crash|broken|wrong|incorrect|raise|throws?|reject|don't|do not|ensure|preserve)\b/i,
  feature: /\b(add(s|ed)?|support|implement|allow|introduce|new|accept|enable|expose)\b/i,
};

/** Classifies a change by the conventional prefix of its `title`, then by its `labels`, then by keywords in the title. */
export function classifyChange({ title, labels }: Pick<Candidate, 'title' | 'labels'>): ChangeKind | undefined {
  const findKind = (patterns: Record<ChangeKind, RegExp>, text: string) =>
    (['fix', 'feature'] as const).find((kind) => patterns[kind].test(text));
  if (MAINTENANCE_TITLE_PATTERN.test(title)) return undefined;
  return (
    findKind(PREFIX_PATTERNS, title) ?? findKind(LABEL_PATTERNS, labels.join(' ')) ?? findKind(KEYWORD_PATTERNS, title)
  );
}

/**
 * Creates a screener, which rejects a candidate or returns it with its kind and its request.
 *
 * @param since Older candidates are rejected.
 */
export function createCandidateScreener(repositoryDirectory: string, { runner, environment }: Recipe, since: Date) {
  // The layout of HEAD is accurate enough to filter by. Reading each candidate's own commits would be too slow.
  const loadMatchers = memoizeByKey(async (revision: string) => {
    const commit = await runGit(['rev-parse', revision], { cwd: repositoryDirectory });
    const trees = { repository: createCommitReader()(repositoryDirectory, commit) };
    return {
      isTest: createInfrastructureMatcher(runner.tests, trees),
      isRestored: createInfrastructureMatcher(listRestoredGlobs(runner, environment.manifests), trees),
    };
  });
  return async (candidate: Candidate): Promise<ScreenedCandidate | CandidateRejection> => {
    if (candidate.date < since) return { at: 'recent', reason: `is from before ${since.toISOString().slice(0, 10)}` };
    const paths = await listCandidatePaths(repositoryDirectory, candidate);
    if (!paths) return { at: 'tested', reason: 'its commits are not in this clone' };
    const { isTest, isRestored } = await loadMatchers('HEAD');
    if (!paths.some(isTest)) return { at: 'tested', reason: 'changes no test' };
    if (paths.every((path) => isRestored(path) || DOCUMENTATION_PATH_PATTERN.test(path))) {
      return { at: 'tested', reason: 'changes no code' };
    }
    const kind = classifyChange(candidate);
    if (!kind) return { at: 'kind', reason: 'its title and labels speak of neither' };
    const issueText = candidate.issues.map(({ title, body }) => `# ${title}\n\n${body}`).join('\n\n---\n\n');
    const request = issueText || (await readCommitMessages(repositoryDirectory, candidate));
    return { ...candidate, kind, request };
  };
}
