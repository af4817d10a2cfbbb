"""What keeps a node healthy: limits, logs and metrics."""
