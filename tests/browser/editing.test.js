// Half of the suites, in one process so that they share a browser; showing.test.js runs the others beside them.
// Each suite also runs alone, with `node --test`.
import "./drawing.js";
import "./shaping.js";
import "./lines.js";
import "./construction.js";
import "./lots.js";
import "./rooms.js";
import "./panel.js";
import "./towns.js";
import "./keeping.js";
import "./comparing.js";
import "./access.js";
import "./importing.js";
import "./heights.js";
import "./waters.js";
import "./library.js";
import "./themes.js";
import "./names.js";
