// The suites that editing.test.js leaves. Put a new one in whichever half takes less time.
import "./seeing.js";
import "./walking.js";
import "./links.js";
import "./exporting.js";
import "./device.js";
import "./reach.js";
import "./offline.js";
import "./golden.js";
import "./viewer.js";
import "./own-materials.js";
import "./water-look.js";
import "./terrain.js";
import "./embedding.js";
import "./snippets.js";
import "./leaks.js";
import "./bundlers.js";
