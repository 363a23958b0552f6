"""A plain static host, and a later release to put on it."""

import base64
import hashlib
import json
import os
import re
import threading
import time
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer


class Host(ThreadingHTTPServer):
    """On loopback. It notes what it is asked for, and breaks off halfway any file with `cut` in its path."""

    def __init__(self, folder):
        self.asked, self.cut = [], None
        super().__init__(("127.0.0.1", 0), partial(self.Files, directory=folder))
        self.url = f"http://127.0.0.1:{self.server_port}"
        threading.Thread(target=self.serve_forever, args=[0.05]).start()

    class Files(SimpleHTTPRequestHandler):
        def log_message(self, *_):
            pass

        def log_request(self, code="-", size="-"):
            self.server.asked.append((self.path, int(code)))

        def copyfile(self, source, outputfile):
            content = source.read()
            is_cut = self.server.cut and self.server.cut in self.path
            outputfile.write(content[: len(content) // 2] if is_cut else content)

    def handle_error(self, request, client_address):
        """A browser hangs up on what it no longer needs."""

    def stop(self):
        self.shutdown()
        self.server_close()


def release_anew(folder):
    """Makes an export a later release: every script and the game's Python get other names."""
    old = [*folder.glob("assets/*.js"), *folder.glob("assets/python/game-*")]
    names = re.compile("|".join(re.escape(file.name) for file in old))
    for file in old:
        file.rename(file.with_name(f"new-{file.name}"))
    worker = folder / "sw.js"
    earlier = re.search(r'"id":"(\w+)"', worker.read_text(encoding="utf-8"))[1]
    for file in [*folder.glob("assets/*.js"), *folder.rglob("*.html"), worker]:
        text = names.sub(r"new-\g<0>", file.read_text(encoding="utf-8")).replace(earlier, "a-later-release")
        if file == worker:
            first, rest = text.split("\n", 1)
            release = json.loads(first.removeprefix("const RELEASE = ").removesuffix(";"))
            for name in release["assets"]:
                digest = hashlib.sha256((folder / name).read_bytes()).digest()
                release["assets"][name] = f"sha256-{base64.b64encode(digest).decode()}"
            text = f"const RELEASE = {json.dumps(release)};\n{rest}"
        file.write_bytes(text.encode())
        # The host tells changes by the second.
        os.utime(file, (0, time.time() + 10))


def look_for_release(page):
    """Waits until the service worker has tried the host's release. Gives `installed` or `redundant`."""
    return page.evaluate("""async () => {
      const registration = await navigator.serviceWorker.ready;
      await registration.update();
      const worker = registration.installing ?? registration.waiting;
      while (worker?.state === "installing") await new Promise((next) => (worker.onstatechange = next));
      return worker?.state ?? "redundant";
    }""")


def release_of(page):
    return page.locator("meta[name=release]").get_attribute("content")
