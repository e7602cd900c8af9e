# Deep, slow and flat. Anger makes him heavier, not quicker.
voice: en_US-norman-medium
delivery: {pace: 0.96, variation: 0.8}
moods:
  angry: {pace: 0.92, pitch: 1.4, loudness: 4, variation: 1.3}
