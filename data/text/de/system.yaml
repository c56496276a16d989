sound:
  no_device: Kein Audiogerät
