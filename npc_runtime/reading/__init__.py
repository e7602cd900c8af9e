"""Reading the player's line: amounts, offers, classifications and the guard."""
