// The suites run in one process, so that they share one browser. Each also runs alone, with `node --test`.
import "./drawing.js";
import "./shaping.js";
import "./lines.js";
import "./construction.js";
import "./lots.js";
import "./panel.js";
import "./towns.js";
import "./seeing.js";
import "./walking.js";
import "./links.js";
import "./keeping.js";
import "./exporting.js";
import "./access.js";
import "./device.js";
import "./viewer.js";
import "./embedding.js";
import "./bundlers.js";
