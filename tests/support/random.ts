/** A small seeded generator (Lehmer's), so that a failing property test fails again. */
export class Random {
  #state: number;

  constructor(seed: number) {
    this.#state = 1 + ((seed * 7919) % 2147483646);
  }

  below(limit: number): number {
    this.#state = (this.#state * 48271) % 2147483647;
    return Math.floor((this.#state / 2147483647) * limit);
  }

  pick<T>(choices: readonly T[]): T {
    return choices[this.below(choices.length)] as T;
  }

  bytes(length: number): Uint8Array<ArrayBuffer> {
    return Uint8Array.from({ length }, () => this.below(256));
  }
}
