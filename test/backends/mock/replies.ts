import { SESSION_LOOSEN } from "./generators/session.ts";

/** Sends commands of latin1 words, and returns replies as latin1 text, `{ error }` or lists. */
export function sendAll(redis, commands) {
  return Promise.all(
    commands.map(([name, ...args]) =>
      redis
        .callBuffer(name, ...args.map((word) => Buffer.from(word, "latin1")))
        .then(readable, readable),
    ),
  );
}

function readable(reply) {
  if (reply instanceof Error) return { error: reply.message };
  if (Buffer.isBuffer(reply)) return reply.toString("latin1");
  if (typeof reply === "string") return { integer: reply };
  if (Array.isArray(reply)) return reply.map(readable);
  return reply && Object.entries(reply).map(([field, value]) => [field, readable(value)]);
}

/** A client needs this to tell 64-bit integers apart. */
export const EXACT_INTEGERS = { stringNumbers: true };

const sorted = (reply) =>
  Array.isArray(reply) ? reply.toSorted((a, b) => (a < b ? -1 : 1)) : reply;
const sortedPage = ([cursor, page]) => [cursor, sorted(page)];
const present = () => "present";

/** Stream commands report ages and Unix times, which agree only roughly. */
function withoutTimes(reply) {
  if (!Array.isArray(reply)) return reply;
  return reply.map((item, at) => {
    // A restart repacks the nodes, and Redis can keep one that a trim has emptied.
    if (["radix-tree-keys", "radix-tree-nodes"].includes(reply[at - 1])) return present();
    const isAge = reply[at - 1] === "idle" || (at === 2 && reply.length === 4);
    const isTime = item?.integer !== undefined && (isAge || item.integer > 1e11);
    return isTime ? { digits: Math.max(item.integer.length, 6) } : withoutTimes(item);
  });
}

/** Removes from a reply what Redis leaves open, and what the mock only estimates. */
const LOOSEN = {
  ...Object.fromEntries(
    ["keys", "smembers", "sunion", "sdiff", "sinter", "spop", "srandmember"].map((name) => [
      name,
      sorted,
    ]),
  ),
  hrandfield: sorted,
  zrandmember: sorted,
  xinfo: withoutTimes,
  xpending: withoutTimes,
  scan: sortedPage,
  sscan: sortedPage,
  randomkey: present,
  memory: present,
  time: (reply) => reply.length,
  info: (text) => text.match(/^db\d+:keys=\d+,expires=\d+/gm),
  ...SESSION_LOOSEN,
};

/** Pairs each command with its reply, and those of a transaction with theirs. */
export function transcript(commands, replies) {
  let queued = [];
  return commands.flatMap((command, index) => {
    const reply = replies[index];
    if (reply === "QUEUED") queued.push(command);
    if (!/^(exec|discard)$/i.test(command[0])) return [step(command, reply)];
    const ran = Array.isArray(reply) ? reply.map((inner, at) => step(queued[at], inner)) : [];
    if (!reply?.error?.includes("wrong number") || /exec/i.test(command[0])) queued = [];
    return [step(command, Array.isArray(reply) ? reply.length : reply), ...ran];
  });
}

function step(command, reply) {
  const name = command[0].toLowerCase();
  // Redis echoes these names as it was typed, and the mock in capitals.
  if (/subcommand or wrong|specified for geo/i.test(reply?.error))
    return { command, reply: { error: reply.error.toLowerCase() } };
  const ran = reply !== null && reply !== "QUEUED" && reply.error === undefined;
  return { command, reply: ran && Object.hasOwn(LOOSEN, name) ? LOOSEN[name](reply) : reply };
}
