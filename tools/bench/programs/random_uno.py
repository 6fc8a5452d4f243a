"""Prints how many random moves RLCard makes in a second of CPU: `random_uno.py SECONDS`."""

import random
import sys
import time

from rlcard.games.uno.game import UnoGame

seconds = float(sys.argv[1])
game, moves, began = UnoGame(), 0, time.process_time()
while (spent := time.process_time() - began) < seconds:
    game.init_game()
    while not game.is_over():
        game.step(random.choice(game.get_legal_actions()))
        moves += 1
print(moves / spent)
