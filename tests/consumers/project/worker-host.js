new Worker("plain.js", { type: "module" }).onmessage = ({ data }) => {
  globalThis.answer = data;
};
