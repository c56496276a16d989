# Simplified Chinese, machine-translated. Corrections are welcome.
# The bosses of runs and their maps, by their English text.
names:
  "The Cook": "厨娘"
  "Eats the dumplings that reach her, and heals 6 for each. Burst one beside her first, or push her away from it.":
    "会吃掉滚到身边的汤团，每个回复6点生命。抢先在她身旁打爆一个，或者把她推离汤团。"
  "Dumpling": "汤团"
  "Rolls four tiles straight at the Cook each turn. Any hit bursts it, for 6 damage to everyone beside it. A spell’s push comes before the burst.":
    "每回合朝厨娘直线滚动4格。受到任何攻击都会爆开，对旁边的所有单位造成6点伤害。法术的推动先于爆开结算。"
  "The Old Boiler": "老锅炉"
  "Every other turn it scalds all that it can see. Get behind a wine rack, and strike once it has vented.":
    "每2回合烫伤视野内的所有单位。躲到酒架后面，等它泄完压再进攻。"
  "The Privet Boar": "树篱野猪"
  "Charges, and then throws thorns at the nearest wizard. Bees hurt it three times as much, so get it to a hive.":
    "先冲锋，再朝最近的巫师射出荆棘。蜜蜂对它造成三倍伤害，所以把它弄到蜂箱那儿去。"
  "The Head Gardener": "园丁长"
  "Hoses the nearest wizard backwards every turn. Keep the brambles away from your back, and push him into them.":
    "每回合用水管冲退最近的巫师。别背对荆棘丛，把他推进去。"
  "Nipper": "咬人草"
  "Cannot walk, and bites whoever is within six tiles. Duck behind cover, or knock it into the brambles.":
    "不能行走，会咬6格内的人。躲到掩体后，或者把它撞进荆棘丛。"
  "Miss Prim": "端小姐"
  "Cannot be hurt in even rounds, and scolds the nearest wizard. Push her sister onto her ruled lines.":
    "偶数轮不会受伤，会训斥最近的巫师。把她的姐妹推到她画的格线上。"
  "Miss Proper": "庄小姐"
  "Cannot be hurt in odd rounds, and scolds the nearest wizard. Push her sister onto her red cross.":
    "奇数轮不会受伤，会训斥最近的巫师。把她的姐妹推到她打的红叉上。"
  "The Landlady": "房东太太"
  "Her bills follow you anywhere, and hurt her four times as much. Carry each one to within two tiles of her.":
    "她的账单会追你到天涯海角，但对她自己造成四倍伤害。把每张账单都带到她周围2格内。"
  "The Landlady, cross": "房东太太（恼火）"
  "Now sweeps away whoever is beside her. Deliver her bills from exactly two tiles off.":
    "现在会扫开身旁的单位。在正好2格远的地方把账单送回去。"
  "The Landlady, livid": "房东太太（震怒）"
  "Sweeps, and now bills the nearest wizard as well. Bring her both bills, from opposite sides.":
    "照样扫地，还会给最近的巫师也开一张账单。从两侧把两张都给她送去。"
  "Aloof": "高冷"
  "Cannot be hurt in this round, though she can be moved. Her sister can be hurt.":
    "本轮不会受伤，但可以被移动。她的姐妹可以被伤害。"
  "Beside herself": "方寸大乱"
  "Without her sister she hits harder, and is never aloof.": "没了姐妹，她下手更重，也不再高冷。"
  "Vented": "已泄压"
  "Its door hangs open, so spells hurt it more.": "炉门大开，受到的法术伤害提高。"
  "Singled out": "被点名"
  "Was the nearest wizard in sight when the boss chose a target.": "首领选择目标时，这是视野内最近的巫师。"
  "Peckish": "嘴馋"
  "A dumpling is on its way.": "一个汤团正在路上。"
  "Wine rack": "酒架"
  "Shelters whoever is behind it, but two blasts of steam bring it down.":
    "能掩护后面的单位，但被蒸汽喷两次就会倒塌。"
  "Beehive": "蜂箱"
  "Any hit or collision breaks it, and the bees sting everyone beside it.":
    "受到任何攻击或碰撞都会破裂，蜜蜂会蜇旁边的所有单位。"
  "Kitchen range": "灶台"
  "Something has been simmering on it since 1887.": "上面有锅东西从1887年一直炖到现在。"
  "Every room is ringing about the hot water.": "每个房间都在摇铃催热水。"
  "It is full of the last gardener.": "里面装满了上一任园丁。"
  "Punishment book": "记过簿"
  "Your names are already in it.": "你们的名字已经在上面了。"
  "Rent books": "租金账本"
  "Nobody has ever got their deposit back.": "从来没人要回过押金。"
  "Brambles": "荆棘丛"
  "Scratch whoever enters them, and whoever ends a turn there. Fire clears them.":
    "划伤进入其中或在其中结束回合的单位。可用火烧掉。"
  "Ladle of soup": "一勺热汤"
  "Gobble": "狼吞虎咽"
  "Eats each dumpling beside the Cook, which heals her, and bites any wizard there.":
    "厨娘吃掉身旁的每个汤团来回复生命，顺便咬一口旁边的巫师。"
  "Hot gravy": "滚烫肉汁"
  "Cinder": "煤渣"
  "Blow off steam": "大撒气"
  "Scalds everyone whom the Boiler can see, friend or foe.": "烫伤锅炉视野内的所有单位，不分敌我。"
  "Headlong charge": "猪突猛进"
  "Runs at the first thing in its way, even a beehive, and tosses it.":
    "冲向路径上的第一样东西并将其拱飞，哪怕是蜂箱。"
  "Thorn volley": "荆棘齐射"
  "Bees": "蜜蜂"
  "Shears": "园艺剪"
  "Cuts down everyone in a cone.": "修剪锥形区域内的所有单位。"
  "Hose": "水管"
  "Washes its target two tiles back.": "将目标冲退2格。"
  "Sow": "播种"
  "A Nipper sprouts here, unless someone blocks the tile and takes the knock.":
    "一株咬人草将从这里长出，除非有单位堵住此格并挨上一撞。"
  "Snap": "猛咬"
  "Overgrowth": "疯长"
  "Brambles burst out of the marked tiles, and stay.": "荆棘丛从标记的格子里窜出，并留在原地。"
  "Ruled lines": "画格线"
  "Strikes a whole row and column.": "打击一整行和一整列。"
  "Cross out": "打红叉"
  "Strikes along both diagonals.": "沿两条对角线打击。"
  "Sharp word": "厉声呵斥"
  "Final demand": "最后催缴单"
  "Follows its target anywhere, and hits everyone within two tiles of them, the Landlady included.":
    "追踪目标到任何地方，并击中其周围2格内的所有单位，包括房东太太。"
  "Clean sweep": "扫地出门"
  "Sweeps away everyone beside the Landlady.": "扫开房东太太身旁的所有单位。"
  "The kitchen": "厨房"
  "Dinner has been nearly ready for a hundred and forty years.": "晚饭马上就好，已经“马上”了一百四十年。"
  "Banish the Cook": "驱除厨娘"
  "Out of my kitchen! Or into my pot. I’m not fussy.": "滚出我的厨房！滚进我的锅里也行。我不挑。"
  "The Cook heals by eating dumplings. Let one reach her, and then burst it.":
    "厨娘靠吃汤团回复生命。等汤团滚到她身边，再把它打爆。"
  "Needs salt.": "淡了点。"
  "Right! Who’s for pudding?": "好了！谁来当甜点？"
  "It has been told to keep the house warm, and nobody has told it to stop.":
    "有人吩咐它给宅子供暖，却没人吩咐它停下。"
  "Burst the Old Boiler": "打爆老锅炉"
  "WHO. TOUCHED. THE THERMOSTAT.": "谁。动了。温控器。"
  "Every other turn the Boiler scalds all that it can see. Hide, and then strike while its door hangs open.":
    "锅炉每2回合烫伤视野内的所有单位。先躲好，再趁炉门大开时进攻。"
  "THAT KNOCKING. IS PERFECTLY. NORMAL.": "那个响声。完全。正常。"
  "The topiary walk": "树雕小径"
  "It was meant to be a peacock.": "本来是想剪成孔雀的。"
  "Prune the Privet Boar": "修剪树篱野猪"
  "Rustle. Rustle. OINK.": "沙沙。沙沙。哼哼！"
  "Push the Boar into a beehive, break one beside it, or let it charge into one.":
    "把野猪推向蜂箱，打破它身旁的蜂箱，或者让它自己撞上去。"
  "Buzz OFF!": "别嗡了！走开！"
  "I was supposed to be a PEACOCK!": "我本该是只孔雀啊！"
  "The potting house": "育苗房"
  "He does not hold with weeds, slugs or visitors.": "他容不下杂草、鼻涕虫和访客。"
  "Banish the Head Gardener": "驱除园丁长"
  "Wizards. And I only sprayed on Tuesday.": "长巫师了。我星期二才打过药。"
  "Brambles close in from both ends. They scratch ghosts too, for each tile that one is pushed.":
    "荆棘丛正从两头逼近。幽灵也会被划伤，每被推过一格就划一次。"
  "Coming along lovely, they are.": "长势真喜人哪。"
  "You’ll do nicely under the roses.": "把你们埋在玫瑰底下正合适。"
  "The schoolroom": "教室"
  "They have not agreed on anything since 1851, except about you.":
    "自1851年以来，她俩就没有意见一致过，除了对你。"
  "Dismiss Miss Prim": "辞退端小姐"
  "Dismiss Miss Proper": "辞退庄小姐"
  "You are late.": "你们迟到了。"
  "And slouching.": "还弯腰驼背。"
  "The sisters take turns to be aloof. When one falls the other hits harder, so wear both down.":
    "两姐妹轮流变得高冷。一个倒下，另一个就会下手更重，所以要同时削弱两人。"
  "Now who am I to correct?": "这下我还能纠正谁？"
  "She had not been excused!": "还没准她早退呢！"
  "The top of the house": "顶楼"
  "Nobody leaves Gravy Lane owing rent. Nobody leaves.": "欠着房租，谁也别想离开肉汁巷。不欠也别想。"
  "Evict the Landlady": "赶走房东太太"
  "Three floors, three guests, and breakages. Cash, is it?": "三层楼，三位客人，外加损坏赔偿。付现金是吧？"
  "Her bill cannot be dodged. Take it to within two tiles of her, and away from your friends.":
    "她的账单躲不掉。把它带到她周围2格内，并远离你的队友。"
  "HOW much?": "多少钱？！"
  "I have just DONE that floor!": "那块地我才刚拖过！"
  "That’s it. The rent is going up.": "够了。涨房租。"
