// The second half of a double tap is meant for what the first half hit. If that has gone from the
// spot, as a closed dialog's button has, it must not land on whatever is there now.

const doubleTapMs = 500;
/** In CSS pixels. */
const fingertip = 32;

let last: { x: number; y: number; at: number; hasGone: () => boolean } | undefined;
/** Of the tap under way. It is made as the finger lands, which is when painting begins. */
let hasGone = () => false;
let stray = false;

/** A button may shrink or shift and be the same button, but a board's cells move with it. */
function goneTest({ target, clientX: x, clientY: y }: MouseEvent): () => boolean {
  const control = (target as Element).closest("button, label, li") ?? (target as Element);
  const box = control.getBoundingClientRect();
  const isAt = (x: number, y: number) => control.contains(document.elementFromPoint(x, y));
  const hasMoved = () => JSON.stringify(control.getBoundingClientRect()) !== JSON.stringify(box);
  return () =>
    (control instanceof HTMLCanvasElement && hasMoved()) ||
    !(isAt(x, y) || isAt(box.x + box.width / 2, box.y + box.height / 2));
}

function followsVanishedTap({ timeStamp, clientX, clientY }: MouseEvent): boolean {
  if (!last || timeStamp - last.at > doubleTapMs) return false;
  return Math.hypot(clientX - last.x, clientY - last.y) < fingertip && last.hasGone();
}

function filter(event: MouseEvent): void {
  const byKeyboard = event.type === "click" && event.detail === 0;
  if (byKeyboard) return;
  stray = (stray && event.type !== "pointerdown") || followsVanishedTap(event);
  if (stray) {
    event.preventDefault();
    event.stopPropagation();
  } else if (event.type === "pointerdown") hasGone = goneTest(event);
  else if (event.type === "click") {
    last = { x: event.clientX, y: event.clientY, at: event.timeStamp, hasGone };
  }
}

/** For a tap on something that is only drawn, and that goes with the tap. */
export function tappedThingGoes(): void {
  if (last) last.hasGone = () => true;
}

export function guardDoubleTaps(): void {
  for (const type of ["pointerdown", "mousedown", "click"] as const) {
    addEventListener(type, filter, { capture: true });
  }
}
