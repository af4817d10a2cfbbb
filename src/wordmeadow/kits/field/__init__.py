"""The Field kit (F16–F18)."""
