"""Clover (C1–C27): link pairs of keywords with one-word clues, then rebuild each other's boards."""
