// Loads the page's real state and commands into a `Tab`, as often as a test reloads. Nothing is drawn.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { compileFunction } from "node:vm";
import init, * as frontage from "frontage";
import { build } from "vite";
import { diceFor } from "../../../soak/dice.js";
import { newProfile, PAGE_URL, Tab } from "./tab.js";

/** Pixels to the metre, in a view from straight above. */
export const SCALE = 10;
const MOST_CACHED = 2000;

await init();

const pathOf = (name) => fileURLToPath(new URL(name, import.meta.url));
const { compilerOptions } = JSON.parse(readFileSync(pathOf("../../../www/tsconfig.json"), "utf8"));

// A module is evaluated only once, but a bundle can be run again for each load.
const { output } = await build({
  configFile: false,
  logLevel: "error",
  oxc: { jsx: { importSource: compilerOptions.jsxImportSource } },
  build: {
    ssr: pathOf("modules.js"),
    write: false,
    rolldownOptions: { external: /^frontage/, output: { format: "cjs", codeSplitting: false } },
  },
});
const [{ code, imports }] = output;
// Each load copies a package's exports, and no test needs the thousands of icons.
const load = async (name) => [name, name === "lucide-preact" ? {} : await import(name)];
const packages = new Map(await Promise.all(imports.map(load)));

/** Each load would otherwise generate the same things again. */
function cached(generate) {
  const results = new Map();
  return (input) => {
    const key = JSON.stringify(input);
    if (results.size > MOST_CACHED) results.clear();
    if (!results.has(key)) results.set(key, generate(input));
    return results.get(key);
  };
}

const PURE = ["generateBlock", "generateTown", "planBuilding", "fillRow", "documentSchema", "encodeLink", "decodeLink"];
const core = { ...frontage, ...Object.fromEntries(PURE.map((name) => [name, cached(frontage[name])])) };
packages.set("frontage", core);

function newViewer() {
  const nothing = () => undefined;
  const viewer = {
    camera: { target: [0, 0, 0], distance: 100, azimuth: 0, elevation: 30, fieldOfView: 30 },
    canvas: { addEventListener: nothing, focus: nothing },
    drawn: async () => undefined,
    frame: nothing,
    setHour: () => (viewer.sun = undefined),
    setSun: (sun) => (viewer.sun = sun),
    glideTo: (camera) => (viewer.camera = { ...viewer.camera, ...camera }),
    project: ([x, , z]) => [x * SCALE, z * SCALE],
    heightAt: () => 0,
    pointAt: (x, y) => [x / SCALE, 0, y / SCALE],
  };
  return viewer;
}
packages.set("frontage/viewer", { createViewer: async () => newViewer() });

let loads = 0;
let runBundle;

/** Gives all that modules.js exports, and `tab` and `press`. `seed` decides the seeds and ids that the page rolls. */
export async function loadPage(tab, seed = `load ${loads++}`) {
  const dice = diceFor(seed);
  const seededMath = Object.create(Math, { random: { value: () => dice.between(0, 1) } });
  const scope = { ...tab.globals(), Math: seededMath, exports: {}, require: (name) => packages.get(name) };
  runBundle ??= compileFunction(code, Object.keys(scope), { filename: "page.bundle.js" });
  runBundle(...Object.values(scope));
  const page = Object.assign(scope.exports, { tab, press: (keys, more) => press(tab, keys, more) });
  await page.start();
  await settled(page);
  return page;
}

/** Waits for the address and the autosave. The first scene of a work would have been framed by then. */
export async function settled(page) {
  if (!page.restingCamera.value) page.frameOpened();
  await page.tab.settle();
}

export function openPage(doc, profile = newProfile()) {
  return loadPage(new Tab(profile, doc ? `${PAGE_URL}#${frontage.encodeLink(doc)}` : PAGE_URL));
}

export function reload({ tab }, seed) {
  tab.unload();
  return loadPage(tab, seed);
}

/** Takes keys as the table of commands writes them, such as "$mod+Shift+Z". */
function press(tab, keys, more) {
  const modifiers = keys.replace("$mod", "Control").split("+");
  const key = modifiers.pop();
  const getModifierState = (name) => modifiers.includes(name);
  tab.dispatch("keydown", { key, code: key, ctrlKey: getModifierState("Control"), getModifierState, ...more });
}

/** Drags through some steps in metres, calling `onDrag` as a handle would be called, and ends by lifting or with Esc. */
export function drag(page, steps, onDrag, isCancelled = false) {
  const pointer = ([east, north]) => ({ button: 0, pointerId: 1, clientX: east * SCALE, clientY: -north * SCALE });
  page.startDrag(page.tab.dispatch("pointerdown", pointer([0, 0])), ({ from, to, gesture }) => {
    const shift = [0, 1].map((axis) => Math.round((to[axis] - from[axis]) * 100) / 100);
    onDrag(shift, gesture);
  });
  for (const step of steps) page.tab.dispatch("pointermove", pointer(step));
  if (isCancelled) page.press("Escape");
  page.tab.dispatch("pointerup", pointer(steps.at(-1)));
}

/** Takes up a tool of `TOOLS`, clicks on each corner without snapping, and finishes. A refused draft stays. */
export function drawThrough(page, tool, corners) {
  page.press(page.TOOLS[tool].keys[0]);
  for (const corner of corners) {
    page.aim(corner, true);
    if (page.draft.value) page.placeCorner();
  }
  if (page.draft.value && !page.refusal.value) page.press("Enter");
}

/** A document as a link would give it back: without defaults or blanks. */
export function plain(doc) {
  return core.decodeLink(core.encodeLink(doc));
}
