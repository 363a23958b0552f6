"""An export on a plain host, and what its tests do there."""

from playwright.sync_api import expect

from alchemists.pocket.export import export
from tests.browser.hosting import Host
from tests.browser.playing import prompt_of, set_pace
from tests.pocket.in_browser import seed, send

FOLDER, PATH = "moje gry/alchemicy", "moje%20gry/alchemicy"

# The next write gets as far as its first row, and its transaction then stays open.
STOP_HALFWAY = """() => {
  const put = self.put ?? IDBObjectStore.prototype.put;
  IDBObjectStore.prototype.put = function (...row) {
    const goOn = () => (this.get("").onsuccess = goOn);
    if (self.halfway) return new Promise(() => {});
    self.halfway = goOn();
    return put.apply(this, row);
  };
}"""


class Pocket(Host):
    def __init__(self, folder):
        self.folder = folder / FOLDER
        export(self.folder)
        super().__init__(folder)
        self.root = f"{self.url}/{PATH}"

    def sit_down(self, page, *rivals, **options):
        """Opens a new, seeded game of Ada's."""
        seed(page, self.root)
        seats = [{"name": "Ada"}, *rivals]
        self.made = send(page, self.root, "POST", "/api/tables", json={"seats": seats, **options}).json()
        set_pace(page)
        page.goto(f"{self.root}/table/?id={self.made['id']}#seat={self.made['tokens'][0]}")
        return page


def wait_until_stored(page):
    page.locator("[data-offline=ready]").wait_for()


def cut_off(page, host):
    host.stop()
    page.context.set_offline(True)
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")


def asked(page):
    """Waits for this device's next question."""
    page.locator("[data-area=prompt][data-state=asking]").wait_for()
    return prompt_of(page)


def note_healing(page):
    """In the notebook: mushroom and toad make healing, which rules out eight cells."""
    for selector in ('[data-pair="mushroom toad"]', '[data-pick="red+"]'):
        page.locator(selector).click()
    expect(page.locator('[data-deduced="out"]')).to_have_count(8)
