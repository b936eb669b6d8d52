// Prints Emscripten's loader and WebAssembly as one ES module: node pack.js FOLDER
// It is compiled when first called, so it needs no fetch, no top-level await and no bundler setting.
import { readFileSync } from "node:fs";
import path from "node:path";
import { deflateSync } from "node:zlib";

const read = (name) => readFileSync(path.join(process.argv[2], name));
// A server's gzip finds few repeats in base64, so they are taken out first.
const packed = deflateSync(read("core.wasm"), { level: 9, memLevel: 9 }).toString("base64");

console.log(`const packed = "${packed}";
export default function createCore(Module) {
${read("core.js")}
return Module;
}`);
