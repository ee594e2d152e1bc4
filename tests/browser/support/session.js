// A headless Chromium and the host that it visits.
import { chromium } from "playwright-core";
import { findBrowser, HOW_TO_GET_A_BROWSER } from "../../../scripts/browser.js";
import { serve } from "./server.js";

/** A frame drawn in software takes seconds on a busy machine. Nothing waits this long unless it is broken. */
export const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 120_000);

// prettier-ignore
const UNWANTED_FEATURES = [
  // Each new window would load its address bar as a web page.
  "WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "WebUIOmniboxFullPopup", "InitialWebUI", "PreloadTopChromeWebUI",
  // Playwright's own list, which this one replaces.
  "AimEnabled", "AvoidCorsURLLoaderRestartOnRedirect", "AvoidUnnecessaryBeforeUnloadCheckSync",
  "DestroyProfileOnBrowserClose", "HttpsFirstBalancedModeAutoEnable", "HttpsUpgrades", "LensOverlay", "MediaRouter",
  "NetworkTimeServiceQuerying", "OptimizationHints", "PaintHolding", "PreconnectToSearch",
  "SuppressFullscreenFromUnfocusedView", "ThirdPartyStoragePartitioning",
];

const FLAGS = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-quic"];

export async function startSession(flags = []) {
  const executablePath = findBrowser();
  if (!executablePath) throw new Error(HOW_TO_GET_A_BROWSER);
  const args = [...FLAGS, `--disable-features=${UNWANTED_FEATURES.join()}`, ...flags];
  const [host, browser] = await Promise.all([serve(), chromium.launch({ executablePath, args })]);
  return {
    ...host,
    /** A page in a clean profile. Whatever it throws or logs as a fault is kept in `faults`. */
    async newPage(options) {
      const context = await browser.newContext({ reducedMotion: "reduce", serviceWorkers: "block", ...options });
      context.setDefaultTimeout(PATIENCE_MS);
      const page = await context.newPage();
      const faults = [];
      context.on("weberror", (thrown) => faults.push(thrown.error().message));
      context.on("console", (message) => {
        if (message.type() === "error" || /INVALID_/.test(message.text())) faults.push(message.text());
      });
      return { page, faults };
    },
    async close() {
      await browser.close();
      host.close();
    },
  };
}

/** Waits until the frame for the current document is on screen. */
export async function drawn(page) {
  const state = await page.locator('[data-state="drawn"], [data-state="error"]').getAttribute("data-state");
  if (state === "error") throw new Error(`The page says: ${await page.getByRole("alert").allInnerTexts()}`);
}
