import { error } from "../../protocol/errors.ts";
import { toInt64 } from "../../protocol/integers.ts";
import { CommandError, OK } from "../../protocol/reply.ts";
import { toId, toIdOrExtreme } from "../../protocol/stream-id.ts";
import { ConsumerGroup } from "../../store/consumer-group.ts";
import type { Database } from "../../store/database.ts";
import { Stream } from "../../store/stream.ts";
import { Options } from "../arguments.ts";
import type { Args, Handlers } from "../handler.ts";
import { badSubcommand, findStream, groupOf, readStream } from "./shared.ts";

export const streamGroupCommands: Handlers = {
  "xgroup|create"({ db }, args) {
    const [key, name, start] = args;
    const { mayCreate, entriesRead } = parseOptions(args, "CREATE");
    const stream = mayCreate ? db.open(key, Stream) : existingStream(db, key);
    if (args.length > 6) throw badSubcommand("XGROUP", "CREATE");
    const lastId = start === "$" ? stream.lastId : toId(start);
    if (stream.groups.has(name))
      throw new CommandError("BUSYGROUP Consumer Group name already exists");
    stream.groups.set(name, new ConsumerGroup(lastId, entriesRead));
    if (db.entries.has(key)) db.revise(key);
    else db.update(key, stream);
    return OK;
  },

  "xgroup|setid"({ db }, args) {
    const [key, name, start] = args;
    const { entriesRead } = parseOptions(args, "SETID");
    const stream = existingStream(db, key);
    const group = groupOf(stream, key, name);
    if (args.length > 5) throw badSubcommand("XGROUP", "SETID");
    group.lastId = start === "$" ? stream.lastId : toIdOrExtreme(start);
    group.entriesRead = entriesRead;
    db.revise(key);
    return OK;
  },

  "xgroup|destroy"({ db }, [key, name]) {
    if (!existingStream(db, key).groups.delete(name)) return 0;
    db.revise(key);
    return 1;
  },

  "xgroup|createconsumer"({ db, store }, [key, name, consumer]) {
    const { consumers } = groupOf(existingStream(db, key), key, name);
    if (consumers.has(consumer)) return 0;
    consumers.set(consumer, store.nowMs);
    db.revise(key);
    return 1;
  },

  "xgroup|delconsumer"({ db }, [key, name, consumer]) {
    const group = groupOf(existingStream(db, key), key, name);
    if (!group.consumers.has(consumer)) return 0;
    const abandoned = group.removeConsumer(consumer);
    db.revise(key);
    return abandoned;
  },

  xack({ db }, [key, name, ...texts]) {
    const group = readStream(db, key)?.groups.get(name);
    if (!group) return 0;
    const done = texts.map((text) => toId(text)).filter((id) => group.acknowledge(id)).length;
    if (done > 0) db.revise(key);
    return done;
  },
};

function existingStream(db: Database, key: string): Stream {
  const stream = findStream(db, key);
  if (stream) return stream;
  throw error(
    "The XGROUP subcommand requires the key to exist. Note that for CREATE you may want to use " +
      "the MKSTREAM option to create an empty stream automatically.",
  );
}

function parseOptions(
  args: Args,
  verb: "CREATE" | "SETID",
): { mayCreate: boolean; entriesRead: bigint | undefined } {
  let mayCreate = false;
  let entriesRead = -1n;
  for (const options = new Options(args, 3); options.remaining > 0;) {
    const word = options.keyword();
    if (word === "mkstream" && verb === "CREATE") mayCreate = true;
    else if (word === "entriesread" && options.remaining > 0) {
      entriesRead = BigInt(toInt64(options.value()));
      if (entriesRead < -1n) throw error("value for ENTRIESREAD must be positive or -1");
    } else throw badSubcommand("XGROUP", verb);
  }
  return { mayCreate, entriesRead: entriesRead < 0n ? undefined : entriesRead };
}
