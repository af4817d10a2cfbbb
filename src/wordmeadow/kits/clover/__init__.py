"""The Clover kit."""
