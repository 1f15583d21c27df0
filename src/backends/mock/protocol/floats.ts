import { error, lacks } from "./errors.ts";

const DECIMAL = /^([+-]?)(?=\.?\d)(\d*)\.?(\d*)(?:e([+-]?\d+))?$/i;
const INFINITE = /^[+-]?inf(?:inity)?$/i;
const NOT_A_FLOAT = "value is not a valid float";
const PRINTED_DIGITS = 17;
export const EXACT_DIGITS = 100;

/** Reads what C's strtod reads, rounding to zero or infinity when out of range. */
export function tryDouble(text: string): number | undefined {
  if (DECIMAL.test(text)) return Number(text);
  if (INFINITE.test(text)) return text.startsWith("-") ? -Infinity : Infinity;
  if (/^[+-]?0x\.?[\da-f]/i.test(text)) throw lacks("hexadecimal floats");
  return undefined;
}

/** Redis reads a bound or a sort key more loosely: up to a NUL, and nothing at all is zero. */
export function tryLooseDouble(text: string): number | undefined {
  const number = text.split("\0")[0]!;
  return number === "" ? 0 : tryDouble(number.replace(/^[ \t-\r]+/, ""));
}

export function toDouble(text: string, complaint = NOT_A_FLOAT): number {
  const value = tryDouble(text);
  if (value === undefined) throw error(complaint);
  if (isOutOfRange(text, value)) throw error(complaint);
  return value;
}

export function isOutOfRange(text: string, value: number): boolean {
  return (value === 0 || !Number.isFinite(value)) && /^[^e]*[1-9]/i.test(text);
}

/** As printf's %.17g, which is how Redis 7.0 prints a score. */
export function formatDouble(value: number): string {
  if (Number.isSafeInteger(value)) return Object.is(value, -0) ? "-0" : String(value);
  if (!Number.isFinite(value)) return value > 0 ? "inf" : "-inf";
  // JavaScript rounds an exact half up, where C rounds it to even.
  const tie = /^(-?\d\.\d{15}[02468])50+(e.*)$/.exec(value.toExponential(EXACT_DIGITS));
  const scientific = tie ? `${tie[1]}${tie[2]}` : value.toExponential(PRINTED_DIGITS - 1);
  const [mantissa, power] = scientific.split("e") as [string, string];
  const exponent = Number(power);
  if (exponent >= -4 && exponent < PRINTED_DIGITS) {
    return withPoint(BigInt(mantissa.replace(".", "")), PRINTED_DIGITS - 1 - exponent);
  }
  return `${mantissa.replace(/\.?0*$/, "")}e${power[0]}${power.slice(1).padStart(2, "0")}`;
}

function withPoint(scaled: bigint, places: number): string {
  const digits = String(scaled < 0n ? -scaled : scaled).padStart(places + 1, "0");
  const point = digits.length - places;
  const fraction = digits.slice(point).replace(/0+$/, "");
  return `${scaled < 0n ? "-" : ""}${digits.slice(0, point)}${fraction && "."}${fraction}`;
}

const WORKING_PLACES = 40;
const LARGEST_EXACT = 2 ** 64;

/** An operand of INCRBYFLOAT as a fixed-point decimal, or "infinite". */
export type Decimal = bigint | "infinite";

export function toDecimal(text: string, complaint = NOT_A_FLOAT): Decimal {
  const approximate = tryDouble(text);
  if (approximate === undefined) throw error(complaint);
  const parts = DECIMAL.exec(text);
  if (!parts) return "infinite";
  const [, sign, whole = "", fraction = "", exponent = "0"] = parts;
  if (Math.abs(approximate) > LARGEST_EXACT || Math.abs(Number(exponent)) > 400) {
    throw lacks("float increments of this magnitude");
  }
  const digits = BigInt(`${sign}${whole}${fraction}`);
  const shift = BigInt(WORKING_PLACES + Number(exponent) - fraction.length);
  return shift >= 0n ? digits * 10n ** shift : digits / 10n ** -shift;
}

/** Redis adds long doubles and prints 17 places, so 0.1 + 0.2 is 0.3. Doubles would not do. */
export function addDecimals(left: Decimal, right: Decimal): string {
  if (left === "infinite" || right === "infinite") {
    throw error("increment would produce NaN or Infinity");
  }
  const sum = left + right;
  const unit = 10n ** BigInt(WORKING_PLACES - PRINTED_DIGITS);
  return withPoint((sum + (sum < 0n ? -unit : unit) / 2n) / unit, PRINTED_DIGITS);
}
