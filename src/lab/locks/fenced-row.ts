/** The store turned down a fence that is no longer the newest. */
export class StaleFence extends Error {}

/** A number in a database that honours fencing tokens, for callers who bring one. */
export class FencedRow {
  value: number;
  newestFence = -Infinity;

  constructor(value: number) {
    this.value = value;
  }

  /** Claims the row too: checking writes alone would let a stale one in ahead of its successor's. */
  read(fence?: number): number {
    if (fence === undefined) return this.value;
    if (!(fence > this.newestFence)) throw this.#refusal(fence);
    this.newestFence = fence;
    return this.value;
  }

  write(value: number, fence?: number): void {
    if (fence !== undefined && fence !== this.newestFence) throw this.#refusal(fence);
    this.value = value;
  }

  #refusal(fence: number): StaleFence {
    return new StaleFence(`fence ${fence} refused, ${this.newestFence} seen`);
  }
}
