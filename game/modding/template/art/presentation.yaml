# yaml-language-server: $schema=../.schemas/presentation.json
tagline: Forty days out, and somebody has eaten the harvest.
occasion: morning  # The menus say "New morning"
