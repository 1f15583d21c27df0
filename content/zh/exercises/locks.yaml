task: |
  四个进程共用一个 Redis，请实现 `withLock(name, work)`：不管多久都要等到轮到自己，然后执行 `work()`，把它的返回值或异常原样交给调用方。初始代码只在一切顺利时能用。

  任务最长 2 分钟，可能抛异常。一个进程里可能同时有多个调用，但任务内部不会再加锁。任何一条命令之后，进程都可能崩溃，或者停顿到租期过后。Redis 不会宕机。key 怎么起名、租期多长、多久重试一次，都由你定。
goals:
  one-holder: 同名的锁同一时刻只有一个持有者，任务比租期长也一样。停顿过的持锁者不算。
  crash: 持锁者不论死在哪条命令之后，等锁的人都能在 {limit} 秒内拿到锁。
  frees: 空闲的锁 {limit} 秒内就能拿到：上一个任务正常返回、抛了异常，或别的名字正被锁着，都不例外。
  own-lock: 长时间停顿后醒来的持锁者，既不释放也不续期下一位的锁。
  calls: 每次调用恰好执行一次任务，返回值和异常原样传出。锁空着时，谁也不会等上 35 秒。
metrics:
  overlaps: 第二个持锁者闯入的次数
  lockedSeconds: 崩溃之后等了
  waitSeconds: 等一把空闲的锁用了
  foreignChanges: 动了下一位的锁的次数
  badCalls: 出问题的调用
trials:
  rush: 八个调用同时抢一把锁
  hand-over: 任务返回或抛异常之后，另一个调用来加锁
  long-work: 任务持续两分钟，其间不断有别的调用
  crashes: 让持锁者依次死在每一条命令之后
  pauses: 让持锁者依次停在每一条命令之后，直到锁易主
events:
  asked: 进程 {worker} 申请锁“{name}”
  entered: 进程 {worker} 拿到锁“{name}”，开始干活
  stillWaiting: 进程 {worker} 还在等锁“{name}”
  stuck: 已经 35 秒没人干活了，进程 {worker} 对“{name}”的调用仍未结束
  resolved: 进程 {worker} 的 withLock 返回了 {what}
  rejected: 进程 {worker} 的 withLock 抛出 {what}
  workReturned: 任务返回的是 '{what}'
  workThrew: 任务其实抛了异常
  workUnfinished: 任务还在执行
  workNeverRan: 任务根本没有执行
  ranAgain: 进程 {worker} 把同一个任务又执行了一遍
  sleeperFinished: 进程 {worker} 里停顿过的那次调用干完了活
  crashed:
    waiting: 进程 {worker} 加锁时崩溃，刚执行完第 {command} 条命令
    selling: 进程 {worker} 崩溃，刚执行完任务期间的第 {command} 条命令
    releasing: 进程 {worker} 释放锁时崩溃，刚执行完第 {command} 条命令
    working: 进程 {worker} 干到一半崩溃了
  pausedAt:
    waiting: 进程 {worker} 加锁时停顿，刚执行完第 {command} 条命令
    selling: 进程 {worker} 停顿，刚执行完任务期间的第 {command} 条命令
    releasing: 进程 {worker} 释放锁时停顿，刚执行完第 {command} 条命令
    working: 进程 {worker} 干到一半停顿了
    tie: 两个进程在同一毫秒抢锁，进程 {worker} 抢到后停顿了
hints:
  - 进程死了就删不了 key，所以 key 必须带 TTL。哪一条命令能做到“不存在才创建”，同时设好 TTL？
  - 租期不能超过 35 秒，任务却可能长达 120 秒。用定时器提前续期，并在 `finally` 里停掉定时器、释放锁。
  - 停顿过后，key 可能已经是别人的了。每次调用都存一个随机令牌，续期和删除之前先比对。
  - 停顿可能正好落在 GET 和随后的 DEL 或 PEXPIRE 之间。用 `redis.eval(script, 1, key, token)` 把比对和修改放进同一个 Lua 脚本。
