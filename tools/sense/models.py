"""The published models whose vectors are joined. Each turns a list of words into one row a word."""

from collections.abc import Callable
from math import inf
from pathlib import Path

import numpy as np
import torch
from spacy.vocab import Vocab
from transformers import AutoModel, AutoTokenizer, T5EncoderModel

Embed = Callable[[list[str]], np.ndarray]
BATCH = 256
REVISIONS = {
    "all-mpnet-base-v2": "e8c3b32edf5434bc2275fc9bab85f82640a19130",
    "sentence-t5-base": "fe48c59bd0841d284435d84ca69e01ad5058cfdb",
    "LaBSE": "836121a0533e5664b21c7aacc5d22951f2b8b25b",
    "paraphrase-multilingual-MiniLM-L12-v2": "e8f8c211226b894fcb81acc59f3b34ba3efd5f42",
}


class Spacy:
    """The static vectors of one of spaCy's pipelines."""

    def __init__(self, sources: Path, pipeline: str) -> None:
        self._vocab = Vocab().from_disk(next(sources.glob(f"*/{pipeline}/{pipeline}-3.8.0/vocab")))
        self._ranks = {key: rank for rank, key in enumerate(self._vocab.vectors.key2row)}

    def spelling(self, word: str) -> str | None:
        return next(filter(self._vocab.has_vector, (word, word.capitalize(), word.upper())), None)

    def rank(self, word: str) -> float:
        """Its place by frequency in the text that the vectors come from, where capitals count."""
        return self._ranks.get(self._vocab.strings[word], inf)

    def usual_case(self, word: str) -> str:
        return min((word, word.capitalize(), word.upper()), key=self.rank)

    def embed(self, words: list[str]) -> np.ndarray:
        """A phrase that it lacks is the sum of its words."""
        spelt = ([whole] if (whole := self.spelling(word)) else word.split() for word in words)
        return np.array(
            [sum(self._vocab.get_vector(self.spelling(part) or part) for part in parts) for parts in spelt]
        )


def transformer(name: str) -> Embed:
    """The mean of a sentence model's last layer, with the word as the whole sentence."""
    name, revision = f"sentence-transformers/{name}", REVISIONS[name]

    def embed(words: list[str]) -> np.ndarray:
        tokenizer = AutoTokenizer.from_pretrained(name, revision=revision)
        loader = T5EncoderModel if "t5" in name else AutoModel
        # Half precision is several times as quick, and far finer than the four bits that are kept.
        model = loader.from_pretrained(name, revision=revision, dtype=torch.bfloat16).eval()
        tokens = tokenizer(words)["input_ids"]
        lengths = np.array([len(ids) for ids in tokens])
        rows = np.zeros((len(words), model.config.hidden_size), np.float32)
        # Words of one length need no padding, which halves the work.
        for length in np.unique(lengths):
            alike = np.flatnonzero(lengths == length)
            for batch in np.array_split(alike, len(alike) // BATCH + 1):
                with torch.inference_mode():
                    states = model(input_ids=torch.tensor([tokens[i] for i in batch])).last_hidden_state
                rows[batch] = states.float().mean(dim=1).numpy()
        return rows

    return embed


def cached(folder: Path, name: str, embed: Embed, words: list[str]) -> np.ndarray:
    """`embed(words)`, computing only the words that no earlier run has seen."""
    path = folder / f"{name}.npz"
    known: dict[str, np.ndarray] = {}
    if path.exists():
        with np.load(path) as saved:
            known = dict(zip(saved["words"].tolist(), saved["rows"], strict=True))
    if missing := [word for word in dict.fromkeys(words) if word not in known]:
        known.update(zip(missing, embed(missing), strict=True))
        folder.mkdir(parents=True, exist_ok=True)
        np.savez(path, words=list(known), rows=np.array(list(known.values()), np.float32))
    return np.array([known[word] for word in words])
