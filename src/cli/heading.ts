import type { Words } from "../course/words.ts";
import type { RunSpec } from "../lab/protocol.ts";
import { printable } from "../text/printable.ts";
import { bold, dim } from "../text/style.ts";
import { pack, wrap } from "../text/wrap.ts";
import { provenance } from "../ui/views/debrief.ts";

/** What was run, on what, with which parameters. */
export function heading(spec: RunSpec, words: Words, columns: number): string[] {
  const params = Object.entries(spec.params).map(([name, value]) =>
    dim(printable(`${name}=${value}`)),
  );
  return [
    ...wrap(`${spec.lesson}/${spec.experiment}  ${words.say("name")}`, columns, bold),
    ...wrap(`${provenance(spec, words)} · ${words.say("modelled")}`, columns, dim),
    ...pack(params, columns),
  ];
}
