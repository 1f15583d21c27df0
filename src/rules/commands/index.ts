import { RULES, type RuleId, type Verdict } from "../catalogue.ts";
import { type Arg, keyText } from "./args.ts";
import type { Checker, OnReply, Watcher } from "./checker.ts";
import { BatchCommands } from "./checkers/batch-commands.ts";
import { BatchSize } from "./checkers/batch-size.ts";
import { Forbidden } from "./checkers/forbidden.ts";
import { HashTags } from "./checkers/hash-tags.ts";
import { HotKeys } from "./checkers/hot-keys.ts";
import { KeyNaming } from "./checkers/key-naming.ts";
import { Locks } from "./checkers/locks.ts";
import { Queues } from "./checkers/queues.ts";
import { ReuseConnections } from "./checkers/reuse-connections.ts";
import { Sizes } from "./checkers/sizes.ts";
import { Transactions } from "./checkers/transactions.ts";
import { TtlFit } from "./checkers/ttl-fit.ts";
import { TtlJitter } from "./checkers/ttl-jitter.ts";
import { TtlRequired } from "./checkers/ttl-required.ts";
import type { Command, SeenCommand } from "./command.ts";
import { Connections } from "./connections.ts";
import { kindOf, UNKNOWN_KIND, type Kind } from "./kinds.ts";
import { DEFAULT_LIMITS, type Limits } from "./limits.ts";
import { Scripts } from "./scripts.ts";
import { witnessed } from "./witness.ts";
import { WRITE_PARSERS, type WriteParser } from "./writes.ts";

export { DEFAULT_LIMITS, type Limits, type OnReply, type SeenCommand };

/** A read can reveal that one of these is broken, but only a write breaks it. */
const SIZE_RULES = new Set<RuleId>(["no-big-keys", "value-size", "collection-size"]);

/** How the commands of one name are read, and who looks at them. */
interface Route {
  readonly kind: Kind;
  readonly parseWrite: WriteParser | undefined;
  readonly mentionsScript: boolean;
  readonly watchers: readonly Watcher[];
}

/** Judges a stream of commands, in bounded memory, by every rule that commands can decide. */
export class CommandChecker {
  readonly #checkers: readonly Checker[];
  readonly #sizes: Sizes;
  readonly #routes = new Map<string, Route>();
  readonly #unknownRoute: Route;
  readonly #connections = new Connections();
  readonly #scripts = new Scripts();
  readonly #traffic = { commands: 0, nowMs: -Infinity };

  constructor(limits: Limits = DEFAULT_LIMITS) {
    this.#sizes = new Sizes(limits);
    this.#checkers = [
      new TtlRequired(),
      new TtlJitter(limits),
      new TtlFit(limits),
      new Forbidden(),
      this.#sizes,
      new HotKeys(limits),
      new Locks(),
      new Queues(),
      new KeyNaming(),
      new HashTags(limits),
      new BatchCommands(limits),
      new BatchSize(limits),
      new Transactions(),
      new ReuseConnections(limits),
    ];
    this.#unknownRoute = this.#plan(UNKNOWN_KIND);
  }

  /** Returns a function when a rule wants the command's reply. Call it only on success. */
  observe(seen: SeenCommand): OnReply | undefined {
    const { name, args, client, timeMs, batch } = seen;
    this.#traffic.commands++;
    if (timeMs > this.#traffic.nowMs) this.#traffic.nowMs = timeMs;

    const route = this.#routes.get(name) ?? this.#addRoute(name);
    const keys = route.kind.keysOf(args);
    const command: Command = {
      name,
      args,
      client,
      timeMs,
      batch,
      keys,
      key: keys[0] ?? "",
      connection: this.#connections.of(seen),
      write: route.parseWrite?.(args, timeMs),
      script: route.mentionsScript ? this.#scripts.runBy(seen) : undefined,
    };

    let onReply: OnReply | undefined;
    for (const watcher of route.watchers) {
      const wanted = watcher(command);
      // Inside MULTI the reply is only QUEUED.
      if (wanted && !command.connection.inTransaction) onReply = chain(onReply, wanted);
    }
    return onReply;
  }

  /** Observes a command and its reply, if it had one, and names the rules that it broke. */
  judge(seen: SeenCommand, reply?: unknown): RuleId[] {
    const broken = witnessed(() => {
      const onReply = this.observe(seen);
      if (reply !== undefined) onReply?.(reply);
    });
    const grows = kindOf(seen.name)?.grows;
    return RULES.map(({ id }) => id).filter(
      (id) => broken.has(id) && (grows || !SIZE_RULES.has(id)),
    );
  }

  /** Tells the rules the size of a collection that they may not have seen written. */
  learnSize(key: Arg, elements: number, timeMs: number): void {
    this.#sizes.learn(keyText(key), elements, timeMs);
  }

  /** One verdict for each rule. It changes nothing, so it can be asked at any time. */
  verdicts(): Verdict[] {
    return this.#checkers.flatMap((checker) => checker.verdicts(this.#traffic));
  }

  #addRoute(name: string): Route {
    const kind = kindOf(name);
    if (!kind) return this.#unknownRoute;
    const route = this.#plan(kind);
    this.#routes.set(name, route);
    return route;
  }

  #plan(kind: Kind): Route {
    return {
      kind,
      parseWrite: WRITE_PARSERS.get(kind.name),
      mentionsScript: kind.runsScript || kind.name === "script",
      watchers: this.#checkers.flatMap((checker) => checker.watch(kind) ?? []),
    };
  }
}

function chain(first: OnReply | undefined, second: OnReply): OnReply {
  if (!first) return second;
  return (reply) => {
    first(reply);
    second(reply);
  };
}
