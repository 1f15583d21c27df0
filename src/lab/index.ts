// The lab's public entry: all that a lesson may import, as "cachedrill".
export type {
  Cache,
  CacheContext,
  Caller,
  Db,
  Json,
  VersionedRow,
  WriteContext,
} from "./cache/contract.ts";
export { Broker } from "./cache/broker.ts";
export { CAPACITY_PER_SECOND, queryError } from "./cache/database.ts";
export { product, products } from "./cache/products.ts";
export type { Deployment } from "./cache/redis-service.ts";
export type { Reference } from "./cache/reference.ts";
export type { Answer, Request } from "./cache/requests.ts";
export {
  CacheSystem,
  EVERY_CUSTOMER_SERVED,
  NO_WRONG_ANSWERS,
  type StartingApp,
  type TrafficParam,
  trafficParams,
} from "./cache/system.ts";
export { type App, Apps } from "./apps.ts";
export { recordLatency } from "./latency.ts";
export { reportAlive } from "./report-alive.ts";
export { sendTraffic } from "./traffic.ts";
export type { Goal } from "./goals.ts";
export type { Lab, StrategyModule } from "./lab.ts";
export {
  defineExperiment,
  type Experiment,
  fileParam,
  type Lesson,
  type Param,
  type Params,
} from "./lesson.ts";
export type { Board, BoardRow, Picture, Span, Tone } from "./picture.ts";
export { below, type Random, zipf } from "./random.ts";
export { type Counter, growthOf, percent } from "./recorder.ts";
export type { Lock, LockContext, LockDeployment, Work } from "./locks/contract.ts";
export { UserError } from "../text/message.ts";
export type { Store, StoreContext } from "./store/contract.ts";
export type { Disk, Server } from "../backends/backend.ts";
export {
  type AofRecord,
  parseRecords,
  readManifest,
  SNAPSHOT_FILE,
} from "../backends/data-files.ts";
export { LockFaults } from "./locks/faults.ts";
export { LOCK_PARAMS, type LockParam, LockSale } from "./locks/sale.ts";
export { cacheRace } from "./race/cache-race.ts";
export { lockRace } from "./race/lock-race.ts";
export { type Ask, asker, type Outcome } from "./grading/ask.ts";
export { describeError, describeValue } from "./grading/describe.ts";
export { defineTrial, type Exercise, type Trial } from "./grading/exercise.ts";
export type { Referee } from "./grading/referee.ts";
export type { LabEvent } from "./recorder.ts";
export { LockCrew } from "./locks/crew.ts";
export type { Worker as LockWorker } from "./locks/worker.ts";
export { type NewRows, newRows } from "./grading/new-rows.ts";
