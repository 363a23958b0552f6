"""The table's sounds, recorded from real moves and measured."""

import pytest

from tests.browser.crowded import positions
from tests.browser.fitting import sit_down_at_each
from tests.browser.playing import click, confirm, prompt_of
from tests.browser.waiting import wait_until

pytestmark = pytest.mark.unpainted

# In place of the speakers, the page gets a tape of two seconds.
_TAPE = """window.AudioContext = function () {
  window.tape = new OfflineAudioContext(1, 88200, 44100);
  return Object.defineProperties(tape, { state: { value: "running" }, resume: { async value() {} } });
};
OscillatorNode.prototype.start = new Proxy(OscillatorNode.prototype.start, {
  apply: (...call) => ((window.sounded = true), Reflect.apply(...call)),
});"""
_MEASURE = """async () => {
  const levels = (await tape.startRendering()).getChannelData(0).map(Math.abs);
  const seconds = levels.findLastIndex((level) => level > 0.002) / tape.sampleRate;
  return [levels.reduce((peak, level) => Math.max(peak, level)), seconds];
}"""


def test_each_sound_is_heard_but_quiet_until_it_is_switched_off(site, open_page):
    page = open_page()
    page.add_init_script(_TAPE)
    # Cubes, coins, the cauldron and a seal.
    moves = positions("declare", "transmute", "student", "publish")
    heard = {}
    for name in sit_down_at_each(site, page, moves):
        confirm(page)
        wait_until(page, "window.sounded")
        heard[name] = tuple(page.evaluate(_MEASURE))
    assert all(0.03 < peak < 0.25 and 0.05 < seconds < 1.2 for peak, seconds in heard.values()), heard
    assert len(set(heard.values())) == len(moves)

    click(page, ".masthead > .button")
    page.get_by_label("Sounds").uncheck()
    next(sit_down_at_each(site, page, {"declare": moves["declare"]}))
    confirm(page)
    prompt_of(page)
    assert not page.evaluate("'tape' in window")
