"""The chat engine on llama.cpp's low-level interface. Importing this loads the native library."""

from npc_runtime.engines.llama.engine import LlamaEngine

__all__ = ["LlamaEngine"]
