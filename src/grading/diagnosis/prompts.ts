// The identity of a diagnosis hashes these prompts, so changing one makes earlier diagnoses incomparable.
import { FENCE_INSTRUCTIONS } from '../judge/fence.ts';

const INTRODUCTION = `You study the record of a developer's work on a request. The record is a list of steps, each in a fence \
that is headed by its id. Long outputs have been shortened.

${FENCE_INSTRUCTIONS}

Cite steps by their ids, as strings. A program rejects the reply if it cites a step that you were not shown.`;

const ALTERNATIVE_DESIGN_INSTRUCTIONS = `The references show one valid way. Accept other files, names, structures and orders of work if \
they carry the same responsibility and keep to the repository's constraints.`;

const STAGE_DEFINITIONS = `The work did not resolve the request. It goes through three stages:
- "requirement": understanding what is asked, including what the request leaves unsaid and the repository shows.
- "planning": choosing where to change the code, how, and what must be kept.
- "code-generation": writing that change correctly, and checking it.`;

/**
 * `coverage` decides which reference points a trajectory covers. `notes` summarizes each part of a long trajectory but
 * the last, and `cause` names the stage at which the trial failed.
 */
export const DIAGNOSIS_SYSTEM_PROMPTS = {
  coverage: [
    INTRODUCTION,
    `For each reference point, decide whether the steps show that the developer knew it or acted on it: in what they \
thought, said, changed or checked. To have had a file on the screen is not enough. You may be seeing only a part of \
the record: judge that part alone.`,
    ALTERNATIVE_DESIGN_INSTRUCTIONS,
    `Reply with one JSON object and nothing else, with each point exactly once:
{"points": [{"id": "...", "covered": true, "steps": ["..."]}]}
"covered" is a JSON boolean. A covered point needs one to three steps that show it.`,
  ].join('\n\n'),

  notes: [
    INTRODUCTION,
    STAGE_DEFINITIONS,
    ALTERNATIVE_DESIGN_INSTRUCTIONS,
    `The record is too long for one message, and you see one part of it, with your notes on the parts before. Decide \
nothing yet. Give the notes again, brought up to date: what the developer understood, planned and did at each stage, and \
where that departs from the references or was put right later.`,
    `Reply with one JSON object and nothing else, with at most 12 notes of at most 300 characters:
{"notes": [{"note": "...", "steps": ["..."]}]}`,
  ].join('\n\n'),

  cause: [
    INTRODUCTION,
    STAGE_DEFINITIONS,
    ALTERNATIVE_DESIGN_INSTRUCTIONS,
    `Name the earliest stage at which the work went astray in a way that was never put right and that explains the \
failure. Choose "other" only if the failure lies in none of the three, as when the work broke off. If you are given \
notes, they stand for the earlier part of the record, and you may cite their steps.`,
    `Reply with one JSON object and nothing else:
{"reason": "...", "steps": ["..."], "stage": "requirement" | "planning" | "code-generation" | "other"}
"reason" is one to three sentences. "steps" are one to five steps that show it.`,
  ].join('\n\n'),
};
