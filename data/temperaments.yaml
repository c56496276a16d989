wizard: {aggression: 100}
wanderer: {aggression: 100}
timid: {aggression: 100}
sniper: {aggression: 100}
bold: {aggression: 100}
clinger: {aggression: 100}
stalker: {aggression: 100}
shepherd: {aggression: 100}
