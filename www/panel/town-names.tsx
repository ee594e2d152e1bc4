// The names of a town and of its streets.
import type { TownInput } from "frontage";
import { useEffect, useId } from "preact/hooks";
import { PageSwitch } from "../controls/control.tsx";
import { TextBox } from "../controls/editors.tsx";
import { LONGEST_NAME, NameBox } from "../controls/names.tsx";
import { withLabels } from "../entries/changes.ts";
import type { Entry } from "../entries/index.ts";
import { streetNamesOf, withStreetRenamed } from "../entries/street-names.ts";
import { townOf } from "../entries/town.ts";
import { edit } from "../state/document.ts";
import { editLaidOut, editTown, markedStreet } from "../state/towns.ts";
import { counted } from "../words.ts";
import { Fold, Row } from "./options.tsx";

export function TownNames({ town }: { town: Entry<TownInput> }) {
  const id = useId();
  const { name = "", inventsNames, streetNames = [] } = town.input;
  const layout = townOf(town.input);
  const names = layout ? streetNamesOf(layout) : [];
  const street = names.find((each) => each === markedStreet.value);
  useEffect(() => () => void (markedStreet.value = undefined), []);
  const rename = (from: string, to: string) => {
    if (from !== to && editLaidOut(town, (input, laid) => withStreetRenamed(input, laid, from, to)))
      markedStreet.value = to;
  };
  return (
    <Fold id="town-names" title="Names" note={name || layout?.name}>
      <PageSwitch
        title="Invent names"
        help="For the town, its streets, and its inns and shops."
        isOn={inventsNames ?? layout?.name !== undefined}
        usual={true}
        set={(isOn) => editTown(town.id, (input) => ({ ...input, inventsNames: isOn }))}
      />
      <div class="control row named">
        <label for={`${id}-town`}>Town</label>
        <TextBox
          id={`${id}-town`}
          value={name}
          placeholder={layout?.name}
          maxLength={LONGEST_NAME}
          change={(name, gesture) => edit((doc) => withLabels(doc, [town.id], { name }), gesture)}
        />
      </div>
      {names.length > 0 && (
        <div class="control row named">
          <label for={`${id}-street`}>Street</label>
          <select
            id={`${id}-street`}
            value={street ?? ""}
            onChange={({ currentTarget }) => (markedStreet.value = currentTarget.value || undefined)}
          >
            <option value="">Choose one to rename</option>
            {names.map((each) => (
              <option key={each} value={each}>
                {each}
              </option>
            ))}
          </select>
        </div>
      )}
      {street !== undefined && (
        <div class="control row named">
          <label for={`${id}-rename`}>New name</label>
          <NameBox
            id={`${id}-rename`}
            label="New name"
            value={street}
            longest={LONGEST_NAME}
            rename={(to) => rename(street, to.trim())}
          />
        </div>
      )}
      {streetNames.length > 0 && (
        <Row
          title={`${counted(streetNames.length, "street")} renamed`}
          label="Reset all"
          run={() => editTown(town.id, (input) => ({ ...input, streetNames: undefined }))}
        />
      )}
    </Fold>
  );
}
