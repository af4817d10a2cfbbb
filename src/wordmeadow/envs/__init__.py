"""PettingZoo environments: `clover.env()`, `field.env()` and `together.env()`. See docs/library.md."""

from importlib.util import find_spec

if find_spec("pettingzoo") is None:
    raise ModuleNotFoundError(
        "wordmeadow.envs needs PettingZoo. Install Wordmeadow with its extra: wordmeadow[research].",
        name="pettingzoo",
    )
