export default import.meta.glob<never>("../../../content/zh/**/*.yaml", {
  eager: true,
  import: "default",
});
