import { $, type Shell } from "zx/core";

/** zx's own quoting, `$'…'`, is not understood by every sh. */
function quote(word: string): string {
  return `'${word.replaceAll("'", String.raw`'\''`)}'`;
}

/**
 * zx on plain sh, out of reach of the user's set-up: each option that a ZX_* variable could change
 * is given, and variables that steer a shell (SHELLOPTS, TMOUT, exported functions) stay behind.
 * Commands are detached, so a signal from the terminal cannot cut their cleaning up short.
 */
export function sh(): Shell {
  const { PATH, HOME, LD_LIBRARY_PATH } = process.env;
  return $({
    shell: "/bin/sh",
    quote,
    prefix: "",
    postfix: "",
    env: { PATH, HOME, LD_LIBRARY_PATH, LC_ALL: "C" },
    cwd: "/",
    preferLocal: false,
    detached: true,
    timeout: 0,
    quiet: true,
    nothrow: true,
  });
}
