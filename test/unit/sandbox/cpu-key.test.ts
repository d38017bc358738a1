import { expect, test } from 'vitest';
import { getCpuKey } from '../../../src/sandbox/cpu-key.ts';

test('a CPU without AVX2 has a separate cache key', () => {
  const cpuInfos = ['flags\t\t: sse4_2 avx avx2\n', 'flags\t\t: sse4_2 avx\n', 'Features\t: fp asimd\n'];
  expect(cpuInfos.map((cpuInfo) => getCpuKey(cpuInfo))).toEqual([
    process.arch,
    `${process.arch}-no-avx2`,
    process.arch,
  ]);
});
