import type { Message } from "../../../text/message.ts";
import type { Verdict } from "../../catalogue.ts";
import { evidence } from "../../evidence.ts";
import type { Checker, Traffic, Watcher } from "../checker.ts";
import type { Command } from "../command.ts";
import { KeyTimes } from "../key-times.ts";
import type { Kind } from "../kinds.ts";
import type { Limits } from "../limits.ts";
import { hasLockName } from "../lock-names.ts";
import { TtlSecond, type TtlPeak } from "../ttl-second.ts";
import { WRITE_PARSERS } from "../writes.ts";

const SECOND_MS = 1000;
/** Shorter lives belong to counters and flags, not to cached data. */
const SHORTEST_TTL_MS = 2000;
/** Longer runs of fixed TTLs are a steady stream, which expires as evenly as it was written. */
const LONGEST_BURST_SECONDS = 3;
/** How many times larger one count must be than another to stand out from it. */
const STANDS_OUT = 4;
/** Keys it takes to recognise jitter. */
const SAMPLE_KEYS = 100;
const COUNTERS = new Set(["incr", "incrby", "decr", "decrby"]);

/** What the finished seconds add up to. Immutable, so that `verdicts` can look ahead. */
interface History {
  readonly offence?: Message;
  readonly spreadKeys: number;
  /** The unbroken run of seconds, up to now, in which many keys got one TTL. */
  readonly run?: { readonly seconds: number; readonly peak: TtlPeak };
}

export class TtlJitter implements Checker {
  readonly #burstKeys: number;
  readonly #lastSeen = new KeyTimes();
  #second = new TtlSecond(-Infinity);
  #history: History = { spreadKeys: 0 };

  constructor({ burstKeys }: Limits) {
    this.#burstKeys = burstKeys;
  }

  watch({ name }: Kind): Watcher | undefined {
    // Noted as seen, so that the EXPIRE of a rate limiter's counter is not counted.
    if (COUNTERS.has(name)) return ({ key, timeMs }) => void this.#lastSeen.raise(key, timeMs);
    return WRITE_PARSERS.has(name) ? (command) => this.#count(command) : undefined;
  }

  verdicts({ nowMs }: Traffic): Verdict[] {
    const id = "ttl-jitter";
    const { offence, spreadKeys: count } = this.#historyAt(nowMs);
    if (offence) return [{ id, status: "broken", evidence: offence }];
    if (count > 0) return [{ id, status: "kept", evidence: evidence("ttlsSpread", { count }) }];
    return [{ id, status: "unchecked" }];
  }

  #count({ write, key, timeMs }: Command): void {
    if (write?.ttlMs === undefined || write.ttlMs <= SHORTEST_TTL_MS) return;
    if ((write.only === "absent" || write.value === undefined) && hasLockName(key)) return;
    // A key renewed again and again still expires only once.
    if (timeMs - this.#lastSeen.raise(key, timeMs) < SECOND_MS) return;
    if (timeMs - this.#second.startMs >= SECOND_MS) {
      this.#history = this.#historyAt(timeMs);
      this.#second = new TtlSecond(timeMs);
    }
    const sinceStartMs = write.absolute ? timeMs - this.#second.startMs : 0;
    this.#second.add(write.ttlMs + sinceStartMs, timeMs);
  }

  #historyAt(nowMs: number): History {
    if (this.#history.offence) return this.#history;
    const ageMs = nowMs - this.#second.startMs;
    const history = this.#withSecond(this.#history, this.#second, ageMs >= SECOND_MS);
    if (history.offence || ageMs < 2 * SECOND_MS) return history;
    return this.#withSecond(history, new TtlSecond(nowMs), true);
  }

  #withSecond({ spreadKeys, run }: History, second: TtlSecond, finished: boolean): History {
    const peak = second.peak();
    const fixed = peak.keys > peak.neighbours * STANDS_OUT;
    if (fixed && peak.keys >= this.#burstKeys) {
      const spike = !run && second.densest >= Math.max(this.#burstKeys, second.keys / 2);
      if (spike) return { spreadKeys, offence: sameTtl(peak) };
      const tallest = run && run.peak.keys > peak.keys ? run.peak : peak;
      return { spreadKeys, run: { seconds: (run?.seconds ?? 0) + 1, peak: tallest } };
    }
    if (
      finished &&
      run &&
      run.seconds <= LONGEST_BURST_SECONDS &&
      run.peak.keys > second.keys * STANDS_OUT
    ) {
      return { spreadKeys, offence: sameTtl(run.peak) };
    }
    const similar = peak.keys + peak.neighbours;
    return { spreadKeys: spreadKeys + (!fixed && similar >= SAMPLE_KEYS ? second.keys : 0) };
  }
}

function sameTtl({ keys, ttlMs }: TtlPeak): Message {
  // Keys that share a slot in KeyTimes are counted once, so the count is a little low.
  const count = Number(keys.toPrecision(2));
  return evidence("sameTtl", { count, seconds: Math.round(ttlMs / SECOND_MS) });
}
