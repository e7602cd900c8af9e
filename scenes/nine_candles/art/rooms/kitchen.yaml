flames:
  - {x: 274, y: 230, size: 15}
  - {x: 1216, y: 356, size: 15}
  - {x: 940, y: 425, size: 18}
  - {x: 392, y: 458, size: 32}
  - {x: 412, y: 458, size: 42}
rain: []
layers:
  no_box: case.box_carried
spots:
  pantry: [42, 200, 160, 290]
  stove: [288, 296, 230, 200]
  hatch: [596, 188, 160, 138]
  papers: [796, 166, 232, 136]
  box: [774, 408, 140, 92]
stands:
  - {x: 1090, y: 636, scale: 0.76}
  - {x: 598, y: 644, scale: 0.74}
