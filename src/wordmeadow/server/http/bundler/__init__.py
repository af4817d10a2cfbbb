"""Turns the front end's source into a few files that browsers can keep. It needs no Node."""
