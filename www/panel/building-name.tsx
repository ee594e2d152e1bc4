// The name of a building on a lot or in a row.
import { TextBox } from "../controls/editors.tsx";
import { LONGEST_NAME } from "../controls/names.tsx";

interface Props {
  given?: string;
  /** What it is called now. The empty box shows it. */
  shown?: string;
  change: (settings: { name?: string }, gesture?: object) => void;
}

export function BuildingName({ given = "", shown = "None", change }: Props) {
  return (
    <div class="control row named">
      <label for="building-name">Called</label>
      <TextBox
        id="building-name"
        value={given}
        placeholder={shown}
        maxLength={LONGEST_NAME}
        change={(name, gesture) => change({ name }, gesture)}
      />
    </div>
  );
}
