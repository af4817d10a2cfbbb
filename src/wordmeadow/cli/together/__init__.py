"""Field together on the command line."""
