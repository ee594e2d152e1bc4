// A document's place on the earth.
import assert from "node:assert/strict";
import { test } from "node:test";
import init, { decodeLink, encodeLink, toLocal, toLonLat } from "frontage";

await init();

const apart = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

test("toLocal agrees with PROJ's orthographic projection", () => {
  assert.ok(apart(toLocal({ lon: -3.2, lat: 55.95 }, [-3.1, 55.99]), [6240.884938, 4458.163406]) < 1e-5);
});

test("toLonLat undoes toLocal across a city, on the antimeridian and by the poles too", () => {
  // prettier-ignore
  for (const [lon, lat] of [[0, 0], [2.34, 48.89], [-70.6, -33.4], [179.999, -16.8], [-180, 66], [30, 89.99], [0, -90]]) {
    for (const point of [[0, 0], [0.25, -3], [-4000, 700], [30_000, 25_000]]) {
      const place = toLonLat({ lon, lat }, point);
      assert.ok(Math.abs(place[0]) <= 180 && Math.abs(place[1]) <= 90);
      assert.ok(apart(toLocal({ lon, lat }, place), point) < 1e-6, `${point} from ${lon}, ${lat}`);
    }
  }
});

test("a grid has an origin and a unit, and no longitudes", () => {
  const geo = { crs: "EPSG:2222", origin: [700_000, 900_000], unit: 0.3048 };
  assert.ok(apart(toLocal(geo, [700_100, 899_000]), [30.48, -304.8]) < 1e-9);
  assert.throws(() => toLonLat(geo, [0, 0]), { path: "geo", message: /grid/ });
});

test("a bad place or geo is named", () => {
  assert.throws(() => toLocal({ lon: 4 }, [4, 52]), { name: "FrontageError", path: "geo" });
  assert.throws(() => toLocal({ lon: 4, lat: 99 }, [4, 52]), { path: "geo.lat" });
  assert.throws(() => toLocal({ lon: 4, lat: 52 }, [85_000, 446_000]), { path: "place", message: /degrees/ });
  assert.throws(() => toLonLat({ lon: 4, lat: 52 }, [1]), { path: "point" });
});

test("a link keeps the place and the credit", () => {
  const document = { geo: { lon: 4.36, lat: 52.01 }, credit: "© Kadaster <b>" };
  const { geo, credit } = decodeLink(encodeLink(document));
  assert.deepEqual({ geo, credit }, document);
});
