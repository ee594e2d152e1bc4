// The line that says whose map data a plan is made from: on the page and in its dialog.
import { TextBox, type Change } from "../controls/editors.tsx";
import { LONGEST_CREDIT } from "../importing/state.ts";
import { doc, edit } from "../state/document.ts";
import { dialog, isReadOnly } from "../state/view.ts";
import { Dialog } from "./dialog.tsx";

export function CreditLine() {
  const { credit } = doc.value;
  if (!credit) return null;
  if (isReadOnly.value) return <p id="credit">{credit}</p>;
  return (
    <button type="button" id="credit" title="Edit the credit line" onClick={() => (dialog.value = "credit")}>
      {credit}
    </button>
  );
}

export function CreditField({ value, change }: { value: string; change: Change<string> }) {
  return (
    <div class="control credit-field">
      <div class="row">
        <label for="credit-text">Credit line</label>
      </div>
      <TextBox id="credit-text" aria-describedby="credit-help" maxLength={LONGEST_CREDIT} {...{ value, change }} />
      <p id="credit-help" class="help">
        Whose map this is. It is shown on the page and goes into exports.
      </p>
    </div>
  );
}

export function CreditDialog() {
  return (
    <Dialog title="Credit" look="crediting">
      <CreditField
        value={doc.value.credit ?? ""}
        change={(credit, gesture) => edit((doc) => ({ ...doc, credit }), gesture)}
      />
    </Dialog>
  );
}
