import { keptPicture } from "../keeping/pictures.js";
import { isCutShort } from "./whole.js";

/** The library's limit, checked here before the browser decodes anything. */
const mostPixels = 2 ** 25;
const mostBytes = 2 ** 28;

export async function decode(file: Blob): Promise<HTMLCanvasElement> {
  if (file.size > mostBytes) throw new Error("the picture's file is over 256 MB");
  if (isCutShort(await file.arrayBuffer())) {
    throw new Error("the picture's file is cut short; save or send it again");
  }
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
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    canvas.getContext("2d")!.drawImage(image, 0, 0);
    return canvas;
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

let last: { id: string; image: Promise<HTMLCanvasElement | undefined> } | undefined;

/** A kept picture, if it is still there. */
export function imageOf(id: string): Promise<HTMLCanvasElement | undefined> {
  if (last?.id !== id) last = { id, image: keptPicture(id).then((file) => file && decode(file)) };
  return last.image;
}
