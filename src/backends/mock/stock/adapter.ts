// The only file that knows ioredis-mock. It borrows command bodies through a private hook, and
// runs them on views of our collections, which keep counting their own memory.
import type { Hash } from "../store/hash.ts";
import type { MemberSet } from "../store/member-set.ts";
import { loadIoredisMock } from "./load.cjs";

interface HashReplies {
  hset: number;
  hsetnx: number;
  hget: string | null;
  hmget: (string | null)[];
  hexists: number;
  hkeys: string[];
  hvals: string[];
}

interface SetReplies {
  sadd: number;
  srem: number;
  scard: number;
  sismember: number;
  smismember: number[];
  smembers: string[];
  sunion: string[];
  sdiff: string[];
}

type Body = (...args: unknown[]) => unknown;

/** Arguments are passed on the stack. Even, so that a field stays with its value. */
const MAX_ARGUMENTS = 10_000;

const bodies = new Map<string, Body>();
let pipeline: Record<string, Body> | undefined;

export function onHash<Name extends keyof HashReplies>(
  name: Name,
  hash: Hash,
  args: readonly string[] = [],
): HashReplies[Name] {
  return run(name, [new Proxy(hash, HASH_AS_OBJECT)], args) as HashReplies[Name];
}

export function onSets<Name extends keyof SetReplies>(
  name: Name,
  sets: readonly MemberSet[],
  args: readonly string[] = [],
): SetReplies[Name] {
  const views = sets.map((set) => new SetView(set));
  return run(name, views, args) as SetReplies[Name];
}

function run(name: string, views: readonly object[], args: readonly string[]): unknown {
  const body = bodies.getOrInsertComputed(name, borrow);
  if (args.length <= MAX_ARGUMENTS) return body(...views, ...args);
  const replies: unknown[] = [];
  for (let start = 0; start < args.length; start += MAX_ARGUMENTS) {
    replies.push(body(...views, ...args.slice(start, start + MAX_ARGUMENTS)));
  }
  if (Array.isArray(replies[0])) return replies.flat();
  return (replies as number[]).reduce((sum, count) => sum + count);
}

function borrow(name: string): Body {
  pipeline ??= createPipeline();
  let body: Body | undefined;
  pipeline._addTransaction = (found) => (body = found as Body);
  pipeline[name]!();
  return body!;
}

function createPipeline(): Record<string, Body> {
  const stock = new (loadIoredisMock())({ lazyConnect: true });
  // A body is handed the view in place of a key. Creating and deleting keys is left to the caller.
  stock.data = { has: () => true, get: (view: object) => view, set() {}, delete() {} };
  return stock.pipeline();
}

/** Unlike a plain object, this keeps numeric fields in order and has no `__proto__`. */
const HASH_AS_OBJECT: ProxyHandler<Hash> = {
  get: (hash, field: string) => hash.get(field),
  set(hash, field: string, value: string) {
    hash.set(field, value);
    return true;
  },
  ownKeys: (hash) => hash.keys(),
  getOwnPropertyDescriptor: (hash, field: string) =>
    hash.has(field) ? { configurable: true, enumerable: true, writable: true } : undefined,
};

class SetView extends Set<string> {
  readonly #members: MemberSet;

  constructor(members: MemberSet) {
    super();
    this.#members = members;
  }

  override get size(): number {
    return this.#members.size;
  }

  override has(member: string): boolean {
    return this.#members.has(member);
  }

  override add(member: string): this {
    this.#members.add(member);
    return this;
  }

  override delete(member: string): boolean {
    return this.#members.delete(member);
  }

  override [Symbol.iterator](): SetIterator<string> {
    return this.#members.keys().values();
  }
}
