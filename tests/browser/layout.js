// Runs in the page, for looks.py.

/* eslint no-unused-vars: ["error", { "varsIgnorePattern": "layoutFaults" }] */
function layoutFaults() {
  const SLACK = 1.5;
  const CONTROLS = "button, a.button, input, select, textarea";
  const root = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const width = document.documentElement.clientWidth;
  const shown = (element) =>
    element.checkVisibility({ opacityProperty: true, visibilityProperty: true }) &&
    !element.closest(".visually-hidden, option");
  const ancestry = (element) => (element ? [element, ...ancestry(element.parentElement)] : []);

  // What floats or scrolls on its own passes over other things by design.
  function layerOf(element) {
    return ancestry(element).find((box) => {
      const { position, overflowY } = getComputedStyle(box);
      return ["fixed", "sticky"].includes(position) || ["auto", "scroll"].includes(overflowY);
    });
  }

  // A line's box is taller than its letters, so only its middle counts.
  function inkOf(line, element) {
    const sideways = getComputedStyle(element).writingMode.startsWith("vertical");
    const across = sideways ? line.width * 0.25 : 0;
    const down = across ? 0 : line.height * 0.25;
    return new DOMRect(line.x + across, line.y + down, line.width - 2 * across, line.height - 2 * down);
  }

  const pieces = [];
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { parentElement: element, data } = walker.currentNode;
    if (!data.trim() || !shown(element)) continue;
    const range = document.createRange();
    range.selectNodeContents(walker.currentNode);
    for (const line of range.getClientRects()) {
      pieces.push({
        element,
        box: inkOf(line, element),
        name: `"${data.slice(0, 30)}"`,
        layer: layerOf(element),
      });
    }
  }
  for (const element of [...root.querySelectorAll(CONTROLS)].filter(shown)) {
    const name = `<${element.localName} ${element.ariaLabel ?? element.textContent.slice(0, 30)}>`;
    pieces.push({
      element,
      box: element.getBoundingClientRect(),
      name,
      layer: layerOf(element),
      control: true,
    });
  }

  const faults = new Set();
  if (document.documentElement.scrollWidth > width) faults.add("The page scrolls sideways");
  if (root.scrollWidth > root.clientWidth + SLACK) faults.add(`The ${root.localName} is too wide`);
  const sticksOut = (box, around) => box.left < around.left - SLACK || box.right > around.right + SLACK;
  for (const [index, piece] of pieces.entries()) {
    const { element, box, name, layer, control } = piece;
    const scrolls = layer && layer !== root && layer.scrollWidth > layer.clientWidth && layer.tabIndex === 0;
    if (!scrolls && sticksOut(box, { left: 0, right: width })) faults.add(`${name} leaves the window`);
    const frames = ancestry(control ? element.parentElement : element).filter(
      (frame) =>
        frame.matches("button, .button, .panel, .chip, .word") ||
        getComputedStyle(frame).overflowX === "hidden",
    );
    if (!scrolls && frames.some((frame) => sticksOut(box, frame.getBoundingClientRect()))) {
      faults.add(`${name} sticks out of its box`);
    }
    for (const other of pieces.slice(index + 1)) {
      if (other.layer !== layer || other.control !== control) continue;
      if (control && (element.contains(other.element) || other.element.contains(element))) continue;
      const across = Math.min(box.right, other.box.right) - Math.max(box.left, other.box.left);
      const down = Math.min(box.bottom, other.box.bottom) - Math.max(box.top, other.box.top);
      if (across > SLACK && down > SLACK) faults.add(`${name} overlaps ${other.name}`);
    }
  }
  return [...faults];
}
