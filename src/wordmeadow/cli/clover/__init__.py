"""Clover on the command line."""
