"""Waiting for what a locator and `expect` cannot say."""

import os

# Long, for slow machines. Shorten it to see a failure sooner.
PATIENCE_MS = 1000 * int(os.environ.get("PATIENCE_SECONDS", "60"))
# The page would take no press for the second half of the last one.
READY = "() => !document.documentElement.hasAttribute('data-gesture')"


def wait_until(page, script, arg=None):
    """Gives the first truthy value of an expression, or of a function of `arg`.

    Playwright would `eval` a bare expression anew at each poll, which the content security policy refuses.
    """
    polled = f"(arg) => {{ const it = ({script}); return typeof it === 'function' ? it(arg) : it }}"
    return page.wait_for_function(polled, arg=arg, polling=30).json_value()


def record_texts(page, selector):
    """For what shows only briefly. Gives a function that waits until such an element has held a text."""
    page.evaluate(
        """(selector) => {
          const texts = ((window.recorded ??= {})[selector] = new Set());
          const look = () => document.querySelectorAll(selector).forEach((it) => texts.add(it.textContent));
          new MutationObserver(look).observe(document.body, { subtree: true, childList: true });
        }""",
        selector,
    )
    has_held = "([selector, text]) => [...recorded[selector]].some((held) => held.includes(text))"
    return lambda text="": wait_until(page, has_held, [selector, text])
