"""Tests of the tools. They are here because `tools/` imports `tests/`, and never the reverse."""
