// Lists what overlaps, is cut off, scrolls sideways or is too small to tap. Empty when all is well.
(safeEdge) => {
  const SLACK = 1.5;
  const flaws = [];
  const say = (element) => `${element.closest("[class]")?.getAttribute("class")} "${element.textContent.slice(0, 20)}"`;
  // These lie over the rest on purpose, so each is a layer of its own.
  const layerOf = (element) => element.closest(".dialog, .toast, .moment, .shout, .new");
  const shown = (element) =>
    element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) && !element.closest(".spoken");
  const cut = (a, b) => ({
    left: Math.max(a.left, b.left),
    right: Math.min(a.right, b.right),
    top: Math.max(a.top, b.top),
    bottom: Math.min(a.bottom, b.bottom),
  });

  const things = [];
  const solid = "button, a.button, input, summary, .qr, .pile, .animal, .logo, .seat, .count, .turned";
  for (const element of document.querySelectorAll(solid)) {
    if (shown(element) && !element.closest(".picture")) things.push({ element, box: element.getBoundingClientRect() });
  }
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const element = texts.currentNode.parentElement;
    if (!texts.currentNode.data.trim() || !shown(element) || element.closest(".logo")) continue;
    const range = document.createRange();
    range.selectNode(texts.currentNode);
    for (const { left, right, top, bottom, height } of range.getClientRects()) {
      // A line's box is taller than its letters.
      things.push({ element, text: true, box: { left, right, top: top + height / 6, bottom: bottom - height / 6 } });
    }
  }

  for (const thing of things) {
    const { element, box } = thing;
    thing.seen = box;
    let scrolls = !element.closest(".screen, .backdrop, .toast, .menu-button");
    const within = (frame) =>
      box.left >= frame.left - SLACK &&
      box.right <= frame.right + SLACK &&
      (scrolls || (box.top >= frame.top - SLACK && box.bottom <= frame.bottom + SLACK));
    for (let parent = element; parent !== document.body; parent = parent.parentElement) {
      const { overflowY } = getComputedStyle(parent);
      const frame = parent.getBoundingClientRect();
      if (overflowY === "auto") {
        scrolls = true;
        if (box.top < frame.top - parent.scrollTop - SLACK) flaws.push(`out of reach: ${say(element)}`);
      }
      const holds = overflowY !== "visible" || parent.matches("button, .fit, .banner, .seat");
      if (holds && !element.matches(".shout") && !within(frame)) flaws.push(`cut off: ${say(element)}`);
      if (overflowY !== "visible") thing.seen = cut(thing.seen, frame);
    }
    const [x, y] = [innerWidth * safeEdge, innerHeight * safeEdge];
    if (!within({ left: x, right: innerWidth - x, top: y, bottom: innerHeight - y })) {
      flaws.push(`past the edge: ${say(element)}`);
    }
    if (!thing.text && element.matches("button, a, input, summary") && Math.min(box.width, box.height) < 43.9) {
      flaws.push(`too small to tap: ${say(element)}`);
    }
  }

  things.forEach((one, index) => {
    for (const other of things.slice(index + 1)) {
      const related = one.element.contains(other.element) || other.element.contains(one.element);
      if (related || layerOf(one.element) !== layerOf(other.element)) continue;
      const { left, right, top, bottom } = cut(one.seen, other.seen);
      if (right - left > SLACK && bottom - top > SLACK) flaws.push(`overlap: ${say(one.element)} and ${say(other.element)}`);
    }
  });

  for (const element of document.querySelectorAll("html, #app *")) {
    const scrollable = element === document.documentElement || getComputedStyle(element).overflowX === "auto";
    if (scrollable && element.scrollWidth > element.clientWidth + 1) flaws.push(`scrolls sideways: ${say(element)}`);
  }
  return [...new Set(flaws)];
};
