// Puts the script, the worker, the engine and the styles into one HTML file, in the folder given.

import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { buildSync } from "esbuild";

const OUTPUT = process.argv[2] ?? "../../../target/site";
const LARGEST = 2 * 2 ** 20;

function bundle(entry, define = {}) {
  const options = { entryPoints: [entry], bundle: true, minify: true, write: false, define };
  return buildSync({ ...options, target: "es2022" }).outputFiles[0].text;
}

/** The project's address: from the manifest, or else from GitHub Actions. */
function repository() {
  const { GITHUB_SERVER_URL: server, GITHUB_REPOSITORY: name } = process.env;
  const stated = /^repository = "(.+)"/m.exec(readFileSync("../../../Cargo.toml", "utf8"))?.[1];
  return stated ?? (server && name ? `${server}/${name}` : null);
}

const style = bundle("src/style.css");
const script = bundle("src/main.ts", {
  REPOSITORY: JSON.stringify(repository()),
  WORKER_SOURCE: JSON.stringify(bundle("src/worker.ts")),
  ENGINE_BASE64: JSON.stringify(readFileSync("bindings/puzzle_web_bg.wasm", "base64")),
});

// The browser itself then sees to it that no request is made, and that no other script runs.
const hash = (text) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
const policy = [
  "default-src 'none'",
  `script-src ${hash(script)} 'wasm-unsafe-eval'`,
  `style-src ${hash(style)}`,
  "worker-src blob:",
  "img-src data:",
  "form-action 'none'",
  "base-uri 'none'",
].join("; ");

const parts = {
  policy: `<meta http-equiv="Content-Security-Policy" content="${policy}">`,
  style: `<style>${style}</style>`,
  script: `<script>${script}</script>`,
};
const template = readFileSync("src/index.html", "utf8");
const page = template.replace(/<!-- (policy|style|script) -->/g, (_, name) => parts[name]);
if (Buffer.byteLength(page) > LARGEST) {
  throw new Error(`the page has ${Buffer.byteLength(page)} bytes, more than 2 MiB`);
}
mkdirSync(OUTPUT, { recursive: true });
writeFileSync(`${OUTPUT}/index.html`, page);
