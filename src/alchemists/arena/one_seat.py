"""One seat against bots, as a Gymnasium environment."""

from collections.abc import Sequence
from functools import partial
from typing import Any

import numpy as np
from gymnasium import Env, spaces
from gymnasium.envs.registration import EnvSpec

from alchemists.arena import seeds
from alchemists.arena.actions import Mask, numbering_of
from alchemists.arena.match import BotFailure, Entrant, maker, name_of
from alchemists.arena.rendering import check_render_mode, rendered
from alchemists.arena.rewards import reward_named
from alchemists.bots import Bot
from alchemists.bots.encoding import HIGHEST, Vector, encode
from alchemists.errors import Problem, excerpt
from alchemists.game import Game, IllegalMove, View
from alchemists.game.components import PLAYER_COUNTS

Info = dict[str, Any]


class SeatEnvironment(Env[Vector, Any]):
    """Each game draws the seats anew. A step plays one move, and then the bots until this seat is asked."""

    metadata = {"render_modes": ["ansi"], "render_fps": 1}  # noqa: RUF012

    def __init__(
        self,
        opponents: Sequence[Entrant],
        variant: str,
        reward: str,
        *,
        promos: Sequence[str],
        render_mode: str | None,
    ) -> None:
        self._opponents = _read_opponents(opponents)
        self._reward = reward_named(reward)
        self.render_mode = check_render_mode(render_mode)
        self._new_game = partial(Game.new, len(self._opponents) + 1, variant, promos=promos)
        self._numbering = numbering_of(self._new_game().view(None).sets)
        self._game: Game | None = None
        self._seat = 0
        self._bots: dict[int, tuple[str, Bot]] = {}
        self.actions = self._numbering.moves
        self.action_space = spaces.Discrete(len(self.actions))
        self.observation_space = spaces.Box(0, HIGHEST, dtype=np.float32)
        # Gymnasium makes more of the same from this, for its checker and for `make_vec`.
        given = {"opponents": self._opponents, "variant": variant, "reward": reward, "promos": promos}
        self.spec = EnvSpec(
            "Alchemists-v2", "alchemists.arena:gym_env", kwargs=given | {"render_mode": render_mode}
        )

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Vector, Info]:
        """A seed fixes this game, its seats and its bots, and those of the resets that follow it."""
        super().reset(seed=seed)
        self._seed = seed = int.from_bytes(self.np_random.bytes(16))
        self._game = self._new_game(seed)
        self._seat, *others = self.np_random.permutation(len(self._opponents) + 1).tolist()
        self._bots = {
            seat: (name_of(entrant), maker(entrant)(seed=seeds.bot_seed(seed, seat)))
            for seat, entrant in zip(others, self._opponents, strict=True)
        }
        self._play_bots(self._game)
        return encode(self.view()), {"action_mask": self._mask()}

    def step(self, action: Any) -> tuple[Vector, float, bool, bool, Info]:
        """Gymnasium lets an agent take any action, so a random legal move stands in for a masked one."""
        game, seat = self._started(), self._seat
        if game.is_over:
            raise Problem("arena_reset_needed")
        move, legal = self._numbering.move(action), game.legal_moves(seat)
        is_masked = move not in legal
        game.play(seat, legal[self.np_random.integers(len(legal))] if is_masked else move)
        self._play_bots(game)
        reward, info = 0.0, {"action_mask": self._mask(), "replaced": is_masked}
        if (scores := game.scores) and (winners := game.winners):
            reward = self._reward(seat, scores, winners)
            info |= {"score": scores[seat], "is_success": seat in winners}
        return encode(self.view()), reward, game.is_over, False, info

    def action_masks(self) -> Mask:
        """True for each legal action, as sb3-contrib asks."""
        return self._mask().view(bool)

    def view(self) -> View:
        """What an ordinary bot would be shown in this seat."""
        return self._started().view(self._seat)

    def render(self) -> Any:
        return rendered(self._started(), self.render_mode)

    def _mask(self) -> Mask:
        return self._numbering.mask(self._started().legal_moves(self._seat))

    def _started(self) -> Game:
        if self._game is None:
            raise Problem("arena_reset_needed")
        return self._game

    def _play_bots(self, game: Game) -> None:
        while not game.is_over and (seat := game.to_act[0]) != self._seat:
            view, (name, bot) = game.view(seat), self._bots[seat]
            move = bot.choose(view)
            try:
                game.play(seat, move)
            except IllegalMove as refusal:
                where: dict[str, str | int] = {"round": view.round, "seed": str(self._seed)}
                raise BotFailure(
                    "arena_illegal", bot=name, move=excerpt(move), reason=refusal.message, **where
                ) from None


def _read_opponents(given: Sequence[Entrant]) -> tuple[Entrant, ...]:
    # One name by itself would be read as a list of letters.
    opponents = tuple(given) if isinstance(given, Sequence) and not isinstance(given, str) else (given,)
    if len(opponents) + 1 not in PLAYER_COUNTS:
        raise Problem("arena_opponent_count", given=len(opponents), most=max(PLAYER_COUNTS) - 1)
    for each in opponents:
        if not callable(maker(each)):
            raise Problem("arena_opponent", given=excerpt(repr(each), 80))
    return opponents
