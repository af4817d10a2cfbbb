"""The Field together kit (F20–F23)."""
