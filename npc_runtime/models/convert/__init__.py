"""Recipes that build runnable models from their publishers' files, with numpy and no torch.

Each module has `convert(source, target)`, which the installer runs in a process of its own.
"""
