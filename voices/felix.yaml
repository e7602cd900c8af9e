# Light and quick, with a tune in everything he says.
voice: en_US-bryce-medium
delivery: {pace: 1.22, pitch: 2, variation: 1.1}
moods:
  afraid: {pace: 1.08, pitch: 2, loudness: -1, variation: 0.85}
  angry: {pace: 1.08, pitch: -1, loudness: 3.5, variation: 1.1}
