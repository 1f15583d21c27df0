task: |
  Write `withLock(name, work)` for four workers that share one Redis. It waits for its turn, however long that takes, runs `work()`, and returns or throws what the work did. The starter works until something goes wrong.

  Work takes anything up to 2 minutes, and may throw. A worker may have several calls open at once, but work never takes a lock itself. After any command, a worker may die, or pause for longer than its lease. Redis stays up. Key names, the lease and how often to poll are yours to choose.
goals:
  one-holder: No two calls hold the same name at once, even when work outlasts the lease. A holder that was paused is excused.
  crash: When a holder dies, at whichever command, a waiter gets the lock within {limit} s.
  frees: "A free lock is granted within {limit} s: after work has returned or thrown, and while another name is held."
  own-lock: A holder back from a long pause neither releases nor extends its successor's lock.
  calls: Every call runs its work once, and returns or throws as the work did. None waits over 35 s at a free lock.
metrics:
  overlaps: times that a second holder went in
  lockedSeconds: wait after the crash
  waitSeconds: wait for a free lock
  foreignChanges: times that the successor's lock was touched
  badCalls: calls that went wrong
trials:
  rush: eight calls ask for one lock at the same moment
  hand-over: work returns or throws, and then another call asks
  long-work: work takes two minutes, while other calls come and go
  crashes: a holder dies after each of its commands in turn
  pauses: a holder pauses after each of its commands in turn, until the lock has a new holder
events:
  asked: worker {worker} asks for "{name}"
  entered: worker {worker} has "{name}", and starts its work
  stillWaiting: worker {worker} is still waiting for "{name}"
  stuck: the call of worker {worker} for "{name}" has not settled, though nobody has worked for 35 s
  resolved: withLock on worker {worker} returned {what}
  rejected: withLock on worker {worker} threw {what}
  workReturned: its work had returned '{what}'
  workThrew: its work had thrown
  workUnfinished: its work was still running
  workNeverRan: its work had not been run
  ranAgain: worker {worker} runs the same work a second time
  sleeperFinished: the call that was paused on worker {worker} finishes its work
  crashed:
    waiting: worker {worker} dies while taking the lock, just after its command {command}
    selling: worker {worker} dies just after command {command} of those sent during its work
    releasing: worker {worker} dies while releasing, just after its command {command}
    working: worker {worker} dies in the middle of its work
  pausedAt:
    waiting: worker {worker} pauses while taking the lock, just after its command {command}
    selling: worker {worker} pauses just after command {command} of those sent during its work
    releasing: worker {worker} pauses while releasing, just after its command {command}
    working: worker {worker} pauses in the middle of its work
    tie: two workers asked in the same millisecond; worker {worker} won, and pauses
hints:
  - A dead holder cannot delete its key, so the key needs a TTL. Which single command creates a key only if it is missing, and gives it a TTL too?
  - The lease must be under 35 s, and work can take 120 s. Renew it on a timer, well before it ends. Stop the timer and release in a `finally`.
  - After a pause, the key may be someone else's. Store a random token for each call, and compare it before you renew or delete.
  - A pause can fall between a GET and the DEL or PEXPIRE after it. Put the comparison and the change in one Lua script, with `redis.eval(script, 1, key, token)`.
