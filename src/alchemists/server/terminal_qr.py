"""A QR code in the terminal, which must be dark on light whatever the terminal's own colors are."""

from itertools import zip_longest

import segno
from rich.console import Console

_BORDER = 2
# By whether the upper and the lower half are inked.
_HALVES = {(False, False): " ", (True, False): "▀", (False, True): "▄", (True, True): "█"}


def print_qr(url: str, console: Console) -> None:
    dark = [list(map(bool, row)) for row in segno.make(url, micro=False).matrix_iter(border=_BORDER)]
    if console.color_system and not console.no_color:
        for line in _lines(dark):
            # Beyond the first sixteen colors, which themes redefine.
            console.print(line, style="color(16) on color(231)", soft_wrap=True)
        return
    # With no colors to set, one of these two is right.
    light = [[not module for module in row] for row in dark]
    for on_light, on_dark in zip(_lines(dark), _lines(light), strict=True):
        console.print(f"{on_light}  {on_dark}", soft_wrap=True)


def _lines(inked: list[list[bool]]) -> list[str]:
    # The rows are odd in number, so the border is repeated.
    pairs = zip_longest(inked[::2], inked[1::2], fillvalue=inked[-1])
    return ["".join(_HALVES[halves] for halves in zip(upper, lower, strict=True)) for upper, lower in pairs]
