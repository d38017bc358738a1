import { existsSync, readFileSync } from 'node:fs';

const CPU_INFO_PATH = '/proc/cpuinfo';

/**
 * Returns the part of a cache key that identifies the CPU. Some packages, such as OpenCode and Bun, choose their binary
 * during installation by whether the CPU has AVX2, and the AVX2 binary crashes on a CPU without it.
 *
 * @param cpuInfo The content of /proc/cpuinfo.
 */
export function getCpuKey(cpuInfo = existsSync(CPU_INFO_PATH) ? readFileSync(CPU_INFO_PATH, 'utf8') : ''): string {
  const flags = /^flags\s*:(.*)$/m.exec(cpuInfo)?.[1]?.split(' ');
  return flags && !flags.includes('avx2') ? `${process.arch}-no-avx2` : process.arch;
}
