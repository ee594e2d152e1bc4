#!/usr/bin/env node
// The `frontage` command: a document, a link or a map goes in, and files come out.
import { readFile } from "node:fs/promises";
import init, { type ExportFile, type Warning } from "../node.js";
import { readRequest, type Request } from "./arguments.js";
import { explain } from "./errors.js";
import { PACK } from "./formats.js";
import { readInput } from "./input.js";
import { openOutput } from "./output.js";
import { assetsOf } from "./packs.js";
import { planWork, type Job } from "./plan.js";
import { runJobs } from "./pool.js";
import { Progress } from "./progress.js";

/** Of one code. A town can repeat a warning for thousands of lots. */
const MOST_WARNINGS = 3;

async function run(request: Request, progress: Progress): Promise<void> {
  const input = await readInput(request, progress);
  const { document, jobs, index } = planWork(input.document, request);
  if (request.listTiles || !request.output) {
    progress.end();
    for (const { suffix } of index ? jobs : []) console.log(suffix);
    return;
  }

  const { format } = request.output;
  const assets = input.pack && format === "glb" ? await assetsOf(input.pack) : undefined;
  const shared = { wasm, document, assets, pack: format === PACK ? input.pack : undefined };
  const output = await openOutput(request.output, request.input, [
    ...request.further,
    ...(request.heights ?? []),
    ...(request.pack ?? []),
  ]);
  progress.count(jobs.length);
  const keep = async (job: Job, files: ExportFile[]) => {
    await output.add(job.suffix, files);
    progress.finish(job);
  };
  const warnings = await runJobs(jobs, shared, request.jobs, keep, (job, share) => progress.advance(job, share));
  if (index) await output.addIndex(index);
  if (index?.placed && !(index.geo && "lon" in index.geo)) {
    const message = "the document has no longitude and latitude, so give the tileset its place in your viewer";
    warnings.push({ code: "notOnAMap", message });
  }

  progress.end();
  if (!request.quiet) warn([...input.warnings, ...warnings]);
  const written = output.commit();
  if (request.quiet) return;
  warn(written.warnings);
  for (const path of written.paths) console.log(path);
}

function warn(warnings: Warning[]): void {
  // An empty tile is no surprise, and an empty export is an error.
  for (const code of new Set(warnings.map(({ code }) => code).filter((code) => code !== "nothingToExport"))) {
    const messages = [...new Set(warnings.filter((warning) => warning.code === code).map(({ message }) => message))];
    for (const message of messages.slice(0, MOST_WARNINGS)) console.error(`warning: ${message} (${code})`);
    if (messages.length > MOST_WARNINGS)
      console.error(`warning: and ${messages.length - MOST_WARNINGS} more (${code})`);
  }
}

// As in `frontage … | head`: the reader has had enough.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
});

const wasm = await WebAssembly.compile(await readFile(new URL("../core/core_bg.wasm", import.meta.url)));
await init(wasm);
const request = readRequest();
const progress = new Progress(!request.quiet);
try {
  await run(request, progress);
} catch (error) {
  progress.end();
  console.error(`error: ${explain(error, request)}`);
  process.exitCode = 1;
}
