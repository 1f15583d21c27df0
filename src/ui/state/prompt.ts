import { parseCommand } from "../../console/command.ts";
import { EMPTY_LINE, textOf } from "../../console/line-editor.ts";
import { formatReplyTo } from "../../console/reply.ts";
import type { Reply } from "../../lab/protocol.ts";
import { Run } from "../../lab/run.ts";
import { type Message, reasonOf } from "../../text/message.ts";
import { printable } from "../../text/printable.ts";
import { bad, dim, plain } from "../../text/style.ts";
import { wrap } from "../../text/wrap.ts";
import { obeyLabCommand } from "./lab-commands.ts";
import { back, open } from "./navigation.ts";
import { placeOf, type State } from "./state.ts";
import type { Store } from "./store.ts";

/** How many lines of output fit above the prompt. More get a page of their own. */
export function outputRows({ size }: State): number {
  return Math.max(3, Math.floor(size.rows / 7));
}

function print(store: Store, output: string[]): void {
  if (placeOf(store.state).page === "reply") back(store);
  store.update({ output });
  if (output.length > outputRows(store.state)) open(store, "reply");
}

export function complain(store: Store, reason: Message): void {
  const { words, size } = store.state;
  print(store, wrap(words.tell(reason), size.columns - 2, bad));
}

/** Runs an action, and shows why if it is refused. */
export function attempt(store: Store, action: () => void): void {
  try {
    action();
  } catch (error) {
    complain(store, reasonOf(error));
  }
}

function sandbox(store: Store): Run {
  const { backend, seed } = store.state.settings;
  const onFailure = (reason: Message): void => {
    store.child = undefined;
    complain(store, reason);
  };
  return new Run({ backend, seed }, { speed: 1, onFailure });
}

function sendToRedis(store: Store, text: string): void {
  const args = parseCommand(text);
  const echo = dim(`> ${printable(text)}`);
  print(store, [echo]);
  const printReply = (reply: Reply): void => {
    const lines = formatReplyTo(args, reply);
    const style = lines[0]?.startsWith("(error)") ? bad : plain;
    const { columns } = store.state.size;
    print(store, [echo, ...lines.flatMap((line) => wrap(line, columns - 2, style))]);
  };
  // A child that fails reports that by itself.
  (store.child ??= sandbox(store)).command(args).then(printReply, () => {});
}

export function submit(store: Store): void {
  const text = textOf(store.state.line).trim();
  store.update({ line: EMPTY_LINE });
  if (/^[:：]/.test(text)) obeyLabCommand(store, text.slice(1));
  else if (text) sendToRedis(store, text);
}
