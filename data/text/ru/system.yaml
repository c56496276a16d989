# Russian, machine-translated. Corrections are welcome.

sound:
  no_device: "Нет звукового устройства"
