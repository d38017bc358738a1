// Prints the error rates in docs/internals/gate-statistics.md, and whether each meets its scenario's target.
// Usage: node bench/gate-simulation.ts [SIMULATION_COUNT] [main|baseline|other|safety|chains]
import { createCountSchema } from '../src/common/input/field-schemas.ts';
import { formatCompactPercent, formatPoints } from '../src/common/number-format.ts';
import { printTableRow } from './figure.ts';
import {
  type GateScenario,
  GRADED_SUITE,
  MAIN_SCENARIOS,
  MAX_RED_RATE,
  OTHER_SCENARIOS,
  SAFETY_SCENARIOS,
  SMALL_BASELINE_SCENARIOS,
  SMALL_SUITE,
  simulateCompleteRuns,
  simulateDrift,
  simulateLuckyBaselines,
  simulatePullRequests,
} from './gate-scenarios.ts';

const simulationCount = createCountSchema(1e6).parse(process.argv[2] ?? 2000);
const [UNCHANGED_SEED, CHANGED_SEED] = [101, 102];

const formatRates = (confirmed: number, unconfirmed: number) =>
  `${formatCompactPercent(confirmed)} (${formatCompactPercent(unconfirmed)})`;

function printScenarios(scenarios: GateScenario[]): void {
  const head = [
    'Suite',
    'Unchanged: red',
    'Change',
    'Caught',
    'Without rounds',
    'Runs',
    'Confirmation',
    'Detectable',
    'Target',
  ];
  printTableRow(...head);
  printTableRow(...head.map(() => '---'));
  for (const scenario of scenarios) {
    const { name, change, target } = scenario;
    const unchanged = simulatePullRequests(scenario, {}, simulationCount, UNCHANGED_SEED);
    const changed = simulatePullRequests(scenario, change, simulationCount, CHANGED_SEED);
    const isTargetMet =
      unchanged.unconfirmedRed <= MAX_RED_RATE &&
      (!target || (changed.caught >= target.minCaught && unchanged.runs <= target.maxRuns));
    printTableRow(
      name,
      formatRates(unchanged.red, unchanged.unconfirmedRed),
      change.name,
      formatRates(changed.caught, changed.unconfirmedCaught),
      formatCompactPercent(simulateCompleteRuns(scenario, change, simulationCount, CHANGED_SEED)),
      unchanged.runs.toFixed(1),
      `${unchanged.confirmationRuns.toFixed(1)} / ${changed.confirmationRuns.toFixed(0)}`,
      formatPoints(unchanged.detectableDrop),
      isTargetMet ? 'met' : '**missed**',
    );
  }
}

function printChains(): void {
  for (const [baselineTrials, maxTrials] of [
    [9, 9],
    [9, 3],
    [3, 9],
    [3, 3],
  ] as const) {
    const rate = simulateDrift(
      { ...GRADED_SUITE, baselineTrials, maxTrials },
      Math.ceil(simulationCount / 4),
      CHANGED_SEED,
    );
    const subject = `2-point drops stopped by the fourth, up to ${maxTrials} trials against ${baselineTrials}`;
    console.log(`${subject}: ${formatCompactPercent(rate)}`);
  }
  for (const suite of [SMALL_SUITE, GRADED_SUITE, { ...GRADED_SUITE, baselineTrials: 3 }]) {
    const { confirmed, unconfirmed } = simulateLuckyBaselines(suite, Math.ceil(simulationCount / 2), UNCHANGED_SEED);
    const subject = `Baselines of ${suite.baselineTrials} trials that fail half of 20 unchanged pull requests`;
    console.log(`${subject}, ${suite.name}: ${formatRates(confirmed, unconfirmed)}`);
  }
}

const PARTS = {
  main: () => printScenarios(MAIN_SCENARIOS),
  baseline: () => printScenarios(SMALL_BASELINE_SCENARIOS),
  other: () => printScenarios(OTHER_SCENARIOS),
  safety: () => printScenarios(SAFETY_SCENARIOS),
  chains: printChains,
};
for (const [name, printPart] of Object.entries(PARTS)) {
  if ((process.argv[3] ?? name) !== name) continue;
  console.log(`\n${name}\n`);
  printPart();
}
