"""Two word-association party games for phones, a big screen or paper."""

__version__ = "1.0.0"
