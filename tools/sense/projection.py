"""From vectors that know which words are alike to vectors that know which come to mind together.

It keeps the directions along which linked words agree most (canonical correlation analysis, with the graph's
links as the pairs). Being linear, it carries over to the words that have no links.
"""

import numpy as np
from scipy import linalg, sparse

from wordmeadow.words.sense.graph import Graph

# Words with many links count for less; the ridge stops it fitting noise; weak directions are turned down.
HUB_DAMPING = 0.3
RIDGE = 2e-3
AGREEMENT_POWER = 0.4


def project(vectors: np.ndarray, graph: Graph, dimensions: int) -> np.ndarray:
    linked = np.flatnonzero(graph.reach)
    damping = sparse.diags_array(graph.reach[linked] ** -HUB_DAMPING)
    links = damping @ _matrix(graph)[linked][:, linked] @ damping
    links = (links + links.T) / (2 * links.sum())
    shares = links.sum(axis=1)

    mean = shares @ vectors[linked]
    centred = vectors[linked] - mean
    size = vectors.shape[1]
    agreement, directions = linalg.eigh(
        centred.T @ (links @ centred),
        (centred.T * shares) @ centred + RIDGE * np.eye(size),
        subset_by_index=(size - dimensions, size - 1),
    )
    # A random rotation changes no cosine, and evens the dimensions out, so that four bits serve each.
    rotation, _ = np.linalg.qr(np.random.default_rng(0).standard_normal((dimensions, dimensions)))
    projection = (directions * agreement**AGREEMENT_POWER @ rotation).astype(np.float32)
    projected: np.ndarray = vectors @ projection - mean @ projection
    return projected


def _matrix(graph: Graph) -> sparse.csr_array:
    size = len(graph.reach)
    neighbours, weights = zip(*map(graph.links, range(size)), strict=True)
    starts = np.cumsum([0, *map(len, neighbours)])
    return sparse.csr_array((np.concatenate(weights), np.concatenate(neighbours), starts), shape=(size, size))
