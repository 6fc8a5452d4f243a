"""The games' rules and words. Nothing here does I/O, reads a clock or knows about chat."""
