"""What a table has to tell its channels and players. Adapters use `interface.py`."""
