"""Firefox and WebKit, in few tests, because starting them is the dear part."""

from tests.browser.fitting import SIGHT
from tests.browser.pocket import STOP_HALFWAY
from tests.browser.seats import ApiTable

# Does the next thing that the table wants, with cubes only in the first round. True once the game is over.
_PLAY_ON = """async () => {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const settled = async () => {
    do await new Promise((resolve) => setTimeout(resolve, 10));
    while (!all("[data-area=prompt]:not([aria-busy=true])").length);
    return all("[data-area=prompt]")[0].dataset;
  };
  const { state, question } = await settled();
  const whole = "[data-act=confirm][aria-disabled=false]";
  if (state === "asking" && !all("[data-anyway]").length) {
    const first = all(".log [data-event=round_started]").length < 2;
    const spaces = (first ? ["forage", "student"] : []).map((space) => `[data-piece="space ${space}"]`);
    for (const piece of question === "declare" ? spaces : ["", ""]) {
      if (!piece && all(whole).length) break;
      all(`${piece}[data-choice=open]:not([aria-pressed=true])`)[0]?.click();
      await settled();
    }
  }
  ["[data-anyway]", whole, "[data-act=refuse]", "[data-act=continue]"].flatMap(all)[0]?.click();
  return state === "over";
}"""
# Answers with the first piece, up to this question. "none" is reached when no question is open.
_UNTIL_ASKED = """(wanted) => {
  const first = (selector) => document.querySelector(selector);
  const prompt = first("[data-area=prompt]");
  if ((prompt.dataset.question ?? "none") === wanted || prompt.dataset.question === "order") return true;
  if (prompt.getAttribute("aria-busy") === "true") return false;
  const ways = ["[data-act=continue]", "[data-act=confirm][aria-disabled=false]", "[data-choice=open]"];
  ways.map(first).find(Boolean)?.click();
}"""
# The module's one function loops for ever. It is called as Pyodide calls Python.
_END_A_BUSY_WORKER = """async () => {
  const bytes = [0,97,115,109,1,0,0,0,1,4,1,96,0,0,3,2,1,0,7,5,1,1,102,0,0,10,9,1,7,0,3,64,12,0,11,11];
  const source = `const made = new WebAssembly.Instance(new WebAssembly.Module(Uint8Array.of(${bytes})));
    postMessage("busy");
    WebAssembly.promising?.(made.exports.f)();`;
  const worker = new Worker(URL.createObjectURL(new Blob([source])));
  await new Promise((resolve) => (worker.onmessage = resolve));
  worker.terminate();
}"""
_TEXTS = "(selector) => [...document.querySelectorAll(selector)].map((it) => it.textContent)"
_AT_ONCE = """() => localStorage.setItem("alchemists.pace", '{"version": 1, "data": "instant"}')"""
_COUNTS = "(selector, count) => document.querySelectorAll(selector).length === count"


def keep_a_notebook(engine, root):
    engine.go(f"{root}/notebook/")
    engine.click('[data-pair="mushroom toad"]')
    engine.click('[data-pick="red+"]')
    engine.wait(_COUNTS, '[data-deduced="out"]', 8)
    engine.go(f"{root}/notebook/")
    engine.click('[data-cell="toad ---"][data-deduced]')
    engine.find("dialog", "so both have a red plus")
    engine.run("() => history.back()")
    engine.wait(_COUNTS, "dialog", 0)


def use_the_reader(engine, site):
    engine.go(f"{site.url}/reader/")
    engine.type(".reader-code-form input", "demo")
    for words in ("Enter code", "It is written down", "student", "Mushroom", "Toad"):
        engine.click("main button", words)
    engine.click(".reader-main")
    engine.find(".reader-result", "Healing")


def play_a_game(engine, site):
    table = ApiTable.make(site, "Ada", {"bot": "novice"})
    engine.run(_AT_ONCE)
    engine.go(site.url + table.link(0))
    # More waits than one, because a whole game may outlast the patience for one.
    for rounds in range(2, 7):
        started = "document.querySelectorAll('.log [data-event=round_started]').length"
        engine.wait(f"async () => (await ({_PLAY_ON})()) || {started} >= {rounds}")
    engine.wait(_PLAY_ON)
    scores = [score["total"] for score in table.get()["view"]["revelation"]["scores"]]
    engine.find(".scores-total td")
    shown = engine.run(_TEXTS.replace("textContent", "innerText"), ".scores-total td")
    assert [int(text.split()[0].replace("−", "-")) for text in shown] == sorted(scores, reverse=True)
    assert "you_mixed" in [event["type"] for event in table.events(0)]
    assert engine.run(SIGHT.strip(";\n"), {"scrolling": True, "asked": False}) == []


def test_the_notebook_the_reader_and_a_whole_game(engine, site, tmp_path):
    keep_a_notebook(engine, site.url)
    use_the_reader(engine, site)
    play_a_game(engine, site)
    assert not engine.errors()

    # A worker that is ended inside WebAssembly is no error, but these would have been noticed.
    (tmp_path / "blank.html").write_text("<p>Blank</p>", encoding="utf-8")
    engine.go((tmp_path / "blank.html").as_uri())
    engine.run(_END_A_BUSY_WORKER)
    faulty = "console.error('logged'); Promise.reject(Error('lost')); thrown"
    (tmp_path / "faulty.html").write_text(f'<button onclick="{faulty}">Go</button>', encoding="utf-8")
    engine.go((tmp_path / "faulty.html").as_uri())
    engine.click("button")
    noticed = engine.take_errors(3)
    assert len(noticed) == 3
    assert "logged" in "".join(noticed)


def test_the_pocket_edition_deduces_and_starts_a_game_with_its_host_gone(engine, pocket):
    engine.go(f"{pocket.root}/")
    engine.find("[data-offline=ready]")
    pocket.stop()
    keep_a_notebook(engine, pocket.root)
    engine.go(f"{pocket.root}/")
    engine.run(_AT_ONCE)
    engine.click("button", "Play alone")
    engine.find("[data-question=keep]")
    # The page is left in mid-write, which in WebKit can lock the games for every later page.
    table = engine.run("() => location.href")
    engine.run(STOP_HALFWAY)
    engine.wait(f"() => (({_UNTIL_ASKED})('order'), !!self.halfway)")
    engine.go(f"{pocket.root}/reader/")
    engine.find("h1")
    engine.go(table)
    engine.find("[data-area=prompt]")
    # It is the bots' worker that starts last, and the play order is asked for only once that has chosen.
    for question in ("none", "order"):
        engine.wait(_UNTIL_ASKED, question)
    assert not engine.errors()
