# How the case is presented, apart from its rules. Sounds are files in ../sound.
tagline: A storm, a dead judge, and five people who were somewhere else.
title_loops: [rain, fiddle]
story_loops: [rain]
ending_loops: [fiddle]
music: [fiddle]

# The sounds of the interface itself.
click: click
page: page

# Shown whenever the sound starts.
captions:
  rain: Rain on the shutters
  hearth: The fire crackles
  needles: Knitting needles click
  river: The river runs high
  fiddle: A fiddle plays
  thunder: Thunder
  knock: A hard knock on the boards
  scream: A scream from upstairs
  door: A door creaks
  steps: Footsteps
  coins: Coins clink
  clock: The clock strikes
