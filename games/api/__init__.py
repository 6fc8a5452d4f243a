"""What a game gives the bot, and the tools that all games share."""
