"""Debian's Firefox and WebKit, which Playwright cannot drive. The `engine` fixture gives each in turn."""

import json
import os
import re
import shutil
import signal
import socket
import subprocess
import time
from contextlib import ExitStack, suppress
from pathlib import Path

import httpx2
import pytest

from tests.browser.waiting import PATIENCE_MS, READY

_PATIENCE = PATIENCE_MS / 1000
_SHOWN = """(selector, text) => [...document.querySelectorAll(selector)].findLast(
  (it) => it.getClientRects().length && !it.disabled && it.textContent.includes(text))"""

_NEW_ERRORS = """() => {
  if (!window.errorsHeard) {
    const [heard, log] = [(window.errorsHeard = []), console.error];
    console.error = (...words) => (heard.push(words.join(" ")), log(...words));
    addEventListener("error", ({ message }) => heard.push(message));
    addEventListener("unhandledrejection", ({ reason }) => heard.push(String(reason)));
    addEventListener("securitypolicyviolation", ({ blockedURI }) => heard.push(`refused: ${blockedURI}`));
  }
  return errorsHeard.splice(0);
}"""

# What is logged when a page is left at a busy moment. Firefox rejects, with nothing, the WebAssembly call
# of a worker that it ends. Imports under way are cancelled; one that fails otherwise stops its page.
_OF_LEAVING = re.compile(
    r"JavaScript error: , line 0: uncaught exception: undefined$"
    r"|error loading dynamically imported module|Importing a module script failed"
)


def _free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def _poll(look, describe):
    deadline = time.monotonic() + _PATIENCE
    while not (found := look()):
        assert time.monotonic() < deadline, describe()
        time.sleep(0.05)
    return found


class Engine:
    """One window. A script is a JavaScript function, which may be async, with JSON arguments."""

    def __init__(self, folder):
        self._folder = folder
        self._log = folder / "output.txt"
        self._stack = ExitStack()
        self._taken = 0

    def go(self, url):
        self._send("Navigate", "url", {"url": url})

    def run(self, script, *args):
        body = {"script": f"return ({script})(...arguments)", "args": args}
        return self._send("ExecuteScript", "execute/sync", body)

    def wait(self, script, *args):
        """Gives the script's first truthy value."""

        def describe():
            return (
                f"never true: {script} {args}\n{self.errors()}\n{self.run('() => document.body.innerText')}"
            )

        return _poll(lambda: self.run(script, *args), describe)

    def find(self, selector, text=""):
        """Waits for a shown and enabled element with this text in it. Of several, it takes the last."""
        return next(iter(self.wait(_SHOWN, selector, text).values()))

    def click(self, selector, text=""):
        self.wait(READY)
        element = self.find(selector, text)
        self._send("ElementClick", f"element/{element}/click", {"id": element})

    def type(self, selector, text):
        element = self.find(selector)
        self._send("ElementSendKeys", f"element/{element}/value", {"id": element, "text": text})

    def errors(self):
        """Script errors and calls of `console.error`, on all pages so far."""
        return [error for error in self._all_errors() if not _OF_LEAVING.search(error)][self._taken :]

    def take_errors(self, count):
        """Waits for this many errors that the test expects, and forgets them."""
        found = _poll(lambda: len(self.errors()) >= count and self.errors(), self._output)
        self._taken += len(found)
        return found

    def close(self):
        self._stack.close()

    def _output(self):
        return self._log.read_text(encoding="utf-8", errors="replace")

    def _launch(self, command, port, **variables):
        """Gives a connection to the port, once the program listens on it."""
        inherited = {name: value for name, value in os.environ.items() if not name.lower().endswith("_proxy")}
        with self._log.open("wb") as log:
            process = subprocess.Popen(
                command,
                env=inherited | {"HOME": str(self._folder), **variables},
                stdout=log,
                stderr=log,
                start_new_session=True,
            )

        @self._stack.callback
        def end():
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGTERM)
            process.wait()

        def connect():
            assert process.poll() is None, self._output()
            with suppress(ConnectionRefusedError):
                return socket.create_connection(("127.0.0.1", port), timeout=3 * _PATIENCE)

        return _poll(connect, self._output)

    def _all_errors(self):
        raise NotImplementedError

    def _send(self, command, path, body):
        """A WebDriver command, by its name in Marionette and by its path over HTTP."""
        raise NotImplementedError


class Firefox(Engine):
    def start(self):
        if not shutil.which("firefox-esr"):
            pytest.skip("firefox-esr is not installed")
        port = _free_port()
        preferences = {
            "marionette.port": port,
            "devtools.console.stdout.content": True,
            "devtools.console.stdout.chrome": False,
            "intl.accept_languages": "en",
            "ui.prefersReducedMotion": 1,
            # So that it cannot call its maker. Tests reach their servers by number.
            "network.dns.disabled": True,
            "network.proxy.type": 0,
            "fission.autostart": False,
            "dom.ipc.processPrelaunch.enabled": False,
        }
        lines = [f'user_pref("{name}", {json.dumps(value)});\n' for name, value in preferences.items()]
        (self._folder / "user.js").write_text("".join(lines), encoding="utf-8")
        command = ["firefox-esr", "--headless", "--marionette", "--no-remote", "--profile", self._folder]
        connection = self._stack.enter_context(self._launch(command, port))
        self._stream = self._stack.enter_context(connection.makefile("rwb"))
        self._receive()
        self._send("NewSession", "", {"timeouts": {"script": 2 * PATIENCE_MS}})

    def _all_errors(self):
        # Firefox reports its own troubles too: under a name, or at addresses such as resource://.
        pattern = r'^(?:JavaScript error: |console\.error: ["(])(?!.*(?:resource|chrome|moz-src)://).*'
        return re.findall(pattern, self._output(), re.MULTILINE)

    def _receive(self):
        length = b"".join(iter(lambda: self._stream.read(1).strip(b":"), b""))
        assert length, f"Firefox has gone:\n{self._output()}"
        return json.loads(self._stream.read(int(length)))

    def _send(self, command, path, body):
        packet = json.dumps([0, 0, f"WebDriver:{command}", body]).encode()
        self._stream.write(b"%d:%s" % (len(packet), packet))
        self._stream.flush()
        _, _, error, result = self._receive()
        assert not error, error
        return result.get("value")


class WebKit(Engine):
    """Under automation it logs nothing, so errors are heard from the moment that a page has loaded."""

    def start(self):
        browser = next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser"), None)
        if not (browser and shutil.which("WebKitWebDriver") and shutil.which("xvfb-run")):
            pytest.skip("webkit2gtk-driver and xvfb are not installed")
        port = _free_port()
        # Reduced motion. Without a graphics card, animations take most of the time.
        for toolkit in ("gtk-3.0", "gtk-4.0"):
            settings = self._folder / ".config" / toolkit / "settings.ini"
            settings.parent.mkdir(parents=True)
            settings.write_text("[Settings]\ngtk-enable-animations=0\n", encoding="utf-8")
        command = ["xvfb-run", "-a", "-s", "-screen 0 1366x900x24", "WebKitWebDriver", f"--port={port}"]
        # On two cores it has one thread for compiling WebAssembly, and a starting Python would queue
        # behind the slow optimizing of another.
        flags = {"WEBKIT_DISABLE_COMPOSITING_MODE": "1", "JSC_useOMGJIT": "0"}
        self._launch(command, port, LANGUAGE="en", **flags).close()
        self._http = self._stack.enter_context(httpx2.Client(timeout=3 * _PATIENCE, trust_env=False))
        self._url = f"http://127.0.0.1:{port}"
        self._heard = []
        wanted = {
            "webkitgtk:browserOptions": {"binary": str(browser), "args": ["--automation"]},
            "timeouts": {"script": 2 * PATIENCE_MS},
        }
        session = self._send("NewSession", "session", {"capabilities": {"alwaysMatch": wanted}})
        self._url += f"/session/{session['sessionId']}"

    def go(self, url):
        self._all_errors()
        super().go(url)
        self._all_errors()

    def run(self, script, *args):
        listening = f"async (...args) => [({_NEW_ERRORS})(), await ({script})(...args)]"
        errors, result = super().run(listening, *args)
        self._heard += errors
        return result

    def _all_errors(self):
        self.run("() => null")
        return self._heard

    def _send(self, command, path, body):
        reply = self._http.post(f"{self._url}/{path}", json=body)
        assert reply.is_success, reply.text
        return reply.json()["value"]
