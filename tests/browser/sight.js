// What a player cannot see or tap on the game screen. With `scrolling`, the page may be scrolled to each part.
async ({ scrolling, asked }) => {
  await document.fonts.ready;
  await new Promise(requestAnimationFrame);
  while (document.querySelector("[data-measuring]")) await new Promise(requestAnimationFrame);
  const SLACK = 1.5;
  const all = (selector) => [...document.querySelectorAll(selector)];
  const shown = (selector) => all(selector).filter((part) => part.checkVisibility({ visibilityProperty: true, opacityProperty: true }));
  const nameOf = (part) =>
    part.dataset.piece ?? part.dataset.act ?? part.dataset.area ?? part.dataset.tab ??
    (part.id || part.getAttribute("class") || part.textContent.slice(0, 20));

  function* clippers(part) {
    for (let box = part; box !== document.body; box = box.parentElement) {
      const { overflowY, position, display } = getComputedStyle(box);
      if (box !== part && overflowY !== "visible" && display !== "contents") yield box;
      if (position === "fixed") return;
    }
  }

  function coverOf(part, point, middle) {
    const top = document.elementFromPoint(...point);
    // A piece may lie on its space, if it leaves the middle free.
    const akin = !middle && top?.closest("[data-area^=space-]")?.contains(part) && part.matches("[data-piece^='space ']");
    return top && !part.contains(top) && !top.contains(part) && !akin ? top : null;
  }

  function faultOf(part, least, reachable = scrolling) {
    const fault = faultAsItLies(part, least, false);
    if (!fault || !reachable) return fault;
    part.scrollIntoView({ block: "center", inline: "nearest", behavior: "instant" });
    return faultAsItLies(part, least, true);
  }

  function faultAsItLies(part, least, reachable) {
    const at = part.getBoundingClientRect();
    if (Math.min(at.width, at.height) < least) return "collapsed";
    const frames = [...clippers(part)].map((box) => box.getBoundingClientRect());
    const page = new DOMRect(0, 0, innerWidth, innerHeight);
    const long = reachable && at.height > innerHeight / 2;
    const beside = (frame) => at.left < frame.left - SLACK || at.right > frame.right + SLACK;
    const beyond = (frame) => at.top < frame.top - SLACK || at.bottom > frame.bottom + SLACK;
    if ([page, ...frames].some((frame) => beside(frame) || (!long && beyond(frame)))) return "clipped";
    const { overflowY } = getComputedStyle(part);
    if (overflowY === "hidden" && part.scrollHeight > part.clientHeight + 4) return "clipped";
    for (const [x, y] of long ? [[0.5, 0.5]] : [[0.5, 0.5], [0.25, 0.25], [0.75, 0.75]]) {
      const point = [at.left + at.width * x, at.top + at.height * y];
      if (!coverOf(part, point, x === 0.5)) continue;
      // A row of pieces may let taps through between them, which hides nothing.
      part.style.pointerEvents = "auto";
      const cover = coverOf(part, point, x === 0.5);
      part.style.pointerEvents = "";
      if (cover) return `covered by ${nameOf(cover)}`;
    }
    return null;
  }

  const faults = new Set();
  /** One of these must be in sight. */
  function need(name, parts, least, reachable) {
    const found = parts.map((part) => faultOf(part, least, reachable));
    if (!found.includes(null)) faults.add(`${name}: ${found.at(-1) ?? "collapsed"}`);
  }
  const each = (selector, least, reachable) =>
    shown(selector).forEach((part) => need(nameOf(part), [part], least, reachable));

  if (document.documentElement.scrollWidth > innerWidth) faults.add("the page: clipped");
  if (asked) {
    need("question", shown("#question"), 14);
    for (const button of all(".prompt [data-act=confirm], .prompt [data-act=refuse], .prompt [data-act=hint]")) {
      need(nameOf(button), [button], 40);
    }
    for (const piece of new Set(all("[data-choice=open]").map(nameOf))) {
      need(piece, shown(`[data-piece="${piece}"]`), 24);
    }
    each(".prompt :is(.gains, .prompt-favor, .notice, .text-card, .prompt-outcomes li)", 10);
    each(".coach, .coach button, [data-player], .hand .spot, .masthead :is(h1, .button-quiet)", 14);
    for (const area of all("[data-coached]").slice(0, 1)) need("what the tip explains", shown(`[data-area="${area.dataset.area}"]`), 24, scrolling || area.matches("[data-area=notebook]"));
    const log = shown("[data-area=log]").filter((part) => part.clientHeight >= 60);
    need("log", [...log, ...shown("[data-tab=log]")], 40);
    each(".scene-card, .scene-card h3, .scene-fallen", 14);
  }
  if (!shown(".scene").length) each(":is(.board-town, .board-academy) [data-piece], .truth, .scores td:not(:empty), .scores th", 14, true);

  /** The letters of a name that are not cut off. */
  function legible(label) {
    const [letters, range] = [[], new Range()];
    const texts = document.createTreeWalker(label, NodeFilter.SHOW_TEXT);
    for (let text = texts.nextNode(); text; text = texts.nextNode()) {
      const edge = Math.min(...[text.parentElement, label].map((box) => box.getBoundingClientRect().right));
      for (let place = 0; place < text.length; place++) {
        range.setStart(text, place);
        range.setEnd(text, place + 1);
        if (range.getBoundingClientRect().right <= edge + SLACK) letters.push(text.data[place]);
      }
    }
    return letters.join("");
  }
  for (const selector of ["[data-player] bdi", ".scores thead bdi", ".segmented bdi"]) {
    const names = shown(selector).map(legible);
    if (new Set(names).size < names.length) faults.add(`names: clipped to ${names.join(", ")}`);
  }
  for (const box of all("html, .scroller, .game-notebook")) box.scrollTop = 0;
  return [...faults];
}
