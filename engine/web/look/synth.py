"""Plays tunes that are written as text, with Web Audio."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..platform.browser import window

if TYPE_CHECKING:
    from typing import Any

    Voice = tuple[str, str, float]  # notes, an oscillator's wave form, and loudness from 0 to 1

SEMITONES = {"C": -9, "D": -7, "E": -5, "F": -4, "G": -2, "A": 0, "B": 2}  # above A


def notes(text: str, beat: float) -> list[tuple[float, float, float]]:
    """Return each note's start and length in seconds, and its pitch in hertz.

    A note is written as F#4, followed by a colon and its beats unless it lasts one. "-" is a rest.
    """
    played = []
    start = 0.0
    for note in text.split():
        name, _, beats = note.partition(":")
        length = float(beats or 1) * beat
        if name != "-":
            above_a4 = SEMITONES[name[0]] + name.count("#") + 12 * (int(name[-1]) - 4)
            played.append((start, length, 440 * 2 ** (above_a4 / 12)))
        start += length
    return played


class Synth:
    """A synthesiser that plays tunes."""

    def __init__(self) -> None:
        self._audio: Any = None

    def play(self, voices: tuple[Voice, ...], beat: float) -> None:
        """Start the voices together, over whatever is still sounding. `beat` is in seconds."""
        if not hasattr(window, "AudioContext"):
            return
        if self._audio is None:
            self._audio = window.AudioContext.new()
        audio = self._audio
        audio.resume()  # a phone suspends it while the page is hidden
        begin = audio.currentTime + beat / 4  # time to schedule the notes
        for text, wave, loudness in voices:
            oscillator, volume = audio.createOscillator(), audio.createGain()
            oscillator.type = wave
            oscillator.connect(volume).connect(audio.destination)
            volume.gain.value = 0
            for start, length, pitch in notes(text, beat):
                # Struck like a bell: a quick rise, a decay, and silence just before the next note.
                oscillator.frequency.setValueAtTime(pitch, begin + start)
                volume.gain.setTargetAtTime(loudness, begin + start, 0.004)
                volume.gain.setTargetAtTime(loudness / 3, begin + start + beat / 10, beat / 2)
                volume.gain.setTargetAtTime(0, begin + start + length - beat / 7, 0.012)
            oscillator.start(begin)
            oscillator.stop(begin + start + length + 0.1)

    def stop(self) -> None:
        if self._audio is not None:
            self._audio.close()
            self._audio = None
