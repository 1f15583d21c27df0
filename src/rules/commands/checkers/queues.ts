import type { Message } from "../../../text/message.ts";
import type { Verdict } from "../../catalogue.ts";
import { evidence, quote } from "../../evidence.ts";
import { Tally, type Checker, type Traffic, type Watcher } from "../checker.ts";
import type { Kind } from "../kinds.ts";

/** Only a consumer waits for work or moves it to a list of its own. */
const CONSUMES = /^(?:b[lr]pop|b[lz]mpop|bzpopm(?:in|ax)|b?lmove|b?rpoplpush|xreadgroup)$/;
/** These serve queues, but also stacks, pools of tokens and cache invalidation. */
const MAY_CONSUME = /^(?:[lr]pop|[lz]mpop|zpopm(?:in|ax)|xread|[ps]?subscribe)$/;

export class Queues implements Checker {
  readonly #tally = new Tally("no-queue");
  #doubt: Message | undefined;

  watch({ name }: Kind): Watcher | undefined {
    const command = name.toUpperCase();
    if (MAY_CONSUME.test(name))
      return () => void (this.#doubt ??= evidence("maybeQueue", { command }));
    if (!CONSUMES.test(name)) return undefined;
    return ({ key, keys }) => {
      // Moving an element to the other end of the same list only rotates it.
      if (keys.length > 0 && keys[1] !== key)
        this.#tally.fail(evidence("queue", { command, key: quote(key) }));
    };
  }

  verdicts({ commands }: Traffic): Verdict[] {
    return [
      this.#tally.verdict(evidence("noneSeen", { count: commands }), {
        passes: commands,
        doubt: this.#doubt,
      }),
    ];
  }
}
