// Every control can be reached by a finger, in every state of the page, over a sweep of window sizes.
import assert from "node:assert/strict";
import { test } from "node:test";
import { encodeLink } from "frontage";
import { area, box, fileOf } from "../api/support/maps.js";
import { drop } from "./support/drop.js";
import { BLOCK, drawn, keys, newPage, PAGE_URL, PHONE, session } from "./support/index.js";
import { faultsOfReach } from "./support/reach.js";

/** Phones and tablets held either way, with and without the browser's bars, and both sides of each limit in the CSS. */
const WIDTHS = [320, 360, 390, 480, 481, 568, 667, 700, 701, 768, 820, 900, 901, 960, 961, 1090, 1180, 1260];
// prettier-ignore
const SIZES = [
  ...WIDTHS.map((width) => [width, 501]),
  ...WIDTHS.filter((width) => width > 480).map((width) => [width, 331]),
  [320, 480], [390, 720], [480, 500], [481, 320], [700, 500], [768, 950], [900, 601], [901, 851], [960, 500], [1180, 740],
];

// prettier-ignore
const DOC = {
  credit: "© The surveyors of this town",
  blocks: [{ ...BLOCK, name: "Quay", buildingRules: [{ kind: "townhouse", storeys: 4 }, { kind: "shop", storeys: 4 }] }],
  towns: [{ name: "Village", center: [0, 300], radius: 60, countryside: false }],
  sidewalks: [{ name: "Path", path: [[0, -9], [20, -9]] }, { path: [[20, -9], [30, -20]] }],
  brickWalls: [{ name: "Ruin", path: [[30, 0], [34, 0]], removals: [{ center: [32, 0, 1], size: [1, 2, 1] }] }],
};

/** Whatever the size leaves on show, since the sweep is of what follows. */
const activate = (page, name) =>
  page
    .locator(`button[aria-label="${name}"], button:text-is("${name}"), button:has(> span:text-is("${name}"))`)
    .first()
    .dispatchEvent("click");

const TOP = ["Menu", "Copy link", "Undo", "Select", "More tools"];
const BARS = [...TOP, "Walk", "Time of day"];
const unfold = (page) => page.locator("details").evaluateAll((all) => all.forEach((each) => (each.open = true)));
const pick = (page, selector) => page.locator(selector).first().dispatchEvent("click");
const inTurn =
  (...names) =>
  async (page) => {
    for (const name of names) await (name.startsWith("key ") ? keys(page.page(), name.slice(4)) : activate(page, name));
  };

/** Each state follows from the one before: its name, the way into it, and the controls that it must have on show. */
const STATES = [
  ["examples", inTurn("Examples"), [...BARS, "Start empty"]],
  ["menu", inTurn("Hide the examples", "Menu"), ["Shortcuts"]],
  ["more tools", inTurn("key Escape", "More tools"), ["Select several"]],
  ["a block's settings", inTurn("key Escape", "Quay", "Settings"), ["Menu", "Undo", "Re-roll", "Add a rule"]],
  ["a wall's settings", inTurn("Ruin"), ["Add a removal box"]],
  ["a town's settings", inTurn("Village"), ["Radius"]],
  ["timeline", inTurn("Ruin", "Settings", "Watch it being built", "Paint the order"), [...TOP, "Order to paint"]],
  ["several", inTurn("Close the timeline", "Path", "Select others to join", "Sidewalk 2"), [...BARS, "Join sidewalks"]],
  ["painting", inTurn("Done", "key Shift+P"), [...TOP, "Automatic", "Done"]],
  ["sculpting", inTurn("Done", "Sculpt the land"), [...TOP, "Smooth", "Radius", "Strength", "Done"]],
  ["drawing", inTurn("Done", "Draw block"), [...BARS, "Finish"]],
  ["a building", inTurn("Cancel", "Quay", "key n"), [...BARS, "Plans", "Ground floor"]],
  [
    "plans",
    (page) => inTurn("Plans")(page).then(() => page.waitForSelector("figure")),
    ["Close", "Zoom in", "Save Ground floor as SVG"],
  ],
  ["rooms", inTurn("Close", "Edit rooms", "Add furniture"), ["Menu", "Undo", "Split a room", "Piece to add", "Done"]],
  ["a room", (page) => inTurn("Select in the rooms")(page).then(() => pick(page, ".room-label")), ["Purpose", "Done"]],
  [
    "a door",
    (page) => page.locator(".handle.door").first().focus(),
    ["Width", "Remove what is selected", "Done", "Ground floor"],
  ],
  ["export", inTurn("Done", "Export…"), ["Close", "Export"]],
  ["comparing", inTurn("Close", "Compare options…", "Keep as A"), ["Close", "Name of option A", "Download CSV"]],
  ["the sun", inTurn("Close", "Date and place"), ["Close", "Latitude"]],
  ["shortcuts", inTurn("Close", "Shortcuts"), ["Close"]],
  ["walking", inTurn("Close", "Walk"), ["stick", "Leave", "Menu"]],
  ["an error", (page) => inTurn("Leave")(page).then(() => drop(page, "notes.json", "{")), [...BARS, "Dismiss"]],
  ["import", (page) => drop(page, "map.geojson", fileOf([area(box(0, 0, 8, 8), { building: "yes" })])), ["Import"]],
];

test("every control is within reach of a finger, at every size of window", async (t) => {
  const outer = await newPage(t, { ...PHONE, isMobile: false, deviceScaleFactor: 0.1 });
  await outer.goto(session.emptyUrl);
  const embed = (src) =>
    document.body.append(Object.assign(document.createElement("iframe"), { src, width: 390, height: 720 }));
  await outer.evaluate(embed, `${PAGE_URL}#${encodeLink(DOC)}`);
  const page = await (await outer.waitForSelector("iframe")).contentFrame();
  await drawn(page);
  await page.locator("canvas").focus();
  assert.ok(await page.evaluate(() => matchMedia("(pointer: coarse)").matches));

  const faults = [];
  for (const [state, enter, needed] of STATES) {
    await enter(page);
    await drawn(page);
    await unfold(page);
    const found = await page.evaluate(faultsOfReach, { sizes: SIZES, needed });
    faults.push(...found.map((fault) => `${state}, ${fault}`));
  }
  assert.deepEqual(faults, []);
});
