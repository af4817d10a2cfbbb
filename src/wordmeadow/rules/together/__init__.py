"""Field together (F20–F23): two sides, a key each, and fifteen targets to find before the turns run out."""
