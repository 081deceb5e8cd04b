// Between a picture's file and its pixels, by the browser's own codecs.
import type { Pixels } from "../game/photo";
import { badPicture } from "./api";

const MOST_MEGAPIXELS = 100;
/** The recogniser has no use for more. */
const LONGEST_SIDE = 2400;
/** With more pixels, a photo would make a PNG that is slow to write and may be too large to send. */
const MOST_FOR_PNG = 2_000_000;

function contextOf(width: number, height: number): OffscreenCanvasRenderingContext2D {
  const context = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  if (!context) throw badPicture("there is not enough memory for it");
  return context;
}

export function pixelsOf(source: CanvasImageSource, across: number, down: number): Pixels {
  const scale = Math.min(LONGEST_SIDE / Math.max(across, down), 1);
  const [width, height] = [Math.ceil(across * scale), Math.ceil(down * scale)];
  const context = contextOf(width, height);
  context.imageSmoothingQuality = "high";
  context.drawImage(source, 0, 0, width, height);
  return context.getImageData(0, 0, width, height);
}

function damaged(): never {
  throw badPicture("the file is damaged, far too large, or of a kind that this browser cannot open");
}

/** From the header: an image is decoded only when it is drawn. */
function megapixelsOf(file: Blob): Promise<number> {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  return new Promise<number>((resolve, reject) => {
    image.onload = () => resolve((image.naturalWidth * image.naturalHeight) / 1e6);
    image.onerror = reject;
  }).finally(() => URL.revokeObjectURL(image.src));
}

export async function pixelsIn(file: Blob): Promise<Pixels> {
  const megapixels = await megapixelsOf(file).catch(damaged);
  if (megapixels > MOST_MEGAPIXELS)
    throw badPicture(`it has ${Math.ceil(megapixels)} megapixels, and the limit is ${MOST_MEGAPIXELS}`);
  const bitmap = await createImageBitmap(file).catch(damaged);
  try {
    return pixelsOf(bitmap, bitmap.width, bitmap.height);
  } finally {
    bitmap.close();
  }
}

/** JPEG would turn what is transparent black. */
export function fileOf({ data, width, height }: Pixels): Promise<Blob> {
  const context = contextOf(width, height);
  context.putImageData(new ImageData(data, width, height), 0, 0);
  let asJpeg = width * height > MOST_FOR_PNG;
  for (let alpha = 3; asJpeg && alpha < data.length; alpha += 4) asJpeg = data[alpha] === 255;
  return context.canvas.convertToBlob({ type: asJpeg ? "image/jpeg" : "image/png", quality: 0.92 });
}
