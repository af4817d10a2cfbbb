"""Running events: saving them, keeping their rooms in step, and telling phones and organisers."""
