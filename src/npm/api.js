// What both entries export.

export * from "flipfield-bindings";
