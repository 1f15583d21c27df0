task: |
  别让查不存在数据的请求打到数据库。商城有 100 行数据，id 不连续，部署了三个实例。每个请求的来源地址都不一样。

  `db.find(id)` 返回这一行，不存在则返回 `null`，也可能抛异常。`db.ids()` 列出全部 id，同样算一次查库。数据的新增和修改，有的走你的 `update(id, value)`，有的由导入任务直接写库，不会通知你。key 怎么起名、怎么编码、TTL 多长，都由你定。
goals:
  repeated-ids: 反复请求同一批不存在的 id，查库的比例不超过 {limit}%。
  random-ids: 不存在的 id 从不重复时，查库的比例也不超过 {limit}%。
  memory: 这些 id 给 Redis 增加的 key 不超过 {limit} 个。
  right-values: 读取在 2 秒内返回正确的值，不存在则返回 null；写入在 2 秒内落库。只有查库刚刚失败时才可以报错。
  cached: 刚读过的数据，所有实例都能从 Redis 拿到，值为 0、false 或 "" 也一样。
  writes: 通过 update() 写入的数据，{limit} 秒内所有实例都能读到。
  imports: 导入任务新增或修改的数据，{limit} 秒内能读到。
  data-loss: Redis 丢了数据之后，原有的 100 行仍然查得到。
metrics:
  missingQueryPercent: 打到数据库的请求
  addedKeys: 新增的 key
  badAnswers: 失败或出错的调用
  needlessQueries: 刚读过又查库的次数
  staleSeconds: 仍读到旧值，距变更已过
trials:
  attack: 大量请求不存在的数据
  new-rows: 导入、新增和修改数据
  faults: 读真实数据，其间查库抛异常、Redis 丢数据
events:
  queried: 实例 {app} 查库，读第 {id} 行
  listed: 实例 {app} 查库，列出全部 id
  grew: "{requests} 个请求之后，Redis 的 key 从 {before} 个涨到 {after} 个"
  imported: 导入任务写了第 {id} 行
  wrote: 实例 {app} 执行了 update({id})
  writeThrew: 实例 {app} 的 update({id}) 抛出 {error}
  writeLost: 实例 {app} 的 update({id}) 没有写库
  loaded: 读完了第 {ids} 行
  queryThrew: 查第 {id} 行时抛了异常，之后再查都会成功
  lost: Redis 的 key 全部丢失
hints:
  - 缓存空值只挡得住重复的 id。要挡住从不重复的，就得在请求到来之前知道哪些 id 存在。
  - 在 `start()` 里把 `db.ids()` 放进 Redis 的 set 或布隆过滤器。缓存未命中时，id 不在里面就直接返回 `null`。
  - 新数据也得进过滤器：在 `update()` 里加上这个 id，再用定时器全量加载，兜住导入的数据。
  - 空的过滤器会说什么都不存在。加载完整后往里放一个标记；标记不在，就去查库。
