"""Reading the player's line: the guard, labels and amounts."""
