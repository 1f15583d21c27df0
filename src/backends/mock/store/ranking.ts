export interface Ranked {
  readonly member: string;
  readonly score: number;
}

/** True for every item up to some point in the order, and false from there on. */
type IsBefore = (item: Ranked) => boolean;

const MAX_CHUNK_LENGTH = 512;

/** Items ordered by score, then member. Short chunks keep both edits and ranks cheap. */
export class Ranking {
  readonly #chunks: Ranked[][] = [];

  insert(item: Ranked): void {
    if (this.#chunks.length === 0) {
      this.#chunks.push([item]);
      return;
    }
    const [index, offset] = this.#locate(precedes(item));
    const chunk = this.#chunks[index]!;
    chunk.splice(offset, 0, item);
    if (chunk.length > MAX_CHUNK_LENGTH) {
      this.#chunks.splice(index + 1, 0, chunk.splice(MAX_CHUNK_LENGTH / 2));
    }
  }

  remove(item: Ranked): void {
    const [index, offset] = this.#locate(precedes(item));
    const chunk = this.#chunks[index]!;
    chunk.splice(offset, 1);
    if (chunk.length === 0) this.#chunks.splice(index, 1);
  }

  countBefore(isBefore: IsBefore): number {
    if (this.#chunks.length === 0) return 0;
    const [index, offset] = this.#locate(isBefore);
    let count = offset;
    for (let earlier = 0; earlier < index; earlier++) count += this.#chunks[earlier]!.length;
    return count;
  }

  slice(start: number, end: number): Ranked[] {
    const items: Ranked[] = [];
    let first = 0;
    for (const chunk of this.#chunks) {
      if (first >= end) break;
      if (first + chunk.length > start) {
        items.push(...chunk.slice(Math.max(start - first, 0), end - first));
      }
      first += chunk.length;
    }
    return items;
  }

  #locate(isBefore: IsBefore): [chunk: number, offset: number] {
    const chunksBefore = bisect(this.#chunks, (chunk) => isBefore(chunk.at(-1)!));
    const index = Math.min(chunksBefore, this.#chunks.length - 1);
    return [index, bisect(this.#chunks[index]!, isBefore)];
  }
}

export function precedes({ member, score }: Ranked): IsBefore {
  return (item) => item.score < score || (item.score === score && item.member < member);
}

export function bisect<Item>(items: readonly Item[], isBefore: (item: Item) => boolean): number {
  let low = 0;
  let high = items.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (isBefore(items[middle]!)) low = middle + 1;
    else high = middle;
  }
  return low;
}
