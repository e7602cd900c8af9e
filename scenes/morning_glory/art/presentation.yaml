tagline: One body, one suspect, and a witness that cannot lie.
occasion: morning
title_loops: [hum, chimes]
story_loops: [hum]
ending_loops: [chimes]
music: [chimes]
captions:
  hum: The fans hum
  chimes: Soft chimes
  knock: A clang on the hull
  clock: The hour sounds
