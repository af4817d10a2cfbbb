// Two presses of Enter that ask for nothing: the one that commits text in an input method, and a key held down.

/** Safari ends the composition before its Enter arrives, so only this code tells the two kinds apart. */
const INPUT_METHOD = 229;

export function guardEnter() {
  addEventListener("keydown", onKeyDown, { capture: true });
}

/** @param {KeyboardEvent} event */
function onKeyDown(event) {
  if (event.key !== "Enter") return;
  const held = event.repeat && !(event.target instanceof HTMLTextAreaElement);
  if (!event.isComposing && event.keyCode !== INPUT_METHOD && !held) return;
  event.stopPropagation();
  // While it is composing, the key is still the input method's.
  if (!event.isComposing) event.preventDefault();
}
