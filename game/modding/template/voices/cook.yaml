# yaml-language-server: $schema=../.schemas/voice.json
voice: en_US-norman-medium
delivery: {pace: 0.95, pitch: -1}  # Pace multiplies; pitch is in semitones
