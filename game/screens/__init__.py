"""Every screen of the game. They show the rules' views and pass on the player's moves."""
