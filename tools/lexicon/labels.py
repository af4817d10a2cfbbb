"""Links between words, and the model-labelled corrections to those that the rules find."""

from tools.lexicon.sources import supplement

# From a word to the words that it is made from, each with whether the link is sure.
Links = dict[str, dict[str, bool]]


def apply_labels(links: Links, name: str) -> Links:
    """Correct `links` by a supplement, whose lines are `sure`, `unsure` or `none`, then word/root pairs."""
    for label, *pairs in supplement(name):
        for word, root in (pair.split("/") for pair in pairs):
            links.get(root, {}).pop(word, None)
            if label == "none":
                links.get(word, {}).pop(root, None)
            else:
                links.setdefault(word, {})[root] = {"sure": True, "unsure": False}[label]
    return {word: roots for word, roots in links.items() if roots}
