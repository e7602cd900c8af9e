"""Facts, lore and memory, and the search over them."""
