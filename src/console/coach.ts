import { join } from "node:path";
import { conceal } from "../lab/secrets.ts";
import { RULES, type RuleId } from "../rules/catalogue.ts";
import { UserError } from "../text/message.ts";
import { ADVICE } from "./advice.ts";
import { asTyped } from "./reply.ts";
import { readSaved, save } from "./saved.ts";
import type { Speaker } from "./speaker.ts";

const MOST_ARGUMENTS = 8;
const LONGEST_ARGUMENT = 40;

/** Says once what is wrong with a command, and what to type instead. */
export class Coach {
  readonly #file: string;
  readonly #lessons: readonly string[];
  readonly #told = new Set<RuleId>();
  #isOn: boolean;

  /** `lessons` are the ids of those that exist. */
  constructor(folder: string, lessons: readonly string[]) {
    this.#file = join(folder, "coaching");
    this.#lessons = lessons;
    this.#isOn = readSaved(this.#file)[0] !== "off";
  }

  /** Takes `on` or `off`, and remembers it. */
  turn(typed: string): void {
    const setting = typed.toLowerCase();
    if (setting !== "on" && setting !== "off") {
      throw new UserError("errors.labUsage", { usage: ":coach <on|off>" });
    }
    this.#isOn = setting === "on";
    save(this.#file, [setting], "w");
  }

  /** One line on the weightiest of these rules that it has not yet spoken of. */
  remark(args: readonly Buffer[], broken: readonly RuleId[], words: Speaker): string | undefined {
    const fresh = RULES.filter(({ id }) => broken.includes(id) && !this.#told.has(id));
    // A lock with no lease also has no TTL, but the lock is the lesson.
    const rule = fresh.find(({ id }) => id === "lock-atomic") ?? fresh[0];
    if (!this.#isOn || !rule) return undefined;
    const { id, lesson } = rule;
    this.#told.add(id);
    const [name = "", ...rest] = args
      .slice(0, MOST_ARGUMENTS)
      .map((arg) => (arg.length > LONGEST_ARGUMENT ? "<…>" : conceal(asTyped(arg))));
    if (args.length > MOST_ARGUMENTS) rest.push("...");
    const better = ADVICE[id]?.(name.toUpperCase(), ...rest);
    return [
      `✗ ${id}: ${words.say(`rules.catalogue.${id}.rule`).replaceAll("`", "")}`,
      better ? words.say("prompt.coach.try", { better }) : words.say("prompt.coach.see", { id }),
      ...(this.#lessons.includes(lesson) ? [words.say("prompt.coach.lesson", { lesson })] : []),
    ].join(" · ");
  }
}
