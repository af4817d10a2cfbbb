"""The routes that belong to one game alone."""

from wordmeadow.server.http.routes.clover import previews, puzzles

GROUPS = (previews, puzzles)
