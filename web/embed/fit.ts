// Sizes the view for its frame. Some parents resize a frame on request and some never do, so it serves both.

const smallestBoard = 160;
/** A lesson's sentence and controls are as wide as its board. */
const smallestLesson = 300;
/** The board's part of a frame that must scroll whatever the board's size. */
const boardShareWhenScrolling = 0.55;

/** Shrinks the board until the page fits the frame, and returns the height that the page would like. */
function fit(element: HTMLElement): number {
  const { body, documentElement } = document;
  const scrolled = scrollY;
  const heightWith = (boardSize: string): number => {
    element.style.setProperty('--nq-board-size', boardSize);
    return Math.ceil(body.getBoundingClientRect().height);
  };
  // If the height asked for depended on the frame's own, even through a scroll bar, they would chase each other.
  documentElement.style.overflow = 'hidden';
  const wanted = heightWith('');
  if (wanted > innerHeight) {
    const board = element.shadowRoot?.querySelector('[part~="board"]')?.clientWidth ?? 0;
    const isLesson = element.shadowRoot?.querySelector('nq-learn :is([part~="controls"], [part~="sentence"])');
    const shrunk = Math.max(isLesson ? smallestLesson : smallestBoard, board - (wanted - innerHeight));
    if (heightWith(`${shrunk}px`) > innerHeight) {
      heightWith(`${Math.min(board, Math.max(shrunk, Math.round(innerHeight * boardShareWhenScrolling)))}px`);
    }
  }
  documentElement.style.overflow = '';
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
