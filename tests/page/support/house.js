// A house with a layout written by hand, so that a test knows where its walls are.

const box = (west, south, east, north) => [[west, south], [east, south], [east, north], [west, north]]; // prettier-ignore

/** A hall to the west, entered from the south. East of it are a kitchen, and a bedroom north of that. */
export const HOUSE = {
  id: "house",
  kind: "cottage",
  seed: "test",
  layout: {
    floors: [
      {
        rooms: [
          { id: 1, purpose: "hall", name: "Hall", polygon: box(0, 0, 5, 8), furniture: [{ kind: "table", at: [2.5, 6] }] },
          { id: 2, purpose: "kitchen", name: "Kitchen", polygon: box(5, 0, 10, 4) },
          { id: 3, purpose: "bedroom", name: "Bedroom", polygon: box(5, 4, 10, 8) },
        ],
        doors: [
          { id: 1, at: [2.5, 0], main: true },
          { id: 2, at: [5.05, 1] },
          { id: 3, at: [5.05, 7] },
        ],
        windows: [{ at: [0, 4] }, { at: [7.5, 0] }, { at: [7.5, 8] }],
      },
    ],
  },
};
