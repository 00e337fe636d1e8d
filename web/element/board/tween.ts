import { prefersReducedMotion } from '../common/inner-element.ts';

const lengthMs = 200;

/** A value on its way from an earlier one. With reduced motion it is there at once. */
export class Tween<Value> {
  target: Value;
  #origin: Value;
  #startedAt = Number.NEGATIVE_INFINITY;
  readonly #blend: (from: Value, to: Value, part: number) => Value;

  constructor(value: Value, blend: (from: Value, to: Value, part: number) => Value) {
    this.target = this.#origin = value;
    this.#blend = blend;
  }

  get moving(): boolean {
    return performance.now() - this.#startedAt < lengthMs;
  }

  get value(): Value {
    const left = 1 - (performance.now() - this.#startedAt) / lengthMs;
    return left > 0 ? this.#blend(this.#origin, this.target, 1 - left ** 3) : this.target;
  }

  moveTo(target: Value, animate: boolean): void {
    this.#origin = this.value;
    this.target = target;
    this.#startedAt = animate && !prefersReducedMotion() ? performance.now() : Number.NEGATIVE_INFINITY;
  }
}
