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
          {
            id: 1,
            purpose: "hall",
            name: "Hall",
            polygon: box(0, 0, 5, 8),
            furniture: [{ kind: "table", at: [2.5, 6] }],
          },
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

const storey = (purpose, stair) => ({ rooms: [{ purpose, polygon: box(0, 0, 12, 9) }], stairs: stair && [stair] });

/** One room on each floor, and another kind of stair out of each. */
export const HOUSE_OF_STAIRS = {
  id: "house",
  kind: "townhouse",
  seed: "test",
  roof: "gable",
  layout: {
    cellar: storey("cellar", { kind: "straight", polygon: box(0, 2, 1, 6.5) }),
    floors: [
      { ...storey("parlour", { kind: "dogleg", polygon: box(9.8, 5, 12, 9) }), doors: [{ at: [6, 0], main: true }] },
      storey("study", { kind: "spiral", polygon: box(0, 6.8, 2.2, 9) }),
      storey("bedroom", { kind: "ladder", polygon: box(5.6, 3.8, 6.4, 5.2) }),
    ],
    attic: storey("loft"),
  },
};

/** The hall rises through the upper floor, which has a room only over the kitchen. */
export const HOUSE_WITH_TALL_HALL = {
  kind: "townhouse",
  seed: "test",
  layout: {
    floors: [
      {
        rooms: [
          { purpose: "hall", polygon: box(0, 0, 5, 8), tall: true, furniture: [] },
          { purpose: "kitchen", polygon: box(5, 0, 10, 8) },
        ],
        doors: [{ at: [2.5, 0], main: true }, { at: [5, 1] }],
        stairs: [{ polygon: box(9, 2, 10, 6.5) }],
      },
      { rooms: [{ purpose: "bedroom", polygon: box(5, 0, 10, 8) }] },
    ],
  },
};
