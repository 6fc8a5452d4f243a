"""Discord, on discord.py."""

NETWORK = "discord"
