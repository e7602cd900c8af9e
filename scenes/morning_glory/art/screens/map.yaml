rooms:
  galley: [90, 240, 300, 210]
  garden: [470, 240, 340, 210]
  cold_store: [940, 240, 260, 210]
