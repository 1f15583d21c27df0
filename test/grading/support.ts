import { readFileSync } from "node:fs";
import { cachedrill } from "../support/cli.ts";

export const shipped = (name) => `lessons/breakdown/exercise/${name}.ts`;
export const SOLUTION = readFileSync(shipped("solution"), "utf8");

/** An answer whose `get` has this body, which starts on line 2. */
export const withGet = (body) =>
  `export default ({ redis, db }) => ({ async get(id) {\n${body}\n} });`;

export async function grade(file, ...flags) {
  const { code, stdout, stderr } = await cachedrill([
    "grade",
    "breakdown",
    file,
    "--json",
    ...flags,
  ]);
  return { code, stderr, ...JSON.parse(stdout) };
}
