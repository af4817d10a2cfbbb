"""Fits the weights of `words/sense/fit.py` to the rounds in `play/`: `python -m tools.sense.train`.

A round is a clue and the words that it was given for. Each of those should stand out from the words of other
rounds. The rounds are in no list and no vector, so a tenth that is held back gives an honest figure.
"""

import json
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np
import torch
from scipy.optimize import minimize

from wordmeadow.words import sense
from wordmeadow.words.languages import DATA, DEFAULT
from wordmeadow.words.sense.evidence import evidence
from wordmeadow.words.sense.fit import weigh
from wordmeadow.words.sense.lists import headed_lines
from wordmeadow.words.sense.model import Model
from wordmeadow.words.sense.reading import read

PLAY = Path(__file__).with_name("play")
OUTPUT = Path(sense.__file__).with_name("weights.json")
RIVALS, TOGETHER = 40, 48
HIDDEN, EPOCHS, BATCH = 4, 8, 256
RATE, DECAY = 0.01, 0.05


class Round(NamedTuple):
    clue: int
    targets: list[int]


def read_rounds(model: Model, source: Path = PLAY) -> list[Round]:
    """Those whose words are each one row of the model."""
    rounds = []
    for clue, targets in headed_lines(source):
        readings = [read(model, word) for word in (clue, *targets.split())]
        if all(len(reading) == 1 for reading in readings) and len(set(readings)) == len(readings):
            rounds.append(Round(readings[0][0], [reading[0] for reading in readings[1:]]))
    Random(0).shuffle(rounds)
    return rounds


def contests(model: Model, rounds: list[Round]) -> np.ndarray:
    """For each word that was meant, the evidence for it and then for each of its rivals."""
    rng, found = Random(0), []
    for start in range(0, len(rounds) - TOGETHER + 1, TOGETHER):
        some = rounds[start : start + TOGETHER]
        words = sorted({word for each in some for word in each.targets})
        table = evidence(model, np.array([each.clue for each in some]), np.array(words))
        for row, (clue, targets) in zip(table, some, strict=True):
            rivals = [at for at, word in enumerate(words) if word != clue and word not in targets]
            found += [row[[words.index(target), *rng.sample(rivals, RIVALS)]] for target in targets]
    return np.array(found)


def train(evidence: np.ndarray) -> dict[str, np.ndarray]:
    torch.manual_seed(0)
    mean, spread = evidence.mean(axis=(0, 1)), evidence.std(axis=(0, 1)) + 0.05
    scaled = torch.tensor((evidence - mean) / spread)
    inner, outer = torch.nn.Linear(len(mean), HIDDEN), torch.nn.Linear(HIDDEN, 1, bias=False)
    direct = torch.nn.Linear(len(mean), 1)
    optimiser = torch.optim.AdamW(
        torch.nn.ModuleList([inner, outer, direct]).parameters(), weight_decay=DECAY
    )
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, RATE, EPOCHS * -(-len(scaled) // BATCH))
    for _ in range(EPOCHS):
        for batch in torch.randperm(len(scaled)).split(BATCH):
            fits = (direct(scaled[batch]) + outer(inner(scaled[batch]).tanh()))[..., 0]
            optimiser.zero_grad()
            _loss(fits).backward()  # type: ignore[no-untyped-call, unused-ignore]
            optimiser.step()
            schedule.step()

    to_hidden, straight = (layer.weight.detach().numpy().T / spread[:, None] for layer in (inner, direct))
    return {
        "to_hidden": to_hidden,
        "hidden_bias": inner.bias.detach().numpy() - mean @ to_hidden,
        "from_hidden": outer.weight.detach().numpy()[0],
        "direct": straight[:, 0],
        "bias": direct.bias.detach().numpy() - mean @ straight,
    }


def _loss(fits: torch.Tensor) -> torch.Tensor:
    """A contest alone would let each clue have a zero of its own, so the rivals are also held near 0."""
    loss: torch.Tensor = -fits.log_softmax(dim=1)[:, 0].mean() + 0.1 * fits[:, 1:].mean(dim=1).square().mean()
    return loss


def weight_of_likeness(model: Model, rounds: list[Round]) -> float:
    """What two words' fit to each other adds to their fits to a clue, in picking them from a board."""
    board, fits, likenesses = TOGETHER // 4, [], []
    for start in range(0, len(rounds) - board + 1, board):
        some = rounds[start : start + board]
        words = np.array(sorted({word for each in some for word in each.targets}))
        mutual = weigh(evidence(model, words, words))
        for row, each in zip(
            weigh(evidence(model, np.array([each.clue for each in some]), words)), some, strict=True
        ):
            order = np.argsort(~np.isin(words, each.targets), kind="stable")[:20]
            first, second = (order[side] for side in np.triu_indices(len(order), 1))
            fits.append(row[first] + row[second])
            likenesses.append((mutual[first, second] + mutual[second, first]) / 2)

    def loss(weights: np.ndarray) -> float:
        scores = np.tensordot(weights, np.array([fits, likenesses]), 1)
        return float(np.mean(np.logaddexp.reduce(scores, axis=1) - scores[:, 0]))

    of_fits, of_likeness = minimize(loss, np.array([1.0, 0.0])).x
    return float(of_likeness / of_fits)


def save(weights: dict[str, np.ndarray]) -> None:
    rounded = {name: values.astype(float).round(4).tolist() for name, values in weights.items()}
    OUTPUT.write_text(json.dumps(rounded) + "\n", "utf-8")


def main() -> None:
    assert DEFAULT.lexicon
    model = Model(DATA / DEFAULT.code, DEFAULT.lexicon, DEFAULT.spelling)
    rounds = read_rounds(model)
    tenth = len(rounds) // 10
    weights = train(contests(model, rounds[tenth:]))
    save(weights)  # From here on, `weigh` uses them.
    for name, file in (("chosen", "pairs.txt"), ("dealt", "forced.txt")):
        weights[name] = np.array(weight_of_likeness(model, read_rounds(model, PLAY / file)))
    save(weights)
    first = (weigh(contests(model, rounds[:tenth])).argmax(axis=1) == 0).mean()
    print(f"{len(rounds):,} rounds. Of the words meant in those held back, {first:.1%} beat {RIVALS} rivals.")


if __name__ == "__main__":
    main()
