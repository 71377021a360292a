export const messages = import.meta.glob<string>("../../locales/learn/*.ftl", {
  query: "?url",
  import: "default",
  eager: true,
});
