import { once } from "node:events";
import type { Redis, RedisOptions } from "ioredis";
import type { Server } from "../backends/backend.ts";
import { createApi, type Startable } from "./create-api.ts";
import type { AppClient, Lab } from "./lab.ts";

const RESTART_MS = 2000;

/** One running copy of the strategy, with its own client and its own module. */
export interface App<Api> {
  readonly number: number;
  readonly api: Api;
  alive: boolean;
}

export interface AppPlan {
  readonly count: number;
  readonly clientOptions?: RedisOptions;
  /** Servers besides the primary, to each of which every app has a client too. */
  readonly otherServers?: readonly Server[];
  /** The method that every strategy of this kind must have. */
  readonly requires: string;
  /**
   * `whileAlive` makes a promise that never settles once the app has crashed. `clients` are all of
   * the app's, the primary's first.
   */
  context(redis: Redis, whileAlive: WhileAlive, number: number, clients: AppClient[]): object;
}

export type WhileAlive = <T>(work: () => Promise<T>) => Promise<T>;

/** The app instances of a run. One that crashes comes back with nothing in memory. */
export class Apps<Api extends Startable> {
  readonly running: App<Api>[] = [];
  /** Called at each start, the first and those after a crash. */
  onBoot: (app: App<Api>) => void = () => {};
  onCrash: (app: App<Api>) => void = () => {};
  readonly #lab: Lab;
  readonly #plan: AppPlan;
  readonly #stoppers = new Map<App<Api>, () => void>();
  #turn = 0;

  constructor(lab: Lab, plan: AppPlan) {
    this.#lab = lab;
    this.#plan = plan;
  }

  async start(): Promise<void> {
    for (let number = 1; number <= this.#plan.count; number++) await this.#boot(number);
  }

  /** Round robin, as a load balancer. */
  next(): App<Api> | undefined {
    return this.running[this.#turn++ % this.running.length];
  }

  crash(number: number): void {
    const index = this.running.findIndex((app) => app.number === number);
    if (index < 0) return;
    const app = this.running.splice(index, 1)[0]!;
    app.alive = false;
    this.#stoppers.get(app)?.();
    this.#stoppers.delete(app);
    this.#lab.event("appCrashed", "bad", { app: number });
    this.onCrash(app);
    void this.#restart(number);
  }

  // As a process manager, which tries again while the app cannot start.
  async #restart(number: number): Promise<void> {
    await this.#lab.sleep(RESTART_MS);
    try {
      await this.#boot(number);
      this.#lab.event("appRestarted", "good", { app: number });
    } catch {
      void this.#restart(number);
    }
  }

  async #boot(number: number): Promise<void> {
    const lab = this.#lab;
    const module = await lab.equipment.loadStrategy();
    const { clientOptions, otherServers = [] } = this.#plan;
    const options = { ...clientOptions, ...(module.clientOptions as RedisOptions | undefined) };
    const clients = [
      lab.equipment.connectApp(() => lab.primary!, options),
      ...otherServers.map((server) => lab.equipment.connectApp(() => server, options)),
    ];
    let alive = true;
    const stop = (): void => {
      alive = false;
      for (const client of clients) client.freeze();
    };
    const whileAlive: WhileAlive = (work) =>
      new Promise((resolve, reject) => {
        if (!alive) return;
        work().then(
          (value) => alive && resolve(value),
          (error: unknown) => alive && reject(error),
        );
      });

    try {
      await Promise.all(clients.map(({ redis }) => once(redis, "ready")));
      const context = this.#plan.context(clients[0]!.redis, whileAlive, number, clients);
      const api = await createApi<Api>(module, context, this.#plan.requires);
      const app = { number, api, alive: true };
      this.running.push(app);
      this.#stoppers.set(app, stop);
      this.onBoot(app);
    } catch (error) {
      stop();
      throw error;
    }
  }
}
