"""The chat commands. `catalogue` declares each one once, and `dispatch` runs them."""
