import { closest } from "fastest-levenshtein";
import { UserError } from "./message.ts";

const LONGEST_NAME = 60;

/** The error for a name that is not among `names`. `kind` is a key of `errors.unknown`. */
export function unknownName(kind: string, name: string, names: readonly string[]): UserError {
  // A URL in the wrong place may hold a password.
  const typed = name.replace(/(?<=:\/\/).*/s, "…").slice(0, LONGEST_NAME);
  const lowered = typed.toLowerCase();
  const nearest =
    names.find((valid) => valid.toLowerCase().includes(lowered)) ?? closest(lowered, names);
  return new UserError(`errors.unknown.${kind}`, { name: typed, nearest, names: names.join(", ") });
}

/** The valid name that the user typed, in whatever case. */
export function chooseName<Name extends string>(
  kind: string,
  name: string,
  names: readonly Name[],
): Name {
  const chosen = names.find((valid) => valid.toLowerCase() === name.trim().toLowerCase());
  if (chosen === undefined) throw unknownName(kind, name, names);
  return chosen;
}

export function chooseById<Item extends { readonly id: string }>(
  kind: string,
  name: string,
  items: readonly Item[],
): Item {
  const ids = items.map(({ id }) => id);
  return items[ids.indexOf(chooseName(kind, name, ids))]!;
}
