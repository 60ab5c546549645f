// Lists what overlaps, is covered, cut off or broken, scrolls sideways, or is too small to read or to tap.
// Empty when all is well. Only the players' `names` may end in an ellipsis.
(safeEdge, names = []) => {
  const SLACK = 1.5;
  // Nine columns and three plates must fit a phone, and a tap on the wrong number costs nothing.
  const SMALLEST_TAP = { control: 44, onPlate: 26 };
  // The TV's stage is measured in its own pixels, and read from three metres.
  const SMALLEST_TEXT = { inHand: 12, onStage: 24 };
  const SOLID = "button, a.button, input, summary, .qr, .pile, .animal, .logo, .seat, .count, .turned";
  // These lie over the rest on purpose, so each is a layer of its own.
  const LAYERS = ".dialog, .toast, .banner, .spectacle, .reaction, .reaction-tray, .shout, .new, .badge";
  // Of those, these come unasked, and may cover only the line of news that they stand in for.
  const UNASKED = ".toast, .banner";

  const flaws = new Set();
  const say = (element) => `${element.closest("[class]")?.getAttribute("class")} "${element.textContent.slice(0, 20)}"`;
  const note = (flaw, element) => flaws.add(`${flaw}: ${say(element)}`);
  const cut = (a, b) => ({
    left: Math.max(a.left, b.left),
    right: Math.min(a.right, b.right),
    top: Math.max(a.top, b.top),
    bottom: Math.min(a.bottom, b.bottom),
  });
  const meet = (a, b) => {
    const { left, right, top, bottom } = cut(a, b);
    return right - left > SLACK && bottom - top > SLACK;
  };

  const known = new Map();
  function about(element) {
    if (!known.has(element)) {
      const { overflowY, textOverflow, fontSize } = getComputedStyle(element);
      const clips = overflowY !== "visible";
      known.set(element, {
        frame: element.getBoundingClientRect(),
        fontSize: parseFloat(fontSize),
        clips,
        scrolls: overflowY === "auto",
        shortens: clips && textOverflow === "ellipsis",
        holds: clips || element.matches("button, .fit, .banner, .seat"),
        layer: element.closest(LAYERS),
        shown: element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) && !element.closest(".spoken"),
      });
    }
    return known.get(element);
  }

  const range = document.createRange();
  function checkWords(text, shortened) {
    for (const { 0: word, index } of text.data.matchAll(/[\p{L}\p{N}]{2,}/gu)) {
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      const parts = [...range.getClientRects()];
      if (parts.some(({ top }) => top > parts[0].top + parts[0].height / 2)) note("broken word", text.parentElement);
      const lost = shortened && parts.some(({ right }) => right > shortened.right + SLACK);
      if (lost && !names.some((name) => name.includes(word))) note("cut short", text.parentElement);
    }
  }

  const things = [];
  for (const element of document.querySelectorAll(SOLID)) {
    if (about(element).shown && !element.closest(".picture")) things.push({ element, box: about(element).frame });
  }
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let text; (text = texts.nextNode()); ) {
    const element = text.parentElement;
    if (!text.data.trim() || !about(element).shown || element.closest(".logo")) continue;
    const smallest = element.closest(".stage") ? SMALLEST_TEXT.onStage : SMALLEST_TEXT.inHand;
    if (about(element).fontSize < smallest - 0.1 && !element.closest("svg")) note("too small to read", element);
    const shortened = about(element).shortens && about(element).frame;
    range.selectNode(text);
    const lines = [...range.getClientRects()];
    if (lines.length > 1 || shortened) checkWords(text, shortened);
    for (const { left, right, top, bottom, height } of lines) {
      // A line's box is taller than its letters.
      const box = { left, right, top: top + height / 6, bottom: bottom - height / 6 };
      things.push({ element, text: true, box: shortened ? { ...box, right: Math.min(right, shortened.right) } : box });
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
      const { frame, clips, holds, scrolls: scroller } = about(parent);
      scrolls ||= scroller;
      if (scroller && box.top < frame.top - parent.scrollTop - SLACK) note("out of reach", element);
      if (holds && !within(frame) && !element.closest(".shout, .badge")) note("cut off", element);
      if (clips) thing.seen = cut(thing.seen, frame);
    }
    const [x, y] = [innerWidth * safeEdge, innerHeight * safeEdge];
    if (!within({ left: x, right: innerWidth - x, top: y, bottom: innerHeight - y })) note("past the edge", element);
    const tapped = !thing.text && element.matches("button, a, input, summary");
    const smallest = element.closest(".plate") ? SMALLEST_TAP.onPlate : SMALLEST_TAP.control;
    if (tapped && Math.min(box.width, box.height) < smallest - 0.1) note("too small to tap", element);
  }

  things.forEach((one, index) => {
    for (const other of things.slice(index + 1)) {
      if (!meet(one.seen, other.seen) || about(one.element).layer !== about(other.element).layer) continue;
      const related = one.element.contains(other.element) || other.element.contains(one.element);
      if (!related) flaws.add(`overlap: ${say(one.element)} and ${say(other.element)}`);
    }
  });

  for (const cover of document.querySelectorAll(UNASKED)) {
    const place = cover.closest(".toast-place") ?? cover;
    for (const { element, seen } of about(cover).shown ? things : []) {
      const dimmed = cover.closest(".screen") && element.closest(".dialog");
      if (meet(seen, about(cover).frame) && !place.contains(element) && !dimmed) note("covered", element);
    }
  }

  for (const element of [document.documentElement, ...[...known.keys()].filter((each) => about(each).scrolls)]) {
    const hidden = getComputedStyle(element).overflowX === "hidden";
    if (!hidden && element.scrollWidth > element.clientWidth + 1) note("scrolls sideways", element);
  }
  return [...flaws];
};
