// The page in plan view at a known scale, so that a test can point at the ground in metres.
import { BLOCK, button, DESKTOP, openPage } from "./index.js";

const PLAN_LENS = 3;

export async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** Opens with the first block selected. `at` takes metres to pixels. */
export async function openPlan(t, doc = { blocks: [BLOCK] }, { scale = 6, middle = [30, 12], ...device } = {}) {
  const { height } = device.viewport ?? DESKTOP.viewport;
  const distance = height / scale / (2 * Math.tan((PLAN_LENS * Math.PI) / 360));
  const camera = { target: [middle[0], 0, -middle[1]], distance, azimuth: 0, elevation: 90 };
  const [{ id, outline }] = doc.blocks;
  const page = await openPage(t, { ...doc, view: { mode: "plan", camera, building: id } }, device);
  const [x, y] = await middleOf(button(page, "Corner 1"));
  const at = ([east, north]) => [x + (east - outline[0][0]) * scale, y - (north - outline[0][1]) * scale];

  async function click(point, { modifier, ...options } = {}) {
    if (modifier) await page.keyboard.down(modifier);
    await page.mouse.click(...at(point), options);
    if (modifier) await page.keyboard.up(modifier);
  }

  /** Drags a handle by some metres, in several moves. `meanwhile` runs before it is let go. */
  async function drag(handle, [east, north], { modifier, meanwhile } = {}) {
    const [fromX, fromY] = await middleOf(handle);
    if (modifier) await page.keyboard.down(modifier);
    await page.mouse.move(fromX, fromY);
    await page.mouse.down();
    await page.mouse.move(fromX + east * scale, fromY - north * scale, { steps: 3 });
    await meanwhile?.();
    await page.mouse.up();
    if (modifier) await page.keyboard.up(modifier);
  }

  return { page, at, click, drag };
}

/** The handle of one edge of the selected building's lot. */
export const ownEdge = (page, side) => page.locator(`.inset.own[aria-label^="${side} edge"]`);

/** Real touches: one finger goes down at `from`, moves to `to`, and lifts after `meanwhile`. */
export async function swipe(page, from, to, meanwhile) {
  const devtools = await page.context().newCDPSession(page);
  const send = (type, secondsAgo, ...points) => {
    const [timestamp, touchPoints] = [Date.now() / 1000 - secondsAgo, points.map(([x, y]) => ({ x, y }))];
    return devtools.send("Input.dispatchTouchEvent", { type, timestamp, touchPoints });
  };
  // The finger rests before it lifts. A flick would start a fling, and the tap that stops one is no click.
  await send("touchStart", 0.4, from);
  await send("touchMove", 0.2, to);
  await meanwhile?.();
  await send("touchEnd", 0);
}
