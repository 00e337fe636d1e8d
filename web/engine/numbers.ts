/** A whole number with commas. toLocaleString is too slow for something that every paint calls. */
export function grouped(number: number | bigint): string {
  return String(number).replace(/\B(?=(\d{3})+$)/g, ',');
}

export function range(length: number, first = 0): number[] {
  return Array.from({ length }, (_, index) => first + index);
}

export function hasBit(mask: number, bit: number): boolean {
  return ((mask >>> bit) & 1) === 1;
}
