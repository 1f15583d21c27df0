import type { Verdict } from "../../catalogue.ts";
import { evidence, quote } from "../../evidence.ts";
import { word, keyText } from "../args.ts";
import { Tally, type Checker, type Traffic, type Watcher } from "../checker.ts";
import type { Command } from "../command.ts";
import type { Kind } from "../kinds.ts";

/** no-keys, no-flush and no-select: the rules that one command breaks by being sent. */
export class Forbidden implements Checker {
  readonly #keys = new Tally("no-keys");
  readonly #flush = new Tally("no-flush");
  readonly #select = new Tally("no-select");
  readonly #tallies = new Map([
    ["keys", this.#keys],
    ["flushall", this.#flush],
    ["flushdb", this.#flush],
    ["select", this.#select],
    ["move", this.#select],
    ["swapdb", this.#select],
  ]);

  watch({ name, runsScript }: Kind): Watcher | undefined {
    if (runsScript) return (command) => this.#readScript(command);
    const tally = this.#tallies.get(name);
    if (!tally) return undefined;
    return ({ args }) => {
      // Many clients send SELECT 0 when they connect.
      if (name === "select" && !(Number(word(args[0])) > 0)) return;
      const command = [name.toUpperCase(), ...args.slice(0, 2).map(keyText)].join(" ");
      tally.fail(evidence("sent", { command: quote(command) }));
    };
  }

  verdicts({ commands }: Traffic): Verdict[] {
    const lookedAt = evidence("noneSeen", { count: commands });
    return [this.#keys, this.#flush, this.#select].map((tally) =>
      tally.verdict(lookedAt, { passes: commands }),
    );
  }

  #readScript({ script }: Command): void {
    for (const name of script?.calls ?? []) {
      this.#tallies.get(name)?.fail(evidence("inScript", { command: name.toUpperCase() }));
    }
  }
}
