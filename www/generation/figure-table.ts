// The figures by their names, as the panel and the comparison of options show them.
import type { FloorUse, PlannedFigures, Zoning } from "frontage";
import { inWords } from "../words.ts";
import type { Survey } from "./figures.ts";

export interface Figure {
  name: string;
  group: (typeof GROUPS)[number];
  /** Nothing where the survey has no such figure, as a wall has no rooms. */
  of: (survey: Survey) => number | undefined;
  unit?: "m" | "m²" | "%";
  decimals?: number;
  /** A part of a larger figure, which is not worth a line where it is 0. */
  isDetail?: boolean;
  needsRooms?: boolean;
  /** What the zoning asks of it, in its own unit. */
  limit?: (zoning: Zoning) => number | undefined;
  target?: (zoning: Zoning) => number | undefined;
  /** Square metres, for a count of dwellings. */
  meanArea?: (survey: Survey) => number | undefined;
}

export const GROUPS = ["Main", "Dwellings", "Gross floor area by use", "Parking", "Land", "Buildings"] as const;

const SIZES = ["Studios", "1 bedroom", "2 bedrooms", "3 bedrooms", "4+ bedrooms"];
// prettier-ignore
const USES: FloorUse[] = ["homes", "shops", "offices", "hotel", "education", "parking", "industry", "civic", "other"];
const PLACES = { buildings: "In buildings", lots: "On lots", kerb: "At the kerb" } as const;

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);
const inPercent = (share?: number | null) => (typeof share === "number" ? 100 * share : undefined);
const ofLots = (value: (survey: Survey) => number) => (survey: Survey) => (survey.lots > 0 ? value(survey) : undefined);
const ofBuildings = (value: (survey: Survey) => number) => (survey: Survey) =>
  survey.buildings > 0 ? value(survey) : undefined;

function ofRooms(value: (planned: PlannedFigures) => number): Pick<Figure, "of" | "needsRooms"> {
  return {
    needsRooms: true,
    of: ({ planned, lots, buildings }) => (planned && lots + buildings > 0 ? value(planned) : undefined),
  };
}

function dwellingsOfSize(name: string, bedrooms: number): Figure {
  const meanArea = ({ planned }: Survey) => {
    const size = planned?.dwellings[bedrooms];
    return size?.count ? size.area / size.count : undefined;
  };
  return { name, group: "Dwellings", isDetail: true, meanArea, ...ofRooms((it) => it.dwellings[bedrooms]?.count ?? 0) };
}

// prettier-ignore
export const FIGURES: Figure[] = [
  { name: "Floor-area ratio", group: "Main", decimals: 2, of: (it) => it.floorAreaRatio ?? undefined, limit: (it) => it.maxFloorAreaRatio, target: (it) => it.targetFloorAreaRatio },
  { name: "Coverage", group: "Main", unit: "%", of: (it) => inPercent(it.coverage), limit: (it) => inPercent(it.maxCoverage) },
  { name: "Height", group: "Main", unit: "m", decimals: 1, of: ofBuildings((it) => it.height), limit: (it) => it.maxHeight },
  { name: "Gross floor area", group: "Main", unit: "m²", of: ofBuildings((it) => it.grossFloorArea) },
  { name: "Dwellings", group: "Main", ...ofRooms((it) => sum(it.dwellings.map(({ count }) => count))) },
  { name: "Parking spaces", group: "Main", ...ofRooms(({ parking }) => parking.buildings + parking.lots + parking.kerb) },
  { name: "Lots", group: "Land", of: ofLots((it) => it.lots) },
  { name: "Lot area", group: "Land", unit: "m²", of: ofLots((it) => it.lotArea) },
  { name: "Built area", group: "Land", unit: "m²", of: ofLots((it) => it.builtArea) },
  { name: "Frontage", group: "Land", unit: "m", of: ofLots((it) => it.frontage) },
  { name: "Buildings", group: "Buildings", of: (it) => (it.lots + it.buildings > 0 ? it.buildings : undefined) },
  { name: "Storeys", group: "Buildings", of: (it) => it.storeys || undefined },
  { name: "Floor area", group: "Buildings", unit: "m²", ...ofRooms((it) => it.floorArea) },
  { name: "Rooms", group: "Buildings", ...ofRooms((it) => it.rooms) },
  { name: "Beds", group: "Buildings", ...ofRooms((it) => it.beds) },
  ...SIZES.map(dwellingsOfSize),
  ...USES.map((use): Figure => ({ name: inWords(use), group: "Gross floor area by use", unit: "m²", isDetail: true, ...ofRooms((it) => it.uses[use]) })),
  ...Object.entries(PLACES).map(([place, name]): Figure => ({ name, group: "Parking", isDetail: true, ...ofRooms((it) => it.parking[place as keyof typeof PLACES]) })),
];

type Format = Pick<Figure, "unit" | "decimals">;

/** As it is shown, so that a difference is that of the two figures beside it. */
export const rounded = (value: number, { decimals = 0 }: Format): number => Number(value.toFixed(decimals)) + 0;

export function inFigures(value: number, { unit, decimals = 0 }: Format): string {
  const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
  return rounded(value, { decimals }).toLocaleString("en", digits) + (unit === "%" ? unit : unit ? ` ${unit}` : "");
}

/** The zoning's limit and target for a figure, in words. */
export function zoningOf(figure: Figure, survey: Survey): string[] {
  const { zoning } = survey;
  const worded = (word: string, value?: number) =>
    value === undefined
      ? []
      : [`${word} ${Number(value.toFixed(2))}${figure.unit === "m" ? " m" : (figure.unit ?? "")}`];
  return [
    ...worded("target", figure.target?.(zoning)),
    ...worded(isPastLimit(figure, survey) ? "over" : "limit", figure.limit?.(zoning)),
  ];
}

export function isPastLimit(figure: Figure, survey: Survey): boolean {
  const limit = figure.limit?.(survey.zoning) ?? Infinity;
  return rounded(figure.of(survey) ?? 0, figure) > rounded(limit, figure);
}
