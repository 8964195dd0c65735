import { useEffect, useRef } from "preact/hooks";
import { CARD_SIZE, drawThumbnail } from "../workers/thumbnails.ts";

export type PictureSource = (abort: AbortSignal) => Promise<ImageData | undefined>;

const linkPictures = new Map<string, ImageData | undefined>();

/** A picture of a link's map, drawn once. */
export const pictureOfLink =
  (link: string, size = CARD_SIZE): PictureSource =>
  async (abort) => {
    const picture = linkPictures.get(link) ?? (await drawThumbnail({ source: link, size }, abort));
    if (picture) linkPictures.set(link, picture);
    return picture;
  };

interface CardProps {
  label: string;
  /** Asked once, when the card first comes into view. */
  picture: PictureSource;
  about?: string;
  title?: string;
  pressed?: boolean;
  onClick(): void;
}

/** A button that shows a map. Cards go in a `cards` grid. */
export function Card({ label, picture, about, title, pressed, onClick }: CardProps) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const target = canvas.current;
    if (!target) return;
    const wanted = new AbortController();
    const observer = new IntersectionObserver(async (entries) => {
      if (!entries.some((entry) => entry.isIntersecting)) return;
      observer.disconnect();
      const pixels = await picture(wanted.signal);
      target.dataset.drawn = String(pixels !== undefined);
      if (!pixels) return;
      Object.assign(target, { width: pixels.width, height: pixels.height });
      target.getContext("2d")?.putImageData(pixels, 0, 0);
    });
    observer.observe(target);
    return () => {
      observer.disconnect();
      wanted.abort();
    };
  }, []);

  return (
    <button type="button" class="card" title={title} aria-pressed={pressed} onClick={onClick}>
      <canvas ref={canvas} />
      <span>{label}</span>
      {about && <span class="help">{about}</span>}
    </button>
  );
}
