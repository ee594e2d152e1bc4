// Finds a Chromium to drive.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const COMMANDS = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "microsoft-edge"];
const APPLICATIONS = [
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
  "C:\\Program Files (x86)\\Microsoft\\Edge\\Application\\msedge.exe",
];

export const HOW_TO_GET_A_BROWSER = `No Chromium or Chrome was found. Install one:
  Debian   sudo apt-get install chromium
  others   https://www.google.com/chrome/
or set CHROME_PATH to the program of one that you have.`;

export function findBrowser() {
  const { CHROME_PATH, PATH = "" } = process.env;
  const onPath = COMMANDS.flatMap((command) => PATH.split(delimiter).map((folder) => join(folder, command)));
  return (CHROME_PATH ? [CHROME_PATH] : [...onPath, ...APPLICATIONS]).find((path) => existsSync(path));
}
