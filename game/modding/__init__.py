"""What modders use: the mods folder, reloading during play, and the tools behind the commands."""
