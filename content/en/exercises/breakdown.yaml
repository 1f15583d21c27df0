task: |
  Write `get(id)` for a shop that runs on three app instances. Row 1 is hot, and its query takes about 400 ms. The starter is plain cache-aside: when the key expires, every caller runs that query.

  `db.find(id)` gives the row, or `null` if there is none, and may throw. Rows change without telling you. Key names, encoding and TTL are yours to choose.
goals:
  rebuilds: Each instance queries the hot row at most once each time it expires.
  right-values: Every read gives the row's value, or null for no row, within 2 s. Only a failed query excuses an error.
  shared: A row that one instance has just read is served from Redis by all of them.
  falsy: Rows whose value is 0, false or "" are cached too.
  failure: A failed query is not remembered. A second later, the row can be read again.
  freshness: A changed row is served within {limit} s.
metrics:
  rebuildsPerInstance: queries by one instance for one expiry
  badAnswers: reads that failed or were wrong
  needlessQueries: queries for a row just read
  laterFailures: reads that still failed
  staleSeconds: still stale after
trials:
  cold-rows: rows that are not cached yet, and a query that throws
  expiry: two minutes of traffic on the hot row
  rebuild-fails: the hot row's rebuild throws once
events:
  queried: app {app} queried row {id}
  queryThrew: app {app}'s query for row {id} threw; later ones would work
  changed: row {id} changed in the database
  loaded: app {app} finished reading rows {ids}
hints:
  - While the first query runs, the key is still missing. What could the second caller wait for, in place of a query of its own?
  - A promise can be awaited by any number of callers. Keep the query in progress in a `Map`, by id, and do not `await` between looking in the map and adding to it.
  - Remove the entry in a `finally`, after the value is in Redis. If a rejected promise stays in the map, every later caller gets the same error.
