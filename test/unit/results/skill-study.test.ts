import { describe, expect, test } from 'vitest';
import { createSkillTables } from '../../../src/reporting/skill-tables.ts';
import type { ArmInfo, TrialResult } from '../../../src/results/schema.ts';
import { computeSkillStudy, type SkillStudy } from '../../../src/results/skill-study.ts';
import { summarizeRun } from '../../../src/results/summary.ts';
import { PIBENCH_PAPER_PRODUCTS, PIBENCH_PAPER_RESULTS } from '../../fixtures/pibench-paper-results.ts';

function createResult(arm: ArmInfo, task: string, rpr: number, overrides: Partial<TrialResult> = {}): TrialResult {
  const [product, scenario] = task.includes('/') ? task.split('/') : [];
  return {
    format: 1,
    task: { id: task, digest: 'one', product, scenario },
    arm,
    trial: 1,
    status: 'graded',
    items: [{ id: 'all', method: 'integration', outcome: 'pass', score: rpr }],
    ...overrides,
  };
}

const summarizeArms = (results: TrialResult[]) => summarizeRun({ planned: [], results }).arms;
const computeStudy = (...results: TrialResult[]) => computeSkillStudy(summarizeArms(results)) as SkillStudy;

/** Returns the lines of each table by its title, with literals in backticks. */
const renderTableLines = (study: SkillStudy) =>
  Object.fromEntries(
    createSkillTables(study).map(({ title, head, rows }) => [
      title.replace('Skill: ', ''),
      [head, ...rows].map((row) =>
        row.map((cell) => (typeof cell === 'string' ? cell : `\`${cell.literal}\``)).join(' | '),
      ),
    ]),
  );

describe("on the paper's 108 cells", () => {
  const results = PIBENCH_PAPER_RESULTS.flatMap(({ model, scenario, ...sides }) =>
    Object.entries(sides).flatMap(([side, { rpr, tokens }]) =>
      PIBENCH_PAPER_PRODUCTS.map((product, index) => {
        const [rate, tokensPerRpr] = [(rpr[index] ?? Number.NaN) / 100, (tokens[index] ?? Number.NaN) * 1000];
        const arm = { id: `${model} ${side}`, agent: 'claude-code', model, skill: side === 'with' };
        return createResult(arm, `${product}/${scenario}`, rate, { usage: { outputTokens: tokensPerRpr * rate } });
      }),
    ),
  );
  const study = computeStudy(...results);

  /**
   * The paper's text uses unrounded cells. Its table rounds each by up to 0.05 points, which mostly cancels in a mean.
   */
  const closeToPoints = (figure: number) =>
    expect.toSatisfy((rate: number) => Math.abs(rate * 100 - figure) < 0.03, `${figure}`);

  test('the best and the worst model score 91.37 and 68.58', () => {
    const ranked = study.byModel.toSorted((left, right) => (right.with ?? 0) - (left.with ?? 0));
    expect(ranked[0]).toMatchObject({
      model: 'Claude Opus 4.8',
      with: closeToPoints(91.37),
      delta: closeToPoints(6.81),
    });
    expect(ranked[5]).toMatchObject({ model: 'MiniMax M3', with: closeToPoints(68.58) });
    expect(ranked.find(({ model }) => model === 'Kimi K2.7 Code')?.delta).toEqual(closeToPoints(15.51));
  });

  test('the skill adds 10.31 points, and 101 cells are better, 4 worse and 3 the same', () => {
    expect(study).toMatchObject({
      cellCount: 108,
      delta: closeToPoints(10.31),
      better: 101,
      worse: 4,
      same: 3,
      unpaired: [],
    });
    expect(study.byScenario).toMatchObject([
      { scenario: 'basic', delta: closeToPoints(11.27) },
      { scenario: 'advanced', delta: closeToPoints(9.35) },
    ]);
  });

  test('low baselines gain 17.64 points and high ones 4.52', () => {
    expect(study.byBaseline).toMatchObject([{ delta: closeToPoints(17.64) }, {}, {}, { delta: closeToPoints(4.52) }]);
  });

  test('the token ratio is 0.86, from 0.72 to 1.03, and below 1 for eleven of twelve', () => {
    const ratios = study.byModel.flatMap(({ byScenario }) =>
      byScenario.map(({ tokenRatio }) => tokenRatio ?? Number.NaN),
    );
    expect(study.tokenRatio).toBeCloseTo(0.86, 2);
    expect(ratios).toHaveLength(12);
    expect(Math.min(...ratios)).toBeCloseTo(0.72, 2);
    expect(Math.max(...ratios)).toBeCloseTo(1.03, 2);
    expect(ratios.filter((ratio) => ratio < 1)).toHaveLength(11);
  });

  test('the tables have a row for each model, product and RPR bin, in at most six columns', () => {
    const tables = renderTableLines(study);
    expect(Object.values(tables).map((lines) => lines.length - 1)).toEqual([3, 6, 9, 4, 13]);
    expect(tables['by model']?.[0]).toBe('Model | Without | With | Change | `basic` | `advanced`');
    expect(tables['output tokens per unit of RPR']?.[2]).toMatch(
      /^`Claude Opus 4.8` \| `basic` \| 9 \| 64.6k \| 60.3k/,
    );
    for (const { head, rows } of createSkillTables(study)) {
      expect(head.length).toBeLessThanOrEqual(6);
      expect(rows.filter((row) => row.length !== head.length)).toEqual([]);
    }
  });
});

const CONTROL_ARM = { id: 'plain', agent: 'codex', model: 'm' };
const SKILL_ARM = { ...CONTROL_ARM, id: 'skilled', skill: true };

describe('pairs', () => {
  test.each([{ agent: 'opencode' }, { model: 'n' }, { digest: 'other' }, { skill: false }])(
    'arms that differ by %j are not a pair',
    (change) =>
      expect(
        computeStudy(createResult(CONTROL_ARM, 'a', 0.5), createResult({ ...SKILL_ARM, ...change }, 'a', 1)),
      ).toBeNull(),
  );

  test('digests distinguish arms that have the same agent and model', () => {
    const study = computeStudy(
      createResult({ ...CONTROL_ARM, id: 'low', digest: 'low' }, 'a', 0.25),
      createResult({ ...SKILL_ARM, id: 'high+', digest: 'high' }, 'a', 1),
      createResult({ ...SKILL_ARM, id: 'low+', digest: 'low' }, 'a', 0.75),
      createResult({ ...CONTROL_ARM, id: 'high', digest: 'high' }, 'a', 1),
    );
    expect(renderTableLines(study)['by model']?.slice(1)).toEqual([
      '`low+` | 25.00% | 75.00% | +50.00',
      '`high+` | 100.00% | 100.00% | +0.00',
    ]);
  });

  test('an arm with two possible counterparts is unpaired, and the report says so', () => {
    const study = computeStudy(
      createResult(CONTROL_ARM, 'a', 0),
      createResult({ ...CONTROL_ARM, id: 'duplicate' }, 'a', 1),
      createResult(SKILL_ARM, 'a', 1),
    );
    expect(study).toMatchObject({
      delta: null,
      cells: [],
      unpaired: [{ arm: 'skilled', alike: ['plain', 'duplicate'] }],
    });
    expect(renderTableLines(study)).toEqual({
      'excluded from the comparison': [
        'Arm | Reason',
        '`skilled` | No unique counterpart: its settings are those of 2 other arms',
      ],
    });
  });
});

describe('cells', () => {
  test('are the tasks that both arms have graded', () => {
    const study = computeStudy(
      createResult(CONTROL_ARM, 'a', 0.5),
      createResult(SKILL_ARM, 'a', 0.25, { skillOpened: true }),
      createResult(SKILL_ARM, 'a', 0.25, { trial: 2, skillOpened: false }),
      createResult(CONTROL_ARM, 'b', 0, { status: 'unscored', items: [] }),
      createResult(SKILL_ARM, 'b', 1),
      createResult(CONTROL_ARM, 'c', 1),
    );
    expect(study).toMatchObject({ cellCount: 1, delta: -0.25, byProduct: [], byModel: [{ tasksLeftOut: ['b', 'c'] }] });
    expect(renderTableLines(study)).toMatchObject({
      'RPR, and its change in points': [expect.any(String), 'All | 50.00% | 25.00% | -25.00 | 0 / 1 / 0 | 50.00%'],
      'excluded from the comparison': ['Arm | Reason', '`skilled` | 2 tasks not graded in both arms'],
    });
  });

  test('are compared and binned correctly despite floating-point errors', () => {
    const createTrials = (arm: ArmInfo, rates: number[]) =>
      rates.map((rate, trial) => createResult(arm, 'a', rate, { trial }));
    const study = computeStudy(...createTrials(CONTROL_ARM, [0.7, 0.1]), ...createTrials(SKILL_ARM, [0.4, 0.4]));
    expect(study.cells[0]?.delta).not.toBe(0);
    expect(study).toMatchObject({ better: 0, worse: 0, same: 1 });
    expect(study.byBaseline.map(({ cellCount }) => cellCount)).toEqual([0, 1, 0, 0]);
  });

  test('have no token ratio for unknown tokens, 0 tokens or an RPR of 0', () => {
    const createTokenUsage = (outputTokens: number) => ({ usage: { outputTokens } });
    const resultsWithoutRatio = [
      ...[createResult(CONTROL_ARM, 'a', 0.5), createResult(SKILL_ARM, 'a', 1, createTokenUsage(1000))],
      ...[
        createResult(CONTROL_ARM, 'b', 0, createTokenUsage(1000)),
        createResult(SKILL_ARM, 'b', 1, createTokenUsage(1000)),
      ],
      ...[
        createResult(CONTROL_ARM, 'c', 1, createTokenUsage(1000)),
        createResult(SKILL_ARM, 'c', 0, createTokenUsage(1000)),
      ],
      ...[
        createResult(CONTROL_ARM, 'd', 1, createTokenUsage(0)),
        createResult(SKILL_ARM, 'd', 1, createTokenUsage(1000)),
      ],
    ];
    expect(computeStudy(...resultsWithoutRatio).tokenRatio).toBeNull();
    const study = computeStudy(
      ...resultsWithoutRatio,
      createResult(CONTROL_ARM, 'e', 0.5, createTokenUsage(1000)),
      createResult(SKILL_ARM, 'e', 1, createTokenUsage(1500)),
    );
    expect(renderTableLines(study)['output tokens per unit of RPR']?.[1]).toBe(
      'All | All | 1 of 5 | 2.0k | 1.5k | 0.75',
    );
  });
});
