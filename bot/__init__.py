"""Tables from lobby to result, the same on every network."""
