from contextlib import contextmanager

import pytest

from tests.support.client import Refused
from wordmeadow.rules.refusal import Refusal
from wordmeadow.text import say


@contextmanager
def refused(reason):
    """Expect a refusal for this reason, and that the catalogue can word it."""
    with pytest.raises((Refusal, Refused)) as caught:
        yield
    assert caught.value.reason == (reason if "." in reason else f"refusal.{reason}")
    assert say(caught.value.reason, **caught.value.details)
