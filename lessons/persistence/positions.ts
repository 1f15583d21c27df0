import { type Board, type BoardRow, type Lab, SNAPSHOT_FILE, type Span } from "cachedrill";
import { revOf } from "./ledger.ts";
import type { Shop } from "./shop.ts";

/** One life of the server. Each position is the number of the first write that is not that far. */
interface Life {
  readonly first: number;
  written: number;
  synced: number;
  /** Set when it has died. */
  end?: number;
}

/** How far the writes have got: to the customer, to the kernel, and to the disk. */
export class Positions {
  readonly #shop: Shop;
  readonly #lives: Life[] = [];

  constructor(lab: Lab, shop: Shop) {
    this.#shop = shop;
    this.#beginLife();
    shop.onReopen = () => this.#beginLife();
    shop.onLook = () => this.#update();
    lab.recorder.track("unsynced", () => {
      this.#update();
      return shop.isOpen ? this.#counts(this.#life).unsynced : 0;
    });
  }

  get #life(): Life {
    return this.#lives.at(-1)!;
  }

  /** To be called once the process is dead, and before anything touches its files. */
  freeze(): void {
    this.#update();
    this.#life.end = this.#shop.ledger.writes.length;
  }

  board(): Board {
    this.#update();
    const died = this.#lives.findLast(({ end }) => end !== undefined);
    const lane = (id: string, spans: Span[]): BoardRow => ({ kind: "lane", name: { id }, spans });
    const upTo = (position: "written" | "synced"): Span[] =>
      this.#lives.flatMap((life) => [
        ...this.#span(life.first, this.#endOf(life), "·"),
        ...this.#span(life.first, life[position], "▇", true),
      ]);
    return {
      kind: "board",
      title: { id: "board.positions" },
      rows: [
        lane("board.acknowledged", [
          ...this.#lives.flatMap((life) => this.#span(life.first, this.#endOf(life), "▇")),
          ...lostSpans(this.#shop),
        ]),
        lane("board.written", upTo("written")),
        lane("board.synced", upTo("synced")),
        {
          kind: "text",
          name: { id: died ? "board.atDeath" : "board.now" },
          text: { id: "board.counts", values: this.#counts(died ?? this.#life) },
        },
      ],
    };
  }

  #beginLife(): void {
    const first = this.#shop.ledger.writes.length;
    this.#lives.push({ first, written: first, synced: first });
  }

  #endOf({ end }: Life): number {
    return end ?? this.#shop.ledger.writes.length;
  }

  #span(from: number, to: number, fill: string, isSafe = false): Span[] {
    const { writes } = this.#shop.ledger;
    // After a restart, writes fail until the app has reconnected.
    while (from < to && !writes[from]!.acknowledged) from++;
    if (to <= from) return [];
    const tone = isSafe ? "good" : "plain";
    return [{ fromMs: writes[from]!.sentMs, toMs: writes[to - 1]!.sentMs, fill, tone }];
  }

  /** Of the life's acknowledged writes, how many had got how far. */
  #counts(life: Life): Record<"acknowledged" | "written" | "synced" | "unsynced", number> {
    const { writes } = this.#shop.ledger;
    const countTo = (position: number): number => {
      let count = 0;
      for (let rev = life.first; rev < position; rev++) if (writes[rev]!.acknowledged) count++;
      return count;
    };
    const [acknowledged, synced] = [countTo(this.#endOf(life)), countTo(life.synced)];
    const unsynced = acknowledged - synced;
    return { acknowledged, written: countTo(life.written), synced, unsynced };
  }

  #update(): void {
    const life = this.#life;
    if (life.end !== undefined) return;
    const { written, synced } = this.#shop.info.aof_enabled ? this.#inLog() : this.#inSnapshot();
    const limit = this.#endOf(life);
    life.written = Math.min(limit, Math.max(life.written, written));
    life.synced = Math.min(limit, Math.max(life.synced, synced));
  }

  #inLog(): { written: number; synced: number } {
    const { log, host } = this.#shop;
    log.catchUp();
    const syncedBytes = host.server.disk.list().find(({ path }) => path === log.path)?.syncedBytes;
    const revIn = ({ words }: (typeof log.records)[number]): number | undefined => revOf(words[2]);
    const positionAt = (bytes = 0): number => {
      const last = log.records.findLast((one) => one.end <= bytes && revIn(one) !== undefined);
      if (last) return revIn(last)! + 1;
      // Whatever came before this file was synced when the file was begun.
      return (
        log.records
          .values()
          .map(revIn)
          .find((rev) => rev !== undefined) ?? 0
      );
    };
    return { written: positionAt(Infinity), synced: positionAt(syncedBytes) };
  }

  /** A snapshot is synced before it replaces the one before. */
  #inSnapshot(): { written: number; synced: number } {
    const shop = this.#shop;
    const unsaved = shop.info.rdb_changes_since_last_save ?? 0;
    const saved = shop.sizeOf(SNAPSHOT_FILE) > 0 ? shop.writesAtInfo - unsaved : 0;
    return { written: saved, synced: saved };
  }
}

function lostSpans({ ledger }: Shop): Span[] {
  return (ledger.lost?.stretches ?? []).map((stretch) => ({ ...stretch, fill: "✗", tone: "bad" }));
}
