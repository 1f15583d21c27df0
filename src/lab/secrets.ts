/** A word of a typed line, which may be in quotes. */
const word = (pattern: string): string => String.raw`["']?(?:${pattern})["']?\s+`;
const START = String.raw`^\s*(?:\d+\s+)?`;
const ANYTHING = String.raw`(?:\S+\s+)*?`;

export const SECRET_SETTING = /requirepass|(?:master|primary)auth|[\w-]+-pass/;

/** All that follows one of these is hidden, since a quote may be open or an argument missing. */
const LEADS = [
  word("auth"),
  word("hello|migrate") + ANYTHING + word("auth2?"),
  word("acl") + word("setuser") + word(String.raw`\S+`),
  word("config|sentinel") + word("set|config") + ANYTHING + word(SECRET_SETTING.source),
  word("(?:redis|valkey)-cli") + ANYTHING + word("-a|--pass"),
];
const AFTER_LEAD = new RegExp(`(${START}(?:${LEADS.join("|")}))(\\S.*)`, "is");
const IN_ADDRESS = /(:\/\/)(\S+)(?=@)|(:\/\/\S*[?&]\w*password=)(\S+)/gi;

/** A typed line with every password in it masked. */
export function conceal(line: string, mask: (secret: string) => string = () => "***"): string {
  return line
    .replace(AFTER_LEAD, (_, lead: string, secret: string) => lead + mask(secret))
    .replace(IN_ADDRESS, (_, ...[scheme, login, query, password]: (string | undefined)[]) =>
      scheme ? scheme + mask(login!) : query + mask(password!),
    );
}
