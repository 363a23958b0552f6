"""What `alchemists deduce` adds for *The King's Golem*."""

from __future__ import annotations

from alchemists import locales
from alchemists.alchemy import COLORS
from alchemists.alchemy.golem import PARTS, TRIGGERS
from alchemists.cli._report import EXPERIMENTS_SHOWN, Report, percent
from alchemists.deduction.expansion import GOALS

_PAIRS_SHOWN = 6
_ARTICLES_SHOWN = 10


def print_golem(report: Report) -> None:
    golem, language = report.notebook.golem(), report.language
    parts = [locales.name("part", part, language) for part in PARTS]
    rows = [
        [
            locales.name("trigger", key.replace(" ", "_"), language),
            percent(golem.ears[key]),
            percent(golem.chest[key]),
        ]
        for key in map(str, TRIGGERS)
    ]
    report.table(report.text("deduce-golem"), parts, rows)
    rows = [[report.names(*pair.ingredients), percent(pair.chance)] for pair in golem.pairs[:_PAIRS_SHOWN]]
    report.table(
        report.text("deduce-animators", count=len(golem.pairs)), [report.text("deduce-chance")], rows
    )


def print_trials(report: Report) -> None:
    for goal in GOALS:
        rows = [
            [
                f"{report.text(f'golem-trial-{each.kind}')}: {report.names(*each.ingredients)}",
                f"{each.bits[goal]:.2f}",
            ]
            for each in report.notebook.trials(goal, report.notebook.hand)[:EXPERIMENTS_SHOWN]
            if each.bits[goal]
        ]
        report.table(report.text(f"deduce-trials-{goal}"), [report.text("deduce-bits")], rows)


def print_encyclopedia(report: Report) -> None:
    found = report.notebook.encyclopedia()
    rows = [
        [report.names(each), *(percent(signs[c]["+"]) for c in COLORS)] for each, signs in found.signs.items()
    ]
    report.table(report.text("deduce-signs"), [f"{color}+" for color in COLORS], rows)
    for article in found.articles[:_ARTICLES_SHOWN]:
        signs = ", ".join(f"{report.names(each)} {sign}" for each, sign in article.signs.items())
        safety = report.text("golem-article-certain")
        if article.hedge:
            safety = report.text(
                "golem-article-hedged", ingredient=article.hedge, chance=percent(article.chance)
            )
        report.console.print(
            report.text("deduce-article", color=article.color, signs=signs), safety, soft_wrap=True
        )
    if len(found.articles) > _ARTICLES_SHOWN:
        report.console.print(report.text("deduce-more-articles", count=len(found.articles) - _ARTICLES_SHOWN))
    if found.articles:
        report.console.print()
