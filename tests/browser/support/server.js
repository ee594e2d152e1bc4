// A plain static host: the page in a folder of its own, the package unbundled, and an empty page to embed it in.
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";
import { json } from "node:stream/consumers";

const root = new URL("../../../", import.meta.url);
const FOLDERS = {
  "/some/folder/": "dist/",
  "/package/": "pkg/",
  "/examples/": "examples/",
  "/pkg/": "pkg/",
  "/node_modules/frontage/pkg/": "pkg/",
  "/tests/": "tests/",
  "/node_modules/three/": "node_modules/three/",
};
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".jpg": "image/jpeg",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};
const EMPTY_PAGE = '<!doctype html><link rel="icon" href="data:,"><body style="margin: 0">';

async function contentOf(path) {
  if (path === "/index.html") return EMPTY_PAGE;
  const prefix = Object.keys(FOLDERS).find((prefix) => path.startsWith(prefix));
  return prefix && readFile(new URL(path.replace(prefix, FOLDERS[prefix]), root)).catch(() => undefined);
}

export async function serve() {
  let answer = (path, content) => content;
  const server = createServer(async (request, response) => {
    // A browser that has this host as its proxy names another, and gets nothing.
    if (!request.url.startsWith("/")) return request.destroy();
    if (request.method === "POST") server.emit("post", await json(request));
    const path = new URL(request.url, "http://localhost").pathname.replace(/\/$/, "/index.html");
    const content = answer(path, await contentOf(path));
    if (content === null) return request.destroy();
    response.writeHead(content ? 200 : 404, { "content-type": TYPES[extname(path)] ?? "text/plain" }).end(content);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const origin = `http://127.0.0.1:${server.address().port}`;
  return {
    emptyUrl: `${origin}/`,
    pageUrl: `${origin}/some/folder/`,
    /** From now on, `change(path, content)` gives each answer; `null` hangs up. */
    answerWith: (change) => void (answer = change),
    /** The next JSON that a page posts here. */
    nextPost: async () => (await once(server, "post"))[0],
    close: () => server.close(),
  };
}
