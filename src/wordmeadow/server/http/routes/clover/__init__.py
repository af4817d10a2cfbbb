"""Routes that only Clover has."""
