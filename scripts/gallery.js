// npm run gallery [-- picture...]: renders the last build into gallery/, and the docs' pictures into docs/images/.
import { existsSync, writeFileSync } from "node:fs";
import { showScene } from "./gallery/studio.js";
import { fail, say } from "./shell.js";

if (!existsSync("dist/index.html")) fail("There is no page to render yet. Run `npm run build` first.");
const { default: init, encodeLink } = await import("frontage");
await init();
const { drawn, startSession } = await import("../tests/browser/support/session.js");
const { FILMS, PAGES, SCENES } = await import("./gallery/pictures.js");
const { film } = await import("./gallery/film.js");
const { renderPlannerPictures } = await import("./planner-pictures.js");
const { renderThumbnails } = await import("./thumbnails.js");

const JPEG_QUALITY = 78;

async function showPage(session, { doc, device }) {
  const shown = await session.newPage(device);
  await shown.page.goto(`${session.pageUrl}?quality=2#${doc ? encodeLink(doc) : ""}`);
  await drawn(shown.page);
  return shown;
}

const pictures = { ...SCENES, ...PAGES, ...FILMS };
const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(pictures);
if (names.some((name) => !Object.hasOwn(pictures, name))) {
  fail(`The pictures are: ${Object.keys(pictures).join(", ")}.`);
}

say("Rendering the gallery");
const session = await startSession();
try {
  for (const name of names) {
    if (name in FILMS) {
      writeFileSync(`docs/images/${name}.gif`, await film(session, FILMS[name]));
      console.log(`docs/images/${name}.gif`);
      continue;
    }
    const { page, faults } = await (name in SCENES ? showScene : showPage)(session, pictures[name]);
    await page.screenshot({ path: `gallery/${name}.png` });
    const small = { path: `docs/images/${name}.jpg`, quality: JPEG_QUALITY, scale: "css" };
    if (pictures[name].inDocs) await page.screenshot(small);
    await page.close();
    if (faults.length > 0) throw new Error(`${name}: ${faults.join("\n")}`);
    console.log(`gallery/${name}.png`);
  }
  if (process.argv.length === 2) {
    await renderPlannerPictures(session);
    await renderThumbnails(session);
  }
} finally {
  await session.close();
}
