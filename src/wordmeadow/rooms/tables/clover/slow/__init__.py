"""Slow Clover in a room (C28)."""
