"""Rendered pictures and clips, for the demo and the tests."""

from pathlib import Path

FOLDER = Path(__file__).parent
PHOTO, PHOTO_FACES = FOLDER / "421.jpg", [1, 2, 4]
DEMO_CLIP = FOLDER / "demo.mp4"
DEMO_GAME = FOLDER / "demo.json"
