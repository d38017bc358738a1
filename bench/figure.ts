/** One row of the benchmark's output. */
export interface Figure {
  name: string;
  measured: string;
  /** A related measurement to compare with. */
  baseline?: string;
  target: string;
  isTargetMet: boolean;
}

/** Creates a figure whose target is that `value` does not exceed `limit`. */
export const createBoundedFigure = (name: string, value: number, limit: number, unit: string): Figure => ({
  name,
  measured: `${Number(value.toPrecision(3))} ${unit}`,
  target: `at most ${limit} ${unit}`,
  isTargetMet: value <= limit,
});

export const printTableRow = (...cells: string[]) => console.log(`| ${cells.join(' | ')} |`);
