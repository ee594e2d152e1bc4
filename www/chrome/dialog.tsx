// A modal dialog, open for as long as it is rendered.
import { X } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { IconButton, isSecondClick } from "../controls/buttons.tsx";
import { dialog } from "../state/view.ts";

/** Through the element, which gives the focus back to where it came from. */
export function closeDialog(): void {
  document.querySelector("dialog")?.close();
  dialog.value = undefined;
}

export function Dialog({ title, look = "", children }: { title: string; look?: string; children: ComponentChildren }) {
  const element = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => element.current?.showModal(), []);
  return (
    <dialog
      ref={element}
      class={`card ${look}`}
      aria-label={title}
      onCancel={closeDialog}
      // This event comes late, when another dialog may have taken its place.
      onClose={({ currentTarget }) => currentTarget.isConnected && closeDialog()}
      onClick={(event) => event.target === element.current && !isSecondClick(event) && closeDialog()}
    >
      <header>
        <h2>{title}</h2>
        <IconButton icon={X} label="Close" onClick={closeDialog} />
      </header>
      <div class="content" tabIndex={0} role="group" aria-label={title}>
        {children}
      </div>
    </dialog>
  );
}
