flames:
  - {x: 844, y: 173, size: 18}
rain: []
