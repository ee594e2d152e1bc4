// Fills in the storeys that storeys.rs has left out of a plan, each from the one below.

/** Each repeat is four numbers: its level, and how much higher the ids of its rooms, doors and dwellings are. */
export function fillStoreys({ floors }, repeats) {
  for (let i = 0; i < repeats.length; i += 4) {
    const [level, rooms, doors, dwellings] = repeats.subarray(i, i + 4);
    const below = floors[level - 1];
    const floor = floors[level];
    if (repeats[i - 4] !== level - 1) freezePolygons(below);
    floor.rooms = below.rooms.map((it) => ({ ...it, id: it.id + rooms, dwelling: shifted(it.dwelling, dwellings) }));
    floor.doors = below.doors.map((it) => ({
      ...it,
      id: it.id + doors,
      from: shifted(it.from, rooms),
      to: it.to + rooms,
    }));
    floor.windows = below.windows.map((it) => ({ ...it, room: it.room + rooms }));
    floor.furniture = below.furniture.map((it) => ({ ...it, room: it.room + rooms }));
  }
}

const shifted = (id, shift) => (id === null ? null : id + shift);

/** A change to a shared polygon would otherwise change every storey, unnoticed. */
function freezePolygons({ rooms, doors, windows, furniture }) {
  for (const { polygon } of [...rooms, ...doors, ...windows, ...furniture])
    Object.freeze(polygon).forEach(Object.freeze);
}
