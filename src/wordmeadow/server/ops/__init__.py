"""What keeps a node healthy: limits, logs, metrics and worker processes."""
