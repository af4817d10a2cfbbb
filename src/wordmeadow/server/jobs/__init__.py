"""Slow work: one scheduler shares a pool of worker processes fairly among all who ask for any."""
