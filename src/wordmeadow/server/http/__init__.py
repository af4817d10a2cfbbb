"""HTTP: the routes, and the guards that every request passes."""
