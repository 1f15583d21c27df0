task: |
  Keep requests for rows that do not exist away from the database. The shop has 100 rows with scattered ids, and three app instances. Each request comes from a new address.

  `db.find(id)` gives the row, or `null` if there is none, and may throw. `db.ids()` lists every id, and counts as a query. Rows are created and changed through your `update(id, value)`, and by imports that do not tell you. Key names, encoding and TTL are yours to choose.
goals:
  repeated-ids: When the same missing ids come again and again, at most {limit}% cost a query.
  random-ids: When missing ids never repeat, at most {limit}% cost a query.
  memory: Those ids add at most {limit} keys to Redis.
  right-values: Reads give the row's value, or null for no row, and writes reach the database, within 2 s. Only a query that has just failed excuses an error.
  cached: A row just read is served from Redis by every instance, even 0, false or "".
  writes: A row written through update() is served by every instance within {limit} s.
  imports: A row that an import adds or changes is served within {limit} s.
  data-loss: If Redis loses its keys, the shop's 100 rows are still found.
metrics:
  missingQueryPercent: requests that cost a query
  addedKeys: keys added
  badAnswers: calls that failed or were wrong
  needlessQueries: queries for a row just read
  staleSeconds: still stale after
trials:
  attack: a flood of requests for rows that do not exist
  new-rows: rows are imported, created and changed
  faults: real rows, a query that throws, and Redis losing its keys
events:
  queried: app {app} queried row {id}
  listed: app {app} queried every id
  grew: Redis went from {before} keys to {after} in {requests} requests
  imported: an import wrote row {id}
  wrote: app {app} ran update({id})
  writeThrew: update({id}) on app {app} threw {error}
  writeLost: update({id}) on app {app} did not write to the database
  loaded: rows {ids} were read
  queryThrew: the query for row {id} threw; later ones would work
  lost: Redis lost every key
hints:
  - Caching the `null` stops an id that comes again. For an id that never does, you need to know which ids exist before anyone asks.
  - In `start()`, put `db.ids()` into a Redis set or a Bloom filter. After a cache miss, answer `null` if the id is not in it.
  - The filter must hear of new rows. Add the id in `update()`, and load all the ids again on a timer for the imports.
  - An empty filter says that nothing exists. Add a marker to it once it is whole, and while the marker is missing, ask the database.
