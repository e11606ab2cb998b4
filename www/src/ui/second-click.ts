// When a button gives way to something else, the second half of a double click must not land on that.

const DOUBLE_CLICK = { ms: 500, pixels: 12 };

export function ignoreSecondClicks(): void {
  let first: { click: MouseEvent; button: Element } | undefined;
  // Of the press that a click ends. On iOS the click itself has no count, and says that it is a mouse's.
  let device: string | undefined;

  function isSecond(event: MouseEvent): boolean {
    if (!first || first.button.isConnected || !device) return false;
    // A mouse counts its clicks, though not on the way down.
    if (event.type === "click" && device === "mouse" && event.detail < 2) return false;
    const { clientX, clientY, timeStamp } = first.click;
    const distance = Math.hypot(event.clientX - clientX, event.clientY - clientY);
    return event.timeStamp - timeStamp < DOUBLE_CLICK.ms && distance < DOUBLE_CLICK.pixels;
  }

  function onPress(event: PointerEvent): void {
    if (event.type === "pointerdown") device = event.pointerType;
    if (isSecond(event)) {
      event.stopPropagation();
      event.preventDefault();
    } else if (event.type === "click") {
      const button = event.target instanceof Element && event.target.closest("button, a");
      first = button ? { click: event, button } : undefined;
    }
  }
  addEventListener("pointerdown", onPress, true);
  addEventListener("click", onPress, true);
  addEventListener(
    "keydown",
    () => {
      device = undefined;
    },
    true,
  );
}
