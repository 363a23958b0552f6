"""The challenges, and the deal of the day. Each of their tables seats one person."""

from msgspec import Struct

from alchemists.api.fields import Body
from alchemists.api.requests import Name, NewSeat, SeatClaim
from alchemists.api.routing import Routes
from alchemists.api.seats import NEW_TABLES, CreatedTable, IdempotencyKey, open_position
from alchemists.api.services import Services
from alchemists.coach.help import HelpLevel
from alchemists.errors import excerpt
from alchemists.practice.challenges import CHALLENGES
from alchemists.practice.daily import DAILY_BOT, daily_deal, read_date
from alchemists.refusals import NotFound
from alchemists.replay.judgments import Topic
from alchemists.replay.origins import ChallengeTry, DailyDeal

routes = Routes("/api", tag="learning")


class ListedChallenge(Struct):
    """`topic` is the kind of mistake that it trains against."""

    name: str
    topic: Topic


class ChallengeList(Struct):
    challenges: list[ListedChallenge]


class LonePlayer(Body):
    name: Name
    help: HelpLevel = "auto"


@routes.add("GET", "/challenges")
async def list_challenges(services: Services) -> ChallengeList:
    """From the easiest to the hardest."""
    return ChallengeList([ListedChallenge(each.name, each.topic) for each in CHALLENGES.values()])


@routes.add("POST", "/challenges/{name}/tables", status=201, rate=NEW_TABLES)
async def open_challenge(
    services: Services, name: str, body: SeatClaim, idempotency_key: IdempotencyKey = None
) -> CreatedTable:
    """A table at the challenge's position. It takes no more moves once it has an `ending`."""
    if name not in CHALLENGES:
        raise NotFound("no_such_challenge", name=excerpt(name))
    seats = [NewSeat(name=body.name), NewSeat(bot="adept")]
    return await open_position(
        services, CHALLENGES[name].position(), ChallengeTry(name), seats, idempotency_key
    )


@routes.add("POST", "/daily/{date}/tables", status=201, rate=NEW_TABLES)
async def open_daily_deal(
    services: Services, date: str, body: LonePlayer, idempotency_key: IdempotencyKey = None
) -> CreatedTable:
    """A table with the deal of a date, such as 2026-03-01. Its bot answers the same play in the same way."""
    seats = [NewSeat(name=body.name, help=body.help), NewSeat(bot=DAILY_BOT)]
    return await open_position(services, daily_deal(read_date(date)), DailyDeal(date), seats, idempotency_key)
