import { globSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { LESSONS } from "../../src/course/lessons.ts";
import { loadWords } from "../../src/course/words.ts";

function slotsByPath(node, path = "") {
  if (typeof node === "string") return [[path, [...new Set(node.match(/\{\w+\}/g))].sort()]];
  return Object.entries(node).flatMap(([key, child]) => slotsByPath(child, `${path}.${key}`));
}

function outline(language, file) {
  const content = parse(readFileSync(`content/${language}/${file}`, "utf8"), {
    schema: "failsafe",
  });
  return Object.fromEntries(slotsByPath(content));
}

const filesOf = (language) => globSync("**/*.yaml", { cwd: `content/${language}` }).sort();

test("both languages have the same files", () => {
  expect(filesOf("zh")).toEqual(filesOf("en"));
});

test.for(filesOf("en"))("%s has the same texts and slots in both languages", (file) => {
  expect(outline("zh", file)).toEqual(outline("en", file));
});

test("every error and note that the source names has its text", async () => {
  const words = (await loadWords("en")).about("breakdown");
  const source = globSync("src/**/*.ts")
    .map((file) => readFileSync(file, "utf8"))
    .join("");
  const ids = [...source.matchAll(/"((?:errors|ui|cli)\.[\w.]+)"/g)].map(([, id]) => id);
  expect(ids.length).toBeGreaterThan(50);
  expect(ids.filter((id) => !words.has(id))).toEqual([]);
});

test.for(LESSONS)("$id has a text for each of its parts", async (lesson) => {
  for (const experiment of lesson.experiments) {
    const words = (await loadWords("en")).about(lesson.id, experiment.id);
    const ids = [
      ..."title term summary story recap try name setup question figures".split(" "),
      ...Object.keys(experiment.params).map((name) => `params.${name}`),
      ...experiment.costs.map((name) => `metrics.${name}`),
      ...experiment.strategies.flatMap((id) => [
        `findings.${id}`,
        ...["name", "idea", "price"].map((part) => `strategies.${id}.${part}`),
      ]),
    ];
    expect(ids.filter((id) => !words.has(id))).toEqual([]);
    expect(words.list("options")).toHaveLength(experiment.prediction.thresholds.length + 1);
  }
});
