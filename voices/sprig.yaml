# High, quick and a little too level, as a machine would be.
voice: en_US-kristin-medium
delivery: {pace: 1.12, pitch: 4, variation: 0.45}
