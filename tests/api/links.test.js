import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { inflateSync } from "node:zlib";
import init, { decodeLink, encodeLink, generateBlock } from "frontage";

await init();

// prettier-ignore
const outline = [[0, 0], [90.25, 0], [90, 55], [0, 60]];
const release = JSON.parse(readFileSync(new URL("../../package.json", import.meta.url))).version;

// Links are read for ever: add to these, and never change one.
const OLD_LINKS = {
  "doc=eNpVkMFOwzAQRH8FzXmJnKSB4iNnDtyQiHxwm6W16tjg2IVS5bf4AX4MLW0luK12PfM8c8TKx_Vugu6PiCV7Fxi67xUpQ_2dqpruPFHXGeoV3ShjCBPzAI2tTatYEgg-5ic35C10v6S6qTpD2BQ38H0sYbDp8JjihxtdPkCH4j2BB5dPXJuh-wUtDGFVnB9c2EAfsXNBGC4EEIIdGRrPZbx6-P5654BZoOud_COnwrMhOHn_VuwB8x-vE-Tslnl89YxLgls60etWUasMgT9yspPgRZ6h60XdzGK34ShrHwP0ompvCF6kXVOpeibsHb_LfW1HTlambNOGf6N1pOi6WRrC4KZsw5rFVxHspxuLlNZ2BPa8t9mJf6vm_11wyOlwCffbNjRWtZTw4mNM0KJI7NlO0pOq6kph_gHIwpXD":
    {
      blocks: [
        {
          outline,
          seed: "harbour",
          lotWidth: [8, 12.5],
          guideBoundaryProximity: null,
          edits: [{ at: [4, 4], building: { kind: "inn", name: "Zum Löwen" }, locked: true }],
          id: "quay",
        },
      ],
      buildings: [{ kind: "temple", seed: 7, at: [130, 30], extras: { built: 1412 } }],
      geo: { lon: 4.36, lat: 52.01 },
      view: {
        camera: { target: [45, 0, -28], distance: 140, azimuth: 35, elevation: 30 },
        building: { entry: "quay", lot: "b1" },
        floor: 0,
      },
      release: "0.1.0",
    },
  "seed=harbour": {
    // prettier-ignore
    blocks: [{ outline: [[0, 0], [90, 0], [90, 56], [0, 56]], seed: "harbour" }],
  },
};

test("links of earlier releases open", () => {
  for (const [link, document] of Object.entries(OLD_LINKS)) assert.deepEqual(decodeLink(link), document);
});

test("a document comes back as it was given, with the release that made the link", () => {
  const extras = JSON.parse('{ "__proto__": 1, "hidden": false, "n": [0.1, 1e-320, 1e300, 9007199254740994, null] }');
  const document = { blocks: [{ outline, seed: 42, lotWidth: 9, name: "港 🏠 <b>", extras }], release: "0.0.1" };
  assert.deepEqual(decodeLink(`https://example.org/a/#${encodeLink(document)}`), { ...document, release });
});

test("a link is base64url of zlib of JSON, without defaults", () => {
  const link = encodeLink({ version: 1, blocks: [{ outline, method: "rays", edits: [], name: undefined }] });
  assert.match(link, /^doc=[\w-]+$/);
  assert.deepEqual(JSON.parse(inflateSync(Buffer.from(link.slice(4), "base64url"))), {
    blocks: [{ outline }],
    release,
  });
});

test("a block with ten hand edits fits 1,500 characters, and draws the same", () => {
  const { lots, kept } = generateBlock({ outline, seed: "harbour" });
  const onGrid = (value) => Math.round(value * 1000) / 1000;
  const middle = (ring) =>
    [0, 1].map((axis) => onGrid(ring.reduce((sum, point) => sum + point[axis], 0) / ring.length));
  const edit = ({ polygon }, i) => ({
    at: middle(polygon),
    building: { kind: ["shop", "townhouse", "cottage"][i % 3], seed: 7919 * i, style: ["brick", "stone"][i % 2] },
    locked: i % 2 === 0,
    insets: [{ near: middle(polygon.slice(0, 2)), distance: 0.15 + i / 20 }],
  });
  const edits = lots
    .filter((lot) => lot.building)
    .slice(0, 10)
    .map(edit);
  const block = { outline, seed: "harbour", kept, edits };
  const camera = { target: [Math.PI, 0, -Math.E], distance: 100 * Math.SQRT2, azimuth: 100 / 3, elevation: 200 / 7 };
  const url = `https://example.org/frontage/#${encodeLink({ blocks: [block], view: { camera } })}`;

  assert.equal(edits.length, 10);
  assert.ok(url.length < 1500, `${url.length} characters`);
  assert.deepEqual(generateBlock(decodeLink(url).blocks[0]), generateBlock(block));
});

test("a link opens in the middle of a sentence", () => {
  const link = encodeLink({ blocks: [{ outline }] });
  assert.deepEqual(decodeLink(` (https://example.org/%23${encodeURIComponent(link)}).\n`), decodeLink(link));
  assert.equal(decodeLink(`#seed=${encodeURIComponent("गली 3")}.`).blocks[0].seed, "गली 3");
});

test("a damaged link is refused as a link", () => {
  const link = encodeLink({ blocks: [{ outline }] });
  for (const damaged of [link.slice(0, -9), link.slice(0, 20) + link.slice(21), "#%%% broken", "", undefined]) {
    assert.throws(() => decodeLink(damaged), { name: "FrontageError", code: "invalidInput", message: /^link: / });
  }
});

test("no link is made of a document that could not be opened", () => {
  assert.throws(() => encodeLink({ blocks: [{ outline, lotWidht: 9 }] }), { path: "blocks[0].lotWidht" });
  assert.throws(() => encodeLink({ buildings: [{ id: "a" }, { id: "a" }] }), { path: "buildings[1].id" });
});
