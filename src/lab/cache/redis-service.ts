import type { Server, ServerOptions } from "../../backends/backend.ts";
import type { Lab } from "../lab.ts";
import { promote } from "../promote.ts";

const POLL_MS = 250;

/** What a strategy file may export as `deployment`, to say how its Redis is run. */
export interface Deployment {
  /** redis.conf settings. */
  readonly config?: ServerOptions["config"];
  /** Adds a replica, and promotes it this long after the primary dies. */
  readonly failoverMs?: number;
}

/** The Redis behind the apps: its servers, their outages, and its size. */
export class RedisService {
  up = true;
  keys = 0;
  /** Called when Redis answers again after an outage. */
  onReturn: () => void = () => {};
  readonly #lab: Lab;
  readonly #deployment: Deployment;
  #replica: Server | undefined;

  constructor(lab: Lab, deployment: Deployment = {}) {
    this.#lab = lab;
    this.#deployment = deployment;
  }

  async start(): Promise<void> {
    const { config, failoverMs } = this.#deployment;
    const primary = await this.#lab.startRedis({ config });
    if (failoverMs !== undefined) {
      this.#replica = await this.#lab.startRedis({ config, replicaOf: primary });
    }
  }

  /** Asks the server for its size throughout the run. */
  watchSize(): void {
    const lab = this.#lab;
    const { recorder } = lab;
    const redis = lab.equipment.connect(() => lab.primary!, { enableOfflineQueue: false });
    const peakKeys = recorder.counter("peakKeys");
    const peakMemory = recorder.counter("peakMemoryMb");
    recorder.track("keys", () => this.keys);

    const poll = async (): Promise<void> => {
      const [keys, memory] = await Promise.all([redis.dbsize(), redis.info("memory")]);
      const bytes = Number(/used_memory:(\d+)/.exec(memory)?.[1]);
      this.keys = keys;
      peakKeys.value = Math.max(peakKeys.value, keys);
      peakMemory.value = Math.max(peakMemory.value, bytes / 2 ** 20);
    };
    const pollIfUp = (): void => void poll().catch(() => (this.keys = 0));
    redis.on("ready", pollIfUp);
    lab.every(POLL_MS, pollIfUp);
  }

  /** Kills the primary. The replica takes over if there is one; otherwise it restarts. */
  async outage(restartAfterMs: number): Promise<void> {
    if (!this.up) return;
    const lab = this.#lab;
    const primary = lab.primary!;
    const replica = this.#replica;
    this.up = false;
    this.#replica = undefined;
    lab.recorder.counter("redisOutages").value++;
    lab.event("redisKilled", "bad");
    await primary.kill();

    await lab.sleep(replica ? this.#deployment.failoverMs! : restartAfterMs);
    if (replica) await promote(lab, replica);
    else await primary.restart();
    lab.event(replica ? "replicaPromoted" : "redisRestarted", "good");
    this.up = true;
    this.onReturn();
  }
}
