"""What each page downloads on a first visit, as Chromium counts it on the wire.

    python -m benchmarks.first_load

What the service worker stores afterwards is left out. The client must have been built.
The target is 300 kB, fonts aside; the exit status is 1 if a page misses it.
"""

import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from alchemists.locales import LANGUAGES
from alchemists.server.pages import FOLDER
from tests.browser.site import Site, launch

TARGET = 300_000


def weigh(browser, url, language):
    """Bytes without fonts, and of fonts: headers, pages, scripts, styles, pictures and the API's answers."""
    with browser.new_context(locale=language, service_workers="block") as context:
        requests = []
        context.on("requestfinished", lambda request: requests.append(request))
        context.new_page().goto(url, wait_until="networkidle", timeout=120_000)
        sizes = [0, 0]
        for request in requests:
            size = request.sizes()
            sizes[request.url.endswith(".woff2")] += size["responseHeadersSize"] + size["responseBodySize"]
        return sizes


def main():
    pages = sorted(file.relative_to(FOLDER).as_posix() for file in FOLDER.rglob("index.html"))
    heaviest = 0
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        site, browser = Site(Path(folder)).start(), launch(playwright)
        try:
            made = site.server.http.post(
                "/api/tables", json={"seats": [{"name": "Ada"}, {"bot": "random"}]}
            ).json()
            print(f"{'kB':20}" + "".join(f"{language:>8}{'fonts':>8}" for language in LANGUAGES))
            for page in pages:
                path = "/" + page.removesuffix("index.html")
                seat = f"?id={made['id']}#seat={made['tokens'][0]}" if path == "/table/" else ""
                sizes = [weigh(browser, site.url + path + seat, language) for language in LANGUAGES]
                heaviest = max(heaviest, *(size for size, _ in sizes))
                print(
                    f"{path:20}" + "".join(f"{size / 1000:8.0f}{fonts / 1000:8.0f}" for size, fonts in sizes)
                )
        finally:
            site.stop()
    print(f"Heaviest: {heaviest / 1000:.0f} kB of {TARGET / 1000:.0f} kB")
    return heaviest >= TARGET


if __name__ == "__main__":
    sys.exit(main())
