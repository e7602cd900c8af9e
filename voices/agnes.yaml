# Low, unhurried and lilting.
voice: en_US-kristin-medium
delivery: {pitch: 0.5, variation: 1.4}
