// Turns a canvas's pointer events into hovering, pressing, dragging, panning and pinching.
// It leaves the wheel and one-finger scrolling to the page.
import type { Camera, Point } from './camera.ts';

export interface GestureTarget {
  hover(at: Point | undefined): void;
  press(at: Point, secondary: boolean, byTouch: boolean): void;
  canDrag(at: Point, byTouch: boolean): boolean;
  /** `to` is undefined when the drag is called off. */
  drag(from: Point, to: Point | undefined, dropped: boolean): void;
  canZoom(): boolean;
}

const slack = 6;

function distance(a: Point, b: Point): number {
  return Math.hypot(a[0] - b[0], a[1] - b[1]);
}

export function listenForGestures(canvas: HTMLCanvasElement, camera: Camera, target: GestureTarget): void {
  const pointers = new Map<number, Point>();
  let gesture: { kind: 'press' | 'drag' | 'pan' | 'pinch'; start: Point; draggable: boolean } | undefined;

  const pointOf = ({ clientX, clientY }: MouseEvent | Touch): Point => {
    const { left, top, width } = canvas.getBoundingClientRect();
    // Slides scale their content with a transform.
    const scale = canvas.clientWidth / width;
    return [(clientX - left) * scale, (clientY - top) * scale];
  };
  const callOffDrag = (): void => {
    if (gesture?.kind === 'drag') target.drag(gesture.start, undefined, true);
  };

  canvas.addEventListener('pointerdown', (event) => {
    if (event.button !== 0) return;
    const start = pointOf(event);
    pointers.set(event.pointerId, start);
    callOffDrag();
    gesture = {
      kind: pointers.size > 1 ? 'pinch' : 'press',
      start,
      draggable: target.canDrag(start, event.pointerType === 'touch'),
    };
    canvas.setPointerCapture(event.pointerId);
  });

  canvas.addEventListener('pointermove', (event) => {
    const at = pointOf(event);
    const last = pointers.get(event.pointerId);
    if (!last || !gesture) return target.hover(at);
    const other = [...pointers.values()].find((point) => point !== last);
    pointers.set(event.pointerId, at);
    if (gesture.kind === 'press' && distance(at, gesture.start) > slack)
      gesture.kind = gesture.draggable ? 'drag' : 'pan';
    if (gesture.kind === 'drag') {
      target.drag(gesture.start, at, false);
    } else if (gesture.kind === 'pan' && event.pointerType !== 'touch') {
      camera.drag(at[0] - last[0], at[1] - last[1]);
    } else if (other && target.canZoom()) {
      camera.drag((at[0] - last[0]) / 2, (at[1] - last[1]) / 2);
      camera.pinch((distance(at, other) + 1) / (distance(last, other) + 1), [
        (at[0] + other[0]) / 2,
        (at[1] + other[1]) / 2,
      ]);
    }
  });

  const release = (event: PointerEvent): void => {
    if (!pointers.delete(event.pointerId)) return;
    if (event.type === 'pointercancel') callOffDrag();
    else if (gesture?.kind === 'press') target.press(gesture.start, event.shiftKey, event.pointerType === 'touch');
    else if (gesture?.kind === 'drag') target.drag(gesture.start, pointOf(event), true);
    if (pointers.size === 0) gesture = undefined;
  };
  canvas.addEventListener('pointerup', release);
  canvas.addEventListener('pointercancel', release);
  canvas.addEventListener('pointerleave', () => target.hover(undefined));

  // The page scrolls under a finger, unless that finger holds a queen or has a second one beside it.
  const holdPageStill = (event: TouchEvent): void => {
    const ours = event.touches.length > 1 ? target.canZoom() : gesture?.draggable;
    if (ours && event.cancelable) event.preventDefault();
  };
  canvas.addEventListener('touchmove', holdPageStill, { passive: false });

  // A pinch on a trackpad arrives as the wheel with Ctrl.
  const pinchByWheel = (event: WheelEvent): void => {
    if (!event.ctrlKey || !target.canZoom()) return;
    event.preventDefault();
    camera.pinch(Math.exp(-Math.max(-50, Math.min(50, event.deltaY)) / 100), pointOf(event));
  };
  canvas.addEventListener('wheel', pinchByWheel, { passive: false });
}
