"""`flamewar doctor`: tries all that `run` would, and says what to mend."""
