"""What is heard: the cues, the room, and the device that plays them."""
