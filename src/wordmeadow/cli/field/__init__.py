"""Field on the command line."""
