import type { Instance } from "../instance.ts";
import type { Batch } from "./write-log.ts";

/** What outlives a server's process. */
export class Disk {
  readonly #appendOnlyFile: Batch[] = [];

  /** Loads a starting process with what is on disk, and records its writes from then on. */
  mount(instance: Instance): void {
    if (instance.config.appendonly === "no") return;
    for (const batch of this.#appendOnlyFile) instance.replay(batch);
    // Redis writes before it replies, and killing a process spares the kernel's page cache, so
    // no acknowledged write is lost under any appendfsync.
    instance.store.log.subscribe((batch) => this.#appendOnlyFile.push(batch));
  }
}
