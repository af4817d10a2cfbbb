"""SQLite and PostgreSQL behind one small interface that knows no game."""
