// The sun over a document, against what is known of the real one.
import assert from "node:assert/strict";
import { test } from "node:test";
import init, { decodeLink, encodeLink, sunPosition } from "frontage";

await init();

const TILT = 23.44;
const LONDON = { lon: -0.12, lat: 51.5 };
const SYDNEY = { lon: 151.21, lat: -33.87 };
const TROMSO = { lon: 18.96, lat: 69.65 };
const HOURS = Array.from({ length: 49 }, (_, half) => half / 2);

const sunAt = (geo, date, hour, utcOffset) => sunPosition({ geo, view: { date, hour, utcOffset } });

function assertNear(sun, azimuth, altitude, degrees = 0.03) {
  const turn = ((sun.azimuth - azimuth + 540) % 360) - 180;
  assert.ok(Math.abs(turn) < degrees && Math.abs(sun.altitude - altitude) < degrees, JSON.stringify(sun));
}

test("at solar noon on a solstice, the sun is on the meridian and the earth's tilt off the equator", () => {
  assertNear(sunAt(LONDON, "2025-06-21", 12), 180, 90 - LONDON.lat + TILT);
  assertNear(sunAt(LONDON, "2025-12-21", 12), 180, 90 - LONDON.lat - TILT);
  assertNear(sunAt(SYDNEY, "2025-06-21", 12), 0, 90 + SYDNEY.lat - TILT);
  assertNear(sunAt(SYDNEY, "2025-12-21", 12), 0, 90 + SYDNEY.lat + TILT);
});

test("by default it is an equinox, on which the sun rises in the east at six and sets in the west", () => {
  for (const geo of [LONDON, SYDNEY]) {
    assertNear(sunAt(geo, undefined, 6), 90, 0, 0.25);
    assertNear(sunAt(geo, undefined, 18), 270, 0, 0.25);
  }
  assert.deepEqual(sunPosition({ geo: LONDON }), sunAt(LONDON, "2025-03-20", 16.5));
});

test("past the polar circle it never rises at midwinter, and never sets at midsummer", () => {
  assert.ok(HOURS.every((hour) => sunAt(TROMSO, "2025-12-21", hour).altitude < 0));
  assert.ok(HOURS.every((hour) => sunAt(TROMSO, "2025-06-21", hour).altitude > 0));
  assertNear(sunAt(TROMSO, "2025-06-21", 0), 0, TROMSO.lat + TILT - 90);
  assert.ok(Math.abs(sunAt({ lon: 0, lat: -90 }, "2025-12-21", 3).altitude - TILT) < 0.03);
});

test("on a clock it agrees with an ephemeris", () => {
  // Longitude, latitude, date, hour and offset from UTC; then the azimuth and the altitude that PyEphem gives without air.
  const known = [
    [-0.12, 51.5, "2025-06-21", 17.5, 1, 267.69, 32.363],
    [151.21, -33.87, "2025-11-03", 8, 11, 91.8, 25.021],
    [-105.18, 39.74, "2003-10-17", 12.5, -7, 194.181, 39.899],
    [77.2, 28.6, "2024-02-29", 9.25, 5.5, 119.436, 29.867],
    [18.96, 69.65, "2025-12-21", 12, 1, 184.06, -3.145],
    [-157.4, 1.87, "2040-02-11", 15, 14, 243.432, 52.624],
    [2.35, 48.85, "1850-09-01", 10, 0, 140.885, 43.339],
    [2.35, 48.85, "2199-09-01", 10, 0, 140.926, 43.088],
  ];
  for (const [lon, lat, date, hour, offset, azimuth, altitude] of known)
    assertNear(sunAt({ lon, lat }, date, hour, offset), azimuth, altitude);
});

test("a grid gives its place and its turn from true north, or is told them", () => {
  // Munich is in UTM zone 32, where the grid's north is 1.92° east of the true one.
  const onGrid = (crs, origin, location) => sunAt({ crs, origin, location }, "2025-06-21", 15);
  const munich = sunAt({ lon: 11.58, lat: 48.14 }, "2025-06-21", 15);
  assertNear(onGrid("EPSG:25832", [691_928, 5_335_080]), munich.azimuth - 1.92, munich.altitude);
  assertNear(onGrid("local", [0, 0], { lon: 11.58, lat: 48.14, rotation: 30 }), munich.azimuth - 30, munich.altitude);
  assert.deepEqual([onGrid("local", [0, 0]), onGrid("EPSG:25832", [5e7, 5e7]), sunPosition({})], [null, null, null]);
});

test("a link keeps the date and the clock, and what is no date is refused by name", () => {
  const view = { date: "2024-02-29", utcOffset: 0 };
  assert.deepEqual(decodeLink(encodeLink({ geo: LONDON, view })).view, view);
  for (const date of [
    "2025-02-29",
    "2100-02-29",
    "2025-13-01",
    "2025-00-10",
    "2025-6-21",
    "+025-06-21",
    "0002-06-21",
    "",
  ])
    for (const call of [sunPosition, encodeLink]) assert.throws(() => call({ view: { date } }), { path: "view.date" });
  assert.throws(() => sunAt(LONDON, undefined, 12, 15), { path: "view.utcOffset" });
  assert.throws(() => sunAt({ lon: 0, lat: 91 }), { path: "geo.lat" });
});
