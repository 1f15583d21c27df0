import { sha1 } from "../lua/lua.ts";
import type { Script } from "../lua/script-run.ts";
import { error } from "../protocol/errors.ts";
import { toIndex } from "../protocol/integers.ts";
import { CommandError, OK, type Reply } from "../protocol/reply.ts";
import type { Session } from "../session.ts";
import type { Args, Handlers } from "./handler.ts";

const SHA_LENGTH = 40;

const noScript = (): CommandError =>
  new CommandError("NOSCRIPT No matching script. Please use EVAL.");

export const scriptCommands: Handlers = {
  eval(session, args) {
    const inputs = splitInputs(args);
    return run(session, load(session, args[0]), inputs);
  },

  evalsha(session, args) {
    if (args[0].length !== SHA_LENGTH) throw noScript();
    const inputs = splitInputs(args);
    const script = session.instance.scripts.get(args[0].toLowerCase());
    if (!script) throw noScript();
    return run(session, script, inputs);
  },

  "script|load": (session, [source]) => load(session, source).sha,

  "script|exists": ({ instance }, shas) =>
    shas.map((sha) => Number(instance.scripts.has(sha.toLowerCase()))),

  "script|flush"({ instance }, args) {
    if (args.length > 1 || !/^a?sync$/i.test(args.at(0) ?? "sync")) {
      throw error("SCRIPT FLUSH only support SYNC|ASYNC option");
    }
    instance.scripts.clear();
    return OK;
  },
};

type Inputs = [keys: string[], args: string[]];

function splitInputs([, count, ...words]: Args): Inputs {
  const keyCount = toIndex(count);
  if (keyCount > words.length) throw error("Number of keys can't be greater than number of args");
  if (keyCount < 0) throw error("Number of keys can't be negative");
  return [words.slice(0, keyCount), words.slice(keyCount)];
}

function load({ instance }: Session, source: string): Script {
  return instance.scripts.getOrInsertComputed(sha1(source), () =>
    instance.host.lua.compile(source),
  );
}

function run(session: Session, script: Script, [keys, args]: Inputs): Reply {
  const { db } = session;
  try {
    return session.instance.host.lua.run(script, keys, args, (request) =>
      session.handleFromScript(request),
    );
  } finally {
    // A SELECT lasts only until the script ends.
    session.db = db;
  }
}
