// The counts at the foot of the panel.
import type { Block, BuildingPlan } from "frontage";
import { wholeNumber } from "../words.ts";

export interface Figure {
  name: string;
  value: string;
}

type Ring = readonly (readonly number[])[];

export function blockFigures(blocks: Block[]): Figure[] {
  const lots = blocks.flatMap((block) => block.lots);
  const buildings = lots.flatMap((lot) => lot.building ?? []);
  return [
    { name: "Lots", value: wholeNumber(lots.length) },
    { name: "Buildings", value: wholeNumber(buildings.length) },
    { name: "Built area", value: squareMetres(buildings.map(({ footprint, holes }) => area(footprint ?? [], holes))) },
  ];
}

export function planFigures({ floors }: BuildingPlan): Figure[] {
  const rooms = floors.flatMap((floor) => floor.rooms);
  return [
    { name: "Floors", value: wholeNumber(floors.length) },
    { name: "Rooms", value: wholeNumber(rooms.length) },
    { name: "Floor area", value: squareMetres(rooms.map((room) => area(room.polygon))) },
  ];
}

function squareMetres(areas: number[]): string {
  return `${wholeNumber(areas.reduce((sum, each) => sum + each, 0))} m²`;
}

function area(ring: Ring, holes: readonly Ring[] = []): number {
  const twice = ring.reduce((sum, [x = 0, y = 0], i) => {
    const [lastX = 0, lastY = 0] = ring.at(i - 1) ?? [];
    return sum + (lastX - x) * (lastY + y);
  }, 0);
  return holes.reduce((left, hole) => left - area(hole), Math.abs(twice) / 2);
}
