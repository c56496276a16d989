# Simplified Chinese, machine-translated. Corrections are welcome.

sound:
  no_device: "没有音频设备"
