"""`make soak`: games on both networks, while the bot is killed again and again."""
