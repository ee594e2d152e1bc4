// The package's surface. Nothing is exported by accident, so a change to these lists is a decision.
import assert from "node:assert/strict";
import { test } from "node:test";
import * as frontage from "frontage";
import * as files from "frontage/files";
import * as three from "frontage/three";
import * as viewer from "frontage/viewer";
import * as worker from "frontage/worker";

test("the package exports exactly these names", () => {
  assert.deepEqual(Object.keys(frontage), [
    "buildParts",
    "buildScene",
    "contourLines",
    "cropTerrain",
    "decodeLink",
    "default",
    "districts",
    "documentSchema",
    "editPlan",
    "encodeLink",
    "exportCsv",
    "exportGeoJson",
    "exportGlb",
    "exportHeights",
    "exportSchemas",
    "exportSvg",
    "exportVtt",
    "fillRow",
    "furniture",
    "generateBlock",
    "generateTown",
    "groundAt",
    "importGeoJson",
    "importHeights",
    "importMaps",
    "importOsm",
    "isHeightFile",
    "kinds",
    "layBricks",
    "library",
    "materials",
    "measure",
    "planBuilding",
    "populateSidewalk",
    "resolveWaters",
    "resolveWorld",
    "styles",
    "sunPosition",
    "themes",
    "toLocal",
    "toLonLat",
  ]);
  assert.deepEqual(Object.keys(files), ["fileKind", "unpackMaps"]);
  assert.deepEqual(Object.keys(worker), ["createWorker"]);
  assert.deepEqual(Object.keys(viewer), ["createViewer"]);
  assert.deepEqual(Object.keys(three), ["ownerOf", "toThree"]);
});

test("nothing else of the package can be imported", async () => {
  await assert.rejects(import("frontage/pkg/core/core.js"), { code: "ERR_PACKAGE_PATH_NOT_EXPORTED" });
});

test("a call before init says so, and init can be tried again", async () => {
  assert.throws(() => frontage.kinds(), /await init\(\)/);
  await assert.rejects(frontage.default(new Uint8Array(8)));
  await Promise.all([frontage.default(), frontage.default()]);
  assert.ok("inn" in frontage.kinds());
});
