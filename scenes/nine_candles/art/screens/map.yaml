flames:
  - {x: 514, y: 258, size: 6}
  - {x: 290, y: 286, size: 8}
  - {x: 303, y: 283, size: 8}
  - {x: 316, y: 280, size: 8}
  - {x: 330, y: 285, size: 8}
  - {x: 343, y: 285, size: 8}
  - {x: 356, y: 283, size: 8}
  - {x: 369, y: 282, size: 8}
  - {x: 382, y: 281, size: 8}
  - {x: 418, y: 323, size: 8}
  - {x: 764, y: 326, size: 9}
  - {x: 226, y: 562, size: 18}
  - {x: 388, y: 521, size: 9}
  - {x: 635, y: 558, size: 32}
  - {x: 530, y: 513, size: 9}
  - {x: 734, y: 460, size: 8}
  - {x: 1028, y: 481, size: 7}
rain:
  - [0, 56, 126, 520]
  - [896, 56, 384, 290]
rooms:
  judges_room: [166, 224, 306, 168]
  womens_bedroom: [556, 224, 298, 168]
  kitchen: [166, 412, 250, 176]
  common_room: [432, 412, 422, 176]
  boathouse: [942, 432, 278, 160]
