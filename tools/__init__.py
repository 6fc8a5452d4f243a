"""Programs for working on flamewar. They drive it through the tests' harness, `tests/support/`."""
