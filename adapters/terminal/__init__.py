"""The terminal: a network with one person on it, and no clock."""
