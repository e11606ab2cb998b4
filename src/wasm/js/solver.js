// The solver's results. Literals here are several times faster than setting each key from wasm.

/**
 * @param {number[][]} probabilities
 * @param {number[][][]} lists
 */
export function toAnalysis(probabilities, [safe, mines]) {
  return { probabilities, safe, mines };
}

/**
 * @param {number[][][]} lists
 * @param {boolean} safe
 * @param {number} risk
 * @param {boolean} usesMineCount
 */
export function toHint([[cell], because], safe, risk, usesMineCount) {
  return { cell, kind: safe ? "safe" : "guess", risk, because, usesMineCount };
}
