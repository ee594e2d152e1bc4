// The figures of two options beside each other, with their differences, for the screen and for a spreadsheet.
import { FIGURES, inFigures, rounded, type Figure } from "../generation/figure-table.ts";
import type { Survey } from "../generation/figures.ts";

export interface Line {
  figure: Figure;
  /** Rounded as they are shown. */
  values: (number | undefined)[];
  /** The second less the first. */
  difference?: number;
}

/** A spreadsheet would run a cell that starts like this, and in much of Europe starts a cell after each semicolon. */
const FORMULA_START = /(^|[;\r\n])(?=[\s"]*[=+\-@＝＋－＠])/g;
const BYTE_ORDER_MARK = "\ufeff";

/** The mean area of each size of dwelling has a line of its own here, so that it has a difference too. */
const COMPARED = FIGURES.flatMap((figure): Figure[] => {
  const { name, group, meanArea } = figure;
  if (!meanArea) return [figure];
  return [figure, { name: `${name}, mean area`, group, unit: "m²", needsRooms: true, of: meanArea }];
});

/** Those figures that either has. */
export function linesOf(surveys: (Survey | undefined)[]): Line[] {
  return COMPARED.flatMap((figure) => {
    const exact = surveys.map((survey) => survey && figure.of(survey));
    const values = exact.map((value) => (value === undefined ? undefined : rounded(value, figure)));
    const [first, second] = values;
    const difference = first === undefined || second === undefined ? undefined : rounded(second - first, figure);
    return values.some((value) => (figure.isDetail ? value : value !== undefined))
      ? [{ figure, values, difference }]
      : [];
  });
}

export function differenceInWords({ figure, difference }: Line): string {
  if (!difference) return difference === 0 ? "0" : "";
  const size = inFigures(Math.abs(difference), figure).replace("%", " pts");
  return `${difference < 0 ? "−" : "+"}${size}`;
}

function cellOf(value: string | number | undefined): string {
  if (typeof value !== "string") return String(value ?? "");
  const text = value.replace(FORMULA_START, "$1'");
  return /[",\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** As the core writes its schedules: RFC 4180, with text kept as text. The mark lets Excel read "m²". */
export function csvOf(lines: Line[], titles: string[]): string {
  const rows = lines.map(({ figure, values, difference }) => [
    figure.group,
    figure.name,
    figure.unit,
    ...values,
    difference,
  ]);
  const all = [["Group", "Figure", "Unit", ...titles, "Difference"], ...rows];
  return BYTE_ORDER_MARK + all.map((row) => `${row.map(cellOf).join(",")}\r\n`).join("");
}
