// A browser that translates the page puts a <font> in the place of each text. Preact goes on writing to
// the text that was taken out, and the page would freeze. So each such text is put back, empty, beside its
// translation. When anything in that element changes, it gets its own words again, to be translated anew.

const isFont = (node: Node) => node.nodeName.toUpperCase() === "FONT";
const inFont = (node: Node | null): boolean => node !== null && (isFont(node) || inFont(node.parentNode));

/** By element, the words of its emptied texts. */
const emptied = new WeakMap<Node, Map<Text, string>>();

function putBack({ target, removedNodes, previousSibling, nextSibling }: MutationRecord): void {
  const words = emptied.get(target) ?? new Map<Text, string>();
  emptied.set(target, words);
  const afterPrevious = previousSibling?.parentNode === target ? previousSibling.nextSibling : null;
  const place = nextSibling?.parentNode === target ? nextSibling : afterPrevious;
  for (const text of removedNodes) {
    if (!(text instanceof Text) || text.parentNode === target) continue;
    if (text.parentNode) text.replaceWith(text.data);
    if (!words.has(text)) words.set(text, text.data);
    text.data = "";
    target.insertBefore(text, place);
  }
}

function restore(element: Node): void {
  const words = emptied.get(element);
  if (!words) return;
  emptied.delete(element);
  for (const [text, data] of words) text.data = data;
  for (const child of [...element.childNodes]) if (isFont(child)) child.remove();
}

export function stayCurrentWhenTranslated(root: Element): void {
  const observer = new MutationObserver((records) => {
    const withFonts = records.filter(
      ({ target, addedNodes }) => [...addedNodes].some(isFont) && !inFont(target),
    );
    const translated = new Set(withFonts.map(({ target }) => target));
    const changed = new Set<Node>();
    // Backwards, so that each text finds the neighbors that it had when it was taken out.
    for (const record of records.toReversed()) {
      const { target } = record;
      if (translated.has(target)) putBack(record);
      else if (!(target instanceof Text)) changed.add(target);
      else if (target.parentNode) {
        emptied.get(target.parentNode)?.delete(target);
        changed.add(target.parentNode);
      }
    }
    changed.forEach(restore);
    observer.takeRecords();
  });
  observer.observe(root, { subtree: true, childList: true, characterData: true });
}
