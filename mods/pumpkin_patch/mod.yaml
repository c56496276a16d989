name: Pumpkin patch
help: A lantern-headed ghost that lobs embers, and leaves a pie.
version: "1.0"
