"""What a forked server finds ready: its code and the lexicon, which are most of a start."""

import os
import sys

import wordmeadow.cli.serve
from wordmeadow.words import judge, languages

judge.warm_up(languages.DEFAULT)


def main(arguments, environment, output):
    for standard in (1, 2):
        os.dup2(output.fileno(), standard)
    output.close()
    sys.stdout, sys.stderr = (os.fdopen(each, "w", buffering=1, encoding="utf-8") for each in (1, 2))
    os.environ.clear()
    os.environ.update(environment)
    sys.argv[1:] = arguments
    wordmeadow.cli.main()
