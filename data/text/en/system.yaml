# Notes about the machine that the game runs on.
sound:
  no_device: No sound device
