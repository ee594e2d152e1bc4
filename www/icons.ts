// Line icons on a 20 by 20 grid.
import { element } from "./dom.ts";

const PATHS = {
  close: "M5 5l10 10M15 5L5 15",
  dice: "M6 3h8a3 3 0 0 1 3 3v8a3 3 0 0 1-3 3H6a3 3 0 0 1-3-3V6a3 3 0 0 1 3-3zM7 7h.1M13 7h.1M10 10h.1M7 13h.1M13 13h.1",
  enlarge: "M12 3h5v5M17 3l-5.5 5.5M8 17H3v-5M3 17l5.5-5.5",
  frame: "M3 7V3h4M13 3h4v4M17 13v4h-4M7 17H3v-4M7 13V9.5L10 7l3 2.5V13z",
  link: "M8 12l4-4M9 5.5l1-1a3.9 3.9 0 0 1 5.5 5.5l-1 1M11 14.5l-1 1A3.9 3.9 0 0 1 4.5 10l1-1",
  next: "M2 16V8.5L6.5 4 11 8.5V16zM14.5 7l3.5 3.5-3.5 3.5",
  reset: "M4 4v4h4M4.3 8A6 6 0 1 1 4.4 12.5",
  settings: "M3 6h7M14 6h3M3 14h3M10 14h7M10 6a2 2 0 1 0 4 0 2 2 0 0 0-4 0M6 14a2 2 0 1 0 4 0 2 2 0 0 0-4 0",
  theme: "M16.5 11.5A6.8 6.8 0 1 1 8.5 3.5a5.8 5.8 0 0 0 8 8z",
};

export function svgPath(path: string, viewBox: string): SVGSVGElement {
  const namespace = "http://www.w3.org/2000/svg";
  const svg = document.createElementNS(namespace, "svg");
  svg.setAttribute("viewBox", viewBox);
  svg.ariaHidden = "true";
  svg.appendChild(document.createElementNS(namespace, "path")).setAttribute("d", path);
  return svg;
}

export function iconButton(icon: keyof typeof PATHS, label: string, onclick: () => void): HTMLButtonElement {
  const properties = { type: "button", className: `icon ${icon}`, title: label, ariaLabel: label, onclick } as const;
  return element("button", properties, svgPath(PATHS[icon], "0 0 20 20"));
}
