// The second half of a double tap is meant for what the first half hit. If that has gone from the
// spot, as a closed dialog's button has, it must not land on whatever is there now.

const doubleTapMs = 500;
/** In CSS pixels. */
const fingertip = 32;

let last: { control: Element; x: number; y: number; at: number } | undefined;
let stray = false;

function followsVanishedTap({ timeStamp, clientX, clientY }: MouseEvent): boolean {
  if (!last || timeStamp - last.at > doubleTapMs) return false;
  const { control, x, y } = last;
  const isNear = Math.hypot(clientX - x, clientY - y) < fingertip;
  return isNear && !control.contains(document.elementFromPoint(x, y));
}

function filter(event: MouseEvent): void {
  const byKeyboard = event.type === "click" && event.detail === 0;
  if (byKeyboard) return;
  stray = (stray && event.type !== "pointerdown") || followsVanishedTap(event);
  if (stray) {
    event.preventDefault();
    event.stopPropagation();
  } else if (event.type === "click") {
    const target = event.target as Element;
    const control = target.closest("button, label, li") ?? target;
    last = { control, x: event.clientX, y: event.clientY, at: event.timeStamp };
  }
}

export function guardDoubleTaps(): void {
  for (const type of ["pointerdown", "mousedown", "click"] as const) {
    addEventListener(type, filter, { capture: true });
  }
}
