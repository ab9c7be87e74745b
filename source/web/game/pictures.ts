// Decodes a preset's pictures for the game. source/engine/picture/browser/Decode.cpp is the other side.
// Each is loaded as an image, in which an SVG runs no script and fetches nothing.
import { base64Of } from "../common/base64";
import { checksumOf } from "./checksum";

/** The pixels, or what is wrong in words that follow the picture's name and a line with their {}, or nothing yet. */
export type Decoded = ImageData | string | undefined;

const mostPixels = 8192;
const largestCopy = 1536;
const mostElements = 50_000;
const mostKept = 200;

interface Loaded {
  image: HTMLImageElement;
  /** The largest side at which it is drawn without holding up the page. */
  mostSide: number;
}

class Pictures {
  /** Hears when a picture that had no answer has one. */
  onReady?: () => void;
  private readonly loads = new Map<string, Promise<Loaded | string>>();
  private readonly loaded = new Map<string, Loaded | string>();

  /** An SVG is drawn with its longer side that long. With 0, the picture comes at its own size. */
  decode(bytes: Uint8Array, side: number): Decoded {
    const checksum = checksumOf(bytes);
    const loaded = this.loaded.get(checksum);
    if (!loaded) return void this.load(checksum, bytes);
    if (typeof loaded === "string") return loaded;
    const { naturalWidth, naturalHeight } = loaded.image;
    return draw(loaded.image, Math.min(side || Math.max(naturalWidth, naturalHeight), loaded.mostSide));
  }

  /** A small drawing of it, for the worker that checks a preset. */
  async trialOf(bytes: Uint8Array): Promise<Decoded> {
    const loaded = await this.load(checksumOf(bytes), bytes);
    return typeof loaded === "string" ? loaded : draw(loaded.image, 64);
  }

  /** For all that have been asked for so far. */
  whenReady(): Promise<unknown> {
    return Promise.all(this.loads.values());
  }

  private load(checksum: string, bytes: Uint8Array): Promise<Loaded | string> {
    if (this.loads.size > mostKept) [this.loads, this.loaded].forEach((kept) => kept.clear());
    const load =
      this.loads.get(checksum) ??
      open(bytes.slice())
        .catch(() => "is cut short or damaged")
        .then((loaded) => {
          this.loaded.set(checksum, loaded);
          this.onReady?.();
          return loaded;
        });
    this.loads.set(checksum, load);
    return load;
  }
}

export const pictures = new Pictures();

function isSvg(bytes: Uint8Array): boolean {
  return !/^(\x89PNG|\xff\xd8|RIFF)/.test(String.fromCharCode(...bytes.subarray(0, 4)));
}

/** Whatever the file is called. A browser tells the other formats apart by itself. */
export function addressOfPicture(bytes: Uint8Array): string {
  return `data:image/${isSvg(bytes) ? "svg+xml" : "png"};base64,${base64Of(bytes)}`;
}

async function open(bytes: Uint8Array<ArrayBuffer>): Promise<Loaded | string> {
  const image = new Image();
  if (!isSvg(bytes)) {
    image.src = addressOfPicture(bytes);
    await new Promise((resolve, reject) => Object.assign(image, { onload: resolve, onerror: reject }));
    const isTooLarge = Math.max(image.naturalWidth, image.naturalHeight) > mostPixels;
    return isTooLarge ? `passes the limit of {} pixels a side\n${mostPixels}` : { image, mostSide: largestCopy };
  }

  const svg = await parse(bytes);
  if (countElements(svg, new Map()) > mostElements)
    return `passes the limit of {} shapes in a browser\n${mostElements}`;
  image.src = addressOfPicture(new TextEncoder().encode(new XMLSerializer().serializeToString(sized(svg))));
  await image.decode();
  return { image, mostSide: largestQuickSide(image) };
}

async function parse(bytes: Uint8Array<ArrayBuffer>): Promise<SVGSVGElement> {
  const reader = new FileReader();
  reader.readAsText(new Blob([bytes]));
  await new Promise((resolve) => (reader.onloadend = resolve));
  // The desktop's decoder does without the namespace.
  const text = (reader.result as string).replace(
    /<svg(?![^>]*xmlns\s*=)(?=[\s>])/,
    '$& xmlns="http://www.w3.org/2000/svg"',
  );
  const parsed = new DOMParser().parseFromString(text.trimStart(), "image/svg+xml");
  const root: Element = parsed.documentElement;
  if (parsed.querySelector("parsererror") || !(root instanceof SVGSVGElement)) throw new SyntaxError();
  return root;
}

/** With each `use` spelt out. A few of those inside each other could keep a browser busy for hours. */
function countElements(element: Element, counts: Map<Element, number>): number {
  const known = counts.get(element);
  if (known !== undefined) return known;
  counts.set(element, 0);
  const used = element instanceof SVGUseElement && element.ownerDocument.getElementById(element.href.baseVal.slice(1));
  const inside = used ? [used] : [...element.children];
  counts.set(
    element,
    inside.reduce((sum, child) => sum + countElements(child, counts), 1),
  );
  return counts.get(element) ?? 0;
}

/** Browsers disagree about an SVG that has only a viewBox, and round the size of a small one. */
function sized(svg: SVGSVGElement): SVGSVGElement {
  const [width, height] = [svg.width.baseVal, svg.height.baseVal].map((length) =>
    length.unitType > SVGLength.SVG_LENGTHTYPE_NUMBER && length.unitType < SVGLength.SVG_LENGTHTYPE_PX
      ? 0
      : length.value,
  );
  const box = svg.hasAttribute("viewBox") ? svg.viewBox.baseVal : { width: 300, height: 150 };
  const size = width && height ? { width, height } : box;
  if (!svg.hasAttribute("viewBox")) svg.setAttribute("viewBox", `0 0 ${size.width} ${size.height}`);
  const scale = 1024 / Math.max(size.width, size.height);
  svg.setAttribute("width", String(size.width * scale));
  svg.setAttribute("height", String(size.height * scale));
  return svg;
}

/** Drawing cannot be stopped, so a stranger's picture is tried small first. Twice the side is four times the work. */
function largestQuickSide(image: HTMLImageElement): number {
  const mostMilliseconds = 300;
  for (let side = 64; ; side *= 2) {
    const start = performance.now();
    draw(image, side);
    const room = side * Math.sqrt(mostMilliseconds / Math.max(performance.now() - start, 1));
    if (room < 2 * side || room > 1024 || side === 512) return Math.round(Math.min(Math.max(room, side), 2048));
  }
}

function draw(image: HTMLImageElement, side: number): ImageData {
  const scale = side / Math.max(image.naturalWidth, image.naturalHeight);
  const canvas = document.createElement("canvas");
  canvas.width = Math.max(1, Math.round(image.naturalWidth * scale));
  canvas.height = Math.max(1, Math.round(image.naturalHeight * scale));
  const pen = canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
  pen.imageSmoothingQuality = "high";
  pen.drawImage(image, 0, 0, canvas.width, canvas.height);
  return pen.getImageData(0, 0, canvas.width, canvas.height);
}
