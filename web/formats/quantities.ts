import { grouped } from '../engine/numbers.ts';
import { lifetimeSeconds } from '../engine/waits.ts';

/** "1 solution", "92 solutions". */
export function counted(count: number | bigint, noun: string): string {
  return `${grouped(count)} ${noun}${Number(count) === 1 ? '' : 's'}`;
}

const timeUnits = [
  ['year', 365 * 86400],
  ['day', 86400],
  ['hour', 3600],
  ['minute', 60],
] as const;

/** An estimate, with no more digits than it deserves: "About 40 seconds", "About 3 hours". */
export function roughDuration(seconds: number): string {
  // A large board with a few fixed queens would take a number of years with dozens of digits.
  if (seconds > lifetimeSeconds) return 'Over a century';
  const [unit, length] = timeUnits.find(([, length]) => seconds >= 1.5 * length) ?? ['second', 1];
  return `About ${counted(Math.max(1, Number(Math.round(seconds / length).toPrecision(2))), unit)}`;
}

/** A measured time: "12 ms", "1.4 s", "3 min 20 s". */
export function duration(seconds: number): string {
  if (seconds < 0.9995) return `${Math.max(1, Math.round(seconds * 1000))} ms`;
  if (seconds < 59.95) return `${seconds.toFixed(1)} s`;
  const whole = Math.round(seconds);
  const minutes = Math.floor(whole / 60);
  return minutes < 60 ? `${minutes} min ${whole % 60} s` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

/** An estimate of a large count: "39 billion". */
export function roughCount(count: bigint): string {
  const notation = count < 10n ** 6n || count >= 10n ** 15n ? 'standard' : 'compact';
  return count.toLocaleString('en-US', { notation, compactDisplay: 'long', maximumSignificantDigits: 2 });
}

/** Rounded down, so that 100% means finished. */
export function percent(fraction: number): string {
  return `${(Math.floor(fraction * 1000) / 10).toFixed(1)}%`;
}
