// The licences of all that ships, and the notices that go with it.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { parse } from "smol-toml";
import { NOTICES, noticesOf } from "../../scripts/notices.js";
import { shippedCrates, shippedPackages } from "../../scripts/shipped.js";

const [crates, packages] = [shippedCrates(), shippedPackages()];
const { allow } = parse(readFileSync(new URL("../../deny.toml", import.meta.url), "utf8")).licenses;

/** Asks for a permitted choice on each side of every AND, which is never laxer than the expression itself. */
const isPermitted = (licence = "") =>
  licence.split(" AND ").every((part) => part.split(/ OR |[/()]/).some((name) => allow.includes(name)));

test("everything that ships has a licence that deny.toml permits", () => {
  const refused = [undefined, "GPL-3.0", "MIT AND GPL-3.0", "(MIT OR Zlib) AND MPL-2.0"];
  assert.deepEqual(refused.filter(isPermitted), []);
  const all = [...crates, ...packages];
  for (const name of ["geo", "three-d", "preact", "@preact/signals-core"])
    assert.ok(all.some((it) => it.name === name));
  const barred = all.filter(({ license }) => !isPermitted(license)).map(({ name, license }) => `${name}: ${license}`);
  assert.deepEqual(barred, []);
});

test("the third-party notices are up to date", () => {
  const written = readFileSync(NOTICES, "utf8").replaceAll("\r\n", "\n");
  assert.ok(written === noticesOf(crates, packages), "A dependency has changed. Run `npm run notices`.");
});
