// What each section of the style editor is given.
import type { CustomStyle } from "frontage";
import type { WholeStyle } from "../../entries/styles.ts";

export interface StyleProps {
  style: WholeStyle;
  /** What a field goes back to when it is reset. */
  base: WholeStyle;
  change: (change: CustomStyle, gesture?: object) => void;
}
