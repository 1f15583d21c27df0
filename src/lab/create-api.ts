import { UserError } from "../text/message.ts";
import type { StrategyModule } from "./lab.ts";

export interface Startable {
  start?(): Promise<void>;
}

/** Calls a strategy's default export, checks that it has the method needed, and starts it. */
export async function createApi<Api extends Startable>(
  module: StrategyModule,
  context: object,
  method: string,
): Promise<Api> {
  const api = (await module.default(context as never)) as Api | undefined;
  if (typeof api?.[method as keyof Api] !== "function") {
    throw new UserError("errors.missingMethod", { method });
  }
  await api.start?.();
  return api;
}
