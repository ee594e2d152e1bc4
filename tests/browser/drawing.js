import assert from "node:assert/strict";
import { test } from "node:test";
import { openPlan } from "./support/ground.js";
import { BLOCK, blockOf, button, choose, documentOf, keys, press } from "./support/index.js";

// prettier-ignore
const SQUARE = [[44, -8], [64, -8], [64, 8], [44, 8]];

test("an outline is closed by its first corner, a right-click, Enter or a double-click, and Esc throws it away", async (t) => {
  const { page, at, click } = await openPlan(t);
  const { camera } = (await documentOf(page)).view;
  const closings = [
    () => click(SQUARE[0]),
    () => click([54, 20], { button: "right" }),
    () => keys(page, "Enter"),
    () => page.mouse.dblclick(...at(SQUARE[3])),
  ];
  for (const close of closings) {
    await press(page, "Draw block");
    for (const corner of SQUARE) await click(corner);
    await close();
    const { blocks, view } = await documentOf(page);
    assert.deepEqual(blocks[1].outline, SQUARE);
    assert.deepEqual([view.building, view.camera], [blocks[1].id, camera]);
    await keys(page, "Control+z");
  }

  await click(SQUARE[0], { modifier: "Shift" });
  await click(SQUARE[1]);
  await page.mouse.move(...at(SQUARE[2]));
  await page.getByText("16 m", { exact: true }).waitFor();
  assert.deepEqual(await page.locator(".label.length").allTextContents(), ["20 m", "16 m"]);
  await click(SQUARE[2]);
  await keys(page, "Escape");
  await page.locator(".outline.draft").waitFor({ state: "detached" });
  assert.equal((await documentOf(page)).blocks.length, 1);
});

test("corners snap to outlines, angles and the grid, and cannot make the outline cross", async (t) => {
  const { page, at, click } = await openPlan(t, {
    blocks: [{ ...BLOCK, outline: BLOCK.outline.with(1, [24.4, 0.3]) }],
  });
  await keys(page, "b");
  await click([25, 0.8]);
  await click([50.2, 1.1]);
  await click([57.3, 17.8]);
  await click([45, -9]);
  await page.getByText("An outline cannot cross itself").waitFor();
  assert.equal(await page.locator("g.refused").count(), 1);
  await click([38.3, 18.4], { modifier: "Alt" });
  await page.mouse.move(...at([30, 25]));
  await keys(page, "Enter");
  const { outline } = await blockOf(page, 1);
  assert.deepEqual(outline.slice(0, 3), [
    [24.4, 0.3],
    [50.4, 0.3],
    [57, 18],
  ]);
  assert.ok(outline.length === 4 && Math.abs(outline[3][0] - 38.3) < 0.2 && outline[3][0] !== 38);
});

test("rows and sidewalks are drawn and moved, and the selected closed paths turn into blocks", async (t) => {
  const sidewalks = [
    { id: "ring", path: SQUARE, closed: true },
    {
      id: "lane",
      path: [
        [0, -14, 1],
        [30, -14, 1],
      ],
    },
  ];
  const rows = [
    {
      id: "terrace",
      street: [
        [36, 20],
        [66, 20],
      ],
    },
  ];
  const { page, click, drag } = await openPlan(t, { blocks: [BLOCK], rows, sidewalks });
  await click([10, -14]);
  await page.locator('#entries [aria-pressed="true"]', { hasText: "lane" }).waitFor();
  await drag(button(page, "Move"), [-3, -2]);
  await keys(page, "Control+a");
  await press(page, "Turn into a block");
  const doc = await documentOf(page);
  assert.deepEqual([doc.blocks[1].outline, doc.blocks[1].interpolation], [SQUARE, "spline"]);
  assert.deepEqual(
    [doc.rows, doc.sidewalks],
    [
      rows,
      [
        {
          id: "lane",
          path: [
            [-3, -16, 1],
            [27, -16, 1],
          ],
        },
      ],
    ],
  );
});

test("new entries start from the defaults, and a building's outline turns into a block", async (t) => {
  const { page, click } = await openPlan(t);
  await press(page, "Draw building");
  await choose(page, "Kind", "shop");
  await choose(page, "Roof", "hip");
  for (const corner of [
    [44, -8],
    [45, -8],
    [45, -7],
  ])
    await click(corner);
  await keys(page, "Enter");
  assert.match(await page.getByRole("alert").textContent(), /too small for one room/);
  await keys(page, "Backspace", "Backspace");
  for (const corner of [...SQUARE.slice(1), SQUARE[0]]) await click(corner);
  const [{ kind, roof, footprint }] = (await documentOf(page)).buildings;
  assert.deepEqual({ kind, roof, footprint }, { kind: "shop", roof: "hip", footprint: SQUARE });

  await press(page, "Turn into a block");
  const { blocks, buildings } = await documentOf(page);
  assert.deepEqual([blocks[1].outline, blocks[1].buildingRules], [SQUARE, [{ kind: "shop", roof: "hip" }]]);
  assert.equal(buildings, undefined);

  await keys(page, "Control+z", "Control+z");
  await press(page, "Draw block");
  for (const corner of [...SQUARE, SQUARE[0]]) await click(corner);
  assert.deepEqual((await blockOf(page, 1)).buildingRules, [{ kind: "shop", roof: "hip" }]);
});
