# A bedside voice: even, and never in a hurry.
voice: en_US-ljspeech-medium
delivery: {pace: 0.96, pitch: -1, variation: 0.85}
