from dataclasses import replace
from random import Random

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

from wordmeadow.envs import clover, field, together
from wordmeadow.library import IllegalMove
from wordmeadow.rules.clover.cards import Placement
from wordmeadow.rules.field.key import Key

CLUES = [str(number) for number in range(700, 720)]
ENVIRONMENTS = {
    "clover": lambda: clover.env(players=3, decoys=2, clues=CLUES),
    "field": lambda: field.env(clues=CLUES),
    "large field": lambda: field.env(size=5, clues=CLUES),
    "together": lambda: together.env(clues=CLUES),
}
each_environment = pytest.mark.parametrize("make", ENVIRONMENTS.values(), ids=ENVIRONMENTS)


def random_action(env, rng):
    return int(rng.choice(np.flatnonzero(env.observe(env.agent_selection)["action_mask"])))


# PettingZoo gives this advice to every environment with an action mask but its own, or with named agents.
@pytest.mark.filterwarnings("ignore:Observation is not a NumPy array")
@pytest.mark.filterwarnings("ignore:Observation space for each agent probably should be")
@pytest.mark.filterwarnings("ignore:We recommend agents to be named")
@pytest.mark.filterwarnings("ignore:Action mask numpy array is all zeros")
@each_environment
def test_it_passes_pettingzoos_own_tests(make):
    api_test(make(), num_cycles=60)
    seed_test(make, num_cycles=40)


def shuffled(roles, free, rng):
    drawn = iter(rng.sample([roles[card] for card in free], len(free)))
    return tuple(next(drawn) if card in free else role for card, role in enumerate(roles))


def with_other_secrets(game, seat, rng):
    """The same position as far as `seat` may know, with all else drawn again."""
    state = game._state
    if hasattr(state, "race"):
        if seat in state.captains:
            return game
        key, free = state.race.key, game.view(seat).hidden
        state = replace(state, race=replace(state.race, key=Key(shuffled(key.roles, free, rng), key.begins)))
    elif hasattr(state, "search"):
        view = game.view(seat)
        keys, theirs = dict(state.search.keys), "B" if view.team == "A" else "A"
        for role in ("target", "neutral", "stop"):
            free = [card for card in view.hidden if view.key[card] == role]
            keys[theirs] = shuffled(keys[theirs], free, rng)
        state = replace(state, search=replace(state.search, keys=keys))
    else:

        def redrawn(puzzle):
            cards = rng.sample(range(len(puzzle.cards)), 4)
            return replace(puzzle, layout=tuple(Placement(card, rng.randrange(4)) for card in cards))

        puzzles = (each if each.maker == seat or each.attempts else redrawn(each) for each in state.puzzles)
        state = replace(state, puzzles=tuple(puzzles))
    return replace(game, _state=state)


@each_environment
def test_f3_c3_f20_an_observation_does_not_depend_on_what_its_agent_may_not_know(make):
    env, rng, compared = make(), Random(0), 0
    for seed in range(4):
        env.reset(seed=seed)
        while not env.terminations[env.agent_selection]:
            game = env._game
            for agent in env.agents:
                seen, view = env.observe(agent), env.view(agent)
                env._game = with_other_secrets(game, agent, rng)
                compared += env._game != game
                assert all(np.array_equal(seen[part], again) for part, again in env.observe(agent).items())
                assert env.view(agent) == view
                env._game = game
            env.step(random_action(env, rng))
    assert compared > 20


def test_a_half_given_clue_is_seen_only_by_its_captain():
    env = field.env(clues=CLUES)
    env.reset(seed=0)
    before = {agent: env.observe(agent)["observation"] for agent in env.agents}
    env.step(env.first_word + env.vocabulary.index("700"))
    assert [x for x in env.agents if not np.array_equal(env.observe(x)["observation"], before[x])] == [
        "captain_A"
    ]


def test_b3_a_refused_word_costs_nothing_and_is_masked():
    env = field.env()
    env.reset(seed=0)
    showing = env.first_word + env.vocabulary.index(env.view("captain_A").words[0])
    env.step(showing)
    observation, reward, _, _, info = env.last()
    assert (env.agent_selection, reward, info) == ("captain_A", 0, {"refused": "judge.card"})
    assert np.count_nonzero(observation["action_mask"]) == len(env.vocabulary) - 1 > 5000
    with pytest.raises(IllegalMove, match="mask"):
        env.step(showing)


def test_a_game_in_which_nobody_guesses_is_truncated():
    env = field.env(clues=CLUES)
    env.reset(seed=0)
    for _ in range(field.MOST_TURNS):
        for action in (env.first_word + env.vocabulary.index("700"), field.FIRST_NUMBER + 1, field.STOP):
            env.step(action)
    assert all(env.truncations.values())
    assert not any(env.terminations.values())


@each_environment
def test_the_rewards_add_up_to_the_result(make):
    env, rng = make(), Random(1)
    env.reset(seed=1)
    earned = dict.fromkeys(env.agents, 0)
    for agent in env.agent_iter():
        _, reward, terminated, _, _ = env.last()
        earned[agent] += reward
        env.step(None if terminated else random_action(env, rng))
    game = env._game
    if hasattr(game, "winner"):
        assert earned == {seat: 1 if seat.endswith(game.winner) else -1 for seat in game.seats}
    else:
        assert set(earned.values()) == {game.total if hasattr(game, "total") else 1 if game.won else -1}
