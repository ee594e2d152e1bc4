// Whether a finger can reach every control on show. The function runs inside the page, which is in an iframe:
// that takes a new size at once and unpainted, where a window would take several frames.

/** For each size, a line for each control that cannot be reached, and for each of `needed` that is not on show. */
export function faultsOfReach({ sizes, needed }) {
  /** Pixels: the least target of WCAG 2.2, and the least height of a list or of settings that can be worked in. */
  const [LEAST_TARGET, LEAST_SCROLLER] = [24, 90];
  const scope = document.querySelector(":popover-open") ?? document.querySelector("dialog") ?? document.body;
  const nameOf = (node) => node.ariaLabel ?? node.labels?.[0]?.textContent ?? (node.innerText?.trim() || node.id);
  const isOnShow = (node) => !node.closest("#handles") && node.checkVisibility({ visibilityProperty: true });

  /** Only as a finger could: `scrollIntoView` also scrolls what merely clips. */
  function scrollTo(node) {
    let shortest = Infinity;
    for (let box = node.parentElement; scope.contains(box); box = box.parentElement) {
      const [own, outer, style] = [node.getBoundingClientRect(), box.getBoundingClientRect(), getComputedStyle(box)];
      if (style.overflowX === "auto") box.scrollLeft += own.x + own.width / 2 - outer.x - outer.width / 2;
      if (style.overflowY !== "auto" || box.scrollHeight <= box.clientHeight + 1) continue;
      box.scrollTop += own.y + own.height / 2 - outer.y - outer.height / 2;
      shortest = Math.min(shortest, box.clientHeight);
    }
    return shortest;
  }

  function faultOf(node) {
    const room = scrollTo(node);
    if (room < LEAST_SCROLLER) return `scrolls in ${room} px`;
    // A tick is hit through its label, and a slider by its thumb.
    const target = node.closest("label, .slider") ?? node;
    const { left, right, top, bottom, width, height } = target.getBoundingClientRect();
    if (Math.min(left, top, innerWidth - right, innerHeight - bottom) < -0.5) return "is off the screen";
    const hit = document.elementFromPoint(left + width / 2, top + height / 2);
    if (!target.contains(hit)) return `lies under ${hit?.closest("[id]")?.id ?? hit?.className}`;
    return Math.min(width, height) < LEAST_TARGET - 0.5 && node.role !== "switch" && `is ${width} by ${height} px`;
  }

  function resize(width, height) {
    Object.assign(frameElement, { width, height });
    // Measuring lays the outer page out, and so this one.
    frameElement.getBoundingClientRect();
  }

  const { width: usualWidth, height: usualHeight } = frameElement;
  const faults = sizes.flatMap(([width, height]) => {
    resize(width, height);
    const controls = [...scope.querySelectorAll("button, input, select, summary, a, #stick")].filter(isOnShow);
    const missing = needed.filter((name) => !controls.some((node) => nameOf(node) === name));
    const found = [
      ...missing.map((name) => `${name} is not on show`),
      ...controls.flatMap((node) => [faultOf(node) || []].flat().map((fault) => `${nameOf(node)} ${fault}`)),
    ];
    return found.map((fault) => `${innerWidth}×${innerHeight}: ${fault}`);
  });
  resize(usualWidth, usualHeight);
  return faults;
}
