// Sizes the view for its frame. Some parents resize a frame on request and some never do, so it serves both.

/** The board shrinks this far so that the whole page fits, and further only for the controls. */
export const smallBoard = 220;
const smallestBoard = 160;
/** The most that the board takes of a frame that must scroll whatever the board's size. */
const boardShareWhenScrolling = 0.55;

/** How far below the element's top its main controls end. */
export function controlsDepth(element: Element): number {
  const controls = element.shadowRoot?.querySelector('[part~="controls"]') ?? element;
  return controls.getBoundingClientRect().bottom - element.getBoundingClientRect().top;
}

/** Shrinks the board until the page fits the frame, or else until the controls do. Returns the height that the page would like. */
function fit(element: HTMLElement): number {
  const { body, documentElement } = document;
  const scrolled = scrollY;
  const height = (): number => Math.ceil(body.getBoundingClientRect().height);
  /** Leaves the board at the largest size from `least` to `most` at which `depth` is within the frame. False if there is none. */
  const shrink = (least: number, most: number, depth: () => number): boolean => {
    const fitsWith = (size: number): boolean => {
      element.style.setProperty('--nq-board-size', `${size}px`);
      return depth() <= innerHeight;
    };
    let size = least;
    for (let stride = 512; stride >= 2; stride /= 2)
      if (size + stride <= most && fitsWith(size + stride)) size += stride;
    return fitsWith(size);
  };
  // If the height asked for depended on the frame's own, even through a scroll bar, they would chase each other.
  documentElement.style.overflow = 'hidden';
  element.style.removeProperty('--nq-board-size');
  const wanted = height();
  const board = element.shadowRoot?.querySelector('[part~="board"]')?.clientWidth ?? 0;
  const scrolls = wanted > innerHeight && !shrink(smallBoard, board, height);
  documentElement.style.overflow = '';
  const margins = height() - element.offsetHeight;
  const most = Math.min(board, Math.max(smallBoard, innerHeight * boardShareWhenScrolling));
  if (scrolls) shrink(smallestBoard, most, () => controlsDepth(element) + margins);
  if (scrollY !== scrolled) scrollTo(0, scrolled);
  return wanted;
}

/** Paper cannot scroll, so what is still too tall for the frame is scaled down. See embed.css. */
function fitForPaper(element: HTMLElement): void {
  fit(element);
  const { body } = document;
  body.style.setProperty('--paper-scale', String(Math.min(1, innerHeight / body.offsetHeight)));
}

export function keepFitted(element: HTMLElement, onHeight: (height: number) => void): void {
  let frame = 0;
  let reported = 0;
  const refit = (): void => {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(() => {
      const height = fit(element);
      if (height !== reported) onHeight(height);
      reported = height;
    });
  };
  new ResizeObserver(refit).observe(document.body);
  addEventListener('resize', refit);
  if (parent === window) return;
  // A frame that is out of sight gets no animation frames, and so has never been fitted.
  addEventListener('beforeprint', () => fitForPaper(element));
  // Where this fires, the frame already has its width on paper.
  const paper = matchMedia('print');
  paper.addEventListener('change', () => (paper.matches ? fitForPaper(element) : refit()));
}
