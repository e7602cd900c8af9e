"""Workflows: the graph of nodes that a turn walks through."""
