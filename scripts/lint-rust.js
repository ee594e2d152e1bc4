// The half of `npm run lint` that needs no build, and that CI runs beside the tests.
import { run, say } from "./shell.js";

say("Running rustfmt, and clippy natively and for wasm");
run("cargo", ["fmt", "--all", "--check"]);
run("cargo", ["clippy", "--workspace", "--all-targets", "--", "-D", "warnings"]);
for (const crates of [["--workspace"], ["--package", "frontage", "--no-default-features"]]) {
  run("cargo", ["clippy", ...crates, "--target", "wasm32-unknown-unknown", "--", "-D", "warnings"]);
}
