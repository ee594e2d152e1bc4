// Centres the view on the part of the window that the panel leaves clear.
import { awaitFrame, viewer } from "../stage/stage.ts";
import { keepFramed } from "./cameras.ts";

/** Pixels for the bars above and below the view. They are fixed, so that no message or prompt shifts it. */
const [TOP, BOTTOM] = [44, 96];

export function keepClearOfPanels(clear: HTMLElement): void {
  const fit = () => {
    const { left, right, bottom } = clear.getBoundingClientRect();
    const bars = Math.min(clear.clientHeight / 600, 1);
    viewer?.setInsets({
      left,
      top: TOP * bars,
      right: innerWidth - right,
      bottom: innerHeight - bottom + BOTTOM * bars,
    });
    keepFramed();
    awaitFrame();
  };
  fit();
  new ResizeObserver(fit).observe(clear);
}
