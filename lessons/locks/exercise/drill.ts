import {
  describeError,
  describeValue,
  type Lab,
  type LabEvent,
  LockCrew,
  type LockWorker,
  type Referee,
} from "cachedrill";

export const WORKERS = [1, 2, 3, 4] as const;
/** How long a lock may stay out of reach with no living holder. */
export const STUCK_MS = 35_000;
const OFFERED_LEASE_MS = 30_000;
const CHECK_MS = 1000;

/** One call of `withLock`. */
export interface Call {
  readonly worker: LockWorker;
  readonly name: string;
  readonly asked: LabEvent;
  readonly entered: Promise<LabEvent>;
  readonly settled: Promise<LabEvent>;
  entry?: LabEvent;
  end?: LabEvent;
  /** Its process was paused or killed, so nothing is expected of it. */
  excused: boolean;
}

/** Calls an answer's `withLock`, and judges what holds for every call. */
export class Drill {
  readonly lab: Lab;
  readonly referee: Referee;
  readonly crew: LockCrew;
  onEnter: (call: Call) => void = () => {};
  onOverlap = (...evidence: LabEvent[]): void => this.referee.count("one-holder", ...evidence);
  readonly #inside = new Set<Call>();
  #lastLeftMs = 0;

  static async open(lab: Lab, referee: Referee, { tapped = false } = {}): Promise<Drill> {
    const plan = { count: WORKERS.length, leaseMs: OFFERED_LEASE_MS, tapped };
    const crew = await LockCrew.start(lab, plan);
    lab.begin(0);
    return new Drill(lab, referee, crew);
  }

  private constructor(lab: Lab, referee: Referee, crew: LockCrew) {
    this.lab = lab;
    this.referee = referee;
    this.crew = crew;
  }

  /** Undefined if `promise` takes longer than that. */
  within<T>(limitMs: number, promise: Promise<T>): Promise<T | void> {
    return Promise.race([promise, this.lab.sleep(limitMs)]);
  }

  note(id: string, { worker, name }: Pick<Call, "worker" | "name">, more = {}): LabEvent {
    return this.referee.event(id, { worker: worker.number, name, ...more }, "plain");
  }

  /** The work lasts as long as `toil`, and throws if that does. */
  call(number: number, name: string, toil: () => Promise<unknown>): Call {
    const worker = this.crew.worker(number);
    const { api } = this.crew.apps.running.find((app) => app.number === number)!;
    const entered = Promise.withResolvers<LabEvent>();
    const settled = Promise.withResolvers<LabEvent>();
    const call: Call = {
      worker,
      name,
      asked: this.note("asked", { worker, name }),
      entered: entered.promise,
      settled: settled.promise,
      excused: false,
    };
    const receipt = `receipt for ${name}`;
    let ending: "returned" | "threw" | undefined;

    const work = async (): Promise<string> => {
      await worker.running();
      entered.resolve(this.#enter(call));
      try {
        await toil();
        ending = "returned";
        return receipt;
      } catch (error) {
        ending = "threw";
        throw error;
      } finally {
        await worker.running();
        this.#inside.delete(call);
        this.#lastLeftMs = this.lab.now();
        this.crew.move(worker, "releasing");
      }
    };
    const settle = (id: string, what: string, isFaithful: boolean): void => {
      settled.resolve((call.end = this.note(id, call, { what })));
      if (isFaithful || call.excused) return;
      const truth = { returned: "workReturned", threw: "workThrew" };
      const fact = ending ? truth[ending] : call.entry ? "workUnfinished" : "workNeverRan";
      this.referee.count("calls", call.asked, this.note(fact, call, { what: receipt }), call.end);
    };

    this.crew.move(worker, "waiting");
    Promise.try(() => api.withLock(name, work)).then(
      (value) =>
        settle("resolved", describeValue(value), ending === "returned" && value === receipt),
      (error: unknown) => settle("rejected", describeError(error), ending === "threw"),
    );
    return call;
  }

  /** Waits until the calls have settled. False if one is stuck, though nobody is at work. */
  async drain(...calls: Call[]): Promise<boolean> {
    const { lab } = this;
    const fromMs = lab.now();
    const open = calls.filter(({ excused }) => !excused);
    const all = Promise.all(open.map(({ settled }) => settled));
    while (!(await this.within(CHECK_MS, all))) {
      const isBusy = this.#inside.values().some(({ excused }) => !excused);
      if (isBusy || lab.now() - Math.max(fromMs, this.#lastLeftMs) <= STUCK_MS) continue;
      const stuck = open.find(({ end }) => !end)!;
      this.referee.count("calls", stuck.entry ?? stuck.asked, this.note("stuck", stuck));
      return false;
    }
    return true;
  }

  #enter(call: Call): LabEvent {
    const entry = this.note("entered", call);
    if (call.entry && !call.excused)
      this.referee.count("calls", call.entry, this.note("ranAgain", call));
    const holder = this.#inside
      .values()
      .find((other) => other !== call && other.name === call.name && !other.excused);
    if (holder && !call.excused) {
      const values = { worker: call.worker.number, holder: holder.worker.number };
      this.onOverlap(holder.entry!, this.referee.event("overlap", values));
    }
    call.entry = entry;
    this.#inside.add(call);
    this.crew.move(call.worker, "selling");
    this.onEnter(call);
    return entry;
  }
}
