// The built site keeps itself in the browser. A new release waits for a reload, so that no page runs parts of two.
import { registerSW } from "virtual:pwa-register";
import { say } from "../state/messages.ts";
import { isReadOnly } from "../state/view.ts";

export function keepOffline(): void {
  // A view embedded in someone's page installs nothing.
  if (isReadOnly.peek()) return;
  const takeOver = registerSW({
    onNeedRefresh: () =>
      say("release", {
        text: "A new release of Frontage is ready. Reloading keeps your work.",
        look: "warning",
        actions: { Reload: reload },
      }),
  });

  function reload(): void {
    // The plugin itself reloads only a page that came from the cache, which that of a first visit did not.
    navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
    void takeOver();
  }
}
