"""The command line and the bridge."""
