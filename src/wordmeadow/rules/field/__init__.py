"""Field (F1–F15, F19): two teams, one clue for several words, and a hidden stop card."""
