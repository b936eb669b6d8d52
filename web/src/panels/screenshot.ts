// Reads a board from a picture, which stays beside it so that the two can be compared.
import type { Rectangle, ScreenshotOptions } from "floodit";
import { byId, field, numberIn, onSubmit } from "../dom.js";
import { engines } from "../engine/engine.js";
import { gameOf, type Open } from "../game.js";
import { attempt } from "../notice.js";
import { doubtsOf } from "../words.js";

/** The library's limit, checked here before the browser decodes anything. */
const mostPixels = 2 ** 25;

async function decode(file: Blob): Promise<ImageData> {
  const image = new Image();
  try {
    await new Promise((resolve, reject) => {
      image.onload = resolve;
      image.onerror = () => reject(new Error("the picture is damaged, or of an unknown kind"));
      image.src = URL.createObjectURL(file);
    });
    const { naturalWidth: width, naturalHeight: height } = image;
    if (width * height > mostPixels) {
      throw new Error(`the picture is ${width}x${height}, which is over ${mostPixels} pixels`);
    }
    const pen = Object.assign(document.createElement("canvas"), { width, height }).getContext(
      "2d",
    )!;
    pen.drawImage(image, 0, 0);
    return pen.getImageData(0, 0, width, height);
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

export class ScreenshotReader {
  #form = byId<HTMLFormElement>("reread");
  #pixels?: ImageData;

  constructor(
    private readonly open: Open,
    private readonly showForm: () => void,
  ) {
    onSubmit(this.#form, () => attempt(this.#read(this.#options())));
  }

  async read(file: Blob): Promise<void> {
    this.#pixels = await decode(file);
    this.#form.reset();
    try {
      await this.#read({});
    } catch (error) {
      // With a crop and a size, the picture may yet be read.
      this.#draw();
      this.showForm();
      throw error;
    }
  }

  hide(): void {
    this.#form.hidden = true;
  }

  #options(): ScreenshotOptions {
    const [rows, columns, colors] = ["rows", "columns", "colors"].map((name) =>
      numberIn(this.#form, name),
    );
    const crop = field(this.#form, "crop").value.match(/\d+/g)?.map(Number) as
      Rectangle | undefined;
    return { rows, columns, colors, crop };
  }

  async #read(options: ScreenshotOptions): Promise<void> {
    const { width, height, data } = this.#pixels!;
    const found = await engines.rules.call("readScreenshot", [{ width, height, data }, options]);
    const size = {
      rows: found.grid.length,
      columns: found.grid[0]!.length,
      colors: found.palette.length,
    };
    const summary = `Read a ${size.columns}x${size.rows} board of ${size.colors} colours.`;
    const advice = "Check it against the picture, and paint over any wrong cell.";
    this.open(await gameOf(found), [summary, ...doubtsOf(found), advice].join(" "), "edit");
    for (const [name, value] of Object.entries(size))
      field(this.#form, name).placeholder = String(value);
    this.#draw(found.area);
  }

  #draw(area?: Rectangle): void {
    const pixels = this.#pixels!;
    const canvas = byId<HTMLCanvasElement>("picture");
    const pen = Object.assign(canvas, { width: pixels.width, height: pixels.height }).getContext(
      "2d",
    )!;
    pen.putImageData(pixels, 0, 0);
    pen.strokeStyle = "#f0f";
    pen.lineWidth = Math.max(pixels.width, pixels.height) / 120;
    if (area) pen.strokeRect(...area);
    this.#form.hidden = false;
  }
}
