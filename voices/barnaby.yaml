# An easy, middling voice that is used to being heard across a room.
voice: en_US-john-medium
delivery: {pace: 1.04, pitch: -0.5, variation: 1.1}
pronunciations:
  twopence: tuppence
  threepence: thruppence
  halfpenny: haypnee
