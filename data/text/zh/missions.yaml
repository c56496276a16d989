# Simplified Chinese, machine-translated. Corrections are welcome.
# The missions’ names, objectives, hints and dialogue, by their English text.
names:
  "The cellar": "地窖"
  "Two rooms and one of each common ghost. A short first fight.": "两个房间，常见幽灵每样一个。一场简短的入门战。"
  "The mirror": "镜像"
  "Three wizards against their own reflections, on ground that favours neither.":
    "三名巫师对阵自己的镜像，地形不偏不倚。"
  "Banish every ghost": "驱除所有幽灵"
  "Nobody falls": "无人倒下"
  "Bring Quill through the maze. The grey ghosts do not bother with the paths.":
    "护送奎尔穿过迷宫。灰色的幽灵可不会老老实实走路。"
  "The long way round": "绕远路"
  "That one goes through the hedges. It is cheating, and I shall be writing to someone.":
    "那家伙直接穿树篱。这是作弊，我要写信投诉。"
  "My feathers! Those were in order!": "我的羽毛！那可是按顺序排好的！"
  "Izzy can Mend Quill, Ward him, or Swap him out of trouble.": "伊兹可以对奎尔使用疗愈、守护，或用换位帮他脱险。"
  "The middle! There is a plaque. It says “You are here.” Oh, how true.":
    "到中心了！这里有块铭牌，写着“您在此处”。啊，至理名言。"
  "Bring Quill to the steps": "护送奎尔到台阶"
  "Show Quill the middle of the maze": "带奎尔参观迷宫中心"
  "We are being followed. I suggest a brisk and dignified panic.":
    "有人跟着我们。我建议大家迅速而不失体面地惊慌失措。"
  "The garden party": "游园会"
  "Three gold hosts shield their guests and keep inviting more.": "三位金色的东道主护着宾客，还在不停地邀请新人。"
  "Banish the three hosts": "驱除三位东道主"
  "Get everyone into the library": "全员进入图书馆"
  "Rescue the buffet": "拯救自助餐"
  "Gatecrashers! How lovely. Have you come far? Do you know the King? Have you come far?":
    "不速之客！真是太好了。您远道而来吧？您认识国王吗？您远道而来吧？"
  "Oh, must I go? Thank goodness.": "哎呀，我非走不可吗？谢天谢地。"
  "That is all three keys. Inside, quickly, before the waiters bring the bill!":
    "三把钥匙齐了。快进去，趁侍者还没拿账单来！"
  "Five pages are adrift in the dark stacks, and the readers want them too.":
    "五张书页飘荡在昏暗的书库里，读者们也想要。"
  "Loose leaves": "散页"
  "Catch the lost pages": "抓住散落的书页"
  "Finish before closing time": "在闭馆前完成"
  "End a move on a page to catch it. Splitting up is quicker, and keeping together is safer.":
    "移动到书页上停下即可抓住它。分头行动更快，一起行动更安全。"
  "Shhhhh!": "嘘——！"
  "“The knight crept into the cave, which smelled strangely of butter.” Oh, this is rather good.":
    "“骑士蹑手蹑脚走进山洞，洞里有股奇怪的黄油味。”哟，写得还真不错。"
  "“The dragon had not had a visitor in years, and wished that he had tidied.” I like him.":
    "“巨龙好多年没来过客人了，直后悔没收拾屋子。”我喜欢他。"
  "“Behind his back, the dragon hid something flat and made of iron.” It’s a trap! Look out, knight!":
    "“巨龙的背后，藏着一件扁扁的铁器。”有埋伏！骑士，当心啊！"
  "“She had ridden all night, and something in her armour was growling.” I know just how she feels.":
    "“她骑了一整夜的马，盔甲里有什么东西在咕咕低吼。”我太懂她了。"
  "“The dragon lit a fire, and turned it down to medium.” What sort of fiend is this?":
    "“巨龙生起火来，又调成了中火。”这是何等的恶魔？"
  "Closing time": "闭馆时间"
  "Far too many ghosts, and six oil lanterns. Make each one count.": "幽灵多得离谱，油灯只有六盏。一盏也别浪费。"
  "Buy Quill some time": "为奎尔争取时间"
  "Banish the Night Porter": "驱除夜班门房"
  "Shoot a lantern to burn everyone within two tiles of it. There are only six, so wait for a crowd.":
    "射击油灯可灼烧周围2格内的所有单位。油灯只有六盏，等敌人扎堆再动手。"
  "I did not hear that. I am looking at the catalogue, and I did not hear that.":
    "我什么也没听见。我在查目录，我什么也没听见。"
  "THE LIBRARY IS NOW CLOSED. Kindly take your belongings and your remains.":
    "本馆现已闭馆！请带好您的随身物品和遗体。"
  "Paddles, Padlocks, Pageants… Nearly there! Do try to stay alive.":
    "书包，书橱，书签……快到“书页”了！请各位尽量别死。"
  "Abridged editions": "删节本"
  "Each wizard is shut in with a copy of a friend. Win alone, or run for company.":
    "每名巫师都和一位同伴的复制品关在了一起。独自取胜，或者跑去会合。"
  "The shelves moved! Is everyone all right? I have got an Izzy here, but she is smiling.":
    "书架动了！大家都没事吧？我这儿有个伊兹，可她在笑。"
  "That’s not me. Meet in the middle.": "那不是我。到中间会合。"
  "I have wanted to do that since the boiler room. Love you, Danny.":
    "从锅炉房那会儿起我就想这么干了。爱你哟，丹尼。"
  "He didn’t even tell me what step we were on. Creepy.": "他连现在是第几步都不告诉我。瘆得慌。"
  "Sorry! Sorry. Izzy, I am very sorry.": "对不起！对不起。伊兹，真的很对不起。"
  "Bedtime": "该睡觉了"
  "The King is three hundred years past his bedtime. Wear him out.":
    "国王的就寝时间已经过了三百年。把他耗到没力气。"
  "Wear out the King": "耗尽国王的精力"
  "You dare? We have had people shushed for less!": "放肆！比这小的事，朕都下旨“嘘”过人！"
  "We are NOT tired! Guards! Bring Us the ceiling!": "朕！不！困！来人！把天花板给朕拿下！"
  "Five more minutes! One more chapter! It is not FAIR!": "再看五分钟！再看一章！这不公平！"
  "He’s rubbing his eyes. Nearly there, everyone.": "他在揉眼睛了。就快成了，各位。"
  "Three ways lead to the keeper of the bones: the nave, the flooded gallery and the furnace.":
    "三条路通向守骨人：中殿、淹水的长廊和熔炉。"
  "The ossuary": "藏骨堂"
  "Things that go bump": "夜半怪声"
  "Something is moaning under the village. It is keeping everyone up.": "村子底下有东西在哀嚎，吵得谁都睡不着。"
  "Leave no pancake behind": "一块松饼也不能少"
  "Woo. Sorry, it’s been a long night. Woooo.": "呜。不好意思，熬了一宿了。呜呜呜——"
  "Ghosts show their attacks, which land when you end your turn. That shot will follow Andy: walk him right behind the low cover.":
    "幽灵会预告攻击，并在你结束回合时生效。那一击会追踪安迪：让他紧贴着躲到矮掩体后面。"
  "The Sleepwalker will hit every marked tile. Step away, or choose it twice to shoot it. {next_unit} selects the next wizard.":
    "梦游鬼会攻击所有标记的格子。走开，或者连选它两次来射击。按 {next_unit} 选择下一名巫师。"
  "Each wizard has two actions, and under attack only one can be a move. When everybody has acted, press {end_turn} to end the turn.":
    "每名巫师有2个行动点，遭到攻击时只有1个能用于移动。所有人都行动后，按 {end_turn} 结束回合。"
  "Andy’s bolt pushes and Izzy’s pulls. A flail moves with its ghost, and hits other ghosts too. Aim first, and see what would change.":
    "安迪的魔弹能推，伊兹的能拉。乱抡的范围随幽灵移动，也会打中别的幽灵。先瞄准，看看会有什么变化。"
  "A ghost behind cover is hard to hit. From the side you cannot miss, and Frost and Fireball ignore cover.":
    "掩体后的幽灵很难打中。从侧面攻击则必定命中，冰霜和火球术也无视掩体。"
  "With no ghost about, the squad walks together and spends no turns. Walk into the door to open it. Pancakes heal, and crystals refill ammunition.":
    "四下没有幽灵时，小队会一起移动，不消耗回合。走向门即可开门。松饼回复生命，水晶补充弹药。"
  "Choir practice. And look, they’ve all left their beds open.": "合唱团在排练。瞧，一个个起了床，连盖子都不合上。"
  "Danny’s bolt throws everyone beside its target outward.": "丹尼的魔弹会把目标身旁的所有单位向外震开。"
  "A push into a wall or another ghost hurts too. {undo} takes back a move, and {overview} shows the whole map.":
    "被推到墙上或别的幽灵身上也会受伤。按 {undo} 撤销移动，按 {overview} 查看全图。"
  "A pantry, in a crypt. The royal cook must have taken work home.":
    "墓穴里居然有食品储藏室。御厨准是把工作带回家了。"
  "Ouch.": "哎哟。"
  "I smell pancakes. Pancakes fix everything.": "我闻到松饼味了。松饼包治百病。"
  "For the medal, eat up before the last ghost goes. Andy’s Blink and Izzy’s Swap get past a guard.":
    "想拿奖章，就在驱除最后一个幽灵前吃光松饼。安迪的闪现和伊兹的换位能绕过守卫。"
  "Pantry stove": "储藏室的炉子"
  "Still warm after three hundred years.": "三百年了，还是温的。"
  "The boiler room": "锅炉房"
  "Green ghosts burst. It would be a shame if they bumped into each other.":
    "绿色的幽灵会爆炸。它们要是撞到一起，那可就太遗憾了。"
  "One green ghost, one bed of embers, four friends. Nobody move. I have been waiting all my life for this.":
    "一个绿幽灵，一摊余烬，四个同伙。都别动。我等这一刻等了一辈子。"
  "I can’t move. This one is hugging me.": "我想动也动不了。这家伙抱着我呢。"
  "Press {spell_3} for Andy’s Gust, and aim at the green ghost by the embers. The preview shows all that will follow.":
    "按 {spell_3} 选择安迪的阵风，瞄准余烬旁的绿色幽灵。预览会显示随后发生的一切。"
  "A Hugger pins whoever is beside it, and bursts on them if it dies. Push it off first, or Swap away. {rewind} rewinds the turn.":
    "抱抱鬼会定住身旁的人，死时还会炸到他们。先把它推开，或用换位脱身。按 {rewind} 可回溯回合。"
  "Do it again!": "再来一次！"
  "Look at the floor. Two more are coming up, and they want a hug too.": "看地上。又有两个要钻出来，也想要抱抱。"
  "Izzy can Mend and Ward. A wizard who falls is back for the next mission, but costs you this medal.":
    "伊兹会疗愈和守护。倒下的巫师下一关就会归队，但这枚奖章就拿不到了。"
  "There is a queue, you know.": "喂，要排队的。"
  "A Gust across embers carries the flames onward, in a straight line.": "阵风吹过余烬，会把火焰沿直线卷向前方。"
  "More behind us! I did not plan for behind.": "后面还有！我的计划里没有后面。"
  "Ghosts will rise from the marked tiles when your turn ends. Get ready for them, or get away.":
    "你的回合结束时，幽灵会从标记的格子钻出。做好准备，或者赶紧离开。"
  "Boiler": "锅炉"
  "There is always a queue.": "这里总有人排队。"
  "Below stairs": "仆人房"
  "Six rooms, two bell-ringers and the guards that they call. You need not meet them all.":
    "六个房间，两个摇铃的，还有它们叫来的卫兵。不必挨个见面。"
  "Get everyone to the stairs": "全员到达楼梯"
  "Banish the bell-ringers": "驱除摇铃的幽灵"
  "I said that I would go ahead and find the staff. I have found them.": "我说过我先去找找仆人在哪儿。我找到了。"
  "A Spitter hits whoever is first in its line. Izzy could step aside, or Swap and let somebody else stand there.":
    "口水鬼会打中直线上的第一个单位。伊兹可以闪到一旁，也可以用换位让别人站在那儿。"
  "The stairs are in the far corner, and red arrows point to the bell-ringers. Every route meets one of them.":
    "楼梯在远处的角落，红色箭头指向摇铃的幽灵。每条路线都会遇到其中一个。"
  "A Tattler rings for the guards in other rooms. Banish it before it can.":
    "告密鬼会摇铃叫来其他房间的卫兵。抢先驱除它。"
  "There go steps two to eleven.": "第二步到第十一步，全泡汤了。"
  "The guards are coming. A shut door stops a shot that is already announced.":
    "卫兵来了。关上的门能挡住已经预告的射击。"
  "No ghost can rise under somebody’s feet. Push another onto the marked tile, and it takes the knock.":
    "幽灵无法从别人脚下钻出。把另一个幽灵推到标记的格子上，挨撞的就是它。"
  "It’s in my boots. It’s warm. Why is it warm?": "灌进我靴子里了。还是温的。为什么是温的？"
  "Slime stops wizards, but not ghosts. Any attack clears it, and Andy can Blink past.":
    "黏液挡得住巫师，挡不住幽灵。任何攻击都能清除它，安迪也可以闪现过去。"
  "Every wizard still standing must be on the stairs at once. Izzy’s Swap can fetch a straggler.":
    "所有未倒下的巫师必须同时站在楼梯上。伊兹的换位能把掉队的人接过来。"
  "Servants’ bells": "唤仆铃"
  "The King’s cocoa has a skin on it.": "国王的可可都结奶皮了。"
  "Three urns spill wisps until they are smashed. The longer you take, the more there are.":
    "三个骨灰瓮不砸碎就会一直漏出鬼火。拖得越久，鬼火越多。"
  "The family urns": "祖传骨灰瓮"
  "Smash the urns": "砸碎骨灰瓮"
  "Be quick about it": "速战速决"
  "Sit up straight! Who are your parents? Is that a hat?": "坐直了！你是谁家的孩子？那也叫帽子？"
  "Any fire runs through a whole slick of oil, and burns everyone on it. See who is standing there first.":
    "一点火就能烧遍整片油迹，灼烧上面的所有单位。先看清上面站着谁。"
  "Only the urns matter. They cannot be pushed, but they burn well. To be quick, split up.":
    "只有骨灰瓮才是关键。它们推不动，但很好烧。想快就分头行动。"
  "That was Great-Aunt Maud. She used to write in the margins. Carry on.":
    "那是莫德姑奶奶。她生前爱在书上乱写。继续砸。"
  "Wisps are frail, but they keep coming. One bump puts one out, and Shockwave clears a crowd.":
    "鬼火很脆弱，但源源不断。撞一下就灭，冲击波能清掉一大群。"
  "Royal tomb": "国王的石棺"
  "The lid is off, and the pillow is cold.": "棺盖开着，枕头是凉的。"
  "The lake on the lawn": "草坪上的湖"
  "The surveyors strike wherever you stood a moment ago, and the water is slow going.":
    "测绘鬼专打你刚才站的地方，而水里又走不快。"
  "Banish the surveyors": "驱除测绘鬼"
  "Fish out the crystals": "捞出水晶"
  "Hold still, please. You are standing in a proposed crater.": "请不要动。您正站在规划中的弹坑里。"
  "A Surveyor’s mark stays where it is. Step off it, or banish the Surveyor. Andy’s lightning shocks everyone in a pool.":
    "测绘鬼的标记不会移动。走开，或者驱除测绘鬼。安迪的闪电会电击整片水中的单位。"
  "Andy’s frost turns a pool to ice. Wizards can walk on it, and whoever is pushed or pulled slides to its end.":
    "安迪的冰霜能让整片水结冰。巫师可以在上面行走，被推拉的单位则会一直滑到尽头。"
  "It occurs to me that the marks don’t care who is standing on them.": "我忽然想到，标记可不管站在上面的是谁。"
  "Marks hurt ghosts too. Push one onto them, or stand on a mark and have Izzy Swap with it.":
    "标记也会伤到幽灵。把幽灵推上去，或者让伊兹站在标记上与它换位。"
  "Fountain": "喷泉"
  "Nobody has told it that the lake has moved.": "还没人告诉它湖已经搬走了。"
  "Keep the diggers off a moon sapling until it has drunk the flood.":
    "别让刨树的家伙靠近月光树苗，直到它喝干洪水。"
  "Hold out until moonset": "坚守到月落"
  "Keep Gerald alive": "保护杰拉德"
  "Save both seedlings": "保住两株幼苗"
  "Plants can’t dodge, but a Spitter’s line moves with it. Those two stand very close to the Surveyor.":
    "植物不会躲，但口水鬼的弹道会随它移动。那两个离测绘鬼可真近。"
  "Press {spell_5} to watch an area. The wizard shoots the first ghost that moves in it, before that ghost can take aim.":
    "按 {spell_5} 警戒一片区域。第一个在其中移动的幽灵还没来得及瞄准，就会遭到巫师射击。"
  "Izzy can heal and shield the plants. Anyone who stands on a marked tile keeps its digger down.":
    "伊兹可以治疗植物，也能给它们套护盾。站在标记的格子上，就能压住要钻出来的幽灵。"
  "A surveyor. Gerald can’t dodge, so that one goes first.": "是测绘鬼。杰拉德不会躲，所以先解决那个。"
  "The water’s going down! Come on, Gerald! Big gulps!": "水退了！加油，杰拉德！大口喝！"
  "Wheelbarrow": "独轮车"
  "No page was under any of these.": "这些花草底下，一张书页也没有。"
  "You move Quill too, and he must survive. He is pinned, but Andy’s wind blows friends about as well. Who would be left on the mark?":
    "奎尔也由你指挥，而且必须活下来。他被定住了，不过安迪的风也吹得动队友。那样留在标记上的会是谁？"
  "A Lurker’s claw ignores hedges and cover, so get out of its reach. Quill’s Shush cancels one attack.":
    "潜伏鬼的爪子无视树篱和掩体，所以要退到它够不着的地方。奎尔的“嘘”能打断一次攻击。"
  "You need not win this fight: only Quill must reach the steps. Andy and Izzy can both hurry him along.":
    "这一仗不必打赢：只要奎尔到达台阶就行。安迪和伊兹都能送他一程。"
  "Topiary owl": "猫头鹰树雕"
  "Quill says that it is nothing like him.": "奎尔说一点也不像他。"
  "Izzy is trapped in small talk. Who would be better in her place: a host, or Danny and his Shockwave?":
    "伊兹被寒暄缠住了。换谁过去更合适：一位东道主，还是带着冲击波的丹尼？"
  "A host blunts every spell at the guests near it, but not collisions or burns. Izzy’s Swap can fetch one from the back.":
    "东道主会削弱打向附近宾客的法术，但碰撞和燃烧不受影响。伊兹的换位能把后排的东道主请出来。"
  "Buffet": "自助餐"
  "Nobody is to hit it.": "谁都不许打到它。"
  "Any hit topples a tower of books along its row and column, and into the next tower. See who is in the way first.":
    "书塔受到任何攻击都会沿所在行列倒下，并撞倒下一座。先看清谁挡在路上。"
  "A ghost was near enough to hear that page rustle. Stand on the mark to keep its friend down, or move on and be followed.":
    "附近有个幽灵听见了书页的响声。站在标记上压住它的同伙，或者继续前进，任它追来。"
  "Tower of books": "书塔"
  "Any hit topples it, four tiles along its row and column.": "受到任何攻击都会沿所在行列倒下，波及4格。"
  "Falling books": "倒塌的书"
  "Four ghosts will rise by the far lantern, too late for any shot of yours. But the Spitter fires after they rise, from wherever it then stands.":
    "远处的油灯旁将钻出四个幽灵，你来不及出手。不过口水鬼会在它们钻出后，从届时所在的位置开火。"
  "Stand on the Night Porter’s mark to keep him out, or let him in and try for the medal.":
    "站在夜班门房的标记上把他挡在外面，或者放他进来，争取奖章。"
  "The Night Porter’s round": "夜班门房来巡夜"
  "Great Catalogue": "总目录"
  "Quill is somewhere inside, under P.": "奎尔就在里面某处，“书”字头那一栏。"
  "The copies have your old spells, and can be caught in their own blasts. {next_unit} goes from room to room.":
    "复制品用的是你们以前的法术，也会被自己炸到。按 {next_unit} 在各房间之间切换。"
  "More ghosts are climbing out of the book in the middle hall. Next turn they will come for whoever is still alone.":
    "更多幽灵正从中央大厅的书里爬出来。下回合它们就会扑向仍然落单的人。"
  "Open biography": "摊开的传记"
  "Somebody looked himself up.": "有人查了自己。"
  "The bedtime bells! Nothing else will make him so much as blink.": "就寝钟！除了它，什么都不能让他眨一下眼。"
  "Ring a great bell, and the King can be hurt for two turns. He keeps his Huggers very close, and Andy has seen this before.":
    "敲响大钟后，2个回合内可以伤到国王。他把抱抱鬼留在贴身处，这场面安迪见过。"
  "Each bell needs four rounds to settle, so send someone ahead to the next. The King’s attacks strike his own court too.":
    "每口钟要4轮才能停稳，所以先派人赶往下一口。国王的攻击也会打中他自己的臣子。"
  "He now strikes a ring around himself as well. Be inside it, or well outside.":
    "他现在还会打击自己周围的一圈。要么待在圈内，要么离远点。"
  "Stand beside it to ring it. The squad gains ammunition, and the King can be hurt in this turn and the next.":
    "站在旁边即可敲响。小队获得弹药，且本回合和下回合可以伤到国王。"
  "The Drowsy King": "犯困的国王"
  "Wide awake": "毫无睡意"
  "Nothing can hurt him until a great bell is rung.": "大钟敲响之前，什么都伤不到他。"
  "Royal bed": "御床"
  "It has never been slept in.": "从来没人在上面睡过。"
