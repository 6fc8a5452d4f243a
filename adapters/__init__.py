"""Discord, IRC, the terminal, and the command line that wires them to the bot."""
