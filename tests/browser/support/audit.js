// Judges what axe-core found.

import assert from "node:assert/strict";

/** Fails if the audit found a fault, or if it did not try the contrast rule and each of `rules`. */
export function assertClean(audit, ...rules) {
  const { found, passed } = JSON.parse(audit);
  assert.deepEqual(found, []);
  for (const rule of ["color-contrast", ...rules]) assert.ok(passed.includes(rule), `${rule} was tried`);
}
