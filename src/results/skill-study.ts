// The effect of a skill, as in section 4.3 and Tables 2 and 3 of the Alipay-PIBench paper. A "pair" is two arms that
// differ only in the skill, and a "cell" is one pair on one task. These types are part of the JSON report.
import { computeMean, EPSILON } from './statistics.ts';
import type { ArmSummary, TaskSummary } from './summary-types.ts';

/** One cell: the RPR of a pair's two arms on a task on which both have graded trials. */
export interface SkillTaskComparison {
  /** The id of the pair's arm that has the skill. */
  arm: string;
  task: string;
  product: string | null;
  scenario: string | null;
  without: number;
  with: number;
  delta: number;
  /** Output tokens per unit of RPR. Null unless both arms have known tokens and an RPR above 0. */
  tokensPerRpr: { without: number; with: number } | null;
  skillOpened: number | null;
}

/** Means over cells with equal weights. A mean is null if no cell has a value for it. */
export interface SkillEffect {
  cellCount: number;
  without: number | null;
  with: number | null;
  delta: number | null;
  /** `better`, `worse` and `same` count the cells by the sign of their `delta`. */
  better: number;
  worse: number;
  same: number;
  /** The number of cells that have token figures. */
  tokenCellCount: number;
  tokensPerRpr: { without: number | null; with: number | null };
  /** The mean of the cells' ratios, as in the paper's text. Its Table 3 reports the ratio of the means instead. */
  tokenRatio: number | null;
  skillOpened: number | null;
}

interface SkillEffectByScenario extends SkillEffect {
  byScenario: (SkillEffect & { scenario: string })[];
}

export interface SkillPairEffect extends SkillEffectByScenario {
  agent: string;
  model: string | null;
  arms: { without: string; with: string };
  /** The tasks that have no cell, because at least one of the two arms has no graded trial on them. */
  tasksLeftOut: string[];
}

export interface SkillStudy extends SkillEffectByScenario {
  /** One entry for each pair. Two agents that use the same model are two pairs. */
  byModel: SkillPairEffect[];
  byProduct: (SkillEffectByScenario & { product: string })[];
  /** Cells binned by their RPR without the skill. A bin includes `from`, and only the last bin includes `to`. */
  byBaseline: (SkillEffect & { from: number; to: number })[];
  cells: SkillTaskComparison[];
  /** The arms that have the skill but are in no pair. `alike` lists the other arms that have the same settings. */
  unpaired: { arm: string; alike: string[] }[];
}

const RPR_BINS = [
  { from: 0, to: 0.4 },
  { from: 0.4, to: 0.6 },
  { from: 0.6, to: 0.8 },
  { from: 0.8, to: 1 },
];

/** Compares the `arms` that differ only in `id` and `skill`. Returns null if there are no such arms. */
export function computeSkillStudy(arms: ArmSummary[]): SkillStudy | null {
  const armGroups = [...Map.groupBy(arms, getSettingsKey).values()];
  if (!armGroups.some(hasBothVariants)) return null;
  // More than two arms with the same settings could be paired only by guessing from their ids.
  const isPair = (group: ArmSummary[]) => group.length === 2 && hasBothVariants(group);
  const pairs = armGroups.filter(isPair).map((group) => {
    const [controlArm, skillArm] = (group[0]?.skill ? group.toReversed() : group) as [ArmSummary, ArmSummary];
    return { controlArm, skillArm, cells: compareTasks(controlArm, skillArm) };
  });
  const cells = pairs.flatMap((pair) => pair.cells);
  const cellsByBin = Map.groupBy(cells, (cell) => RPR_BINS.findLast(({ from }) => cell.without >= from - EPSILON));
  return {
    ...computeEffectByScenario(cells),
    byModel: pairs.map(({ controlArm, skillArm, cells }) => ({
      agent: skillArm.agent,
      model: skillArm.model ?? null,
      arms: { without: controlArm.id, with: skillArm.id },
      ...computeEffectByScenario(cells),
      tasksLeftOut: [...new Set([...controlArm.tasks, ...skillArm.tasks].map(({ id }) => id))]
        .filter((id) => !cells.some(({ task }) => task === id))
        .sort(),
    })),
    byProduct: groupCells(cells, 'product').map(([product, group]) => ({ product, ...computeEffectByScenario(group) })),
    byBaseline: RPR_BINS.map((bin) => ({ ...bin, ...computeSkillEffect(cellsByBin.get(bin) ?? []) })),
    cells,
    unpaired: armGroups.filter((group) => !isPair(group)).flatMap(listUnpairedArms),
  };
}

const getSettingsKey = ({ agent, model, digest }: ArmSummary) => JSON.stringify([agent, model ?? null, digest ?? null]);

const hasBothVariants = (arms: ArmSummary[]) => arms.some(({ skill }) => skill) && arms.some(({ skill }) => !skill);

function listUnpairedArms(arms: ArmSummary[]): SkillStudy['unpaired'] {
  const armIds = arms.map(({ id }) => id);
  return arms
    .filter(({ skill }) => skill)
    .map(({ id }) => ({ arm: id, alike: armIds.filter((armId) => armId !== id) }));
}

const computeTokensPerRpr = ({ outputTokens, rpr }: TaskSummary) => (outputTokens && rpr ? outputTokens / rpr : null);

function compareTasks(controlArm: ArmSummary, skillArm: ArmSummary): SkillTaskComparison[] {
  const controlTasks = new Map(controlArm.tasks.map((task) => [task.id, task]));
  return skillArm.tasks.flatMap((task) => {
    const controlTask = controlTasks.get(task.id);
    if (!controlTask || controlTask.rpr === null || task.rpr === null) return [];
    const controlTokens = computeTokensPerRpr(controlTask);
    const skillTokens = computeTokensPerRpr(task);
    return {
      arm: skillArm.id,
      task: task.id,
      product: task.product ?? null,
      scenario: task.scenario ?? null,
      without: controlTask.rpr,
      with: task.rpr,
      delta: task.rpr - controlTask.rpr,
      tokensPerRpr: controlTokens && skillTokens ? { without: controlTokens, with: skillTokens } : null,
      skillOpened: task.skillOpened,
    };
  });
}

export function computeSkillEffect(cells: SkillTaskComparison[]): SkillEffect {
  const tokenFigures = cells.flatMap(({ tokensPerRpr }) => tokensPerRpr ?? []);
  const averageField = (field: 'without' | 'with' | 'delta' | 'skillOpened') =>
    computeMean(cells.map((cell) => cell[field]));
  return {
    cellCount: cells.length,
    without: averageField('without'),
    with: averageField('with'),
    delta: averageField('delta'),
    better: cells.filter(({ delta }) => delta > EPSILON).length,
    worse: cells.filter(({ delta }) => delta < -EPSILON).length,
    same: cells.filter(({ delta }) => Math.abs(delta) <= EPSILON).length,
    tokenCellCount: tokenFigures.length,
    tokensPerRpr: {
      without: computeMean(tokenFigures.map((tokens) => tokens.without)),
      with: computeMean(tokenFigures.map((tokens) => tokens.with)),
    },
    tokenRatio: computeMean(tokenFigures.map((tokens) => tokens.with / tokens.without)),
    skillOpened: averageField('skillOpened'),
  };
}

function computeEffectByScenario(cells: SkillTaskComparison[]): SkillEffectByScenario {
  const byScenario = groupCells(cells, 'scenario').map(([scenario, group]) => ({
    scenario,
    ...computeSkillEffect(group),
  }));
  return { ...computeSkillEffect(cells), byScenario };
}

/** Groups `cells` by `field`, sorted by name with `basic` first. Cells whose task lacks the field are omitted. */
function groupCells(cells: SkillTaskComparison[], field: 'product' | 'scenario'): [string, SkillTaskComparison[]][] {
  const getSortKey = (name: string) => (name === 'basic' ? '' : name);
  return [...Map.groupBy(cells, (cell) => cell[field])]
    .filter((group): group is [string, SkillTaskComparison[]] => group[0] !== null)
    .sort(([leftName], [rightName]) => (getSortKey(leftName) < getSortKey(rightName) ? -1 : 1));
}
