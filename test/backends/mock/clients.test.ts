import { once } from "node:events";
import { setImmediate } from "node:timers/promises";
import * as fc from "fast-check";
import { afterAll, beforeAll, beforeEach, describe, expect, test } from "vitest";
import { connect } from "../../../src/backends/client.ts";
import { createLocalBackend } from "../../../src/backends/local/index.ts";
import { encodeReply } from "../../../src/backends/mock/protocol/reply.ts";
import { infoField, startMock } from "../../support/mock-redis.ts";
import { hasRealRedis } from "../../support/real-redis.ts";
import { CLIENTS, CONVERSATIONS, DUMP } from "./generators/conversations.ts";
import { clientFields } from "./generators/session.ts";
import { EXACT_INTEGERS, sendAll } from "./replies.ts";

const RUNS = Number(process.env.MOCK_RUNS ?? 400) / 4;
const SEED = Number(process.env.MOCK_SEED ?? 1);
const COUNTERS =
  /^(?:blocked_clients|pubsub\w+|keyspace_\w+|total_connections_received):\d+|^db\d+:keys=\d+/gm;

/** A bare socket, since ioredis would not send most commands while it is subscribed. */
async function openClient(server) {
  const socket = server.dial();
  socket.setNoDelay(true);
  socket.on("error", () => {});
  socket.write(encodeReply(["client", "id"]));
  const [greeting] = await once(socket, "data");
  const client = { socket, id: /\d+/.exec(greeting)[0], received: "" };
  socket.on("data", (bytes) => (client.received += bytes.toString("latin1")));
  return client;
}

/** Plays a conversation. Returns the server's state after each turn, and all that clients got. */
async function play(server, observer, turns) {
  await observer.pipeline().flushall().config("RESETSTAT").exec();
  const clients = [];
  while (clients.length < CLIENTS) clients.push(await openClient(server));
  const ids = clients.map(({ id }) => id);
  const withIds = (words) => words.map((word) => word.replace(/^<(\d)>$/, (_, at) => ids[at]));
  const states = [];
  for (const [index, commands] of turns) {
    clients[index].socket.write(commands.map((words) => encodeReply(withIds(words))).join(""));
    // Redis may read the first of these before the turn, and the second before those it woke.
    await observer.ping();
    await observer.ping();
    const [list, info, ...channels] = await Promise.all([
      observer.client("LIST", "ID", ...ids),
      observer.info(),
      observer.pubsub("CHANNELS"),
      observer.pubsub("SHARDCHANNELS", "a*"),
    ]);
    states.push({
      clients: list && clientFields(list),
      counters: info.match(COUNTERS),
      channels: channels.map((names) => names.toSorted()),
    });
  }
  const data = await sendAll(observer, DUMP);
  await observer.client("KILL", "SKIPME", "yes");
  await Promise.all(clients.map(({ socket }) => untilClosed(socket)));
  // Redis leaves open the order in which a bare UNSUBSCRIBE names the channels.
  const isBare = turns.some(([, commands]) =>
    commands.some((words) => words.at(-1).endsWith("unsubscribe")),
  );
  const received = clients.map(({ received: text }) =>
    isBare ? text.replaceAll(/(?<=unsubscribe\r\n)\$\d+\r\n.*\r\n/g, "") : text,
  );
  return { received, states, data };
}

async function untilClosed(socket) {
  while (!socket.destroyed) await setImmediate();
}

describe.skipIf(!hasRealRedis)("several clients, on the mock and on real Redis", () => {
  let mock, local, servers, observers, version;

  beforeAll(async () => {
    [mock, local] = await Promise.all([startMock(), createLocalBackend()]);
    servers = [await mock.backend.start(), await local.start()];
    observers = [
      await mock.connect(servers[0], EXACT_INTEGERS),
      connect(() => servers[1], EXACT_INTEGERS),
    ];
    version = await infoField(observers[1], "redis_version");
    // The mock has no password, and RESET would ask for this server's again.
    await observers[1].config("SET", "requirepass", "");
  });

  beforeEach(({ skip }) => {
    skip(!version.startsWith("7.0."), `the mock follows Redis 7.0, and this is ${version}`);
  });

  afterAll(async () => {
    observers[1].disconnect();
    await Promise.all([local.close(), mock[Symbol.asyncDispose]()]);
  });

  async function expectSame(turns) {
    const actual = await mock.settle(play(servers[0], observers[0], turns));
    expect(actual).toEqual(await play(servers[1], observers[1], turns));
    return actual.received;
  }

  test.for(Object.keys(CONVERSATIONS))(
    "%s: every client gets the same bytes",
    { timeout: 30_000 + RUNS * 500 },
    async (name) => {
      const property = fc.property(CONVERSATIONS[name], async (turns) => {
        expect(await expectSame(turns)).toHaveLength(CLIENTS);
      });
      await fc.assert(property, { numRuns: RUNS, seed: SEED, includeErrorInReport: true });
    },
  );

  test.for([
    ["save", "not allowed inside a transaction"],
    ["shutdown", "not allowed inside a transaction"],
    ["bgsave", "saving scheduled"],
    ["bgrewriteaof", "rewriting scheduled"],
  ])("%s does not run inside MULTI", async ([name, reply]) => {
    const [received] = await expectSame([[0, [["multi"], [name], ["exec"]]]]);
    expect(received).toContain(reply);
  });
});
