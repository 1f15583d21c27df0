// A tenth of a millisecond of work a request, so no machine reaches 100,000 a second.
export default ({ degraded }) => ({
  get() {
    for (const until = performance.now() + 0.1; performance.now() < until;);
    return degraded;
  },
});
