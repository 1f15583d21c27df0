import { isDeepStrictEqual } from "node:util";
import type { Lesson } from "../../lab/lesson.ts";
import type { Message } from "../../text/message.ts";
import en from "../content/en.ts";
import zh from "../content/zh.ts";
import { LANGUAGES } from "../language.ts";
import { type Content, loadWords, type Words } from "../words.ts";
import { EXERCISES, exerciseWords } from "./exercises.ts";

const LESSON_PARTS = "title term summary story recap try name setup question figures".split(" ");

/** Each text's path, with the names of its slots. */
type Outline = Map<string, Set<string>>;

function slotsByPath(node: Content, path: string): [string, Set<string>][] {
  if (typeof node === "string") return [[path, new Set(node.match(/\{\w+\}/g))]];
  return Object.entries(node).flatMap(([key, child]) => slotsByPath(child, `${path}.${key}`));
}

function outline(files: Readonly<Record<string, Content>>): Outline {
  return new Map(
    Object.entries(files).flatMap(([path, content]) =>
      slotsByPath(content, path.replace(/^.*content\/\w+\/|\.yaml$/g, "").replaceAll("/", ".")),
    ),
  );
}

function missing(language: string, id: string): Message {
  return { id: "grading.author.missingText", values: { language, id } };
}

/** Where two languages' content files differ in their texts or slots. */
export function compareLanguages(
  englishFiles: Readonly<Record<string, Content>>,
  chineseFiles: Readonly<Record<string, Content>>,
): Message[] {
  const [english, chinese] = [outline(englishFiles), outline(chineseFiles)];
  return [...new Set([...english.keys(), ...chinese.keys()])].flatMap((id) => {
    if (!english.has(id)) return [missing("en", id)];
    if (!chinese.has(id)) return [missing("zh", id)];
    if (isDeepStrictEqual(english.get(id), chinese.get(id))) return [];
    return [{ id: "grading.author.otherSlots", values: { language: "zh", id } }];
  });
}

function absent(words: Words, owner: string, ids: readonly string[]): Message[] {
  return ids.filter((id) => !words.has(id)).map((id) => missing(words.language, `${owner}: ${id}`));
}

function lessonProblems(lesson: Lesson, allWords: Words): Message[] {
  return lesson.experiments.flatMap(({ id, params, costs, strategies, prediction }) => {
    const words = allWords.about(lesson.id, id);
    const owner = `${lesson.id}/${id}`;
    const problems = absent(words, owner, [
      ...LESSON_PARTS,
      ...Object.keys(params).map((name) => `params.${name}`),
      ...costs.map((name) => `metrics.${name}`),
      ...strategies.flatMap((strategy) => [
        `findings.${strategy}`,
        ...["name", "idea", "price"].map((part) => `strategies.${strategy}.${part}`),
      ]),
    ]);
    const count = prediction.thresholds.length + 1;
    if (words.has("options") && words.list("options").length === count) return problems;
    const values = { language: words.language, id: owner, count };
    return [...problems, { id: "grading.author.optionCount", values }];
  });
}

function exerciseProblems(lesson: Lesson, words: Words): Message[] {
  const exercise = EXERCISES.find((each) => each.lesson === lesson.id);
  if (!exercise) return [];
  return absent(exerciseWords(words, lesson.id), `exercises/${lesson.id}`, [
    "task",
    "hints.0",
    ...exercise.goals.flatMap(({ id, metric }) => [`goals.${id}`, `metrics.${metric}`]),
    ...exercise.trials.map(({ id }) => `trials.${id}`),
  ]);
}

/** What is missing from either language: anything that the other has, or these lessons need. */
export async function checkTexts(lessons: readonly Lesson[]): Promise<Message[]> {
  const languages = await Promise.all(LANGUAGES.map(loadWords));
  const needed = languages.flatMap((words) =>
    lessons.flatMap((lesson) => [
      ...lessonProblems(lesson, words),
      ...exerciseProblems(lesson, words),
    ]),
  );
  return [...compareLanguages(en, zh), ...needed];
}
