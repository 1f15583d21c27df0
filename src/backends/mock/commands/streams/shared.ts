import { error } from "../../protocol/errors.ts";
import { CommandError, type Reply } from "../../protocol/reply.ts";
import { formatId } from "../../protocol/stream-id.ts";
import type { ConsumerGroup } from "../../store/consumer-group.ts";
import type { Database } from "../../store/database.ts";
import type { StreamEntry } from "../../store/stream-node.ts";
import { Stream } from "../../store/stream.ts";
import { asCollection } from "../../store/value.ts";
import { untilNul } from "../arguments.ts";

export const readStream = (db: Database, key: string): Stream | undefined =>
  asCollection(db.read(key), Stream);

export const findStream = (db: Database, key: string): Stream | undefined =>
  asCollection(db.find(key), Stream);

export const entryReply = ({ id, words }: StreamEntry): Reply => [formatId(id), words];

export function requireGroup(
  stream: Stream | undefined,
  key: string,
  name: string,
  context = "",
): { stream: Stream; group: ConsumerGroup } {
  const group = stream?.groups.get(name);
  if (stream && group) return { stream, group };
  throw new CommandError(
    `NOGROUP No such key '${untilNul(key)}' or consumer group '${untilNul(name)}'${context}`,
  );
}

export function groupOf(stream: Stream, key: string, name: string): ConsumerGroup {
  const group = stream.groups.get(name);
  if (group) return group;
  throw new CommandError(
    `NOGROUP No such consumer group '${untilNul(name)}' for key name '${untilNul(key)}'`,
  );
}

export const badSubcommand = (command: string, name: string): CommandError =>
  error(`unknown subcommand or wrong number of arguments for '${name}'. Try ${command} HELP.`);
