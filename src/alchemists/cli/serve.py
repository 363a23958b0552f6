"""`alchemists serve`"""

import ipaddress
import os
from dataclasses import fields
from typing import Annotated

import typer
from typer import Option

from alchemists.cli._database import DatabaseUrl
from alchemists.errors import Problem, excerpt
from alchemists.server.settings import DEFAULT_PORT, Limits, Settings, default_database


def register(app: typer.Typer) -> None:
    app.command()(serve)


def serve(
    lan: Annotated[bool, Option("--lan", help="Let phones and computers on this network join.")] = False,
    host: Annotated[str | None, Option(help="The address to listen on. The default is loopback.")] = None,
    port: Annotated[int, Option(min=0, max=65535, help="0 takes any free port.")] = DEFAULT_PORT,
    public_url: Annotated[str | None, Option(metavar="URL", help="The address in shared links.")] = None,
    database: DatabaseUrl = None,
    no_browser: Annotated[bool, Option("--no-browser", help="Do not open the browser.")] = False,
    bot: Annotated[
        list[str] | None, Option(metavar="MODULE:CLASS", help="Offer your own bot, under its class's name.")
    ] = None,
    trust_proxy: Annotated[
        list[str] | None, Option(metavar="ADDRESS", help="Believe X-Forwarded-For from here.")
    ] = None,
    push_host: Annotated[
        list[str] | None, Option(metavar="HOST", help="Send turn alerts through this push service too.")
    ] = None,
    limit: Annotated[
        list[str] | None, Option(metavar="NAME=N", help="Change a limit; see docs/hosting.md.")
    ] = None,
    forget_after: Annotated[
        int | None,
        Option(metavar="DAYS", min=1, help="Remove unfinished tables and decks that lie unused so long."),
    ] = None,
) -> None:
    """Run the site."""
    from alchemists.server import run
    from alchemists.server.addresses import clean_public_url
    from alchemists.server.alerts.hosts import listed_origin
    from alchemists.server.bot_names import own_bots

    settings = Settings(
        database=database or default_database(),
        host=host or ("0.0.0.0" if lan else "127.0.0.1"),
        port=port,
        public_url=clean_public_url(public_url) if public_url else None,
        trusted_proxies=tuple(map(_network, trust_proxy or [])),
        own_bots=own_bots(bot or []),
        bot_workers=max(2, min(4, (os.cpu_count() or 1) - 1)),
        push_origins=tuple(map(listed_origin, push_host or [])),
        forget_after_days=forget_after,
        limits=Limits(**dict(map(_limit, limit or []))),
    )
    run.serve(settings, open_browser=not no_browser)


def _network(typed: str) -> str:
    try:
        return str(ipaddress.ip_network(typed, strict=False))
    except ValueError:
        raise Problem("bad_proxy", address=excerpt(typed)) from None


def _limit(typed: str) -> tuple[str, int]:
    name, _, number = typed.partition("=")
    known = [field.name for field in fields(Limits)]
    if name not in known or not (number.isdecimal() and len(number) < 10 and int(number)):
        raise Problem("bad_limit", limit=excerpt(typed), known=", ".join(known))
    return name, int(number)
