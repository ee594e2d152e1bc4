// The half of `npm run lint` that needs no build, and that CI runs beside the tests.
import { run, say } from "./shell.js";

say("Running rustfmt, and clippy natively and for wasm");
run("cargo", ["fmt", "--all", "--check"]);
run("cargo", ["clippy", "--workspace", "--all-targets", "--", "-D", "warnings"]);
run("cargo", ["clippy", "--workspace", "--target", "wasm32-unknown-unknown", "--", "-D", "warnings"]);
