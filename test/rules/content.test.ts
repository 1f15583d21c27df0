import { globSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { RULES } from "../../src/rules/catalogue.ts";
import { widthOf } from "../../src/text/width.ts";
import { content, LANGUAGES, slotsOf } from "./session.ts";

const emitted = new Set(
  globSync(`${import.meta.dirname}/../../src/rules/**/*.ts`).flatMap((path) =>
    [...readFileSync(path, "utf8").matchAll(/\bevidence\(\s*"(\w+)"/g)].map((match) => match[1]),
  ),
);

describe.each(LANGUAGES)("%s", (lang) => {
  const { catalogue, evidence } = content[lang];

  test("describes every rule, within the widths", () => {
    expect(Object.keys(catalogue)).toEqual(RULES.map(({ id }) => id));
    for (const entry of Object.values(catalogue)) {
      const line = expect.stringMatching(/^.+$/);
      const code = expect.stringMatching(/\S/);
      expect(entry).toEqual({ rule: line, why: line, bad: code, good: code, exceptions: line });
    }
    const entries = Object.values(catalogue);
    const codeLines = entries.flatMap(({ bad, good }) => `${bad}\n${good}`.split("\n"));
    expect(entries.filter(({ rule }) => widthOf(rule) > 70)).toEqual([]);
    expect(codeLines.filter((line) => widthOf(line) > 72)).toEqual([]);
  });

  test("has exactly the evidence that the source emits, with the English slots", () => {
    expect(new Set(Object.keys(evidence))).toEqual(emitted);
    for (const name of emitted) {
      expect(slotsOf(evidence[name])).toEqual(slotsOf(content.en.evidence[name]));
    }
  });
});
