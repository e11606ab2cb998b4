import vue from "@vitejs/plugin-vue";

const isCustomElement = (tag) => tag === "flipfield-board";

export default {
  base: "./",
  logLevel: "error",
  plugins: [vue({ template: { compilerOptions: { isCustomElement } } })],
};
