const CAMEL_HUMP = /(?<=[a-z])(?=[A-Z])/g;
const HINT = /lock|mutex|lease|锁/i;
const LOCK_WORD = /(?<![a-z])(?:(?:red)?lock|mutex|lease)s?(?![a-z])|锁/i;

/** True for `lock:42` and `orderLock`; false for `block:42` and `release:7`. */
export function hasLockName(key: string): boolean {
  return HINT.test(key) && LOCK_WORD.test(key.replace(CAMEL_HUMP, ":"));
}
