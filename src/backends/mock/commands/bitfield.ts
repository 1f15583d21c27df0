import { error, syntaxError } from "../protocol/errors.ts";
import { narrow, toInt64 } from "../protocol/integers.ts";
import type { Reply } from "../protocol/reply.ts";
import type { Bytes } from "../store/bytes.ts";
import { Options } from "./arguments.ts";
import { readBytes, toBitOffset } from "./bitmaps.ts";
import type { Handler, Handlers } from "./handler.ts";
import { openBytes } from "./strings.ts";

interface Operation {
  readonly action: "get" | "set" | "incrby";
  readonly signed: boolean;
  readonly width: number;
  readonly offset: number;
  readonly operand: bigint;
  readonly overflow: string;
}

export const bitfieldCommands: Handlers = {
  bitfield: bitfield({ readOnly: false }),
  bitfield_ro: bitfield({ readOnly: true }),
};

function bitfield({ readOnly }: { readOnly: boolean }): Handler {
  return ({ db }, args) => {
    const key = args[0];
    const operations = parseOperations(new Options(args, 1));
    const writes = operations.filter(({ action }) => action !== "get");
    if (writes.length === 0) {
      const bytes = readBytes(db, key);
      return operations.map((operation) => (bytes ? narrow(readField(bytes, operation)) : 0));
    }
    if (readOnly) throw error("BITFIELD_RO only supports the GET subcommand");

    db.use(key);
    const bytes = openBytes(db, key);
    const bitsNeeded = writes.reduce(
      (most, { offset, width }) => Math.max(most, offset + width),
      0,
    );
    let changed = bytes.growTo(Math.ceil(bitsNeeded / 8));
    const replies = operations.map((operation): Reply => {
      const before = readField(bytes, operation);
      if (operation.action === "get") return narrow(before);
      const after = nextValue(before, operation);
      if (after === undefined) return null;
      writeField(bytes, operation, after);
      changed ||= after !== before;
      return narrow(operation.action === "set" ? before : after);
    });
    if (changed) db.update(key, bytes);
    return replies;
  };
}

function parseOperations(options: Options): Operation[] {
  const operations: Operation[] = [];
  let overflow = "wrap";
  while (options.remaining > 0) {
    const action = options.keyword();
    if (action === "overflow") {
      overflow = options.keyword();
      if (!/^(?:wrap|sat|fail)$/.test(overflow)) throw error("Invalid OVERFLOW type specified");
      continue;
    }
    if (action !== "get" && action !== "set" && action !== "incrby") throw syntaxError();
    if (options.remaining < (action === "get" ? 2 : 3)) throw syntaxError();
    const type = options.value();
    const signed = type[0] === "i";
    const width = Number(type.slice(1));
    if (!/^[iu][1-9]\d?$/.test(type) || width > (signed ? 64 : 63)) {
      throw error(
        "Invalid bitfield type. Use something like i16 u8. Note that u64 is not supported but i64 is.",
      );
    }
    const place = options.value();
    const offset = place[0] === "#" ? toBitOffset(place.slice(1), width) : toBitOffset(place);
    const operand = action === "get" ? 0n : BigInt(toInt64(options.value()));
    operations.push({ action, signed, width, offset, operand, overflow });
  }
  return operations;
}

/** Undefined when the result does not fit and OVERFLOW is FAIL. */
function nextValue(before: bigint, operation: Operation): bigint | undefined {
  const { action, signed, width, operand, overflow } = operation;
  const assigned = signed ? operand : BigInt.asUintN(64, operand);
  const wanted = action === "set" ? assigned : before + operand;
  const wrapped = signed ? BigInt.asIntN(width, wanted) : BigInt.asUintN(width, wanted);
  if (wrapped === wanted || overflow === "wrap") return wrapped;
  if (overflow === "fail") return undefined;
  const min = signed ? -(1n << BigInt(width - 1)) : 0n;
  return wanted < min ? min : min + (1n << BigInt(width)) - 1n;
}

function readField(bytes: Bytes, { signed, width, offset }: Operation): bigint {
  let value = 0n;
  for (let bit = 0; bit < width; bit++) value = value * 2n + (bytes.bitAt(offset + bit) ? 1n : 0n);
  return signed ? BigInt.asIntN(width, value) : value;
}

function writeField(bytes: Bytes, { width, offset }: Operation, value: bigint): void {
  for (let bit = width - 1, rest = value; bit >= 0; bit--, rest >>= 1n) {
    bytes.setBit(offset + bit, Number(rest & 1n));
  }
}
