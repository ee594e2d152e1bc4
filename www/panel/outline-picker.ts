// A row of sample outlines, each drawn on its button.
import type { BlockInput } from "frontage";
import { element } from "../dom.ts";
import { svgPath } from "../icons.ts";
import { SAMPLES, type Sample } from "../samples.ts";

export function outlinePicker(choose: (sample: Sample) => void) {
  const buttons = SAMPLES.map((sample) => {
    const properties = { type: "button", title: sample.name, ariaLabel: sample.name } as const;
    return element("button", { ...properties, onclick: () => choose(sample) }, thumbnail(sample));
  });
  return {
    element: element("div", { className: "samples", role: "group", ariaLabel: "Outline" }, ...buttons),
    show({ outline }: BlockInput) {
      buttons.forEach((button, i) => (button.ariaPressed = String(String(SAMPLES[i]?.outline) === String(outline))));
    },
  };
}

function thumbnail({ outline, interpolation }: Sample): SVGSVGElement {
  const points = outline.map(([east, north]) => [east, -north] as const);
  const middles = points.map(([x, y], i) => {
    const [nextX, nextY] = points[(i + 1) % points.length] ?? [x, y];
    return `${(x + nextX) / 2},${(y + nextY) / 2}`;
  });
  const curved = `M${middles.at(-1)}Q${points.map((point, i) => `${point.join()} ${middles[i]}`).join(" ")}Z`;
  const [width, height] = [Math.max(...outline.map(([east]) => east)), Math.max(...outline.map(([, north]) => north))];
  return svgPath(interpolation ? curved : `M${points.join(" ")}Z`, `0 ${-height} ${width} ${height}`);
}
