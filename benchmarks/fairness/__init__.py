"""What a rush, a greedy visitor or a broken worker costs everyone else."""
