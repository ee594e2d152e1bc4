// Finds the browsers that the tests drive.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const COMMANDS = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "microsoft-edge"];
const APPLICATIONS = [
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
  "C:\\Program Files (x86)\\Microsoft\\Edge\\Application\\msedge.exe",
];
const FIREFOX_APPLICATIONS = ["/Applications/Firefox.app/Contents/MacOS/firefox"];

export const HOW_TO_GET_A_BROWSER = `No Chromium or Chrome was found. Install one:
  Debian   sudo apt-get install chromium
  others   https://www.google.com/chrome/
or set CHROME_PATH to the program of one that you have.`;

function find(givenPath, commands, applications) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = commands.flatMap((command) => folders.map((folder) => join(folder, command)));
  return (givenPath ? [givenPath] : [...onPath, ...applications]).find((path) => existsSync(path));
}

export const findBrowser = () => find(process.env.CHROME_PATH, COMMANDS, APPLICATIONS);

export const findFirefox = () => find(process.env.FIREFOX_PATH, ["firefox-esr", "firefox"], FIREFOX_APPLICATIONS);
