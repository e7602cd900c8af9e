spots:
  window: [430, 120, 420, 260]
  board: [40, 190, 190, 200]
  bunting: [930, 100, 330, 110]
stands:
  - {x: 335, y: 632, scale: 0.98}
  - {x: 980, y: 632, scale: 0.94}
