import { describeKeys, listKeys } from "./keyspace.ts";
import { FAULT, type Move, type Outcome, type Position, type Step } from "./protocol.ts";
import type { Scenario, Scene } from "./scenario.ts";
import type { Actor, Stage } from "./stage.ts";
import type { SteppedClock } from "./stepped-clock.ts";

/** Long enough for a round trip, and for the code that follows it. */
const STEP_MS = 1;
/** A timer further off than this is housekeeping, not a step of the race. */
const HORIZON_MS = 5000;
/** Retries with nobody else left to move, after which a client counts as stuck. */
const LONELY_WAKES = 8;

/** One race from its start, a move at a time. */
export class Playthrough {
  readonly #clock: SteppedClock;
  readonly #stage: Stage;
  readonly #scenario: Scenario;
  readonly #scene: Scene;
  readonly #steps: Step[] = [];
  readonly #wakes = new Map<string, number>();
  #lonelyWakes = 0;
  #keys: readonly string[] = [];
  #outcome: Outcome | undefined;

  static async start(clock: SteppedClock, stage: Stage, scenario: Scenario): Promise<Playthrough> {
    const playthrough = new Playthrough(clock, stage, scenario, await scenario.setUp(stage));
    await playthrough.#settle("");
    return playthrough;
  }

  private constructor(clock: SteppedClock, stage: Stage, scenario: Scenario, scene: Scene) {
    this.#clock = clock;
    this.#stage = stage;
    this.#scenario = scenario;
    this.#scene = scene;
  }

  get schedule(): string {
    return this.#steps.map(({ who }) => who).join("");
  }

  get outcome(): Outcome | undefined {
    return this.#outcome;
  }

  moves(): Move[] {
    if (this.#outcome) return [];
    const moves = this.#ready().map((actor): Move => ({
      who: actor.letter,
      text: this.#intent(actor),
    }));
    return this.#canStrike() ? [...moves, { who: FAULT, text: { id: "fault" } }] : moves;
  }

  /**
   * The moves worth exploring. A client that waits for a lock could retry for ever, so it gets
   * `retries` while another has a call to make, and otherwise the first sleeper to wake goes.
   */
  distinctMoves(retries: number): string[] {
    const [earliest] = this.#ready().toSorted((a, b) => this.#wakeMs(a) - this.#wakeMs(b));
    const isWorthIt = (who: string): boolean => {
      const actor = this.#actor(who);
      if (!actor || actor.calls.length > 0) return true;
      return this.#onlySleepers() ? actor === earliest : (this.#wakes.get(who) ?? 0) < retries;
    };
    return this.moves()
      .map(({ who }) => who)
      .filter(isWorthIt);
  }

  async move(who: string): Promise<void> {
    const actor = this.#actor(who);
    if (actor) await this.#step(actor);
    else await this.#strike();
    await this.#settle(who);
  }

  /** Looking takes simulated time, so this is the last thing to ask of a playthrough. */
  async position(): Promise<Position> {
    return {
      schedule: this.schedule,
      steps: this.#steps,
      moves: this.moves(),
      database: this.#scene.database(),
      redis: await this.#stage.finish(describeKeys(this.#stage.inspectors)),
      outcome: this.#outcome,
    };
  }

  #actor(letter: string): Actor | undefined {
    return this.#stage.actors.find((actor) => actor.letter === letter);
  }

  #wakeMs({ timers }: Actor): number {
    return Math.min(...Array.from(timers, ({ dueMs }) => dueMs)) - this.#clock.now();
  }

  #ready(): Actor[] {
    return this.#stage.actors.filter(
      (actor) => !actor.crashed && (actor.calls.length > 0 || this.#wakeMs(actor) <= HORIZON_MS),
    );
  }

  #onlySleepers(): boolean {
    return this.#ready().every(({ calls }) => calls.length === 0);
  }

  #canStrike(): boolean {
    const { fault } = this.#scenario;
    if (!fault || this.schedule.includes(FAULT) || this.#keys.length === 0) return false;
    return fault.crashes === undefined || this.#actor(fault.crashes)!.unfinished > 0;
  }

  /** Calls that a client has made together, as in a pipeline, are one step. */
  #intent(actor: Actor): Move["text"] {
    if (actor.calls.length === 0) {
      return { id: "races.sleeps", values: { ms: Math.ceil(this.#wakeMs(actor)) } };
    }
    return {
      id: "races.calls",
      values: {
        calls: counted(
          actor.calls.map(({ text }) => text),
          "; ",
        ),
      },
    };
  }

  async #step(actor: Actor): Promise<void> {
    const who = actor.letter;
    if (actor.calls.length === 0) {
      this.#wakes.set(who, (this.#wakes.get(who) ?? 0) + 1);
      if (this.#onlySleepers()) this.#lonelyWakes++;
      const untilMs = this.#clock.now() + HORIZON_MS;
      while (actor.calls.length === 0 && this.#clock.now() + this.#wakeMs(actor) <= untilMs) {
        await this.#clock.advance(this.#wakeMs(actor));
      }
      if (actor.calls.length === 0)
        return void this.#steps.push({ who, text: { id: "races.idle" } });
    }
    const text = this.#intent(actor);
    const replies = Promise.all(actor.calls.splice(0).map((call) => call.make()));
    this.#steps.push({ who, text, reply: counted(await this.#stage.finish(replies), " ") });
  }

  async #strike(): Promise<void> {
    const { crashes, pauseMs } = this.#scenario.fault!;
    if (crashes) this.#actor(crashes)!.crashed = true;
    for (const actor of this.#stage.actors) actor.pausedUntilMs = this.#clock.now() + pauseMs;
    await this.#clock.advance(pauseMs);
    this.#steps.push({ who: FAULT, text: { id: "fault" } });
  }

  async #settle(who: string): Promise<void> {
    await this.#clock.advance(STEP_MS);
    const before = this.#keys;
    const keys = (this.#keys = await this.#stage.finish(listKeys(this.#stage.inspectors)));
    const made = keys.filter((key) => !before.includes(key));
    const removed = before.filter((key) => !keys.includes(key));
    this.#outcome = this.#scene.onKeys?.(who, made, removed) ?? undefined;
    if (this.#outcome || (this.#ready().length > 0 && this.#lonelyWakes < LONELY_WAKES)) return;

    const stuck = this.#stage.actors.find(({ unfinished, crashed }) => unfinished > 0 && !crashed);
    this.#outcome = stuck
      ? { failed: true, text: { id: "races.stuck", values: { who: stuck.letter } } }
      : await this.#scene.judge();
  }
}

/** Joins texts, with a count in place of repeats. */
function counted(texts: readonly string[], separator: string): string {
  const groups = Map.groupBy(texts, (text) => text);
  return Array.from(groups, ([text, { length }]) =>
    length > 1 ? `${text} ×${length}` : text,
  ).join(separator);
}
