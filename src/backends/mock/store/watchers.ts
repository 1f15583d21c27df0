export interface Watcher {
  watchedKeyChanged: boolean;
}

/** Who has WATCHed which keys of one database. */
export class Watchers {
  readonly #byKey = new Map<string, Set<Watcher>>();

  add(key: string, watcher: Watcher): void {
    this.#byKey.getOrInsertComputed(key, () => new Set()).add(watcher);
  }

  remove(key: string, watcher: Watcher): void {
    const watchers = this.#byKey.get(key);
    watchers?.delete(watcher);
    if (watchers?.size === 0) this.#byKey.delete(key);
  }

  touch(key: string): void {
    if (this.#byKey.size === 0) return;
    for (const watcher of this.#byKey.get(key) ?? []) watcher.watchedKeyChanged = true;
  }

  touchAll(isAffected: (key: string) => boolean): void {
    for (const key of this.#byKey.keys()) if (isAffected(key)) this.touch(key);
  }
}
