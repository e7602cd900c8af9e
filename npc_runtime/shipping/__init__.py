"""Building a folder that runs anywhere on the same system, with no Python and no network."""
