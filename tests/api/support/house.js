// A house written by hand, with one of every part that a plan can have, so that tests of drawing need no luck.
export const box = (west, south, east, north) => [[west, south], [east, south], [east, north], [west, north]]; // prettier-ignore
export const room = (id, purpose, polygon, more) => ({ id, purpose, polygon, ...more });

// prettier-ignore
export const layout = {
  wall: 0.35,
  masses: [
    { outline: box(0, 0, 16, 10), top: "gable", pitch: 45 },
    { role: "bay", outline: [[7, 0], [3.7, 0], [4.45, -0.95], [6.25, -0.95]], base: 1, storeys: 2, top: "hip", pitch: 35 },
  ],
  cellar: {
    rooms: [room(20, "cellar", box(3.2, 4, 9, 9.65), { flooring: "flagstones" })],
    stairs: [{ kind: "spiral", polygon: box(3.3, 7.6, 5.3, 9.6), clockwise: true }],
  },
  floors: [
    {
      height: 3.2,
      rooms: [
        room(1, "gateway", box(0.35, 0.35, 3, 9.65)),
        room(2, "hall", box(3, 0.35, 9.5, 9.65), { dwelling: 1 }),
        room(3, "greatHall", box(9.5, 0.35, 15.65, 7), { dwelling: 1, tall: true, heated: true }),
        room(4, "store", box(9.5, 7, 15.65, 9.65), { dwelling: 1 }),
      ],
      doors: [
        { id: 1, at: [8.2, 0.3], main: true },
        { id: 2, at: [1.7, 0.3], kind: "arch", width: 2.1 },
        { id: 3, at: [1.7, 9.7], kind: "arch", width: 2.1 },
        { id: 4, at: [3.05, 2] },
        { id: 5, at: [9.55, 2] },
        { id: 6, at: [12, 7.05], secret: true },
      ],
      stairs: [{ kind: "dogleg", polygon: box(6, 6.4, 8, 9.6) }],
    },
    {
      height: 2.9,
      rooms: [
        room(5, "bedroom", box(0.35, 0.35, 3, 9.65), { dwelling: 1 }),
        room(6, "landing", [[3, 0.35], [3.87, 0.35], [4.62, -0.6], [6.08, -0.6], [6.83, 0.35], [9.5, 0.35], [9.5, 9.65], [3, 9.65]], { dwelling: 1 }),
        room(7, "bathroom", box(9.5, 7, 15.65, 9.65), { dwelling: 1, flooring: "tiles" }),
      ],
      doors: [{ at: [2.95, 2] }, { at: [9.55, 8] }],
      stairs: [{ kind: "ladder", polygon: box(5, 4, 5.8, 5.3) }],
    },
  ],
  attic: {
    rooms: [room(10, "loft", box(0.35, 0.9, 9, 9.1)), room(11, "bedroom", box(9, 0.9, 15.65, 9.1))],
    doors: [{ at: [9.05, 5] }],
    windows: [
      { at: [2, 0.8], kind: "dormer" },
      { at: [11, 0.8], kind: "dormer" },
      { at: [4, 9.2], kind: "dormer" },
      { at: [0.3, 5] },
      { at: [15.7, 5] },
    ],
  },
};

export const house = { id: "house", kind: "townhouse", style: "brick", seed: 3, layout };

/** Each level of a plan with its `number`, from the cellar to the attic. */
export const levelsOf = ({ cellar, floors, attic }) =>
  [cellar, ...floors, attic].flatMap((floor, index) => (floor ? { number: index - 1, ...floor } : []));

/** The same in the order of a building's files, with the cellar last. */
export const filedLevelsOf = (plan) => levelsOf(plan).toSorted((a, b) => (a.number < 0) - (b.number < 0));
