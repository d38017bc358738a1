import { computeSum } from './statistics.ts';

/** The labels that the user and the judge gave to the same subject. */
interface LabelPair<Label> {
  yours: Label;
  judges: Label;
}

/** Inter-rater agreement. `rubricon agreement --format json` prints these fields. */
interface Agreement {
  /** The number of label pairs. */
  labels: number;
  /** The number of pairs whose two labels are equal. */
  agreed: number;
  /** The observed agreement, or null if there are no pairs. */
  rate: number | null;
  /** Cohen's kappa: 0 for agreement at chance level, 1 for full agreement. Null if the expected agreement is 1. */
  kappa: number | null;
}

export function computeAgreement<Label>(pairs: LabelPair<Label>[]): Agreement {
  const agreedCount = pairs.filter(({ yours, judges }) => yours === judges).length;
  const computeFrequency = (rater: keyof LabelPair<Label>, label: Label) =>
    pairs.filter((pair) => pair[rater] === label).length / pairs.length;
  const labels = [...new Set(pairs.map(({ yours }) => yours))];
  const expectedRate = computeSum(
    labels.map((label) => computeFrequency('yours', label) * computeFrequency('judges', label)),
  );
  const rate = pairs.length > 0 ? agreedCount / pairs.length : null;
  return {
    labels: pairs.length,
    agreed: agreedCount,
    rate,
    kappa: rate === null || expectedRate === 1 ? null : (rate - expectedRate) / (1 - expectedRate),
  };
}
