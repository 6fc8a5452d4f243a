"""`make bench`: the bot beside its peers, in one run. docs/figures.md gives the method."""
