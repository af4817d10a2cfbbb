"""Slow Clover (C28): each writes when they can, and solves the others' puzzles on a board of their own."""
