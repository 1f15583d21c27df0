import { chooseById } from "../text/choose.ts";
import { UserError } from "../text/message.ts";

/** A command for cachedrill itself, typed after a colon. Its help is in `ui.commands`. */
export interface ColonCommand<Subject = never> {
  readonly id: string;
  /** Shown in help. In angle brackets if it is required. Words joined by `|` are completed. */
  readonly argument?: string;
  /** Its argument may hold a path, so full-width characters and spaces stay as typed. */
  readonly verbatim?: boolean;
  readonly choices?: (subject: Subject) => readonly string[];
  readonly act: (subject: Subject, argument: string) => void | Promise<void>;
}

/** A table of commands, together with what they act on. */
export interface ColonCommands {
  readonly all: readonly ColonCommand[];
  choices(id: string): readonly string[];
  /** `line` starts with the colon. */
  obey(line: string): void | Promise<void>;
}

export function startsWithColon(line: string): boolean {
  return /^\s*[:：]/.test(line);
}

export function colonUsage({ id, argument }: ColonCommand): string {
  return argument ? `:${id} ${argument}` : `:${id}`;
}

export function colonCommands<Subject>(
  all: readonly ColonCommand<Subject>[],
  subject: Subject,
): ColonCommands {
  return {
    all,
    choices(id) {
      const command = all.find((each) => each.id === id);
      const listed = /\w+(\|\w+)+/.exec(command?.argument ?? "")?.[0].split("|");
      return command?.choices?.(subject) ?? listed ?? [];
    },
    obey(line) {
      const typed = line.trim().slice(1).trim();
      const [name = "", ...rest] = typed.normalize("NFKC").split(/\s+/);
      const command = chooseById("labCommand", name || "help", all);
      if (command.argument?.startsWith("<") && rest.length === 0) {
        throw new UserError("errors.labUsage", { usage: colonUsage(command) });
      }
      return command.act(subject, command.verbatim ? typed.replace(/^\S+\s*/, "") : rest.join(" "));
    },
  };
}
