// A user's own materials as the viewer and three.js draw them: a row of level cards, seen from above.
import assert from "node:assert/strict";
import { test } from "node:test";
import { buildScene } from "frontage";
import { loadAssets, withAssets } from "frontage/pack";
import { PNG } from "pngjs";
import { PlaneGeometry } from "three";
import { Art, png } from "../support/art.js";
import { colorAt, newPage, SEEN, session } from "./support/index.js";
import { watchMemory } from "./support/memory.js";

const [WIDTH, HEIGHT] = [320, 120];
const PIXELS_PER_METRE = 10;
const [RED, GREEN, BLUE] = [[220, 0, 0], [0, 220, 0], [0, 0, 220]]; // prettier-ignore
/** Metres east of the middle. Each card is 4 m square, and hangs 1 m over a white floor. */
const CARDS = { mapped: -12.5, cut: -7.5, glass: -2.5, underside: 2.5, bumpy: 7.5, glowing: 12.5 };

async function cardsScene() {
  const art = new Art();
  const level = (size, x, y, turn = -1) => new PlaneGeometry(...size).rotateX((turn * Math.PI) / 2).translate(x, y, 0);
  // In three.js, only the back of a face casts a shadow.
  const card = (name, material, turn) =>
    art.shape(name, level([4, 4], CARDS[name], 1, turn), material.setDoubleSided(true));
  const texture = (colorAt) => art.texture(png(48, 20, colorAt));
  art.shape("floor", level([40, 20], 0, 0), art.material("floor", [0.6, 0.6, 0.6, 1]));
  card(
    "mapped",
    art.material("mapped").setBaseColorTexture(texture((x, y) => (y < 10 ? (x < 24 ? RED : GREEN) : BLUE))),
  );
  card(
    "cut",
    art
      .material("cut")
      .setAlphaMode("MASK")
      .setBaseColorTexture(texture((x) => [...RED, x < 24 ? 255 : 0])),
  );
  card("glass", art.material("glass", [0, 0, 1, 0.4]).setAlphaMode("BLEND"));
  card("underside", art.material("underside", [0, 0.7, 0, 1]), 1);
  // Its north half leans south, towards the sun, and its south half away.
  const leaning = texture((_, y) => [128, y < 10 ? 38 : 218, 218]);
  card("bumpy", art.material("bumpy", [0.5, 0.5, 0.5, 1]).setNormalTexture(leaning));
  card("glowing", art.material("glowing", [0.1, 0.1, 0.1, 1]).setEmissiveFactor([1, 0, 0]));

  const assets = await loadAssets({ library: {}, files: { "cards.glb": await art.glb() } });
  const standIn = {
    material: "plain",
    model: { name: "cards" },
    matrices: Float32Array.of(1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0.1, 0, 1),
    colors: Uint8Array.of(255, 255, 255),
    owners: Uint32Array.of(0),
  };
  const bounds = { min: [-20, 0, -10], max: [20, 1, 10] };
  return withAssets({ ...buildScene({}), batches: [standIn], owners: [{ entry: "cards" }], bounds }, assets);
}

const pictureOf = (address) => PNG.sync.read(Buffer.from(address.split(",")[1], "base64"));
const brightness = (color) => color.reduce((sum, channel) => sum + channel) / 3;
const strongest = (color) =>
  ["red", "green", "blue"].find((_, i) => color.every((it, j) => i === j || color[i] > it + 50));

function assertCards(day, night) {
  const at = (card, east, south, picture = day) =>
    colorAt(picture, WIDTH / 2 + PIXELS_PER_METRE * (CARDS[card] + east), HEIGHT / 2 + PIXELS_PER_METRE * south);
  assert.deepEqual([at("mapped", -1, -1), at("mapped", 1, -1), at("mapped", 0, 1)].map(strongest), [
    "red",
    "green",
    "blue",
  ]);
  assert.deepEqual([at("cut", -1, 0), at("cut", 1, 0)].map(strongest), ["red", undefined]);
  const [red, , blue] = at("glass", 1, 1);
  assert.ok(red > 80 && blue > red + 15, "the floor shows through blue glass");
  assert.equal(strongest(at("underside", 0, 0)), "green");
  assert.ok(brightness(at("bumpy", 0, -1)) > brightness(at("bumpy", 0, 1)) + 25, "a normal map has green up");
  assert.deepEqual([at("glowing", 0, 0), at("glowing", 0, 0, night)].map(strongest), [undefined, "red"]);

  // Shadows fall to the north-east. Each of these points is in line with the east half of its card.
  const isShaded = (card) => brightness(at(card, 3, -2.4)) < 0.85 * brightness(at(card, 0, 4));
  assert.deepEqual(["mapped", "cut", "glass", "underside"].map(isShaded), [true, false, false, true]);
}

const openPage = (t) => newPage(t, { viewport: { width: WIDTH, height: HEIGHT }, deviceScaleFactor: 1, ...SEEN });

test("the viewer draws own maps, holes, glass, backs and glow; chunks share the images, which are then freed", async (t) => {
  const page = await openPage(t);
  await page.addInitScript(watchMemory);
  await page.goto(session.emptyUrl);
  const { pictures, held } = await page.evaluate(
    async ([scene, metres]) => {
      await (await import("/package/index.js")).default();
      const { createViewer } = await import("/package/viewer/index.js");
      const container = document.body.appendChild(document.createElement("div"));
      container.style.height = "100vh";
      const viewer = await createViewer(container, { quality: 2 });
      const held = [];
      const show = async (name, scene) => {
        viewer.setChunk(name, scene);
        await viewer.drawn();
        held.push(window.held().otherObjects);
      };
      const picture = async () => {
        const bytes = new Uint8Array(await (await viewer.snapshot()).arrayBuffer());
        return `,${btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""))}`;
      };
      const distance = metres / 2 / Math.tan((5 * Math.PI) / 180);
      viewer.camera = { target: [0, 0, 0], distance, azimuth: 0, elevation: 89, fieldOfView: 10 };
      viewer.setChunk("a", scene);
      const pictures = [await picture()];
      viewer.setHour(22);
      pictures.push(await picture());
      await show("a", scene);
      await show("b", structuredClone(scene));
      await show("a", undefined);
      await show("b", undefined);
      return { pictures, held };
    },
    [await cardsScene(), HEIGHT / PIXELS_PER_METRE],
  );
  assertCards(...pictures.map(pictureOf));
  assert.deepEqual(
    held.map((count) => count - held.at(-1)),
    [3, 3, 3, 0],
  );
});

test("three.js draws them likewise", async (t) => {
  const page = await openPage(t);
  await page.goto(session.emptyUrl);
  const imports = { three: "/node_modules/three/build/three.module.js" };
  await page.setContent(`<script type="importmap">${JSON.stringify({ imports })}</script>`);
  const pictures = await page.evaluate(
    async ([scene, scale]) => {
      const [THREE, { toThree }] = await Promise.all([import("three"), import("/package/three/index.js")]);
      const renderer = new THREE.WebGLRenderer();
      renderer.setSize(innerWidth, innerHeight);
      renderer.shadowMap.enabled = true;
      const [x, z] = [innerWidth / scale / 2, innerHeight / scale / 2];
      const camera = new THREE.OrthographicCamera(-x, x, z, -z, 1, 50);
      camera.translateY(20).rotateX(-Math.PI / 2);
      const group = toThree(scene, { lights: true, materials: {} });
      await group.ready;
      return [0, 1].map((glow) => {
        group.glow = glow;
        renderer.render(new THREE.Scene().add(group), camera);
        return renderer.domElement.toDataURL();
      });
    },
    [await cardsScene(), PIXELS_PER_METRE],
  );
  assertCards(...pictures.map(pictureOf));
});
