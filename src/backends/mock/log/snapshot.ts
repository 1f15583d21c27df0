import { formatDouble } from "../protocol/floats.ts";
import type { Request } from "../protocol/parser.ts";
import type { Int64 } from "../protocol/reply.ts";
import type { Store } from "../store/store.ts";
import { isString, type Value } from "../store/value.ts";
import type { Batch, Write } from "./write-log.ts";

/** One key, as the command that would make it. */
export interface KeyDump extends Write {
  readonly deadline: Int64 | undefined;
}

export function dumpKeys(store: Store): KeyDump[] {
  return store.databases.flatMap(({ index: db, entries }) =>
    entries.keys().map((key) => {
      const { value, deadline } = entries.get(key)!;
      return { db, request: recreate(key, value), deadline };
    }),
  );
}

export function writesOf(keys: readonly KeyDump[]): Write[] {
  return keys.flatMap(({ db, request, deadline }): Write[] => [
    { db, request },
    ...(deadline === undefined ? [] : [{ db, request: ["pexpireat", request[1]!, `${deadline}`] }]),
  ]);
}

/** The writes that turn any server's data into a copy of this store's. */
export function snapshot(store: Store): Batch {
  return [{ db: 0, request: ["flushall"] }, ...writesOf(dumpKeys(store))];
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
