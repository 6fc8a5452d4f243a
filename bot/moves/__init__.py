"""A seat's legal moves as numbered lists, and reading them as people type them."""
