"""The game as a PettingZoo environment. Sealed choices are asked one seat after another."""

import json
import random
from collections.abc import Sequence
from functools import partial
from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from alchemists.arena.actions import actions_of
from alchemists.arena.observations import encode
from alchemists.errors import Problem, excerpt
from alchemists.game import Game, IllegalMove, View
from alchemists.game.content import BASE

Observation = dict[str, Any]

# No count of cards, gold or reputation comes near it.
_HIGHEST = 255


class Environment(AECEnv[str, Observation, int | None]):
    """`actions[n]` is the move that action n plays. At the end the winners share a reward of 1."""

    metadata = {"name": "alchemists_v0", "render_modes": ["ansi"], "is_parallelizable": False}  # noqa: RUF012
    actions = actions_of((BASE,))

    def __init__(
        self, players: int, variant: str, render_mode: str | None, *, promos: Sequence[str] = ()
    ) -> None:
        super().__init__()  # type: ignore[no-untyped-call]
        if render_mode not in (None, "ansi"):
            raise Problem("arena_render_mode", mode=excerpt(render_mode))
        self.render_mode = render_mode
        self._new_game = partial(Game.new, players, variant, promos=promos)
        self._game = self._new_game()
        self.actions = actions_of(self._game.view(None).sets)
        self._numbers = {move: number for number, move in enumerate(self.actions)}
        self._seeds: random.Random = random.SystemRandom()
        self.possible_agents = [f"player_{seat}" for seat in range(players)]
        size = len(encode(self._game.view(0)))
        numbers: dict[str, Any] = {
            agent: spaces.Discrete(len(self.actions)) for agent in self.possible_agents
        }
        self.action_spaces = numbers
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(-1, _HIGHEST, (size,), np.float32),
                action_mask=spaces.Box(0, 1, (len(self.actions),), np.int8),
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
        self._game = self._new_game(self._seeds.getrandbits(128))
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
        mask = np.zeros(len(self.actions), np.int8)
        if agent == self.agent_selection:
            mask[[self._numbers[move] for move in view.moves]] = 1
        return {"observation": np.array(encode(view), np.float32), "action_mask": mask}

    def step(self, action: int | None) -> None:
        """A masked action raises IllegalMove and changes nothing."""
        if self.terminations[self.agent_selection]:
            self._was_dead_step(action)
            return
        if action is None or not 0 <= action < len(self.actions):
            raise IllegalMove("unknown_move", move=excerpt(action))
        game = self._game
        game.play(game.to_act[0], self.actions[int(action)])
        winners, scores = game.winners, game.scores
        if winners is None or scores is None:
            self.agent_selection = self.possible_agents[game.to_act[0]]
            return
        for seat, agent in enumerate(self.agents):
            self.rewards[agent] = (seat in winners) / len(winners)
            self.terminations[agent] = True
            self.infos[agent] = {"score": scores[seat]}
        self._accumulate_rewards()

    def render(self) -> str | None:
        """A spectator's view, as JSON."""
        return json.dumps(self._game.view(None).to_dict(), indent=1) if self.render_mode else None

    def close(self) -> None:
        """There is nothing to release."""
