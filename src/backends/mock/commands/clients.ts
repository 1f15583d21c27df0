import { error, lacks, syntaxError } from "../protocol/errors.ts";
import { toIndex } from "../protocol/integers.ts";
import { CommandError, OK } from "../protocol/reply.ts";
import type { Session } from "../session.ts";
import { Options } from "./arguments.ts";
import type { Args, Handlers } from "./handler.ts";

type Filter = (session: Session) => boolean;

const BAD_ID = "client-id should be greater than 0";

export const clientCommands: Handlers = {
  "client|id": ({ id }) => id,

  "client|getname": (session) => session.name ?? null,

  "client|setname"(session, [name]) {
    if (/[^!-~]/.test(name)) {
      throw error("Client names cannot contain spaces, newlines or special characters.");
    }
    session.name = name || undefined;
    return OK;
  },

  "client|info": (session) => describe(session),

  "client|list": (session, args) => selectForList(session, args).map(describe).join(""),

  "client|kill"(session, args) {
    if (args.length === 1) throw lacks("client addresses");
    const victims = [...session.instance.sessions].filter(killFilter(session, args));
    for (const victim of victims) {
      if (victim === session) session.quitting = true;
      else victim.client.hangUp();
    }
    return victims.length;
  },

  "client|unblock"(session, args) {
    if (args.length > 2) {
      throw error(
        `unknown subcommand or wrong number of arguments for '${session.request[1]}'. Try CLIENT HELP.`,
      );
    }
    const reason = args.at(1)?.toLowerCase() ?? "timeout";
    if (reason !== "timeout" && reason !== "error") {
      throw error("CLIENT UNBLOCK reason should be TIMEOUT or ERROR");
    }
    const { blocking } = session.instance;
    const [target] = withId(session, toIndex(args[0]));
    const wait = target && blocking.waitOf(target);
    if (!wait) return 0;
    const refusal = new CommandError("UNBLOCKED client unblocked via CLIENT UNBLOCK");
    blocking.release(target, reason === "error" ? refusal : wait.onTimeout());
    return 1;
  },
};

function withId({ instance }: Session, id: number): Session[] {
  return [...instance.sessions].filter((session) => session.id === id);
}

function ofType(type: string): Filter {
  if (/^(?:master|replica|slave)$/i.test(type)) throw lacks("replication links as clients");
  if (!/^(?:normal|pubsub)$/i.test(type)) throw error(`Unknown client type '${type}'`);
  return ({ isSubscriber }) => isSubscriber === (type.toLowerCase() === "pubsub");
}

function selectForList(session: Session, args: Args): Session[] {
  const all = [...session.instance.sessions];
  if (args.length === 0) return all;
  const option = args[0].toLowerCase();
  if (option === "type" && args.length === 2) return all.filter(ofType(args[1]));
  if (option !== "id" || args.length === 1) throw syntaxError();
  return args.slice(1).flatMap((id) => withId(session, toIndex(id, "Invalid client ID")));
}

function killFilter(killer: Session, args: Args): Filter {
  const filters: Record<string, Filter> = { skipme: (session) => session !== killer };
  for (const options = new Options(args, 0); options.remaining > 0;) {
    const option = options.keyword();
    const value = options.value();
    if (option === "id") {
      const id = toIndex(value, BAD_ID);
      if (id < 1) throw error(BAD_ID);
      filters.id = (session) => session.id === id;
    } else if (option === "type") {
      filters.type = ofType(value);
    } else if (option === "skipme" && /^(?:yes|no)$/i.test(value)) {
      filters.skipme = (session) => session !== killer || value.toLowerCase() === "no";
    } else {
      const isReal = /^(?:l?addr|user|maxage)$/.test(option);
      throw isReal ? lacks(`CLIENT KILL ${option.toUpperCase()}`) : syntaxError();
    }
  }
  return (session) => Object.values(filters).every((filter) => filter(session));
}

/** Redis's line, without the addresses and buffers that the mock does not have. */
function describe(session: Session): string {
  const { subscriptions, transaction } = session;
  const since = (ms: number): number => Math.floor((session.instance.host.clock.now() - ms) / 1000);
  const flags = {
    P: session.isSubscriber,
    x: transaction,
    b: session.isBlocked,
    d: session.watchedKeyChanged,
  };
  const fields = {
    id: session.id,
    name: session.name ?? "",
    age: since(session.connectedMs),
    idle: since(session.activeMs),
    flags:
      Object.entries(flags)
        .map(([letter, isSet]) => (isSet ? letter : ""))
        .join("") || "N",
    db: session.db.index,
    sub: subscriptions.channel.size,
    psub: subscriptions.pattern.size,
    ssub: subscriptions.shard.size,
    multi: transaction?.queue.length ?? -1,
    cmd: session.lastCommand ?? "NULL",
    user: "default",
    resp: 2,
  };
  const pairs = Object.entries(fields).map(([name, value]) => `${name}=${value}`);
  return `${pairs.join(" ")}\n`;
}
