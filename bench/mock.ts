// The mock beside its two peers. Each runs in this process with no TCP, gets the same calls from
// the same number of callers, and has its replies checked. Time is the processor's.
import { deepStrictEqual } from "node:assert";
import type { Redis } from "ioredis";
import { createIoredisMock } from "js-redis-server";
import { connect } from "../src/backends/client.ts";
import { createMockBackend } from "../src/backends/mock/index.ts";
import { loadIoredisMock } from "../src/backends/mock/stock/load.cjs";
import { VirtualClock } from "../src/lab/clock/virtual-clock.ts";
import { seededRandom } from "../src/lab/random.ts";
import { type Figure, median } from "./measure.ts";

const ELEMENTS = 100_000;
const PART = 10_000;
const CALLERS = 50;
const ROUNDS = 3;
const ROUND_MS = 200;
const VALUE = "x".repeat(100);
const UNLOCK = `if redis.call("GET", KEYS[1]) ~= ARGV[1] then return 0 end
  return redis.call("DEL", KEYS[1])`;

interface Workload {
  readonly name: string;
  /** For 100,000 elements. One caller runs it, since a peer's single call can outlast a round. */
  readonly fill?: (redis: Redis) => Promise<unknown>;
  readonly call: (redis: Redis, turn: number) => Promise<unknown>;
  readonly expected: unknown;
}

const names = Array.from({ length: ELEMENTS }, (_, index) => `item:${index}`);
const nameAt = (turn: number): string => names[(turn * 7919) % ELEMENTS]!;

/** In parts, since ioredis-mock overflows the stack on one long command. */
async function inParts(add: (pairs: [string, number][]) => Promise<unknown>): Promise<void> {
  const pairs = names.map((name, index): [string, number] => [name, index]);
  for (let start = 0; start < ELEMENTS; start += PART) await add(pairs.slice(start, start + PART));
}

const WORKLOADS: Workload[] = [
  { name: "SET", call: (redis) => redis.set("key", VALUE), expected: "OK" },
  { name: "GET", call: (redis) => redis.get("key"), expected: VALUE },
  { name: "EVAL", call: (redis) => redis.eval(UNLOCK, 1, "key", "token"), expected: 0 },
  {
    name: "HSET",
    fill: (redis) => inParts((pairs) => redis.hset("hash", ...pairs.flat())),
    call: (redis, turn) => redis.hset("hash", nameAt(turn), turn),
    expected: 0,
  },
  {
    name: "ZADD and top ten",
    fill: (redis) => inParts((pairs) => redis.zadd("board", ...pairs.flat().toReversed())),
    async call(redis, turn) {
      await redis.zadd("board", turn, nameAt(turn));
      return (await redis.zrevrange("board", 0, 9)).length;
    },
    expected: 10,
  },
  {
    name: "SCAN page",
    fill: (redis) => inParts((pairs) => redis.mset(...pairs.flat())),
    call: async (redis) => (await redis.scan(0, "COUNT", 100))[1].length > 0,
    expected: true,
  },
];

function cpuMs(): number {
  const { user, system } = process.threadCpuUsage();
  return (user + system) / 1000;
}

async function callsPerSecond(redis: Redis, { fill, call, expected }: Workload): Promise<number> {
  await fill?.(redis);
  deepStrictEqual(await call(redis, 0), expected);
  let turn = 0;
  const caller = async (calls: number): Promise<void> => {
    for (let made = 0; made < calls; made++) await call(redis, ++turn);
  };
  const rates: number[] = [];
  // The first round only warms up.
  for (let round = 0; round <= ROUNDS; round++) {
    const [startMs, startTurn] = [cpuMs(), turn];
    for (let calls = 1; cpuMs() - startMs < ROUND_MS; calls = Math.min(calls * 2, 64)) {
      await Promise.all(Array.from({ length: fill ? 1 : CALLERS }, () => caller(calls)));
    }
    rates.push(((turn - startTurn) / (cpuMs() - startMs)) * 1000);
  }
  if (fill) await redis.flushall();
  return median(rates.slice(1));
}

export default async function* mock(): AsyncIterable<Figure> {
  const clock = new VirtualClock();
  clock.allowUntil(0);
  const backend = await createMockBackend(clock, seededRandom(1, "mock"));
  const server = await backend.start();
  const ours = connect(() => server);

  const Stock = loadIoredisMock() as unknown as new () => Redis;
  const peer = (await createIoredisMock()) as Redis;
  const stock = new Stock();

  for (const workload of WORKLOADS) {
    const { name, fill } = workload;
    const rate = await clock.runDuring(callsPerSecond(ours, workload));
    yield { name: fill ? `${name}, 100,000 elements` : name, value: rate, unit: "a second" };
    const value = rate / (await callsPerSecond(peer, workload));
    yield { name: "  against js-redis-server", value, unit: "×", atLeast: fill ? 20 : 2 };
    if (!fill) continue;
    const gain = rate / (await callsPerSecond(stock, workload));
    yield { name: "  against ioredis-mock", value: gain, unit: "×", atLeast: 20 };
  }
  for (const redis of [ours, peer, stock]) redis.disconnect();
  await backend.close();
}
