"""The card reader's page, driven as a player drives it, in English."""

from playwright.sync_api import expect

from alchemists import locales
from alchemists.alchemy import INGREDIENTS

CARD_NAMES = [locales.name("ingredient", card) for card in INGREDIENTS]


class Phone:
    def __init__(self, page):
        self.page = page
        self.main = page.get_by_role("main")

    def tap(self, *names):
        for name in names:
            self.page.get_by_role("button", name=name).click()
        return self

    def sees(self, text):
        expect(self.main).to_contain_text(text)
        return self

    def at(self, title):
        expect(self.page.get_by_role("heading", level=1)).to_have_text(title)
        return self

    def enter(self, code):
        self.page.get_by_role("textbox").fill(code)
        return self.tap("Enter code", "It is written down").at("Card reader")

    def join(self, name):
        self.page.get_by_label("Whose phone").fill(name)
        return self.tap("Join the game").at("Card reader")

    def lock(self):
        """Locks the phone and wakes it. A driven browser never hides a page by itself."""
        self.page.evaluate("""async () => {
          for (const value of [true, false]) {
            Object.defineProperty(document, "hidden", { value, configurable: true });
            document.dispatchEvent(new Event("visibilitychange"));
            await new Promise(requestAnimationFrame);
          }
        }""")
        return self

    def sees_on_screen(self, text):
        expect(self.page.locator(".notice", has_text=text)).to_be_in_viewport(ratio=0.95)
        return self

    def back(self):
        self.page.get_by_role("button", name="Back", exact=True).click()
        return self

    def show(self, action, *choices):
        """Asks a question and stays on its result."""
        self.tap(action, *choices)
        self.main.locator(".button-primary").click()
        expect(self.main.locator(".reader-result")).to_be_visible()
        return self

    def ask(self, action, *choices):
        """Asks a question and gives its answer's words."""
        words = self.show(action, *choices).main.get_by_role("heading", level=2).inner_text()
        self.tap("Done").at("Card reader")
        return words

    def history(self, length):
        """The history's lines, newest first, once there are this many."""
        lines = self.main.get_by_role("listitem")
        expect(lines).to_have_count(length)
        return lines

    def cards_on_page(self):
        """The ingredients named anywhere in the document, seen or unseen, or in its address."""
        held = self.page.evaluate("document.body.innerHTML + location.href + JSON.stringify(history.state)")
        return {name for name in CARD_NAMES if name.split()[0] in held.lower()}

    def stored_code(self):
        return self.page.evaluate("JSON.parse(localStorage['alchemists.reader']).data.games[0].code")
