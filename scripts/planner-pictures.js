// node scripts/planner-pictures.js [name...]: renders the pictures of docs/planner.md from the built page.
import { fileURLToPath } from "node:url";
import init, { encodeLink, generateBlock, planBuilding } from "frontage";
import { drawn, startSession } from "../tests/browser/support/session.js";

const DEVICE = { viewport: { width: 1200, height: 720 } };
const JPEG_QUALITY = 76;
const EYE_HEIGHT = 1.62;

// prettier-ignore
const [WEST, NORTH] = [
  { id: "west", name: "West side", seed: "cooper", outline: [[-58, -22], [-22, -22], [-22, 22], [-58, 22]] },
  { id: "north", name: "North side", seed: "linden", outline: [[-58, 32], [50, 32], [46, 62], [-52, 62]] },
];
const INN = { at: [-25, -17], building: { kind: "inn" }, insets: [{ near: [-25, -22], distance: 2 }] };

/** Just inside the door of an inn, looking across its taproom. */
function inTaproom(inn) {
  const [{ doors, rooms }] = planBuilding(inn).floors;
  const door = doors.find(({ main }) => main);
  const middle = (ring) => [0, 1].map((axis) => ring.reduce((sum, point) => sum + point[axis] / ring.length, 0));
  const [from, to] = [middle(door.polygon), middle(rooms.find(({ id }) => id === door.to).polygon)];
  const heading = Math.atan2(to[1] - from[1], to[0] - from[0]);
  const target = [from[0] + 3.6 * Math.cos(heading), EYE_HEIGHT - 0.42, -from[1] - 3.6 * Math.sin(heading)];
  return { mode: "walk", camera: { target, distance: 3, azimuth: (heading * 180) / Math.PI - 90, elevation: 8 } };
}

async function drawThirdBlock(page) {
  await page.getByRole("button", { name: "Draw block" }).click();
  await page.mouse.click(880, 330);
  await page.mouse.click(1020, 330);
  await page.mouse.click(1020, 540);
  await page.mouse.move(880, 540);
}

async function pickKitchen(page) {
  await page.getByRole("button", { name: "Edit rooms" }).click();
  await drawn(page);
  await page.locator(".room-label", { hasText: "Kitchen" }).first().dispatchEvent("click");
}

async function raiseHill(page) {
  await page.keyboard.press("S");
  for (const key of ["]", ".", ".", ".", ".", "."]) await page.keyboard.press(key);
  await page.mouse.move(560, 230);
  await page.mouse.down();
  await page.mouse.move(960, 250, { steps: 3 });
  await page.mouse.up();
  await drawn(page);
}

function pictures() {
  const west = { ...WEST, edits: [INN] };
  const { id: lot } = generateBlock(west).lots.findLast(({ polygon }) =>
    polygon.some(([x, y]) => x === -22 && y === -22),
  );
  const inn = { kind: "inn", seed: "harbour" };
  const near = { target: [-33, 5, 10], distance: 84, azimuth: 30, elevation: 28 };
  const above = { target: [-4, 0, -20], distance: 2800, azimuth: 0, elevation: 90 };
  const overLand = { target: [-40, 15, -35], distance: 300, azimuth: 10, elevation: 27 };
  return {
    planner: { blocks: [west, NORTH], view: { building: { entry: west.id, lot }, camera: near } },
    drawing: { blocks: [west, NORTH], view: { mode: "plan", camera: above } },
    painting: { towns: [{ name: "Walled town", seed: 5, radius: 170, wall: true }] },
    rooms: { buildings: [{ ...inn, id: "inn", name: "The Harbour Inn" }], view: { building: "inn" } },
    sculpting: { terrain: { relief: { seed: "down", height: 30 } }, blocks: [WEST], view: { camera: overLand } },
    walking: { buildings: [inn], view: inTaproom(inn) },
  };
}

/** Takes a session of `tests/browser/support/session.js`, and the names of some pictures or none for all. */
export async function renderPlannerPictures(session, names = []) {
  await init();
  for (const [name, doc] of Object.entries(pictures())) {
    if (names.length > 0 && !names.includes(name)) continue;
    const { page, faults } = await session.newPage(DEVICE);
    await page.goto(`${session.pageUrl}?quality=2#${encodeLink(doc)}`);
    await drawn(page);
    if (name === "drawing") await drawThirdBlock(page);
    if (name === "rooms") await pickKitchen(page);
    if (name === "sculpting") await raiseHill(page);
    if (name === "painting") await page.getByRole("button", { name: "Wealthy" }).click();
    await page.screenshot({ path: `gallery/${name}.png` });
    await page.screenshot({ path: `docs/images/${name}.jpg`, quality: JPEG_QUALITY });
    await page.close();
    if (faults.length > 0) throw new Error(`${name}: ${faults.join("\n")}`);
    console.log(`docs/images/${name}.jpg`);
  }
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const session = await startSession();
  await renderPlannerPictures(session, process.argv.slice(2)).finally(() => session.close());
}
