import { callOnBoard } from "./boards.js";
import { Bytes, call } from "./bridge.js";
import type * as T from "./types.js";

/** An SVG document of the board, or of its moves. Later releases may draw it differently. */
export function render<C extends T.Color = string>(
  board: T.Board<C>,
  options: T.RenderOptions<NoInfer<C>> = {},
): string {
  return callOnBoard("render", board, options);
}

/** The animation of the moves as pixels, for a canvas or a GIF encoder. */
export function renderFrames<C extends T.Color = string>(
  board: T.Board<C>,
  options: T.PictureOptions<NoInfer<C>> = {},
): T.Frame[] {
  const pixels: Uint8ClampedArray[] = [];
  const onBytes = (rgba: Uint8Array) => pixels.push(new Uint8ClampedArray(rgba));
  const frames = callOnBoard<Omit<T.Frame, "data">[]>("renderFrames", board, options, { onBytes });
  return frames.map((frame, at) => ({ ...frame, data: pixels[at]! }));
}

const howToGetPixels = `readScreenshot takes decoded pixels, not a file: { width, height, data }, \
with four bytes (RGBA) for each pixel. In a browser, pass a canvas's getImageData(). In Node, run \
"npm install sharp", import sharp from "sharp", and then:
const { data, info } = await sharp(file).rotate().ensureAlpha().raw().toBuffer({ resolveWithObject: true });
readScreenshot({ width: info.width, height: info.height, data });`;

/** Finds a game's board in the decoded pixels of its screen. */
export function readScreenshot(image: T.Pixels, options: T.ScreenshotOptions = {}): T.Screenshot {
  if (!image?.data) throw new TypeError(howToGetPixels);
  const { width, height, data } = image;
  return call("readScreenshot", { ...options, width, height, pixels: new Bytes(data) });
}

/** Whether a file that begins with these bytes is a PNG, a JPEG, a WebP or a GIF. Sixteen are enough. */
export function isImage(bytes: Uint8Array): boolean {
  return call("isImage", { file: new Bytes(bytes) });
}

/** Where to draw the cells of a board with these neighbours. */
export function tiling(neighbors: T.Neighbors): T.Tiling {
  return call("tiling", { neighbors: String(neighbors) });
}
