# Simplified Chinese, machine-translated. Corrections are welcome.
# Relics, scars, elite modifiers and tiers, by their English text.
names:
  "Box of matches": "一盒火柴"
  "The first ghost that each wizard wounds with a spell in a fight burns for 1 round.":
    "每场战斗中，每名巫师用法术伤到的第一个幽灵会燃烧1轮。"
  "Warming pan": "暖床炉"
  "A ghost that a wizard kills deals 1 fire damage to the ghosts beside it, and leaves fire for 2 rounds.":
    "被巫师击杀的幽灵会对身旁的幽灵造成1点火焰伤害，并留下持续2轮的火焰。"
  "Oven gloves": "隔热手套"
  "Fire cannot harm wizards. One who starts a turn in fire or embers gains an action.":
    "巫师不受火焰伤害。在火焰或余烬中开始回合的巫师获得1个行动点。"
  "Bellows": "风箱"
  "When a burning ghost dies, the ghosts within 2 tiles burn for 1 round.":
    "燃烧的幽灵死亡时，2格内的幽灵会燃烧1轮。"
  "Poker": "拨火棍"
  "When a wizard pushes or pulls a burning ghost, it and the ghosts beside it then take 2 fire damage.":
    "巫师推拉燃烧的幽灵后，它和身旁的幽灵受到2点火焰伤害。"
  "Toasting fork": "烤叉"
  "Once a turn, a wizard who kills a burning ghost gains an action.":
    "每回合一次，击杀燃烧幽灵的巫师获得1个行动点。"
  "Leaky oil can": "漏油壶"
  "The first ghost that each wizard pushes or pulls in a fight spills oil on and around the tile where it stops.":
    "每场战斗中，每名巫师推拉的第一个幽灵会在落点及周围洒下油。"
  "Peppermint": "薄荷糖"
  "At the start of the squad’s turn, every ghost beside a wizard is frozen.":
    "小队的回合开始时，冰冻巫师身旁的所有幽灵。"
  "Snow globe": "雪花球"
  "A ghost that a wizard kills freezes the ghosts within 2 tiles, and ices the floor around it for 2 rounds.":
    "被巫师击杀的幽灵会冰冻2格内的幽灵，并使周围地面结冰2轮。"
  "Cold shoulder": "冷脸"
  "A ghost whose attack hurts a wizard takes 1 frost damage, and is frozen.":
    "幽灵的攻击伤到巫师时，它自己受到1点冰霜伤害并被冰冻。"
  "Ice pick": "冰镐"
  "A wizard’s spell that hurts a frozen ghost deals 3 more damage, and thaws it.":
    "巫师的法术伤到冰冻的幽灵时，额外造成3点伤害，并使其解冻。"
  "Toffee hammer": "敲糖锤"
  "A frozen ghost shatters if a collision leaves it with 4 hit points or fewer.":
    "冰冻的幽灵在碰撞后若生命不高于4点，会直接碎裂。"
  "Weather glass": "晴雨表"
  "Twice a fight, a wizard who freezes a ghost goes on overwatch, in every direction.":
    "每场战斗两次，冰冻了幽灵的巫师进入全方位警戒。"
  "Ice skates": "溜冰鞋"
  "The floor within 2 tiles of each ghost turns to ice as it arrives. Whoever is pushed there slides.":
    "每个幽灵登场时，其周围2格内的地面结冰。在上面被推动的单位会滑行。"
  "Crash helmet": "安全头盔"
  "Collisions do not hurt wizards. A ghost that collides with one takes 2 more damage.":
    "巫师不受碰撞伤害。与巫师相撞的幽灵额外受到2点伤害。"
  "Boxing glove": "拳击手套"
  "Once a turn, a wizard who ends a move beside ghosts pushes them 1 tile away.":
    "每回合一次，巫师移动到幽灵身旁停下时，将它们击退1格。"
  "Desk toy": "牛顿摆"
  "Ghosts that collide with each other bounce 2 tiles apart. Each bounces once a turn.":
    "相撞的幽灵会互相弹开2格。每个幽灵每回合限一次。"
  "Dinner gong": "开饭锣"
  "When a wizard knocks a ghost into something, the other ghosts within 3 tiles of it take 1 damage.":
    "巫师使幽灵发生碰撞时，它周围3格内的其他幽灵受到1点伤害。"
  "Rolling pin": "擀面杖"
  "A ghost that a wizard knocks into something is dazed: for 1 round, its attacks deal 3 less.":
    "因巫师而发生碰撞的幽灵会发懵：攻击伤害降低3点，持续1轮。"
  "Skittle": "保龄球瓶"
  "Once a turn, a wizard who kills a ghost by a collision gains an action.":
    "每回合一次，用碰撞击杀幽灵的巫师获得1个行动点。"
  "Blunderbuss": "喇叭枪"
  "A wizard’s first spell at a ghost in each turn deals it 1 more damage, and knocks the wizard back 1 tile.":
    "巫师每回合对幽灵施放的第一个法术额外造成1点伤害，并使自己后退1格。"
  "Alarm clock": "闹钟"
  "Every wizard starts each fight on overwatch, in every direction.": "每场战斗开始时，所有巫师进入全方位警戒。"
  "Mousetrap": "捕鼠夹"
  "Once a turn, a wizard who is hurt by a ghost’s attack shoots back. It counts as an overwatch shot.":
    "每回合一次，被幽灵攻击所伤的巫师会还击。这视为警戒射击。"
  "Picnic hamper": "野餐篮"
  "When a wizard goes on overwatch, the friends beside them are braced against 2 damage.":
    "巫师进入警戒时，身旁的队友获得2点格挡。"
  "Opera glasses": "观剧望远镜"
  "Overwatch shots, and those that summons take by themselves, mark a ghost for 1 round. The next hit on it deals 2 more.":
    "警戒射击和召唤物的自动射击会标记幽灵1轮。它下次被击中时额外受到2点伤害。"
  "Cuckoo clock": "布谷鸟钟"
  "After their first overwatch shot in a fight, each wizard goes straight back on overwatch, in every direction.":
    "每场战斗中，每名巫师首次警戒射击后，立即再次进入全方位警戒。"
  "Police whistle": "警哨"
  "A ghost cannot walk until its turn is over, once it is shot at from overwatch or by a summon that shoots by itself.":
    "幽灵遭到警戒射击或召唤物的自动射击后，在其回合结束前无法行走。"
  "Nightcap": "睡帽"
  "A wizard whose overwatch finds nothing to shoot at gains an action in the next turn.":
    "警戒时没有等到目标的巫师，下回合获得1个行动点。"
  "Jam jar": "果酱罐"
  "The squad starts each fight with a tame wisp, which has 3 hit points and stings for 1.":
    "每场战斗开始时，小队获得一团驯服的鬼火。它有3点生命，蜇刺造成1点伤害。"
  "Butterfly net": "捕蝶网"
  "The first ghost that each wizard kills in a fight returns as a tame wisp, unless the squad has two.":
    "每场战斗中，每名巫师击杀的第一个幽灵会变成驯服的鬼火，除非小队已有两团。"
  "Party cracker": "派对拉炮"
  "A summon that is destroyed deals 3 fire damage to the ghosts beside it.":
    "召唤物被摧毁时，对身旁的幽灵造成3点火焰伤害。"
  "Jack-in-the-box": "惊吓盒"
  "As a summon arrives, it pushes the ghosts beside it 2 tiles away.": "召唤物登场时，将身旁的幽灵击退2格。"
  "Rubber bone": "橡胶骨头"
  "When a wizard goes on overwatch, so do the summons within 4 tiles, in every direction.":
    "巫师进入警戒时，4格内的召唤物也进入全方位警戒。"
  "Teddy bear": "泰迪熊"
  "A wizard who ends the turn beside a summon is braced against 2 damage.":
    "在召唤物身旁结束回合的巫师获得2点格挡。"
  "Top hat": "高顶礼帽"
  "Once a turn, a wizard who brings in a summon gains an action. That summon arrives with 2 damage.":
    "每回合一次，进行召唤的巫师获得1个行动点。该召唤物登场时已损失2点生命。"
  "Wellingtons": "雨靴"
  "Wizards wade through slime, and each starts beside a pool. Ending a turn in slime braces against 2 damage.":
    "巫师可以蹚过黏液，开战时身旁各有一摊。在黏液中结束回合可获得2点格挡。"
  "Jelly mould": "果冻模具"
  "A ghost that a wizard kills leaves slime. Twice a turn, slime that a wizard clears deals 3 damage to the ghosts on and beside it.":
    "被巫师击杀的幽灵会留下黏液。每回合两次，巫师清除黏液时，对其上及旁边的幽灵造成3点伤害。"
  "Garden snail": "花园蜗牛"
  "Wizards wade through slime. The first ghost that each knocks into something in a fight splashes slime all around.":
    "巫师可以蹚过黏液。每场战斗中，每名巫师首次使幽灵发生碰撞时，它会向四周溅出黏液。"
  "Salt cellar": "盐瓶"
  "A ghost that starts its turn in slime takes 4 damage, before its attack lands.":
    "在黏液中开始回合的幽灵，会在攻击生效前受到4点伤害。"
  "Tin of treacle": "糖浆罐头"
  "A ghost that starts its turn in slime loses the attack that it announced, unless it is a boss.":
    "在黏液中开始回合的幽灵，已预告的攻击会被打断（首领除外）。"
  "Plum pudding": "圣诞布丁"
  "A ghost that a wizard kills with fire leaves slime. Slime cleared with fire sets the ghosts on and beside it burning.":
    "被巫师用火击杀的幽灵会留下黏液。用火清除黏液时，点燃其上及旁边的幽灵。"
  "Marsh lantern": "沼泽提灯"
  "Once a turn, slime that a wizard clears releases a tame wisp, unless the squad has two.":
    "每回合一次，巫师清除黏液时放出一团驯服的鬼火，除非小队已有两团。"
  "Piggy bank": "小猪存钱罐"
  "Pays 12 coins after each fight.": "每场战斗后获得12金币。"
  "Teapot": "茶壶"
  "After each fight, the weakest wizard heals 2 hit points.": "每场战斗后，最虚弱的巫师回复2点生命。"
  "Monkey’s paw": "猴爪"
  "Improves a random spell of every wizard at once, and gives one of them a scar.":
    "立即为每名巫师随机升级一个法术，并给其中一人留下一道伤疤。"
  "Pocket watch": "怀表"
  "Each wizard has 1 action more in the first round of a fight, and 1 fewer in the third.":
    "每场战斗中，每名巫师第1轮多1个行动点，第3轮少1个。"
  "Smelling salts": "嗅盐"
  "Once a fight, each wizard survives a deadly blow with 1 hit point.":
    "每场战斗一次，每名巫师受到致命伤害时保留1点生命。"
  "Poison pen": "挑拨信"
  "A ghost that is hurt by another ghost’s attack takes 3 more damage.":
    "幽灵被其他幽灵的攻击所伤时，额外受到3点伤害。"
  "Bad knee": "老寒腿"
  "Moves 1 tile less, but cannot be pushed or pulled.": "移动距离减少1格，但不会被推拉。"
  "Cracked spectacles": "眼镜裂了"
  "Spells reach 2 tiles less.": "法术射程减少2格。"
  "Slow starter": "慢热"
  "Has 1 action fewer in the first round of a fight, but is braced against 2 damage in it.":
    "每场战斗的第1轮少1个行动点，但该轮获得2点格挡。"
  "Jumpy": "惊弓之鸟"
  "Leaps 1 tile away from a ghost whose attack hurts, whatever is in the way.":
    "被幽灵的攻击所伤时向后跳开1格，不管身后有什么。"
  "Glass jaw": "不经打"
  "After being hurt by a ghost’s attack, has 1 action fewer in the next turn.":
    "被幽灵的攻击所伤后，下回合少1个行动点。"
  "Guilty conscience": "良心不安"
  "The first ghost that this wizard kills in a fight returns as an angry wisp.":
    "每场战斗中，这名巫师击杀的第一个幽灵会变成愤怒的鬼火回来。"
  "Fear of the dark": "怕黑"
  "Takes 2 more damage from attacks after ending a turn with no friend within 2 tiles.":
    "若回合结束时2格内没有队友，则受到的攻击伤害增加2点。"
  "Hay fever": "花粉过敏"
  "Sneezes at the end of each turn, which pushes friends beside this wizard 2 tiles away.":
    "每回合结束时打喷嚏，将身旁的队友击退2格。"
  "Armoured": "披甲"
  "Takes 1 less from every spell. Collisions and burns get through.":
    "受到的每次法术伤害降低1点。碰撞和燃烧不受影响。"
  "Leaden": "灌铅"
  "Cannot be pushed or pulled, but moves 1 tile less.": "不会被推拉，但移动距离减少1格。"
  "Shielded": "护盾"
  "Its shield of 4 is renewed in each of the first five rounds. Hit it all at once.":
    "前5轮每轮都会恢复4点护盾。集中火力一口气打掉。"
  "Furious": "狂怒"
  "If the squad hurts it, its next attack deals 3 more, to wizards and ghosts alike.":
    "被小队所伤后，下一次攻击的伤害增加3点，对巫师和幽灵都一样。"
  "Commanding": "统帅"
  "The attacks of other ghosts within 3 tiles deal 2 more.": "3格内其他幽灵的攻击伤害增加2点。"
  "Teeming": "增殖"
  "Bursts into two wisps when it dies.": "死亡时爆出两团鬼火。"
  "Dreadful": "骇人"
  "Enemies within 2 tiles of it move 2 tiles less.": "2格内的敌人移动距离减少2格。"
  "Hungry": "饥饿"
  "Heals by the damage that its attacks deal, to wizards and ghosts alike.":
    "攻击造成多少伤害就回复多少生命，打巫师和幽灵都算。"
  "Ectoplasm": "灵质"
  "Every ghost leaves slime where it dies.": "每个幽灵死亡时都会在原地留下黏液。"
  "Old money": "家底殷实"
  "Bosses gain a shield of 4 in rounds 1, 3 and 5.": "首领在第1、3、5轮获得4点护盾。"
  "Clammy hands": "湿冷的手"
  "Whoever is hurt by a ghost’s attack moves 1 tile less in the next turn.":
    "被幽灵攻击所伤的单位，下回合移动距离减少1格。"
  "Mourning": "哀悼"
  "When a ghost dies, the ghosts within 2 tiles are braced against 2 damage.":
    "幽灵死亡时，2格内的幽灵获得2点格挡。"
  "Cornered": "困兽之斗"
  "Once a ghost is down to half its hit points, its attacks deal 1 more.":
    "幽灵的生命降至一半后，攻击伤害增加1点。"
  "Witching hour": "三更半夜"
  "From round 3 of a fight, the ghosts’ attacks deal 2 more.": "每场战斗从第3轮起，幽灵的攻击伤害增加2点。"
  "Night rates": "夜间加价"
  "Shops charge a fifth more.": "商店价格提高20%。"
  "Lumpy beds": "硌人的床"
  "Rests, shops and the pause between acts heal a fifth less.": "休息处、商店和幕间休整的回复量降低20%。"
  "Old wound": "旧伤"
  "One wizard starts the run with a scar.": "冒险开始时，一名巫师带有一道伤疤。"
  "Honours list": "加官晋爵"
  "Elites have one more modifier.": "精英多一个词缀。"
  "Dazed": "发懵"
  "In focus": "被盯上"
  "Halted": "止步"
  "Reeling": "踉跄"
  "All alone": "孤身一人"
  "Seething": "怒火中烧"
  "Egged on": "受怂恿"
  "Weak at the knees": "腿软"
  "Shivering": "发抖"
  "Desperate": "拼命"
  "Bewitched": "着魔"
  "Tame wisp": "驯服的鬼火"
  "Fights for the squad, in a small way. Ghosts may waste an attack on it.":
    "为小队尽一点绵薄之力。幽灵可能会在它身上浪费一次攻击。"
  "Tickle": "挠痒痒"
  "A very small sting, which never misses.": "非常轻的一蜇，但从不落空。"
