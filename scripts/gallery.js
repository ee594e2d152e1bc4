// npm run gallery [-- picture...]: renders the built page into gallery/, and the README's pictures into docs/images/.
import { existsSync } from "node:fs";
import { fail, say } from "./shell.js";

if (!existsSync("dist/index.html")) fail("There is no page to render yet. Run `npm run build` first.");
const { default: init, encodeLink, generateBlock } = await import("frontage");
const { drawn, startSession } = await import("../tests/browser/support/session.js");
await init();

const DESKTOP = { viewport: { width: 1280, height: 760 } };
const PHONE = { viewport: { width: 390, height: 780 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true };
const JPEG_QUALITY = 82;

// prettier-ignore
const block = { outline: [[0, 0], [90, 0], [90, 56], [0, 56]], seed: "harbour" };
const southernLots = generateBlock(block).lots.filter((lot) => lot.building && lot.polygon.some(([, y]) => y < 1));
const largest = southernLots.reduce((a, b) => (a.area > b.area ? a : b));
const inside = { blocks: [block], view: { building: { entry: "blocks[0]", lot: largest.id }, floor: 0 } };
const street = { target: [40, 5, -5], distance: 48, azimuth: -38, elevation: 5 };

const press = (name) => (page) => page.getByRole("button", { name, exact: true }).first().click();

async function showOverlays(page) {
  await page.getByText("Overlays", { exact: true }).click();
  for (const name of ["Inset outline", "Dividers", "Debug overlay"]) await page.getByRole("switch", { name }).check();
}

/** Each has a document (by default the page's first), a device, something to do, and whether the docs show it. */
const PICTURES = {
  page: { inDocs: true },
  inside: { doc: inside, inDocs: true },
  street: { doc: { blocks: [block], view: { camera: street } } },
  overlays: { doc: { blocks: [{ ...block, overallInset: 3 }] }, act: showOverlays },
  dark: { device: { ...DESKTOP, colorScheme: "dark" }, act: press("Curved") },
  building: { doc: { buildings: [{ kind: "inn", seed: "harbour" }], view: { floor: 0 } } },
  plans: { doc: inside, act: press("Plan: Ground floor") },
  phone: { device: PHONE },
  "phone-settings": { device: PHONE, act: press("Settings") },
  "phone-inside": { doc: inside, device: PHONE },
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PICTURES);
if (names.some((name) => !Object.hasOwn(PICTURES, name)))
  fail(`The pictures are: ${Object.keys(PICTURES).join(", ")}.`);

say("Rendering the gallery");
const session = await startSession();
try {
  for (const name of names) {
    const { doc, device = DESKTOP, act, inDocs } = PICTURES[name];
    const { page, faults } = await session.newPage(device);
    await page.goto(`${session.pageUrl}#${doc ? encodeLink(doc) : ""}`);
    await drawn(page);
    await act?.(page);
    await drawn(page);
    await page.screenshot({ path: `gallery/${name}.png` });
    if (inDocs) await page.screenshot({ path: `docs/images/${name}.jpg`, quality: JPEG_QUALITY });
    await page.close();
    if (faults.length > 0) throw new Error(`${name}: ${faults.join("\n")}`);
    console.log(`gallery/${name}.png`);
  }
} finally {
  await session.close();
}
