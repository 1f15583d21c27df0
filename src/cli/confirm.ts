import { createInterface } from "node:readline";
import { UserError } from "../text/message.ts";
import type { Options } from "./options.ts";

/**
 * Returns if the user agrees, by `--yes` or when asked. `refusals` is where the texts are for a
 * no (`declined`) and for having no terminal to ask on (`needsYes`).
 */
export async function confirm(question: string, { yes }: Options, refusals: string): Promise<void> {
  if (yes) return;
  if (!process.stdin.isTTY || !process.stderr.isTTY) throw new UserError(`${refusals}.needsYes`);
  process.stderr.write(`${question} `);
  using lines = createInterface({ input: process.stdin });
  const { value = "" } = await lines[Symbol.asyncIterator]().next();
  if (!/^(?:y|yes|是)$/i.test(value.normalize("NFKC").trim()))
    throw new UserError(`${refusals}.declined`);
}
