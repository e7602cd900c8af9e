# Clear and level, like someone reading out a record.
voice: en_US-ljspeech-medium
delivery: {pace: 1.02, variation: 0.9}
