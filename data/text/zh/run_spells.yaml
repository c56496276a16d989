# Simplified Chinese, machine-translated. Corrections are welcome.
# The spells of runs, the later wizards and all that they bring in, by their English text.
names:
  "Domino gust": "多米诺阵风"
  "Blows a friend or foe away. A ghost sends the one that it hits flying too.":
    "吹飞一名队友或敌人。被吹飞的幽灵还会撞飞另一个。"
  "Icicle": "冰锥"
  "Runs through every ghost in a line, and through walls.": "贯穿直线上的所有幽灵，可以穿墙。"
  "Glacier spike": "冰川尖刺"
  "Runs through every ghost in a line, and through walls. Each loses an action, and the floor ices over.":
    "贯穿直线上的所有幽灵，可以穿墙。它们各失去1个行动点，地面也会结冰。"
  "Time out": "叫个暂停"
  "Every ghost near Andy drops its attack, unless it is a boss.": "打断安迪附近所有幽灵的攻击（首领除外）。"
  "Borrowed time": "借来的时间"
  "Every ghost near Andy drops its attack, unless it is a boss. Every wizard near him gains an action.":
    "打断安迪附近所有幽灵的攻击（首领除外）。他附近的所有巫师获得1个行动点。"
  "Slipway": "冰滑道"
  "Lays a line of ice. Everyone on it slides to its end, or into whatever is in the way.":
    "铺出一条冰道。上面的所有单位会滑到尽头，或撞上挡路的东西。"
  "Ice rink": "溜冰场"
  "Lays a fan of ice. The ghosts on it slide to its edge, and friends keep their feet.":
    "铺出一片扇形冰面。上面的幽灵会滑到边缘，队友则站得稳稳的。"
  "Cold watch": "寒霜警戒"
  "Watch a wide area. The ghost that Andy shoots there freezes, and cannot attack.":
    "警戒一大片区域。被安迪射中的幽灵会被冰冻，无法攻击。"
  "Long winter": "漫长寒冬"
  "Watch a wide area. The ghost that Andy shoots there freezes and cannot attack, and he watches once more, all round.":
    "警戒一大片区域。被安迪射中的幽灵会被冰冻，无法攻击，随后他再全方位警戒一次。"
  "Whirlwind": "旋风"
  "Drags every ghost in an area to its middle, and into each other.": "将区域内的所有幽灵卷向中心，撞作一团。"
  "Waterspout": "水龙卷"
  "Drags every ghost in an area to its middle, and floods it. Lightning runs through water.":
    "将区域内的所有幽灵卷向中心，并使地面积水。闪电会沿水传导。"
  "Pan swat": "一锅拍飞"
  "Sends a ghost beside Danny flying, and needs no ammunition.": "拍飞丹尼身旁的一个幽灵，不消耗弹药。"
  "Flambé": "猛火颠锅"
  "Sweeps three tiles beside Danny. The ghosts there catch fire, and go flying.":
    "横扫丹尼身旁的3格，点燃并拍飞其中的幽灵。"
  "Kettle": "水壶"
  "Puts down a kettle, and gives back its action. Any hit bursts it, and it boils over next round.":
    "放下一个水壶，返还行动点。它受到任何攻击都会爆开，到下一轮也会自行沸腾。"
  "Scalding steam": "滚烫蒸汽"
  "Chip pan": "油锅"
  "Puts down a chip pan, and gives back its action. Any hit bursts it into flames, and it boils over next round.":
    "放下一口油锅，返还行动点。它受到任何攻击都会爆燃，到下一轮也会自行沸腾。"
  "Chip pan fire": "油锅起火"
  "Batter": "面糊"
  "Coats the ghosts in a cross, so that they are slow and fry well. What misses them sets as slime.":
    "给十字范围内的幽灵挂糊，使其减速且更好炸。泼空的面糊会凝成黏液。"
  "Raising batter": "发酵面糊"
  "Coats the ghosts in a cross, and leaves slime. Fire puffs one up, which throws back the ghosts beside it.":
    "给十字范围内的幽灵挂糊，并留下黏液。它们遇火会膨胀，震退身旁的幽灵。"
  "Bacon grease": "培根油"
  "Pours a line of oil, and gives back its action. Fire runs through the whole slick.":
    "泼出一道油，返还行动点。火焰会烧遍整片油迹。"
  "Spitting fat": "热油四溅"
  "Pours a line of oil, and gives back its action. It gets in the ghosts’ eyes, which weakens their attacks.":
    "泼出一道油，返还行动点。油会溅进幽灵的眼睛，使其攻击变弱。"
  "Rocket hop": "火箭跳"
  "Leap to a tile in sight, even when pinned, and scorch the ghosts that are left behind.":
    "跃至视野内的一格，并灼烧起跳处旁的幽灵。被定身也能使用。"
  "Afterburner": "加力燃烧"
  "Leap to a tile in sight, scorch the ghosts that are left behind, and get the action back.":
    "跃至视野内的一格，灼烧起跳处旁的幽灵，并返还行动点。"
  "Poultice": "草药膏"
  "Heals a friend, puts out their flames, and braces them for the next blow.":
    "治疗一名队友，扑灭其身上的火，并给予格挡以抵御下一次攻击。"
  "Herb garden": "药草园"
  "Heals and braces a friend and everyone beside them, and puts out their flames.":
    "治疗一名队友及其身旁的所有人，给予格挡，并扑灭他们身上的火。"
  "Quickstep": "快步舞"
  "Gives a wizard an action now, and a third action on each of their next two turns.":
    "使一名巫师立即获得1个行动点，并在接下来的2个回合各获得第3个行动点。"
  "All eyes": "众目睽睽"
  "The whole squad watches the area that Izzy chooses, wherever they stand. It does not end her turn.":
    "全队无论身在何处，都警戒伊兹选定的区域。不会结束她的回合。"
  "Snapdragon": "龙口花"
  "Plants a snapdragon, which stands in the way of shots and bites the ghosts beside it.":
    "种下一株龙口花，它能挡住射击，还会咬旁边的幽灵。"
  "Flytrap": "捕蝇草"
  "Plants a flytrap, which bites the ghosts beside it and does not let them leave.":
    "种下一株捕蝇草，它会咬住旁边的幽灵，不让它们离开。"
  "Briar coat": "荆棘外衣"
  "Wraps a friend in thorns. Blows are blunted, and whoever lands one regrets it.":
    "用荆棘裹住一名队友。受到的伤害降低，动手的家伙还会后悔。"
  "Rose hedge": "玫瑰篱笆"
  "Wraps a friend in thorns, and every friend beside them. The ghosts beside them are pushed away.":
    "用荆棘裹住一名队友及其身旁的所有队友，并推开他们身旁的幽灵。"
  "Sundew": "毛毡苔"
  "Drags a ghost closer and tangles it, which weakens its attack. It leaves slime where it stood.":
    "将一个幽灵拉近并缠绕，使其攻击变弱。它原来的位置会留下黏液。"
  "Flypaper": "粘蝇纸"
  "Drags a ghost closer, and leaves slime. It is tangled and pinned, as is every ghost beside where it stops.":
    "将一个幽灵拉近，并留下黏液。它和落点旁的所有幽灵都会被缠绕并定身。"
  "Toppling": "连环倒"
  "The next ghost that it hits goes flying.": "它撞到的下一个幽灵会被撞飞。"
  "Cold stare": "冰冷凝视"
  "The next ghost that it hits freezes, and loses the rest of its turn.":
    "击中的下一个幽灵会被冰冻，并失去该回合剩余的行动。"
  "Wintry stare": "凛冬凝视"
  "The next ghost that it hits freezes and loses the rest of its turn, and the watch begins again.":
    "击中的下一个幽灵会被冰冻，并失去该回合剩余的行动，随后重新开始警戒。"
  "Battered": "挂糊"
  "Slow, and takes double damage from fire.": "减速，受到的火焰伤害加倍。"
  "Rising": "发酵"
  "Slow, and takes double damage from fire, which throws back the ghosts beside it.":
    "减速，受到的火焰伤害加倍，遇火时还会震退身旁的幽灵。"
  "A ghost that hurts the wearer takes 5 damage, however far off.": "伤到穿戴者的幽灵无论多远，都会受到5点伤害。"
  "Boiling kettle": "沸腾的水壶"
  "Bursts when it is hit, or next round. It scalds everyone beside it, and throws them back.":
    "受到攻击或到下一轮时爆开，烫伤并震退旁边的所有单位。"
  "Boiling chip pan": "沸腾的油锅"
  "Bursts when it is hit, or next round. It throws back everyone beside it, and sets them and the floor alight.":
    "受到攻击或到下一轮时爆开，震退旁边的所有单位，并点燃他们和地面。"
  "Bites every ghost beside it when the wizards’ turn ends.": "巫师回合结束时，咬旁边的所有幽灵。"
  "Pins every ghost beside it, and bites them when the wizards’ turn ends.":
    "定住旁边的所有幽灵，并在巫师回合结束时咬它们。"
  "Set-square bolt": "角尺弹"
  "Knocks its target one tile to Mabel’s right, and its aim with it.":
    "将目标向梅布尔的右侧推1格，其弹道也随之移动。"
  "Brick wall": "砖墙"
  "Builds a short wall, which stops shots and blocks sight for two rounds.":
    "砌一堵短墙，阻挡射击和视线，持续2轮。"
  "Jerry-built wall": "豆腐渣墙"
  "Builds a short wall that falls on the ghosts beside it when it is hit, or after two rounds.":
    "砌一堵短墙，受到攻击或2轮后会倒塌，砸向旁边的幽灵。"
  "Sentry": "哨戒弩"
  "Builds a crossbow that is always on overwatch, all round.": "建造一架始终保持全方位警戒的弩。"
  "Ballista": "弩炮"
  "Builds a heavy sentry that fires at once, and knocks back what it hits.":
    "建造一架重型哨戒弩，立即开火，并击退命中的目标。"
  "Mousetraps": "捕鼠夹阵"
  "Sets traps on four sides of a tile. They snap on ghosts that drift or are knocked in.":
    "在一格的四边放下夹子，夹住飘进来或被撞进来的幽灵。"
  "Better mousetraps": "改良捕鼠夹阵"
  "Sets traps on four sides of a tile. They hold what they catch, and set themselves again.":
    "在一格的四边放下夹子。它们夹住就不松口，还会自动复位。"
  "Trapdoor": "活板门"
  "Opens a pit in the floor for two rounds. Knock a ghost into it.":
    "在地板上打开一个深坑，持续2轮。把幽灵撞进去吧。"
  "Ice chute": "冰滑梯"
  "Opens a pit for two rounds, with ice along its row and column. Whoever is pushed towards it slides in.":
    "打开一个深坑，持续2轮，所在行列结冰。被推向它的单位会滑进去。"
  "Icy slope": "冰坡"
  "Ices the floor for two tiles each way.": "使每个方向2格内的地面结冰。"
  "Burst pipe": "水管爆裂"
  "Drives back every ghost in a line, and leaves ice for the next push.":
    "冲退直线上的所有幽灵，并留下冰面，方便下次推动。"
  "Burst main": "总管爆裂"
  "Floods a whole cone with ice. Every ghost in it is frozen, and slides away.":
    "让整个锥形区域结冰。其中的所有幽灵被冰冻并滑开。"
  "Scaffold": "脚手架"
  "Puts a platform under a wizard, who shoots further and harder from it, and is harder to hurt.":
    "在一名巫师脚下搭起平台，使其射得更远、打得更狠，也更难受伤。"
  "Watchtower": "瞭望塔"
  "Puts up a scaffold on which a wizard ends each turn on overwatch, all round.":
    "搭起一座脚手架，上面的巫师每回合结束时进入全方位警戒。"
  "Wrecking ball": "拆楼铁球"
  "Swings across three tiles, and sweeps everyone there two tiles to Mabel’s right.":
    "荡过3格，将其中的所有单位向梅布尔的右侧扫开2格。"
  "Demolition": "强制拆除"
  "Sweeps two rows of ghosts to Mabel’s right, misses friends, and leaves its victims dizzy.":
    "将两排幽灵扫向梅布尔的右侧，并使其头晕。不会误伤队友。"
  "Extractor fan": "排风扇"
  "Builds a fan that blows nearby ghosts away, now and at the start of each turn.":
    "建造一台风扇，立即吹开附近的幽灵，此后每回合开始时再吹一次。"
  "Cold-store fan": "冷库风扇"
  "Builds a fan whose draught also freezes the ghosts that it blows away.":
    "建造一台风扇，吹开幽灵的同时还会将其冰冻。"
  "Crossbow shot": "弩箭"
  "Ballista shot": "弩炮射击"
  "Blast of air": "强风"
  "Blows away every ghost within two tiles.": "吹开2格内的所有幽灵。"
  "Cold blast": "寒风"
  "Freezes and blows away every ghost within two tiles.": "冰冻并吹开2格内的所有幽灵。"
  "Luring bolt": "诱饵弹"
  "Draws every ghost within two tiles of its target a tile towards it.": "使目标周围2格内的所有幽灵向它靠拢1格。"
  "Frog": "青蛙"
  "Calls Gerald. His tongue drags the nearest ghost, now and at the start of each turn.":
    "召唤杰拉德。他会立即用舌头拉动最近的幽灵，此后每回合开始时再拉一次。"
  "Bullfrog": "牛蛙"
  "Calls Big Gerald. He reels the nearest ghost right in, and no ghost beside him can walk away.":
    "召唤大杰拉德。他会把最近的幽灵拉到跟前，身旁的幽灵一个也走不掉。"
  "Scapegoat": "替罪羊"
  "Calls Beryl. Attacks that are locked on friends within three tiles of her follow her instead.":
    "召唤贝丽尔。锁定她周围3格内队友的攻击会改为追踪她。"
  "Battering ram": "攻城羊"
  "Calls Basil, who draws attacks that are locked on friends near him, and butts the nearest ghost each turn.":
    "召唤巴兹尔。他会引走锁定附近队友的攻击，并且每回合顶撞最近的幽灵。"
  "Pet slime": "宠物史莱姆"
  "Calls Pudding, who pounces on the nearest ghost, now and each turn, and drips slime.":
    "召唤布丁。他会立即扑向最近的幽灵，此后每回合再扑一次，还会滴下黏液。"
  "Double helping": "双份布丁"
  "Calls a larger Pudding. When he is burst, two small ones get up.":
    "召唤一只更大的布丁。他被打爆后，会爬起来两只小的。"
  "Goose": "大鹅"
  "Calls Duchess, the one familiar who takes orders. She can move and peck at once.":
    "召唤公爵夫人，唯一肯听指挥的魔宠。她可以立即移动和啄击。"
  "Swan": "天鹅"
  "Calls Her Majesty, who takes orders too, and can hiss an attack out of a ghost.":
    "召唤女王陛下。她也听指挥，还能用嘶叫打断幽灵的攻击。"
  "Hedgehog": "刺猬"
  "Calls Mr Prickles, who pricks the ghosts beside him each turn, and any ghost that hurts him.":
    "召唤刺头先生。他每回合扎身旁的幽灵，也扎任何伤到他的幽灵。"
  "Porcupine": "豪猪"
  "Calls Mrs Prickles, whose quills reach two tiles, and fly again whenever she is hurt.":
    "召唤刺头太太。她的刺能射2格远，每次受伤还会再射一次。"
  "When it falls, they move to the nearest of its friends within 5 tiles.":
    "它倒下后，蜂群转向5格内离它最近的队友。"
  "They move on as bees do, and give bees to its neighbours as each of its turns ends.":
    "它们像蜜蜂一样转移，并在它每回合结束时让身旁的队友招来蜜蜂。"
  "Bees sting a ghost before each of its attacks. When it falls, they move to the nearest other.":
    "蜜蜂会在一个幽灵每次攻击前蜇它。它倒下后，蜂群转向最近的另一个幽灵。"
  "Hornets": "马蜂"
  "Hornets sting a ghost as bees do, and spread to every ghost that ends its turn beside it.":
    "马蜂像蜜蜂一样蜇一个幽灵，还会扩散到在它身旁结束回合的所有幽灵。"
  "Pond water": "池塘水"
  "Gums up the ghosts in an area, which weakens their attacks, and leaves slime.":
    "黏住区域内的幽灵，使其攻击变弱，并留下黏液。"
  "Frogspawn": "蛙卵"
  "Pond water with a frog in it.": "池塘水，里面带只青蛙。"
  "Hatching": "孵化"
  "Feeding time": "开饭啦"
  "Heals every familiar and machine, and each that can aim attacks the nearest ghost at once.":
    "治疗所有魔宠和机械，其中能瞄准的会立即攻击最近的幽灵。"
  "Second helpings": "再来一碗"
  "Feeding time, and it gives back its action.": "效果同“开饭啦”，并返还行动点。"
  "Tongue": "舌头"
  "Long tongue": "长舌头"
  "Butt": "顶撞"
  "Pounce": "飞扑"
  "Peck": "啄击"
  "Knocks a ghost back a tile.": "将一个幽灵击退1格。"
  "Hiss": "嘶叫"
  "A ghost thinks better of its attack, unless it is a boss.": "让一个幽灵识相地放弃攻击（首领除外）。"
  "Spines": "尖刺"
  "Quills": "飞刺"
  "Grabbing bolt": "擒拿弹"
  "Hauls its target up to Greta, ready to be thrown.": "把目标拽到格蕾塔跟前，方便扔出去。"
  "Hurl": "投掷"
  "Throws a ghost beside Greta, or else furniture: the one nearest to where you aim. Aim at another ghost to hurt both.":
    "扔出格蕾塔身旁最靠近瞄准点的幽灵，没有幽灵就扔家具。瞄准另一个幽灵可同时伤到两者。"
  "Skittles": "保龄球"
  "Throws a ghost or furniture onto a tile, and scatters the ghosts around it.":
    "把一个幽灵或一件家具扔到一格上，撞散周围的幽灵。"
  "Strike": "全中"
  "Hurts the ghosts around the tile, and throws them a tile outward.": "伤害该格周围的幽灵，并将其向外震开1格。"
  "Body check": "铁山靠"
  "Runs at a ghost and knocks it back, even when pinned or after a move.":
    "冲向一个幽灵并将其击退，被定身或移动过也能使用。"
  "Stampede": "横冲直撞"
  "Runs at a ghost, and knocks back every ghost that is then beside Greta. It gives back its action.":
    "冲向一个幽灵，随后击退格蕾塔身旁的所有幽灵。返还行动点。"
  "Leg-up": "送你一程"
  "Throws a friend beside Greta onto a free tile. It gives back its action.":
    "把格蕾塔身旁的一名队友扔到空格上。返还行动点。"
  "Cannonball": "人肉炮弹"
  "A leg-up from which the friend lands hard, and hurls back the ghosts there.":
    "效果同“送你一程”，但队友会重重落地，震退那里的幽灵。"
  "Wardrobe": "衣柜"
  "Knocks back whoever is on a tile, and stays there to block shots, or to be thrown again.":
    "击退一格上的单位，然后留在那里阻挡射击，也可以再扔一次。"
  "Piano": "钢琴"
  "Lands like a wardrobe, with a chord that leaves every ghost beside it dizzy.":
    "像衣柜一样砸下，还附赠一个和弦，震得旁边的所有幽灵头晕。"
  "Crashing chord": "轰鸣和弦"
  "Leaves the ghosts on and around the tile dizzy.": "使该格及周围的幽灵头晕。"
  "Bear hug": "熊抱"
  "Squeezes the attack out of a ghost, unless it is a boss.": "勒得一个幽灵放弃攻击（首领除外）。"
  "Group hug": "集体拥抱"
  "Gathers in every ghost within two tiles, and squeezes the attack out of each.":
    "把2格内的所有幽灵搂过来，勒得它们全都放弃攻击。"
  "Coal scuttle": "煤斗"
  "Flings a scuttle of coals, which sets alight every ghost in a cone.": "泼出一斗火炭，点燃锥形区域内的所有幽灵。"
  "The whole stove": "连炉子一起"
  "Throws a lit stove, which sets alight the ghosts around it, and the ground where it lands.":
    "扔出一个烧着的炉子，点燃周围的幽灵和落点的地面。"
  "Have a go": "冲我来"
  "Attacks that are locked on friends within five tiles follow Greta instead. She is shielded.":
    "锁定5格内队友的攻击改为追踪格蕾塔。她获得护盾。"
  "Hot temper": "火爆脾气"
  "Attacks that are locked on friends follow Greta instead. She is shielded, and ghosts that hurt her catch fire.":
    "锁定队友的攻击改为追踪格蕾塔。她获得护盾，伤到她的幽灵会被点燃。"
  "Belly flop": "泰山压顶"
  "Leaps onto a tile, over anything, and hurls back the ghosts beside it.":
    "越过一切障碍跃至一格，并震退旁边的幽灵。"
  "Comet": "彗星"
  "A belly flop that lands in flames, and sets the ghosts alight.": "带着烈焰落地的泰山压顶，会点燃幽灵。"
  "Mabel": "梅布尔"
  "The builder. Puts walls in the way of attacks, and traps in the way of ghosts.":
    "建筑工。在攻击的去路上砌墙，在幽灵的去路上下套。"
  "Otto": "奥托"
  "The summoner. His familiars fight by themselves, and every one of them has a name.":
    "召唤师。他的魔宠会自己战斗，而且个个都有名字。"
  "Greta": "格蕾塔"
  "The brawler. Throws ghosts, friends and furniture.": "格斗家。扔幽灵，扔队友，也扔家具。"
  "Shoots the first ghost that moves in reach, once a round.": "射击第一个在射程内移动的幽灵，每轮一次。"
  "Fires as it is built, and then shoots the first ghost that moves in reach, once a round.":
    "建成时立即开火，此后射击第一个在射程内移动的幽灵，每轮一次。"
  "Blows away the ghosts near it at the start of each turn.": "每回合开始时吹开附近的幽灵。"
  "Freezes and blows away the ghosts near it at the start of each turn.": "每回合开始时冰冻并吹开附近的幽灵。"
  "Gerald the frog": "青蛙杰拉德"
  "Drags the nearest ghost a tile closer at the start of each turn.": "每回合开始时将最近的幽灵拉近1格。"
  "Big Gerald": "大杰拉德"
  "Reels in the nearest ghost at the start of each turn, and pins those beside him.":
    "每回合开始时把最近的幽灵拉到跟前，并定住身旁的幽灵。"
  "Beryl the goat": "山羊贝丽尔"
  "Takes the blame for any wizard near her, as she arrives and at the start of each turn.":
    "登场时和每回合开始时，替附近的巫师背黑锅。"
  "Basil the ram": "公羊巴兹尔"
  "Takes the blame for any wizard near him, and then butts the nearest ghost.":
    "替附近的巫师背黑锅，然后顶撞最近的幽灵。"
  "Pudding the slime": "史莱姆布丁"
  "Pounces on the nearest ghost at the start of each turn, and drips slime.":
    "每回合开始时扑向最近的幽灵，并滴下黏液。"
  "Big Pudding": "大布丁"
  "Pounces on the nearest ghost at the start of each turn. Splits in two when he is burst.":
    "每回合开始时扑向最近的幽灵。被打爆后一分为二。"
  "Mr Prickles": "刺头先生"
  "Pricks the ghosts beside him each turn, and any ghost that hurts him.":
    "每回合扎身旁的幽灵，也扎任何伤到他的幽灵。"
  "Mrs Prickles": "刺头太太"
  "Her quills hit every ghost within two tiles, each turn and whenever she is attacked.":
    "每回合以及每次受到攻击时，用飞刺攻击2格内的所有幽灵。"
  "Duchess the goose": "大鹅公爵夫人"
  "Takes orders, with bad grace.": "听指挥，但没有好脸色。"
  "Her Majesty": "女王陛下"
  "A swan. Takes orders, if they are put as suggestions.": "一只天鹅。听指挥，前提是你用进谏的口气。"
  "Stops shots and blocks sight. It crumbles in two rounds.": "阻挡射击和视线。2轮后崩塌。"
  "Stops shots and blocks sight, and falls on the ghosts beside it.": "阻挡射击和视线，倒塌时砸向旁边的幽灵。"
  "Snaps on the first ghost that enters, and cancels its attack. Wizards step over it.":
    "夹住第一个进入的幽灵，并打断其攻击。巫师会跨过去。"
  "Better mousetrap": "改良捕鼠夹"
  "Snaps on every ghost that enters, cancels its attack and pins it. Wizards step over it.":
    "夹住每个进入的幽灵，打断其攻击并将其定身。巫师会跨过去。"
  "A wizard on it shoots further and harder, and is harder to hurt.": "上面的巫师射得更远、打得更狠，也更难受伤。"
  "A scaffold on which a wizard ends each turn on overwatch.": "一座脚手架，上面的巫师每回合结束时进入警戒。"
  "Stops shots and blocks sight. It falls apart in two rounds.": "阻挡射击和视线。2轮后散架。"
  "On a scaffold": "居高临下"
  "Gummed up": "黏糊糊"
  "Well fed": "吃饱了"
  "Squared up": "摆好架势"
