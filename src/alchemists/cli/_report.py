"""How `alchemists deduce` prints a notebook."""

from __future__ import annotations

import json
from collections.abc import Iterable

import msgspec
from rich import box
from rich.console import Console
from rich.table import Table

from alchemists import locales
from alchemists.alchemy import ALCHEMICALS, POTIONS, QUALITIES, Ingredient
from alchemists.alchemy.elements import BY_LIGHT
from alchemists.cli._asking import Asked
from alchemists.deduction import Advice, Explanation, Notebook
from alchemists.deduction.entries import Line
from alchemists.deduction.exhibition import Exhibition
from alchemists.deduction.expansion import GOALS
from alchemists.deduction.steps import walk

EXPERIMENTS_SHOWN = 5


def print_json(notebook: Notebook, asked: Asked) -> None:
    experiments = [
        {**msgspec.to_builtins(each), "negative": each.negative} for each in notebook.experiments()
    ]
    report = {
        "worlds": notebook.worlds,
        "counts": notebook.counts(),
        "chances": notebook.chances(),
        "experiments": experiments,
        "clash": _numbers(notebook.clash),
        "disproved": _numbers(notebook.disproved),
        "advice": notebook.advice(notebook.hand) if notebook.worlds else None,
    }
    if notebook.title:
        report["title"] = notebook.title
    if notebook.hand is not None:
        report["exhibition"] = asked.exhibition(notebook) if notebook.worlds else None
    if notebook.has_golem or asked.golem:
        golem = notebook.golem()
        report["golem"], report["animators"] = {"ears": golem.ears, "chest": golem.chest}, golem.pairs
    if asked.expansion:
        report["trials"] = {goal: notebook.trials(goal) for goal in GOALS}
        report["encyclopedia"] = notebook.encyclopedia() if notebook.worlds else None
    if asked.why:
        why = asked.why(notebook) if notebook.worlds else None
        report["why"] = why and {"lines": _numbers(why.lines), "steps": why.steps}
    print(json.dumps(msgspec.to_builtins(report)))


def _numbers(lines: Iterable[Line]) -> list[int]:
    return sorted({line.number for line in lines})


def percent(chance: float) -> str:
    """Only what is certain rounds to 0% or 100%."""
    if chance in (0, 1):
        return "100%" if chance else "·"
    return "<1%" if chance < 0.01 else ">99%" if chance > 0.99 else f"{chance:.0%}"


class Report:
    def __init__(self, notebook: Notebook, language: str) -> None:
        self.notebook = notebook
        self.language = language
        self.console = Console(markup=False, highlight=False, emoji=False)

    def print(self, asked: Asked) -> None:
        if title := self.notebook.title:
            told = self.text("notes-titled", title=" / ".join(title.splitlines()))
            self.console.print(told, end="\n\n", soft_wrap=True)
        if self.notebook.disproved:
            self.quote("deduce-disproved", self.notebook.disproved)
        if self.notebook.clash:
            self.quote("deduce-clash", self.notebook.clash)
        elif asked.why:
            self.explanation(asked.why(self.notebook), asked.ingredient)
        else:
            if self.notebook.is_assuming:
                self.console.print(self.text("advice-assuming"), end="\n\n")
            if self.notebook.weights:
                self.console.print(self.text("advice-weighted"), end="\n\n")
            self.grid(asked.solar_order)
            self.experiments()
            if asked.expansion:
                self.expansion()
            if self.notebook.hand:
                self.exhibition(asked.exhibition(self.notebook))
            self.advice(self.notebook.advice(self.notebook.hand))

    def text(self, message: str, **params: object) -> str:
        return locales.text(message, params, self.language)

    def names(self, *ingredients: Ingredient) -> str:
        return " + ".join(locales.name("ingredient", each, self.language) for each in ingredients)

    def quote(self, message: str, lines: Iterable[Line]) -> None:
        self.console.print(self.text(message))
        for line in lines:
            self.console.print(f"{line.number:>5}  {line.entry}")
        self.console.print()

    def table(self, title: str, columns: Iterable[str], rows: list[list[str]]) -> None:
        if not rows:
            return
        table = Table(box=box.SIMPLE_HEAD, show_edge=False, padding=(0, 0))
        table.add_column()
        for column in columns:
            table.add_column(column, justify="right", min_width=5)
        for row in rows:
            table.add_row(*row)
        self.console.print(title, style="bold")
        self.console.print(table)
        self.console.print()

    def explanation(self, why: Explanation | None, ingredient: Ingredient | None) -> None:
        if why is None and ingredient:
            left = ", ".join(self.notebook.candidates(ingredient))
            self.console.print(self.text("deduce-open", ingredient=ingredient, alchemicals=left))
            return
        if why is None:
            self.console.print(self.text("error-nothing_to_explain"))
            return
        self.quote("deduce-because", why.lines)
        for depth, step in walk(why.steps):
            self.console.print("  " * depth + step.text(self.language), soft_wrap=True)

    def grid(self, solar_order: bool) -> None:
        order = BY_LIGHT if solar_order else ALCHEMICALS
        rows = [
            [self.names(ingredient), *(percent(chances[each]) for each in order)]
            for ingredient, chances in self.notebook.chances().items()
        ]
        self.table(self.text("notebook-worlds", count=self.notebook.worlds), order, rows)

    def expansion(self) -> None:
        from alchemists.cli._expansion_report import print_encyclopedia, print_golem, print_trials

        print_golem(self)
        print_trials(self)
        print_encyclopedia(self)

    def exhibition(self, plan: Exhibition) -> None:
        rows = [
            [f"{each.potion}: {self.names(*each.ingredients)}", percent(each.chance)]
            for each in plan.exhibits
        ]
        rows += [
            [self.text("advice-both-signs", color=color), percent(both)]
            for color, both in plan.both_signs.items()
        ]
        title = self.text("deduce-exhibition", reputation=f"{plan.reputation:+.1f}")
        self.table(title, [self.text("deduce-chance")], rows)

    def experiments(self) -> None:
        hand = self.notebook.hand
        rows = [
            [
                self.names(*each.ingredients),
                f"{each.bits:.2f}",
                *(percent(each.chance(made)) for made in POTIONS),
            ]
            for each in self.notebook.experiments(hand)[:EXPERIMENTS_SHOWN]
            if each.bits
        ]
        title = self.text("deduce-experiments" if hand is None else "deduce-experiments-hand")
        self.table(title, [self.text("deduce-bits"), *POTIONS], rows)

    def advice(self, advice: Advice) -> None:
        rows = [
            [f"{each.potion}: {self.names(*each.ingredients)}", *map(percent, each.guarantees.values())]
            for each in advice.recipes
            if each.guarantees[QUALITIES[0]]
        ]
        qualities = [locales.name("quality", each, self.language) for each in QUALITIES]
        self.table(self.text("deduce-recipes"), qualities, rows)
        for seal in advice.seals:
            if seal.safe:
                params = {"ingredient": seal.ingredient, "alchemical": seal.alchemical, "seal": seal.safe[0]}
                self.console.print(self.text("deduce-seal", **params), soft_wrap=True)
        for doubt in advice.doubts:
            theory = {"ingredient": doubt.ingredient, "alchemical": doubt.alchemical}
            verdict = "deduce-doubt" if doubt.wrong else "deduce-right"
            self.console.print(self.text(verdict, **theory, chance=percent(doubt.wrong)), soft_wrap=True)
            if doubt.color:
                odds = percent(doubt.color_chance)
                self.console.print("  " + self.text("deduce-apprentice", color=doubt.color, chance=odds))
            if shown := doubt.demonstration:
                mix = f"{self.names(*shown.ingredients)} = {shown.potion}"
                self.console.print("  " + self.text("deduce-master", mix=mix, chance=percent(shown.succeeds)))
