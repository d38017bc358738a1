// The data that the HTML file embeds for its script. Any string may come from an agent or a task, so the page inserts
// strings only as text.

import type { GateVerdict } from '../../results/gate/gate-result.ts';
import type { ArmHistory } from '../../results/history/change-points.ts';
import type { EvaluationMethod, ItemResult } from '../../results/schema.ts';
import type { TrialDetails } from '../../results/trial-details.ts';

export interface PageData {
  /** The numbers of arms, tasks and trials. */
  subtitle: string;
  gate?: { verdict: GateVerdict; reason: string; tables: PageTable[] };
  arms: PageArm[];
  caveats: string[];
  tables: PageTable[];
  rprHeatmaps: HeatmapData[];
  resolveRateHeatmap: HeatmapData | null;
  stages: StageChartData | null;
  methodViews: MethodView[];
  skillSections: SkillSection[];
  efficiencyCharts: EfficiencyChartData[];
  history: ArmHistory[];
  trials: TrialList;
}

export interface PageArm {
  id: string;
  rpr: number | null;
  safeRate?: number;
  resolveRate: number | null;
  isIncomplete: boolean;
}

/** Plain text, or a change with the two values that it compares in `note`. */
export type TableCell = string | { text: string; note: string; direction?: 'better' | 'worse' };

export interface PageTable {
  title: string;
  head: string[];
  rows: TableCell[][];
}

export interface SkillSection {
  title: string;
  description: string;
  tables: PageTable[];
}

/** A matrix of rates, such as one scenario of Figure 3 of the Alipay-PIBench paper. */
export interface HeatmapData {
  title: string;
  /** The heading above the rows' names, such as `Product`. */
  rowHeading: string;
  columns: string[];
  /** `rates` and `isIncomplete` are in the order of `columns`. */
  rows: { name: string; rates: (number | null)[]; isIncomplete: boolean[] }[];
  /** The number of rows that exceeded the limit. */
  omittedRowCount: number;
}

/** Figure 4 of the Alipay-PIBench paper, for one arm or for the mean of several. */
export interface MethodView {
  name: string;
  panels: MethodPanel[];
}

export interface MethodPanel {
  title: string;
  rowHeading: string;
  methods: EvaluationMethod[];
  /** The arrays are in the order of `methods`. Of several rows, the last is the mean, and only it has deviations. */
  rows: { name: string; rates: (number | null)[]; standardDeviations?: (number | null)[] }[];
}

export interface StageChartData {
  outcomes: string[];
  /** `fractions` is in the order of `outcomes`. */
  rows: { arm: string; fractions: number[] }[];
  coverageHeatmaps: HeatmapData[];
}

/** A scatter plot of each arm's score against its cost or time per trial. */
export interface EfficiencyChartData {
  measure: 'cost' | 'time';
  score: 'RPR' | 'Resolve rate';
  points: EfficiencyPoint[];
  /** The arms that are not plotted because one of their two values is unknown. */
  omittedArms: string[];
}

export interface EfficiencyPoint {
  arm: string;
  /** In US dollars or in seconds. */
  amount: number;
  rate: number;
}

export type RubricItemList = [id: string, method: EvaluationMethod, isCritical?: true][];

export interface TrialList {
  /** Trials with the same items share an entry. The first entry is empty, for the trials that were not graded. */
  rubrics: RubricItemList[];
  rows: TrialRow[];
  /** Sentences that state the size limits and what exceeded them. */
  notes: string[];
}

export interface TrialRow {
  arm: string;
  task: string;
  number: number;
  status: 'graded' | 'unscored' | 'absent';
  rpr: number | null;
  /** Undefined unless the trial is graded and has a critical item. */
  isSafe?: boolean;
  /** An index into `TrialList.rubrics`. */
  rubricIndex: number;
  /** The first letter of each item's outcome, in the order of the rubric. */
  outcomes: string;
  outputTokens?: number;
  costUsd?: number;
  seconds?: number;
  messages?: Compressed<TrialMessages>;
  /** Undefined if the trial's artifacts were not available. */
  details?: Compressed<TrialDetails>;
  /** The URL from which all of the trial's artifacts can be downloaded. */
  artifactUrl?: string;
}

/** The free text of a trial's result. */
export interface TrialMessages {
  fields: [label: string, value: string][];
  /** In the order of the rubric. */
  items: Pick<ItemResult, 'message' | 'score'>[];
}

/**
 * A `Value` as deflated JSON in base64, which the page decompresses when the trial is opened, or false if it exceeded
 * the size limit. `decompressed` exists only to carry the type.
 */
export type Compressed<Value> = false | (string & { readonly decompressed?: Value });
