// Everything that lies over the canvas.
import { site } from "../construction/timeline.ts";
import { HandleLayer } from "../handles/layer.tsx";
import { Panel } from "../panel/panel.tsx";
import { dialog, isReadOnly, mode } from "../state/view.ts";
import { BrushBar } from "./brush-bar.tsx";
import { Comparison } from "./comparison.tsx";
import { ContactSheet } from "./contact-sheet.tsx";
import { CreditDialog, CreditLine } from "./credit.tsx";
import { ExportDialog } from "./export-dialog.tsx";
import { FloorPlans, Floors } from "./floors.tsx";
import { Growth } from "./growth.tsx";
import { ImportDialog } from "./import-dialog.tsx";
import { Legend } from "./legend.tsx";
import { Messages } from "./messages.tsx";
import { Presets } from "./presets.tsx";
import { RecentWork } from "./recent-work.tsx";
import { ShortcutSheet } from "./shortcut-sheet.tsx";
import { Status } from "./status.tsx";
import { Stick } from "./stick.tsx";
import { SunDialog } from "./sun.tsx";
import { Timeline } from "./timeline.tsx";
import { ShareBar, Toolbar, ViewBar } from "./toolbars.tsx";

const DIALOGS = {
  shortcuts: ShortcutSheet,
  seeds: ContactSheet,
  plans: FloorPlans,
  recent: RecentWork,
  export: ExportDialog,
  import: ImportDialog,
  credit: CreditDialog,
  compare: Comparison,
  sun: SunDialog,
};

export function App() {
  const Dialog = dialog.value && DIALOGS[dialog.value];
  return (
    <>
      <HandleLayer />
      <div id="over-stage">
        <div class="top">
          {!isReadOnly.value && <Toolbar />}
          <ShareBar />
        </div>
        <div class="middle">
          <Messages />
          {mode.value === "walk" ? <Stick /> : !site.value && <Floors />}
        </div>
        <div class="bottom">
          <Growth />
          <Status />
          <Legend />
          <BrushBar />
          <Timeline />
          {!site.value && <Presets />}
          <ViewBar />
          <CreditLine />
        </div>
      </div>
      {!isReadOnly.value && mode.value !== "walk" && <Panel />}
      {Dialog && <Dialog />}
    </>
  );
}
