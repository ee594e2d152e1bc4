// The editor of one style. It takes the place of the panel's settings, so that the buildings stay in view.
import type { CustomStyle } from "frontage";
import { ChevronLeft, Pencil } from "lucide-preact";
import { useLayoutEffect } from "preact/hooks";
import { IconButton } from "../../controls/buttons.tsx";
import { NameBox } from "../../controls/names.tsx";
import { usersOf } from "../../entries/library-uses.ts";
import { entryIn } from "../../entries/library.ts";
import { isBuiltIn } from "../../entries/built-in.ts";
import { baseOf, ownStyleName, styleOfEveryBuilding, wholeStyle } from "../../entries/styles.ts";
import { doc, library } from "../../state/document.ts";
import * as state from "../../state/library.ts";
import { Fold } from "../options.tsx";
import { Chances, Forms } from "./style-forms.tsx";
import { Slots } from "./style-slots.tsx";
import { Palette, Surfaces } from "./style-surfaces.tsx";
import type { StyleProps } from "./style-props.ts";

export function StyleHeading({ name }: { name: string }) {
  // The button that opened the editor has gone, and the one that closes it will, so the keyboard is given a place.
  useLayoutEffect(() => {
    document.querySelector<HTMLElement>("#panel .up")?.focus();
    return () => void setTimeout(() => document.activeElement === document.body && focusLibrary());
  }, []);
  return (
    <>
      <IconButton icon={ChevronLeft} look="up" label="Stop editing the style" onClick={state.stopEditingStyle} />
      <NameBox
        id="name"
        label="Name of the style"
        value={name}
        rename={(to) => state.renameEntry("styles", name, to)}
      />
      <IconButton
        icon={Pencil}
        look="rename"
        label="Rename"
        tabIndex={-1}
        onClick={() => document.getElementById("name")?.focus()}
      />
    </>
  );
}

const focusLibrary = () => document.querySelector<HTMLElement>("#library summary")?.focus();

export function StyleEditor({ name }: { name: string }) {
  const entry = entryIn(library.value, "styles", name) ?? {};
  const props: StyleProps = {
    style: wholeStyle(library.value, entry),
    base: baseOf(library.value, entry),
    change: (change: CustomStyle, gesture?: object) => state.changeStyle(name, change, gesture),
  };
  return (
    <>
      <Wearers name={name} />
      <Fold title="Walls and roofs" isOpen>
        <Surfaces {...props} />
      </Fold>
      <Fold title="Paintwork">
        <Palette {...props} />
      </Fold>
      <Fold title="Forms">
        <Forms {...props} />
      </Fold>
      <Fold title="Chances">
        <Chances {...props} />
      </Fold>
      <Fold title="Parts">
        <Slots {...props} />
      </Fold>
    </>
  );
}

function Wearers({ name }: { name: string }) {
  const isOfEvery = styleOfEveryBuilding(library.value) === name;
  const selected = state.styleOfSelected.value;
  const isUnused = () => !isBuiltIn("styles", name) && usersOf(doc.value, "styles", name).length === 0;
  const isUnseen = selected === undefined ? isUnused() : ownStyleName(library.value, selected) !== name;
  return (
    <div class="group">
      <div class="control">
        <h3>Use this style for</h3>
        <div class="chips" role="group" aria-label="Use this style for">
          {state.scopes.value.map((scope) => (
            <button key={scope.noun} type="button" onClick={() => state.giveStyle(name, scope)}>
              This {scope.noun}
            </button>
          ))}
          <button
            type="button"
            aria-pressed={isOfEvery}
            title="Puts it in the place of all the built-in styles"
            onClick={() => (isOfEvery ? state.bringBuiltInStylesBack() : state.giveStyleToEvery(name))}
          >
            Every building
          </button>
        </div>
        <p class={isUnseen ? "help caution" : "help"}>
          {!isUnseen
            ? "Changes show on all that have this style."
            : selected === undefined
              ? "Nothing has this style yet, so changes will not show."
              : "The selected building has another style."}
        </p>
      </div>
    </div>
  );
}
