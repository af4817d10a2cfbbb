"""The partner as a guesser: the likeliest target, for as long as a guess is worth the risk of a stop card."""

from random import Random

from wordmeadow.bots.field.stopping import Guess, why_stop
from wordmeadow.bots.knowledge import sense_of
from wordmeadow.bots.strength import SKILLS, Strength, misjudged
from wordmeadow.bots.together.belief import believe
from wordmeadow.bots.together.chances import chance_to_win, targets_left
from wordmeadow.rules.teams import other
from wordmeadow.rules.together.view import SideKey, TogetherView
from wordmeadow.words.languages import Language

# A neutral card costs no more than stopping does, so only the stop cards argue against a guess. Even so, a
# partner who guesses blindly is no fun: until the last few turns it wants better than an even chance.
LEAST_CHANCE = 0.5
LAST_FEW = 2
# A likely target can still be taken after the next clue, so taking it now gains less than it seems to.
PATIENCE = 0.5
SURE = 0.75


def guess(
    view: TogetherView,
    key: SideKey,
    strength: Strength,
    rng: Random,
    language: Language,
    *,
    may_wait: bool = False,
) -> Guess:
    """The card to reveal next, or why it ends the turn.

    At the last chance, `may_wait` lets it hold back until it is fairly sure of a card.
    """
    if view.may_stop and other(key.side) in view.cleared:
        return "found_all"
    sense = sense_of(language)
    clues = [turn.clue.word for turn in view.turns if turn.giver != key.side]
    fits = misjudged(sense.fit(clues, view.words), SKILLS[strength], rng)
    target, stop = believe(view, key, list(fits))
    cards = view.open_to(key.side)
    if view.phase == "last_chance":
        best = max(cards, key=lambda card: target[card])
        return "too_risky" if may_wait and target[best] < SURE else best

    (own, theirs), turns = targets_left(view, key), view.turns_left - 1
    as_it_is = chance_to_win(own, theirs, turns)
    with_one_more = chance_to_win(own, theirs - 1, turns) if theirs else chance_to_win(own - 1, 0, turns)
    gain = PATIENCE * target * (with_one_more - as_it_is) - stop * as_it_is
    if not view.may_stop:
        return max(cards, key=lambda card: target[card] - stop[card])
    least = LEAST_CHANCE if view.turns_left > LAST_FEW else 0
    worth_it = [card for card in cards if gain[card] > 0 and target[card] > least]
    if worth_it:
        return max(worth_it, key=lambda card: gain[card])
    clue, guesses = view.turns[-1].clue, view.turns[-1].guesses
    return why_stop(clue.word, clue.number, len(guesses), [view.words[card] for card in cards], sense)
