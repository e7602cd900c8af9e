"""Voices, the microphone, turn-taking and the speaker."""
