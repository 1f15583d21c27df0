import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { parse } from "yaml";
import { CommandChecker, DEFAULT_LIMITS } from "../../src/rules/commands/index.ts";

export const LANGUAGES = ["en", "zh"];
export const content = Object.fromEntries(
  LANGUAGES.map((lang) => [
    lang,
    parse(readFileSync(new URL(`../../content/${lang}/rules.yaml`, import.meta.url), "utf8")),
  ]),
);

export const slotsOf = (text) => new Set(text.match(/(?<=\{)\w+(?=\})/g));

/** A verdict as "status: English evidence". Fails unless the values fill exactly the slots. */
export function show({ status, evidence }) {
  if (!evidence) return status;
  const values = evidence.values ?? {};
  const template = content.en.evidence[evidence.id.replace("rules.evidence.", "")];
  expect(slotsOf(template)).toEqual(new Set(Object.keys(values)));
  return `${status}: ${template.replace(/\{(\w+)\}/g, (_, slot) => values[slot])}`;
}

/** Feeds a checker commands on a clock of the test's own. */
export class Session {
  nowMs = 1_800_000_000_000;

  constructor(limits = {}) {
    this.checker = new CommandChecker({ ...DEFAULT_LIMITS, ...limits });
  }

  /** `command` is a line or a list of words. With no `reply`, the reply never comes. */
  send(command, { reply, client = 1, batch, afterMs = 0.01 } = {}) {
    const [name, ...args] = typeof command === "string" ? command.split(" ") : command;
    this.nowMs += afterMs;
    this.answer = this.checker.observe({
      name: name.toLowerCase(),
      args,
      client,
      timeMs: this.nowMs,
      batch,
    });
    if (reply !== undefined) this.answer?.(reply);
    return this;
  }

  repeat(times, commandAt, options) {
    for (let index = 0; index < times; index++) this.send(commandAt(index), options);
    return this;
  }

  wait(afterMs) {
    return this.send("PING", { afterMs });
  }

  verdict(id) {
    return show(this.checker.verdicts().find((verdict) => verdict.id === id));
  }

  broken() {
    return this.checker
      .verdicts()
      .filter(({ status }) => status === "broken")
      .map(({ id }) => id);
  }
}

export const session = (limits) => new Session(limits);

/** Distinct ids in no order. */
export const scatter = (index) => (index * 618_041) % 1_000_003;
