"""Scenes as PNG files. Only `painter` and `alt_text` are imported by the bot's own process."""
