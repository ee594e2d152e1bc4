// A stock Firefox, which Playwright cannot drive. It is given an address, and the page there reports to its host.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { findFirefox } from "../../../scripts/browser.js";

/** The test's own host stands as the proxy, so that a new profile's calls home end there. */
function preferencesFor({ hostname, port }) {
  const preferences = {
    "network.proxy.type": 1,
    "network.proxy.http": hostname,
    "network.proxy.http_port": Number(port),
    "network.proxy.ssl": hostname,
    "network.proxy.ssl_port": Number(port),
    "network.proxy.failover_direct": false,
    "network.proxy.allow_bypass": false,
    "network.dns.disabled": true,
    "network.captive-portal-service.enabled": false,
    "network.connectivity-service.enabled": false,
    "datareporting.policy.dataSubmissionEnabled": false,
    "browser.preonboarding.enabled": false,
  };
  const lines = Object.entries(preferences).map(([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});`);
  return lines.join("\n");
}

/** Keeps `url` open in a clean profile until `result` settles, and returns that. */
export async function inFirefox(url, result, signal) {
  const profile = await mkdtemp(join(tmpdir(), "frontage-"));
  await writeFile(join(profile, "user.js"), preferencesFor(new URL(url)));
  const args = ["--headless", "--no-remote", "--profile", profile, url];
  const firefox = spawn(findFirefox(), args, { stdio: "ignore", signal });
  const ended = once(firefox, "close");
  try {
    return await Promise.race([result, ended.then(([code]) => assert.fail(`Firefox ended with status ${code}.`))]);
  } finally {
    firefox.kill();
    await ended.finally(() => rm(profile, { recursive: true, force: true, maxRetries: 5 }));
  }
}
