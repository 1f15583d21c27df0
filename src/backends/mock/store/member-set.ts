import { tryInt64 } from "../protocol/integers.ts";
import { DICT_ENTRY_BYTES, sdsBytes } from "./memory.ts";
import { Table } from "./table.ts";

const MAX_PACKED_INTEGERS = 512;

export class MemberSet extends Table<true> {
  readonly type = "set";

  get encoding(): string {
    return this.packed ? "intset" : "hashtable";
  }

  add(member: string): void {
    this.set(member, true);
  }

  /** Redis keeps a small set of integers sorted, and it shows. */
  override keys(): string[] {
    const members = super.keys();
    return this.packed ? members.sort((a, b) => (tryInt64(a)! < tryInt64(b)! ? -1 : 1)) : members;
  }

  protected staysPacked(member: string): boolean {
    return this.size <= MAX_PACKED_INTEGERS && tryInt64(member) !== undefined;
  }

  protected packedSize(member: string): number {
    const size = Math.abs(Number(member));
    return size < 2 ** 15 ? 2 : size < 2 ** 31 ? 4 : 8;
  }

  protected looseSize(member: string): number {
    return DICT_ENTRY_BYTES + sdsBytes(member.length);
  }
}
