import { asReply } from "../protocol/errors.ts";
import type { Reply } from "../protocol/reply.ts";
import type { Session } from "../session.ts";
import type { Database } from "../store/database.ts";
import type { Watcher } from "../store/watchers.ts";

/** What a blocked client waits for. */
export interface Wait {
  readonly keys: readonly string[];
  /** 0 is for ever. */
  readonly timeoutMs: number;
  /** Tried after one of the keys has changed. Undefined means go on waiting. */
  readonly attempt?: (key: string) => Reply | undefined;
  /** The same, after a replica has said how far it has got. */
  readonly onProgress?: () => Reply | undefined;
  readonly onTimeout: () => Reply;
}

function attempt(wait: Wait, key: string): Reply | undefined {
  try {
    return wait.attempt?.(key);
  } catch (thrown) {
    return asReply(thrown);
  }
}

/** The clients blocked on one key, longest waiting first. It learns of changes as WATCH does. */
class Line implements Watcher {
  readonly sessions = new Set<Session>();
  readonly key: string;
  readonly #changed: Set<Line>;

  constructor(key: string, changed: Set<Line>) {
    this.key = key;
    this.#changed = changed;
  }

  get watchedKeyChanged(): boolean {
    return this.#changed.has(this);
  }

  set watchedKeyChanged(hasChanged: boolean) {
    if (hasChanged) this.#changed.add(this);
    else this.#changed.delete(this);
  }
}

/** The blocked clients of one server. */
export class Blocking {
  readonly #waits = new Map<Session, Wait>();
  readonly #lines = new Map<Database, Map<string, Line>>();
  /** In the order in which their keys changed. */
  readonly #changed = new Set<Line>();

  get size(): number {
    return this.#waits.size;
  }

  waitOf(session: Session): Wait | undefined {
    return this.#waits.get(session);
  }

  block(session: Session, wait: Wait): void {
    const { db } = session;
    this.#waits.set(session, wait);
    const lines = this.#lines.getOrInsertComputed(db, () => new Map());
    for (const key of wait.keys) {
      const line = lines.getOrInsertComputed(key, () => new Line(key, this.#changed));
      line.sessions.add(session);
      db.watchers.add(key, line);
    }
    if (wait.timeoutMs === 0) return;
    const { clock } = session.instance.host;
    clock.at(clock.now() + wait.timeoutMs, () => {
      if (this.#waits.get(session) === wait) this.release(session, wait.onTimeout());
    });
  }

  /** For a change that WATCH does not see. */
  signal(db: Database, key: string): void {
    const line = this.#lines.get(db)?.get(key);
    if (line) this.#changed.add(line);
  }

  /** Runs once a whole command, transaction or script is over. One wake may lead to another. */
  wake(): void {
    if (this.#changed.size === 0) return;
    for (const line of this.#changed) {
      line.watchedKeyChanged = false;
      for (const session of line.sessions) {
        // The lookups were counted when the client asked.
        const { stats } = session.store;
        const { hits, misses } = stats;
        const reply = attempt(this.#waits.get(session)!, line.key);
        Object.assign(stats, { hits, misses });
        session.store.log.commit();
        if (reply !== undefined) this.release(session, reply);
      }
    }
  }

  noteProgress(): void {
    for (const [session, { onProgress }] of this.#waits) {
      const reply = onProgress?.();
      if (reply !== undefined) this.release(session, reply);
    }
  }

  release(session: Session, reply: Reply): void {
    this.forget(session);
    session.client.resume(reply);
  }

  forget(session: Session): void {
    const { db } = session;
    for (const key of new Set(this.#waits.get(session)?.keys)) {
      const lines = this.#lines.get(db)!;
      const line = lines.get(key)!;
      line.sessions.delete(session);
      if (line.sessions.size > 0) continue;
      lines.delete(key);
      db.watchers.remove(key, line);
    }
    this.#waits.delete(session);
  }
}
