export default import.meta.glob<never>("../../../content/en/**/*.yaml", {
  eager: true,
  import: "default",
});
