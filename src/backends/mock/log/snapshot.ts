import { formatDouble } from "../protocol/floats.ts";
import type { Request } from "../protocol/parser.ts";
import type { Store } from "../store/store.ts";
import { isString, type Value } from "../store/value.ts";
import type { Batch, Write } from "./write-log.ts";

/** The writes that turn any server's data into a copy of this store's. */
export function snapshot(store: Store): Batch {
  const writes: Write[] = [{ db: 0, request: ["flushall"] }];
  for (const { index: db, entries } of store.databases) {
    for (const key of entries.keys()) {
      const { value, deadline } = entries.get(key)!;
      writes.push({ db, request: recreate(key, value) });
      if (deadline !== undefined) writes.push({ db, request: ["pexpireat", key, `${deadline}`] });
    }
  }
  return writes;
}

function recreate(key: string, value: Value): Request {
  if (isString(value)) return ["set", key, value.slice()];
  switch (value.type) {
    case "hash":
      return ["hset", key, ...value.fieldsAndValues()];
    case "list":
      return ["rpush", key, ...value.slice(0, value.size)];
    case "set":
      return ["sadd", key, ...value.keys()];
    case "zset":
      return [
        "zadd",
        key,
        ...value.keys().flatMap((name) => [formatDouble(value.get(name)!), name]),
      ];
  }
}
