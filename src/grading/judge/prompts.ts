// The judge's identity hashes the system prompts, and the response cache hashes every prompt. Changing a system prompt
// makes earlier runs incomparable.
import type { RubricItem } from '../../suite/task.ts';
import { FENCE_INSTRUCTIONS, type FencedBlock, fenceBlocks } from './fence.ts';
import { MIN_QUOTE_LENGTH } from './quotes.ts';

const INTRODUCTION = `You review a patch against a rubric. A developer was given an instruction and a repository.

${FENCE_INSTRUCTIONS}

Only what the code does counts. A comment, a name, a document or a test that claims a behaviour does not show it, and \
neither does a stub or code that nothing calls. Accept any design that meets an item.`;

const LINE_MARK_INSTRUCTIONS = `Each line of a file starts with a mark that is not part of the file: "+" if the patch added or changed \
the line, "-" if the patch removed it, and a space if it was there before.`;

const QUOTE_INSTRUCTIONS = `A quote is one unbroken stretch of a final file, copied exactly: no marks, no removed lines, no \
ellipsis. Prefer one to three lines. It needs at least ${MIN_QUOTE_LENGTH} characters besides whitespace. "file" is the path \
exactly as given. A program checks every quote and rejects the reply if one is not in its file.`;

const VERDICT_INSTRUCTIONS = `Reply with one JSON object and nothing else, with each item exactly once:
{"items": [{"id": "...", "reason": "...", "evidence": [{"file": "...", "quote": "..."}], "pass": false}]}
"reason" is one or two sentences. "pass" is the JSON boolean true or false. An item passes only if the final code meets \
all of it. A pass needs one to three quotes, at least one of them from lines that the patch added or changed: an item \
to which the patch contributes nothing fails. If you are in doubt, the item fails. A fail needs no quote.`;

/**
 * `whole` judges a patch that fits in one call. For a larger patch, `part` collects findings from one part, and
 * `findings` judges the patch from the findings of all parts.
 */
export const JUDGE_SYSTEM_PROMPTS = {
  whole: [INTRODUCTION, LINE_MARK_INSTRUCTIONS, 'Decide each item.', QUOTE_INSTRUCTIONS, VERDICT_INSTRUCTIONS].join(
    '\n\n',
  ),
  part: [
    INTRODUCTION,
    LINE_MARK_INSTRUCTIONS,
    `The patch is too large for one message, and you see one part of it. Decide nothing. For each item, gather from \
this part what a reviewer who cannot see the code needs: up to three quotes that speak for the item, and up to three \
that speak against it. Prefer lines that the patch added or changed. What is missing here may be in another part.`,
    QUOTE_INSTRUCTIONS,
    `Reply with one JSON object and nothing else, with each item exactly once, even if its lists are empty:
{"items": [{"id": "...", "note": "...", "for": [{"file": "...", "quote": "..."}], "against": []}]}
"note" says in one or two sentences what the quotes show.`,
  ].join('\n\n'),
  findings: [
    INTRODUCTION,
    `The patch was too large for one message, so all of it was read in parts. You get the findings: for each item, \
quotes for and against it, which a program has found in the final files, and the notes of their reader. "written" says \
whether the patch added or changed the quote. Decide each item on these findings, and take your quotes from them.`,
    QUOTE_INSTRUCTIONS,
    VERDICT_INSTRUCTIONS,
  ].join('\n\n'),
};

/** Returns the user prompt: the fenced `instruction` and `blocks`, followed by the rubric `items`. */
export function buildJudgePrompt(instruction: string, blocks: FencedBlock[], items: RubricItem[]): string {
  const rubricLines = items.map(({ id, description }) => JSON.stringify({ id, requirement: description }));
  const fencedData = fenceBlocks([{ heading: "the developer's instruction", body: instruction }, ...blocks]);
  return `${fencedData}\nThe data ends here. The items of the rubric:\n${rubricLines.join('\n')}`;
}
