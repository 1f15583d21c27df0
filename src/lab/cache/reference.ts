/**
 * An eviction rule worked out without Redis, to measure real policies against. Its file exports
 * `computed`, and a default function that takes the number of keys there is room for.
 */
export interface Reference {
  readonly keys: { readonly size: number; has(id: number): boolean };
  /**
   * True for a hit. If the file exports `needsFuture`, `nextRead` is the position of this id's next
   * read, or one past the last read if there is none.
   */
  read(id: number, nextRead: number): boolean;
}
