// The Theme setting of a block, a row or a town.
import { Control } from "../controls/control.tsx";
import { builtInNames } from "../entries/built-in.ts";
import type { Entry } from "../entries/index.ts";
import { namesIn } from "../entries/library.ts";
import { entriesUnlike } from "../entries/new-entries.ts";
import { USUAL_THEME, type Themed } from "../entries/themes.ts";
import { fieldsOf, type Field } from "../schema.ts";
import { doc, library, refusal } from "../state/document.ts";
import { changeTheme } from "../state/themes.ts";

/** The usual one comes first, and the library's `own` last. */
export function themeField(own: string[] = []): Field {
  const choices = [...new Set([USUAL_THEME, ...builtInNames("themes"), ...own])];
  const declared = fieldsOf("BlockInput").find(({ name }) => name === "theme") as Field;
  return { ...declared, default: USUAL_THEME, shape: { kind: "choice", choices } };
}

export function ThemeSetting({ entry }: { entry: Entry }) {
  const { theme } = entry.input as Themed;
  // A town's own block is not listed, and differs from the rest only as its paint says.
  const others = entry.town ? [] : entriesUnlike(doc.value, entry).map(({ id }) => id);
  return (
    <>
      <Control
        field={themeField(namesIn(library.value, "themes"))}
        given={theme ?? undefined}
        isAtFault={refusal.value?.path.split(/[.[]/).includes("theme")}
        change={(name) => changeTheme([entry.id], name as string | undefined)}
      />
      {others.length > 0 && (
        <div class="control chips">
          <button type="button" onClick={() => changeTheme(others, theme)}>
            Use this theme for the whole plan
          </button>
        </div>
      )}
    </>
  );
}
