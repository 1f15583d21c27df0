headings:
  Usage: "Usage:"
  Options: "Options:"
  Global Options: "Options of every command:"
  Commands: "Commands:"
  Arguments: "Arguments:"
commands:
  learn: open a lesson; with no command, the home screen
  list: list lessons, experiments and strategies
  show: print a lesson's text
  run: run one strategy and report on it
  compare: run every strategy on the same traffic
  race: step two clients by hand, or try every schedule
  repl: the Redis prompt alone; reads a command a line when piped
  exercise: write a starter file, and grade it on each save
  grade: grade an answer once
  author: check every lesson's texts and exercise
  rules: print the checklist, or one rule
  progress: "show progress; or export, import, reset, tick, untick"
  doctor: check this machine
flags:
  backend: a mock (default), a throwaway Redis, or your own
  lang: language; remembered once chosen
  json: print one JSON value and nothing else
  strategy: "a built-in strategy (default: the unprotected one)"
  file: run your own strategy file
  set: change a parameter; may be repeated
  seed: "which traffic to draw (default: 1)"
  all: try every schedule, and show the shortest that fails
  write: allow writes at the prompt of a URL back end
  yes: agree without being asked
  cacert: the CA certificate to trust for rediss://
  cert: a client certificate
  key: its private key
  seeds: how many seeds to grade on
  version: print the version
  help: print help
examples: |
  Examples:
    cachedrill learn breakdown
    cachedrill run avalanche/outage --strategy breaker --set rps=8000
    cachedrill compare penetration/random-ids
listHint: "Open one with: cachedrill learn <lesson>"
moreEvents: … and {count} more events, which --json lists.
rules:
  must: Must
  should: Should
  bad: Bad
  good: Good
  exceptions: Fair exceptions
  lesson: "See it happen: cachedrill learn {lesson}"
  hint: "Limits are common house conventions, not limits of Redis. For reasons, examples and exceptions: cachedrill rules <id>"
doctor:
  node:
    ok: Node.js {version}
    bad: Node.js {version} is too old. Install Node.js 26 or later.
  terminal:
    ok: "{columns}×{rows}"
    bad: "{columns}×{rows}. Lessons need a terminal of 80×24 or more; the other commands work without one."
  home:
    ok: "{folder}"
    bad: "{folder} cannot be written to, so nothing will be remembered. Set CACHEDRILL_HOME to another folder."
  mock:
    ok: starts and runs scripts
    bad: starts but cannot run a script. Install cachedrill again.
  local:
    ok: "{program} {version} starts and runs scripts"
    bad: "{program} {version} starts but cannot run a script. Install a build with Lua."
