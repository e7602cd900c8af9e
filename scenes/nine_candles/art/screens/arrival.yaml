flames:
  - {x: 475, y: 402, size: 9}
rain:
  - [0, 0, 1280, 720]
