/** A whole number with commas. toLocaleString is too slow for something that every paint calls. */
export function grouped(number: number | bigint): string {
  return String(number).replace(/\B(?=(\d{3})+$)/g, ',');
}
