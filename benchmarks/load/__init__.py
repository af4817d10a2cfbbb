"""Loads on a real server, over real sockets on loopback. `docs/performance.md` has the method."""
