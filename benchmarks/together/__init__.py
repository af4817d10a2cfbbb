"""How often computers win Field together."""
