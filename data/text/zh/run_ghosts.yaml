# Simplified Chinese, machine-translated. Corrections are welcome.
# The ghosts that only runs have, by their English text.
names:
  "Barger": "冒失鬼"
  "Charges in a straight line, into whoever is first. Step aside, and leave a ghost in its way.":
    "沿直线冲锋，撞上第一个挡路的。闪到一旁，留个幽灵给它撞。"
  "Poltergeist": "捣蛋鬼"
  "Throws three chairs, which stay where they land. Step out, and then knock ghosts into them.":
    "扔出三把椅子，椅子会留在落点。先躲开，再把幽灵往椅子上撞。"
  "Blancmange": "奶冻鬼"
  "Splits to its left and right when killed. Have a wall or a body there, and that half is lost.":
    "死亡时向左右两侧分裂。哪一侧有墙或单位挡着，那一半就没了。"
  "Dollop": "小奶冻"
  "Half a Blancmange. One bump finishes it, so knock it into the other half.":
    "半个奶冻鬼。一撞就完，所以把它撞到另一半身上吧。"
  "Scuttle": "煤斗鬼"
  "Spills a line of coals, and the floor burns after. Step aside, and push its friends in.":
    "倒出一道火炭，之后地面会持续燃烧。闪到一旁，把它的同伙推进去。"
  "Angler": "钓鱼鬼"
  "Reels you in, through whatever lies between. Duck behind cover, or let it drag you into a ghost.":
    "把你钓过去，不管中间隔着什么。躲到掩体后，或者借它的力撞向别的幽灵。"
  "Digger": "掘地鬼"
  "Tunnels under walls, and bursts up where it marked. Stand clear, and leave a ghost there.":
    "从墙下挖过去，在标记处破土而出。躲远点，留个幽灵在那儿。"
  "Draught": "穿堂鬼"
  "Ices the floor before it, and blows you along it. Get round its side, and slide ghosts on its ice.":
    "让身前的地面结冰，再把你吹得一路滑走。绕到它侧面，用它的冰来滑幽灵。"
  "Snail": "蜗牛鬼"
  "Its shell soaks up spells, but one collision shatters it. Knock it into something first.":
    "它的壳能吸收法术，但一撞就碎。先把它往东西上撞。"
  "Matchmaker": "媒婆鬼"
  "Links two ghosts, who are stronger while they are close. Push them apart, or kill one to hurt the other.":
    "给两个幽灵牵线，它们靠在一起时会变强。把它们推开，或者击杀一个来伤害另一个。"
  "Lodger": "房客鬼"
  "Possesses a wizard, who then lashes out at everyone near. Get out of its reach, or keep the squad apart.":
    "附身于一名巫师，使其攻击附近的所有人。退到它够不着的地方，或让小队分散站位。"
  "Looking-glass": "镜子鬼"
  "Reflects any spell that hits it from more than two tiles away. Get close, or knock a ghost into it.":
    "反射所有从2格以外击中它的法术。靠近再打，或者用别的幽灵撞它。"
  "Usher": "领座鬼"
  "Changes places with you. Push it somewhere that you want to be, and stand where you want it.":
    "与你交换位置。把它推到你想去的地方，再站到你想让它去的地方。"
  "In its shell": "缩在壳里"
  "A collision shatters it.": "一次碰撞即可撞碎。"
  "Betrothed": "已订婚"
  "Linked to another ghost, who is hurt if this one falls.": "与另一个幽灵相连，它倒下时对方会受伤。"
  "Devoted": "情深意切"
  "Stronger while its betrothed is within two tiles.": "婚约对象在2格内时会变强。"
  "Possessed": "被附身"
  "The Lodger takes one action, and uses it to announce an attack on everyone near.":
    "房客鬼夺走1个行动点，用来预告对附近所有单位的攻击。"
  "Sluggish": "迟缓"
  "Thrown chair": "扔来的椅子"
  "In everybody’s way. Any hit breaks it, and it falls apart by itself in two rounds.":
    "谁的路都挡。受到任何攻击都会碎，2轮后也会自行散架。"
  "Barge": "冲撞"
  "Runs at whoever is first in its way, and knocks them back.": "冲向路径上的第一个单位，并将其击退。"
  "Hurl chairs": "扔椅子"
  "A chair lands on each marked tile, or on whoever is there.": "每个标记的格子都会落下一把椅子，有谁站着就砸谁。"
  "Wobble": "晃荡"
  "Split": "分裂"
  "A Dollop lands on each side, if the tile is free.": "两侧各落下一个小奶冻，前提是格子空着。"
  "Splat": "啪叽"
  "Hot coals": "火炭"
  "Burns everyone in a line, and sets the floor alight.": "灼烧直线上的所有单位，并点燃地面。"
  "Reel in": "收线"
  "Drags its target three tiles closer.": "将目标拉近3格。"
  "Tunnel": "打洞"
  "Comes up on the marked tile, if it is free, and throws everyone near it outward.":
    "若标记的格子空着，就从那里钻出，并将附近的所有单位向外震开。"
  "Icy draught": "穿堂寒风"
  "Ices the floor in a cone, and blows everyone on it away.": "使锥形区域的地面结冰，并吹开上面的所有单位。"
  "Slow stare": "慢慢瞪"
  "Its target can move one tile less in its next turn.": "目标下回合的移动距离减少1格。"
  "Bouquet": "抛捧花"
  "Bounces on to the next wizard within two tiles.": "会弹向2格内的下一名巫师。"
  "Betroth": "做媒"
  "Links a ghost and the one nearest to it. It gives back its action.":
    "给一个幽灵和离它最近的幽灵牵线。返还行动点。"
  "Move in": "拎包入住"
  "Possesses its target for a turn.": "附身于目标，持续1回合。"
  "Possessed fit": "鬼上身"
  "Hits everyone within two tiles of the possessed wizard, friend or foe.":
    "攻击被附身的巫师周围2格内的所有单位，不分敌我。"
  "Glare": "强光"
  "A beam that goes through everyone in its line.": "一道光束，贯穿直线上的所有单位。"
  "Reflection": "反射"
  "Wrong seat": "您坐错了"
  "Changes places with its target.": "与目标交换位置。"
