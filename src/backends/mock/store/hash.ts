import { DICT_ENTRY_BYTES, listpackEntryBytes, sdsBytes } from "./memory.ts";
import { MAX_PACKED_LENGTH, Table } from "./table.ts";

const MAX_PACKED_FIELDS = 512;

export class Hash extends Table<string> {
  readonly type = "hash";

  get encoding(): string {
    return this.packed ? "listpack" : "hashtable";
  }

  fieldsAndValues(): string[] {
    return this.keys().flatMap((field) => [field, this.get(field)!]);
  }

  protected staysPacked(field: string, value: string): boolean {
    const longest = Math.max(field.length, value.length);
    return this.size <= MAX_PACKED_FIELDS && longest <= MAX_PACKED_LENGTH;
  }

  protected packedSize(field: string, value: string): number {
    return listpackEntryBytes(field) + listpackEntryBytes(value);
  }

  protected looseSize(field: string, value: string): number {
    return DICT_ENTRY_BYTES + sdsBytes(field.length) + sdsBytes(value.length);
  }
}
