import {
  type CacheContext,
  describeValue,
  type Json,
  type Lab,
  type LabEvent,
  type Referee,
  type StartingApp,
  type WriteContext,
} from "cachedrill";
import { Stores } from "../stores.ts";

// The task gives both figures.
const SLOWEST_QUERY_MS = 400;
const CUT_OFF_MS = 1000;

/** Stands between an app and one query, to hold it up or to fail it. */
export type Twist = <T>(query: () => Promise<T>, app: number) => Promise<T>;

/** The lesson's stores, with a say in how each query goes, and a record of what happened. */
export class Queries {
  /** Each befalls the next read, or the next write, that is sent to the database. */
  readTwists: Twist[] = [];
  writeTwists: Twist[] = [];
  /** Commits and faults since the scene began, as evidence. */
  story: LabEvent[] = [];
  onRead: (id: number, app: number) => void = () => {};
  readonly #lab: Lab;
  readonly #referee: Referee;
  readonly #stores: Stores;
  readonly #clients = new Map<number, CacheContext["redis"]>();

  constructor(lab: Lab, referee: Referee) {
    this.#lab = lab;
    this.#referee = referee;
    this.#stores = new Stores(lab, {});
  }

  contextFor(base: CacheContext, starting: StartingApp): WriteContext {
    const app = starting.number;
    const context = this.#stores.contextFor(base, starting);
    const plainly: Twist = (query) => query();
    const { db } = context;
    const findVersioned: typeof db.findVersioned = (id) => {
      this.onRead(id, app);
      return (this.readTwists.shift() ?? plainly)(() => db.findVersioned(id), app);
    };
    const updateVersioned: typeof db.updateVersioned = (id, value) =>
      (this.writeTwists.shift() ?? plainly)(async () => {
        const row = await db.updateVersioned(id, value);
        this.note("committed", { app, id, value: describeValue(value) });
        return row;
      }, app);
    const find = async (id: number): Promise<Json> => (await findVersioned(id)).value;
    const update = async (id: number, value: Json): Promise<void> => {
      await updateVersioned(id, value);
    };

    this.#clients.set(app, base.redis);
    return {
      ...context,
      db: { ...db, find, findOnPrimary: find, findVersioned, update, updateVersioned },
    };
  }

  newScene(): void {
    this.readTwists = [];
    this.writeTwists = [];
    this.story = [];
  }

  note(id: string, values: LabEvent["values"]): void {
    this.story.push(this.#referee.event(id, values, "plain"));
  }

  /** The database does the query on time. `meanwhile` runs before the app hears of it. */
  lateReply(event: "lateRead" | "lateCommit", meanwhile: () => void = () => {}): Twist {
    return async (query, app) => {
      const due = this.#lab.sleep(SLOWEST_QUERY_MS);
      const result = await query();
      meanwhile();
      await due;
      this.note(event, { app });
      return result;
    };
  }

  /** Drops the app's connection to Redis, which its client gets back a second later. */
  cutOff(app: number): void {
    const redis = this.#clients.get(app)!;
    const { retryStrategy } = redis.options;
    redis.options.retryStrategy = () => {
      redis.options.retryStrategy = retryStrategy;
      return CUT_OFF_MS;
    };
    redis.stream.destroy();
    this.note("disconnected", { app });
  }

  /** As `cutOff`, just as the app sends its next command in this scene. */
  cutOffAtNextCommand(app: number): void {
    const redis = this.#clients.get(app)!;
    const send = redis.sendCommand.bind(redis);
    const { story } = this;
    redis.sendCommand = (...command) => {
      redis.sendCommand = send;
      if (this.story === story) this.cutOff(app);
      return send(...command);
    };
  }
}
