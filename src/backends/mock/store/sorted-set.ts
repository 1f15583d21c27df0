import { formatDouble } from "../protocol/floats.ts";
import { DICT_ENTRY_BYTES, listpackEntryBytes, sdsBytes } from "./memory.ts";
import { precedes, type Ranked, Ranking } from "./ranking.ts";
import { MAX_PACKED_LENGTH, Table } from "./table.ts";

const MAX_PACKED_MEMBERS = 128;
const MEAN_SKIPLIST_NODE_BYTES = 53;

/** Maps each member to its score. */
export class SortedSet extends Table<number> {
  readonly type = "zset";
  readonly #ranking = new Ranking();

  get encoding(): string {
    return this.packed ? "listpack" : "skiplist";
  }

  override set(member: string, given: number): void {
    // Packing stores a whole number as an integer, which has no negative zero.
    const score = this.packed && given === 0 ? 0 : given;
    this.#unrank(member);
    super.set(member, score);
    this.#ranking.insert({ member, score });
  }

  override delete(member: string): boolean {
    this.#unrank(member);
    return super.delete(member);
  }

  /** In rank order. */
  override keys(): string[] {
    return this.slice(0, this.size).map(({ member }) => member);
  }

  rank(member: string): number | undefined {
    const score = this.get(member);
    return score === undefined ? undefined : this.#ranking.countBefore(precedes({ member, score }));
  }

  countBelow(score: number, orEqual: boolean): number {
    return this.#ranking.countBefore((item) =>
      orEqual ? item.score <= score : item.score < score,
    );
  }

  /** Meaningful only while all scores are equal. */
  countNamedBelow(member: string, orEqual: boolean): number {
    return this.#ranking.countBefore((item) =>
      orEqual ? item.member <= member : item.member < member,
    );
  }

  slice(start: number, end: number): Ranked[] {
    return this.#ranking.slice(start, end);
  }

  /** ZSCAN shows a score as it is stored, and packing writes a large integer out in full. */
  storedText(score: number): string {
    const asInteger = this.packed && Number.isInteger(score) && Math.abs(score) <= 2 ** 62;
    return asInteger ? `${BigInt(score)}` : formatDouble(score);
  }

  protected staysPacked(member: string): boolean {
    return this.size <= MAX_PACKED_MEMBERS && member.length <= MAX_PACKED_LENGTH;
  }

  protected packedSize(member: string, score: number): number {
    return listpackEntryBytes(member) + listpackEntryBytes(this.storedText(score));
  }

  protected looseSize(member: string): number {
    return DICT_ENTRY_BYTES + MEAN_SKIPLIST_NODE_BYTES + sdsBytes(member.length);
  }

  #unrank(member: string): void {
    const score = this.get(member);
    if (score !== undefined) this.#ranking.remove({ member, score });
  }
}
