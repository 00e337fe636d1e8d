// A container's limit on CPU time, as Linux states it in its control groups. Node 20 counts only the cores.

/** Gives an empty text for a file that cannot be read. */
type ReadFile = (path: string) => string;

const root = '/sys/fs/cgroup';

/** "/a/b" gives "", "/a" and "/a/b": a limit on any of them holds. Inside a container, only the first may exist. */
function lineageOf(group: string): string[] {
  const names = group.split('/');
  return names.map((_, index) => names.slice(0, index + 1).join('/'));
}

/** How many cores' worth of time the process may use, rounded up; Infinity if there is no limit. */
export function cpuQuota(read: ReadFile): number {
  const groups = read('/proc/self/cgroup');
  const version1 = /^\d+:(?:[^:\n]*,)?cpu(?:,[^:\n]*)?:(.*)/m.exec(groups)?.[1];
  const version2 = /^0::(.*)/m.exec(groups)?.[1];
  const limits =
    version1 === undefined
      ? lineageOf(version2 ?? '').map((group) => read(`${root}${group}/cpu.max`).split(' '))
      : lineageOf(version1).map((group) =>
          ['quota', 'period'].map((name) => read(`${root}/cpu${group}/cpu.cfs_${name}_us`)),
        );
  // No limit is written as "max" or as -1.
  const cores = limits.map(([quota, period]) => Number(quota) / Number(period)).filter((share) => share > 0);
  return Math.ceil(Math.min(...cores));
}
