"""Tables from lobby to result: seats, clocks, and the one way in which a table changes."""
