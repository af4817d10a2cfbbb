"""Clover in a room."""
