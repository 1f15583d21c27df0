export type Values = Readonly<Record<string, string | number>>;

/** Words not yet in a language: a path into `content/<lang>/` and what fills its `{slots}`. */
export interface Message {
  readonly id: string;
  readonly values?: Values;
}

/** A failure the user can act on. It is shown as its message, with no stack trace. */
export class UserError extends Error {
  readonly reason: Message;

  constructor(id: string, values?: Values) {
    super(`${id} ${JSON.stringify(values ?? {})}`);
    this.reason = { id, values };
  }
}

export function reasonOf(error: unknown): Message {
  if (error instanceof UserError) return error.reason;
  return { id: "errors.unexpected", values: { detail: String(error) } };
}
