"""Writes the game's sounds, as WAV files, into the folder named on the command line.

Every sound is a few notes of one soft, marimba-like voice. "Too low" rises and "too high" falls,
towards where the next guess should go.
"""

import math
import struct
import sys
import wave
from pathlib import Path
from typing import NamedTuple

RATE = 22050
PEAK = 0.45
ATTACK_SECONDS = 0.006
# Each overtone's multiple of the pitch, and its strength.
OVERTONES = ((1, 1.0), (2, 0.25), (4, 0.08))


class Note(NamedTuple):
    pitch: int  # as in MIDI: 60 is middle C
    start: float
    seconds: float


def in_turn(pitches: list[int], step: float, last_seconds: float) -> list[Note]:
    """One note after another, with the last left to ring."""
    return [
        Note(pitch, index * step, last_seconds if index == len(pitches) - 1 else 2.5 * step)
        for index, pitch in enumerate(pitches)
    ]


SOUNDS = {
    "too_low": in_turn([55, 62], 0.10, 0.30),
    "too_high": in_turn([81, 74], 0.10, 0.30),
    "not_a_number": in_turn([63, 63], 0.11, 0.16),
    "win": in_turn([72, 76, 79], 0.10, 0.60),
    "new_record": in_turn([67, 72, 76, 79, 84], 0.09, 0.90)
    + [Note(76, 0.36, 0.90), Note(88, 0.50, 0.76)],
    "loss": in_turn([64, 60, 57], 0.22, 0.70),
}


def voice(note: Note, time: float) -> float:
    phase = math.tau * 440 * 2 ** ((note.pitch - 69) / 12) * time
    age = time / note.seconds
    # Starting and ending at silence avoids clicks.
    loudness = min(1.0, time / ATTACK_SECONDS) * (1 - age)
    return loudness * sum(
        strength * math.exp(-2.5 * multiple * age) * math.sin(multiple * phase)
        for multiple, strength in OVERTONES
    )


def render(notes: list[Note]) -> bytes:
    samples = [0.0] * (int(max(note.start + note.seconds for note in notes) * RATE) + 2)
    for note in notes:
        for index in range(int(note.seconds * RATE)):
            samples[int(note.start * RATE) + index] += voice(note, index / RATE)
    scale = PEAK * 32767 / max(abs(sample) for sample in samples)
    return struct.pack(f"<{len(samples)}h", *(round(sample * scale) for sample in samples))


def main(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name, notes in SOUNDS.items():
        with wave.open(str(folder / f"{name}.wav"), "wb") as file:
            file.setnchannels(1)
            file.setsampwidth(2)
            file.setframerate(RATE)
            file.writeframes(render(notes))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
