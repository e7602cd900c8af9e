# Big, low and worried.
voice: en_US-norman-medium
delivery: {pace: 1.06, pitch: -1, variation: 1.1}
