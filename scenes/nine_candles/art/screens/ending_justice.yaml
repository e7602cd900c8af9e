flames:
  - {x: 809, y: 359, size: 8}
rain: []
