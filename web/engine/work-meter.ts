// Tells a caller how long the workers have worked for it. Time spent waiting for a worker, or for a turn, is left out.

type Meter = (milliseconds: number) => void;

const meters = new WeakMap<AbortSignal, Meter>();

/** `meter` hears of each stretch of work done for any job that is run with `signal`. */
export function meterWork(signal: AbortSignal, meter: Meter): void {
  meters.set(signal, meter);
}

/** Counts the work that is run with a `derived` signal as work for the `original`. */
export function shareMeter(original: AbortSignal | undefined, derived: AbortSignal): void {
  meterWork(derived, (milliseconds) => reportWork(original, milliseconds));
}

export function reportWork(signal: AbortSignal | undefined, milliseconds: number): void {
  if (signal) meters.get(signal)?.(milliseconds);
}
