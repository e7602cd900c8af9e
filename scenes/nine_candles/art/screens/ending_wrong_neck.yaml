flames:
  - {x: 890, y: 333, size: 32}
rain: []
