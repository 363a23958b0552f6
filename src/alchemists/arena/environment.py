"""The game as a PettingZoo environment. Sealed choices are asked one seat after another."""

import random
from collections.abc import Sequence
from functools import cached_property, partial
from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from alchemists.arena import observations
from alchemists.arena.actions import Numbering, actions_of, numbering_of
from alchemists.arena.rendering import check_render_mode, rendered
from alchemists.arena.rewards import reward_named
from alchemists.arena.vectors import highest_state, state_of
from alchemists.bots.encoding import HIGHEST, Vector, encode
from alchemists.errors import Problem, excerpt
from alchemists.game import Game, IllegalMove, Move, View
from alchemists.game.content import BASE

Observation = dict[str, Any]

# No count of cards, gold or reputation comes near it.
_HIGHEST = 255


class Environment(AECEnv[str, Observation, int | None]):
    """`actions[n]` is the move that action n plays. The only reward comes at the end."""

    metadata = {"name": "alchemists_v0", "render_modes": ["ansi"], "is_parallelizable": False}  # noqa: RUF012
    actions = actions_of((BASE,))

    def __init__(
        self,
        players: int,
        variant: str,
        render_mode: str | None,
        *,
        promos: Sequence[str] = (),
        reward: str = "win",
    ) -> None:
        super().__init__()  # type: ignore[no-untyped-call]
        self.render_mode = check_render_mode(render_mode)
        self._reward = reward_named(reward)
        self._new_game = partial(Game.new, players, variant, promos=promos)
        self._game = self._new_game()
        self._numbering = self._number(self._game.view(None).sets)
        self.actions = self._numbering.moves
        self._seeds: random.Random | None = None
        self.possible_agents = [f"player_{seat}" for seat in range(players)]
        self.agents = []
        numbers: dict[str, Any] = {
            agent: spaces.Discrete(len(self.actions)) for agent in self.possible_agents
        }
        self.action_spaces = numbers
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=self._vectors(), action_mask=spaces.Box(0, 1, (len(self.actions),), np.int8)
            )
            for agent in self.possible_agents
        }

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """A seed fixes this game and those of the resets that follow it."""
        if seed is not None:
            self._seeds = random.Random(int(seed))
        self._game = self._new_game(self._seeds.getrandbits(128) if self._seeds else None)
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {agent: {} for agent in self.agents}
        self.agent_selection = self.possible_agents[self._game.to_act[0]]

    def view(self, agent: str) -> View:
        """What an ordinary bot would be shown, so that one can play some of the seats."""
        return self._game.view(self.possible_agents.index(agent))

    def observe(self, agent: str) -> Observation:
        view = self.view(agent)
        mask = self._numbering.mask(view.moves if agent == self.agent_selection else ())
        return {"observation": self._encode(view), "action_mask": mask}

    def step(self, action: int | None) -> None:
        """A masked action raises IllegalMove and changes nothing."""
        if not self.agents:
            raise Problem("arena_reset_needed")
        if self.terminations[self.agent_selection]:
            self._was_dead_step(action)
            return
        game = self._game
        game.play(game.to_act[0], self._move(action))
        if to_act := game.to_act:
            self.agent_selection = self.possible_agents[to_act[0]]
            return
        winners, scores = game.winners, game.scores
        assert winners is not None
        assert scores is not None
        for seat, agent in enumerate(self.agents):
            self.rewards[agent] = self._reward(seat, scores, winners)
            self.terminations[agent] = True
            self.infos[agent] = {"score": scores[seat]}
        self._accumulate_rewards()

    def render(self) -> str | None:
        return rendered(self._game, self.render_mode)

    def close(self) -> None:
        """There is nothing to release."""

    def _number(self, sets: tuple[str, ...]) -> Numbering:
        return Numbering(sets)

    def _move(self, action: int | None) -> Move:
        if action is None or not 0 <= action < len(self.actions):
            raise IllegalMove("unknown_move", move=excerpt(action))
        return self.actions[int(action)]

    def _vectors(self) -> spaces.Box:
        return spaces.Box(-1, _HIGHEST, self._encode(self._game.view(0)).shape, np.float32)

    def _encode(self, view: View) -> Vector:
        return np.array(observations.encode(view), np.float32)


class EnvironmentV2(Environment):
    """Its observations, states and actions have one size, whatever the table."""

    metadata = Environment.metadata | {"name": "alchemists_v2"}
    actions = numbering_of((BASE,)).moves

    @cached_property
    def state_space(self) -> spaces.Box:
        return spaces.Box(0, highest_state(), dtype=np.float32)

    def state(self) -> Vector:
        """Every seat's secrets and the solution: for a critic, never for a player."""
        return state_of(self._game)

    def _number(self, sets: tuple[str, ...]) -> Numbering:
        return numbering_of(sets)

    def _move(self, action: int | None) -> Move:
        return self._numbering.move(action)

    def _vectors(self) -> spaces.Box:
        return spaces.Box(0, HIGHEST, dtype=np.float32)

    def _encode(self, view: View) -> Vector:
        return encode(view)
