import { describe, expect, it } from 'vitest';
import { requiresRestart } from '../../../tasks/payments/kit/src/exploration/perturbations.ts';
import { describeSchedule, listSingles, selectPairs } from '../../../tasks/payments/kit/src/exploration/schedule.ts';

const createAction = (description) => ({ description, run: async () => {} });
const [QUERY, CANCEL, REFUND] = ['query', 'cancel', 'refund'].map((name) => `alipay.trade.${name}`);

const createScenario = (setupDescription) => ({
  setup: createAction(setupDescription),
  steps: [{ buyerAction: createAction('the buyer pays'), request: createAction('the user cancels') }],
});
const createBaseline = (methods, scenario = createScenario('a payment is waiting')) => ({
  schedule: { scenario, perturbations: [] },
  trace: [methods],
});
const listDescriptions = (schedules) => schedules.map(describeSchedule);

describe('single faults', () => {
  it('perturbs only the calls that the application made', () => {
    const getMethods = (methods) =>
      new Set(listSingles(createBaseline(methods)).map((one) => one.perturbations[0].method));
    expect(getMethods([QUERY])).toEqual(new Set([QUERY, undefined]));
    expect(getMethods([QUERY, CANCEL])).toEqual(new Set([QUERY, CANCEL, undefined]));
  });

  it('has a distinct description for each fault, pause and event', () => {
    const descriptions = listDescriptions(listSingles(createBaseline([QUERY, CANCEL])));
    expect(new Set(descriptions).size).toBe(descriptions.length);
    const prefix = '1. A payment is waiting. 2. The buyer pays. 3. The user cancels, and';
    expect(descriptions).toEqual(
      expect.arrayContaining([
        `${prefix} ${CANCEL} takes effect but gets code 20000.`,
        `${prefix} the application is killed while the response to ${CANCEL} is in transit.`,
        `${prefix} the request is sent again while ${CANCEL} is in transit.`,
        '1. A payment is waiting. 2. The buyer pays. 3. 26 hours pass at Alipay. 4. The user cancels.',
        '1. A payment is waiting. 2. The application is killed. 3. The buyer pays. 4. The application restarts. 5. The user cancels.',
      ]),
    );
  });

  it('does not apply an outage to the calls that precede it', () => {
    const outage = listSingles(createBaseline([QUERY, CANCEL])).find((single) =>
      describeSchedule(single).includes('then the network fails'),
    );
    const affectedMethods = outage.perturbations[0].rules.flatMap(({ method }) => method);
    expect(affectedMethods).toEqual(expect.arrayContaining([CANCEL, REFUND]));
    expect(affectedMethods).not.toContain(QUERY);
  });
});

describe('pairs', () => {
  // The application cancels only if its query fails.
  const traceSingle = (schedule) => {
    const [{ kind, method }] = schedule.perturbations;
    return { schedule, trace: [kind === 'fault' && method === QUERY ? [QUERY, CANCEL] : [QUERY, REFUND]] };
  };
  const baselines = ['a', 'b', 'c', 'd'].map((name) => createBaseline([QUERY, REFUND], createScenario(name)));
  const singles = baselines.flatMap(listSingles).map(traceSingle);
  const pairs = selectPairs(baselines, singles);

  it('selects a fixed number, with few restarts and no duplicates', () => {
    expect(new Set(listDescriptions(pairs)).size).toBe(100);
    const restartCounts = pairs.map(({ perturbations }) => perturbations.filter(requiresRestart).length);
    expect(restartCounts.filter((count) => count > 0)).toHaveLength(12);
    expect(Math.max(...restartCounts)).toBe(1);
  });

  it('puts first the calls that occur only after a fault', () => {
    const isRecoveryPair = pairs.map(({ perturbations: [, second] }) => second.method === CANCEL);
    expect(isRecoveryPair.lastIndexOf(true)).toBe(isRecoveryPair.indexOf(false) - 1);
    expect(listDescriptions(pairs)).toContain(
      `1. A. 2. The buyer pays. 3. The user cancels, and ${QUERY} gets code 20000 and has no effect, and 26 hours pass at Alipay while ${CANCEL} is in transit.`,
    );
  });

  it('does not depend on the order in which the singles ended', () => {
    const getMembers = (schedules) =>
      schedules.map(({ perturbations }) => new Set(perturbations.map((one) => one.description)));
    expect(getMembers(selectPairs(baselines, singles.toReversed()))).toEqual(getMembers(pairs));
  });
});
