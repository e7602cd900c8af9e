"""Changing the pace and melody of speech without changing whose voice it is.

The method is pitch-synchronous overlap-add: speech is cut into one grain for each pulse of the
vocal cords, and the grains are laid down closer or further apart, with some repeated or left
out. Each grain keeps its shape, so the vowels and the size of the speaker stay as they were.
"""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from npc_runtime.audio.samples import resampled, silence, strength
from npc_runtime.engines.encoders import Floats

HOP_SECONDS = 0.01
LOWEST_PITCH, HIGHEST_PITCH = 55, 500
MOST_SEMITONES = 8.0

_TRACKING_RATE = 8000
_WINDOW = 240
_VOICED_BELOW, _FADING_BELOW = 0.3, 0.55
_BREATH_SECONDS = (0.004, 0.008)


def pitch_track(samples: Floats, rate: int) -> Floats:
    """The pitch in hertz every HOP_SECONDS, and 0 where there is none (the YIN method)."""
    hop = round(_TRACKING_RATE * HOP_SECONDS)
    shortest, longest = _TRACKING_RATE // HIGHEST_PITCH, _TRACKING_RATE // LOWEST_PITCH
    span = _WINDOW + longest
    padded = np.pad(resampled(samples, rate, _TRACKING_RATE), span // 2 + 1)
    frames = sliding_window_view(padded, span)[::hop]

    spectra = np.fft.rfft(frames, 512) * np.fft.rfft(frames[:, :_WINDOW], 512).conj()
    likeness = np.fft.irfft(spectra)[:, 1 : longest + 1]
    energy = np.square(frames).cumsum(axis=1)
    shifted = energy[:, _WINDOW:] - energy[:, :longest]
    difference = energy[:, _WINDOW - 1, None] + shifted - 2 * likeness + 1e-7
    unlike = (difference * np.arange(1, longest + 1) / difference.cumsum(axis=1))[:, shortest:]

    # The first good dip, since every multiple of the period dips as well.
    best = unlike.min(axis=1)
    dips = (unlike[:, :-1] <= best[:, None] + 0.08) & (unlike[:, :-1] <= unlike[:, 1:])
    pitch = _TRACKING_RATE / (dips.argmax(axis=1) + shortest + 1)
    loud = strength(frames) > strength(frames).max() * 0.03
    near_voice = sliding_window_view(np.pad(best < _VOICED_BELOW, 4), 9).any(axis=1)
    track = np.where(near_voice & (best < _FADING_BELOW) & loud & dips.any(axis=1), pitch, 0)
    return np.median(sliding_window_view(np.pad(track, 2), 5), axis=1).astype(np.float32)


def middle_pitch(track: Floats) -> float:
    return float(np.median(track[track > 0])) if track.any() else 0.0


def reshaped(samples: Floats, rate: int, pace: float, pitch: float, variation: float) -> Floats:
    """The speech at `pace` times the speed, `pitch` semitones up, with its melody scaled."""
    if (pace, pitch, variation) == (1, 0, 1):
        return samples
    track = pitch_track(samples, rate)
    margin = 2 * rate // LOWEST_PITCH
    source = np.pad(samples, 2 * margin)
    pulses = _pulses(source, 2 * margin, len(samples), rate, track)
    melody = 12 * np.log2(np.maximum(track, 1) / max(middle_pitch(track), 1))
    shifts = (pitch + (variation - 1) * melody.clip(-8, 8)).clip(-MOST_SEMITONES, MOST_SEMITONES)
    stretches = (2 ** (-shifts / 12)).tolist()

    length = round(len(samples) / pace)
    result = silence(length + 4 * margin)
    at, index, before = 0.0, 0, 1
    while at < length:
        while index + 1 < len(pulses) and pulses[index].at + pulses[index].gap / 2 < at * pace:
            index += 1
        pulse = pulses[index]
        step = pulse.gap * stretches[pulse.frame] if pulse.voiced else pulse.gap
        after = round(at + step) - round(at)
        # A grain longer than its period would hold two pulses, and keep the old pitch.
        left, right = min(before, pulse.gap if pulse.voiced else margin), min(after, pulse.gap)
        centre, target = pulse.at + 2 * margin, round(at) + 2 * margin
        result[target - left : target] += source[centre - left : centre] * _fade_in(left)
        result[target : target + right] += source[centre : centre + right] * _fade_out(right)
        at, before = at + step, after
    return result[2 * margin : 2 * margin + length]


@dataclass(frozen=True, slots=True)
class _Pulse:
    at: int
    gap: int
    """Samples until the next pulse."""
    frame: int
    voiced: bool


def _pulses(source: Floats, start: int, length: int, rate: int, track: Floats) -> list[_Pulse]:
    pitches = track.tolist()
    # Evenly spaced grains would give breath and hiss a pitch of their own when repeated.
    uneven = np.random.default_rng(0)
    polarity = 1 if source.max() >= -source.min() else -1
    pulses: list[_Pulse] = []
    at, was_voiced = 0, False
    while at < length:
        frame = min(round(at / rate / HOP_SECONDS), len(pitches) - 1)
        here = start + at
        if not pitches[frame]:
            gap, voiced, was_voiced = round(rate * uneven.uniform(*_BREATH_SECONDS)), False, False
        else:
            period = round(rate / pitches[frame])
            voiced, was_voiced = was_voiced, True
            gap = _next_pulse(source, here, period, polarity, follow=voiced)
        pulses.append(_Pulse(at, gap, frame, voiced))
        at += gap
    return pulses


def _next_pulse(source: Floats, here: int, period: int, polarity: int, follow: bool) -> int:
    """The distance to the next pulse: where this one repeats best, or else the highest peak."""
    half, slack = period // 2, period // 6
    if not follow:
        return half + int((polarity * source[here + half : here + half + period]).argmax())
    nearest = period - slack
    ahead = source[here + nearest - half : here + period + slack + half]
    return nearest + int(np.correlate(ahead, source[here - half : here + half]).argmax())


@lru_cache(maxsize=2048)
def _fade_in(length: int) -> Floats:
    return np.square(np.sin(np.arange(length) * np.pi / 2 / length)).astype(np.float32)


@lru_cache(maxsize=2048)
def _fade_out(length: int) -> Floats:
    return 1 - _fade_in(length)
