// The colours of a town's districts, which are also the brushes that paint them.
import type { TownInput } from "frontage";
import type { Entry } from "../entries/index.ts";
import { townOf } from "../entries/town.ts";
import { brush, paintedTown } from "../tools/painting.ts";
import { counted, inWords } from "../words.ts";

export function Swatches({ town, choose }: { town: Entry<TownInput>; choose: (district: string) => void }) {
  return (
    <>
      {townOf(town.input)?.districts.map(({ name, color, blocks }) => (
        <button
          type="button"
          title={counted(blocks.length, "block")}
          aria-pressed={paintedTown.value && brush.value === name}
          onClick={() => choose(name)}
        >
          <span class="swatch" style={{ background: color }} />
          {inWords(name)}
        </button>
      ))}
    </>
  );
}
