"""HTTP, sockets, the wire protocol, and the runner of computer players."""
