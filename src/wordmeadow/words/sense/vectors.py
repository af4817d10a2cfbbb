"""A vector for each word, at four bits a dimension. `tools/sense` builds the file."""

from collections.abc import Sequence
from typing import IO

import numpy as np
from numpy.typing import NDArray

Scores = NDArray[np.float32]
Rows = NDArray[np.intp]

# Sixteen even steps of this many standard deviations lose the least of a normal distribution.
_STEP = 0.335
_LEVELS = np.arange(16, dtype=np.float32) - 7.5
_BYTE_TO_LEVELS = np.stack([_LEVELS.repeat(16), np.tile(_LEVELS, 16)], axis=1)


def unit(vectors: Scores) -> Scores:
    """The vectors at length 1; a zero vector stays zero."""
    lengths = np.sqrt(np.einsum("...i,...i->...", vectors, vectors))[..., None]
    scaled: Scores = vectors / np.maximum(lengths, 1e-9)
    return scaled


def pack(vectors: Scores) -> NDArray[np.uint8]:
    deviations = unit(vectors) * np.sqrt(vectors.shape[1])
    levels = np.clip(np.floor(deviations / _STEP) + 8, 0, 15).astype(np.uint8)
    packed: NDArray[np.uint8] = levels[:, ::2] << 4 | levels[:, 1::2]
    return packed


def unpack(packed: NDArray[np.uint8]) -> Scores:
    """
    >>> vector = unit(np.array([[1, -2, 0.5, 3]], np.float32))
    >>> (unpack(pack(vector)) @ vector.T).item() > 0.99
    True
    """
    return unit(_BYTE_TO_LEVELS.take(packed, axis=0).reshape(*packed.shape[:-1], 2 * packed.shape[-1]))


def save(
    file: IO[bytes],
    words: Sequence[str],
    frequencies: Sequence[float],
    vectors: Scores,
    borrowed: NDArray[np.uint16],
) -> None:
    np.savez_compressed(
        file,
        words=np.frombuffer("\n".join(words).encode(), np.uint8),
        frequencies=np.round(10 * np.array(frequencies)).astype(np.uint8),
        packed=pack(vectors),
        borrowed=borrowed,
    )


def load(file: IO[bytes]) -> tuple[list[str], Scores, NDArray[np.uint8], NDArray[np.uint16]]:
    """The words, their Zipf frequencies, their packed vectors, and the links borrowed from English."""
    with np.load(file) as saved:
        words = saved["words"].tobytes().decode().split("\n")
        return words, saved["frequencies"] / np.float32(10), saved["packed"], saved["borrowed"]
