import { OK } from "../protocol/reply.ts";
import { Bytes } from "../store/bytes.ts";
import type { Database } from "../store/database.ts";
import { estimate, observe, REGISTER_COUNT } from "../store/hyperloglog.ts";
import {
  cacheCount,
  cachedCount,
  checkSketch,
  EMPTY_SKETCH,
  isDense,
  makeDense,
  markStale,
  raise,
  registersOf,
} from "../store/sketch.ts";
import { readBytes } from "./bitmaps.ts";
import type { Handlers } from "./handler.ts";
import { openBytes } from "./strings.ts";

export const hyperLogLogCommands: Handlers = {
  pfadd({ db }, [key, ...elements]) {
    const sketch = openSketch(db, key);
    if (!raise(sketch, elements.map(observe)) && db.entries.has(key)) return 0;
    markStale(sketch);
    db.update(key, sketch);
    return 1;
  },

  pfcount({ db, store }, keys) {
    const sketches = readSketches(db, keys);
    const [sketch] = sketches;
    if (keys.length > 1 || !sketch) return estimate(merged(sketches));
    sketch.markEdited();
    const cached = cachedCount(sketch);
    if (cached !== undefined) return cached;
    const count = estimate(registersOf(sketch));
    // The count is kept in the value, so even this read is a change for replicas to repeat.
    cacheCount(sketch, count);
    db.update(keys[0], sketch);
    store.log.append(db.index, ["pfcount", keys[0]]);
    return count;
  },

  pfmerge({ db }, keys) {
    const sketches = readSketches(db, keys);
    const registers = merged(sketches);
    const sketch = openSketch(db, keys[0]);
    if (sketches.some(isDense)) makeDense(sketch, registers);
    else raise(sketch, [...registers.entries()]);
    markStale(sketch);
    db.update(keys[0], sketch);
    return OK;
  },
};

function openSketch(db: Database, key: string): Bytes {
  const sketch = db.use(key) ? checkSketch(openBytes(db, key)) : new Bytes(EMPTY_SKETCH);
  sketch.markEdited();
  return sketch;
}

function readSketches(db: Database, keys: readonly string[]): Bytes[] {
  return keys.flatMap((key) => {
    const bytes = readBytes(db, key);
    return bytes ? [checkSketch(bytes)] : [];
  });
}

function merged(sketches: readonly Bytes[]): Uint8Array {
  return sketches
    .map(registersOf)
    .reduce(
      (highest, ranks) => highest.map((rank, at) => Math.max(rank, ranks[at]!)),
      new Uint8Array(REGISTER_COUNT),
    );
}
