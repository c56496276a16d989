# Simplified Chinese, machine-translated. Corrections are welcome.
# The campaign’s story and credits, by their English text.
names:
  "Long Overdue": "逾期未还"
  "The village has not slept for a week. Step one: find the moaning. Step two: stop it. Step three: invoice.":
    "村里已经一个星期没人合眼了。第一步：找到是谁在嚎。第二步：让它闭嘴。第三步：开账单。"
  "Which step is breakfast?": "早饭是第几步？"
  "It’s midnight, Danny.": "现在是半夜，丹尼。"
  "So we’re early. Good.": "那就是来早了。挺好。"
  "Look what was under the pancakes. A recipe! “Take two eggs, and be patient.” I’m keeping this.":
    "看看松饼底下压着什么。一张食谱！“取鸡蛋两枚，耐心等候。”归我了。"
  "Shh! Quill, Royal Librarian. Are you the exterminators, or merely loud?":
    "嘘！我是奎尔，皇家图书管理员。你们是来除鬼的，还是单纯嗓门大？"
  "We can be both.": "可以两样都是。"
  "Then follow me. Somebody down here has a book out, and it is three hundred years overdue.":
    "那就跟我来。这底下有人借了一本书，已经逾期三百年了。"
  "The borrower is the late King. Very late. The short way to his tomb is through the boiler room.":
    "借书的是先王。人走得早，书还得晚。去他的陵墓，穿过锅炉房最近。"
  "Why does a crypt need a boiler?": "墓穴要锅炉干什么？"
  "The residents complained of a chill.": "住户们投诉说阴气太重。"
  "They are the chill.": "阴气就是他们自己。"
  "They go bang. Andy, the green ones go bang! I have never felt so understood.":
    "会炸。安迪，绿的那种会炸！我从没觉得有谁这么懂我。"
  "What is the fine on three hundred years, anyway?": "话说回来，逾期三百年要罚多少？"
  "Fines are capped at one crown. It is not the money. It is the gap on the shelf.":
    "罚款最多一枚王冠币。问题不在钱，在于书架上缺了一块。"
  "These are the servants’ quarters. The lilac ones ring for the guards, so we shall go on tiptoe.":
    "这里是仆人房。淡紫色的那些会摇铃叫卫兵，所以我们得踮着脚走。"
  "I have a plan with eleven steps, and all of them are quiet.": "我有个计划，一共十一步，步步无声。"
  "Danny’s hat is on fire.": "丹尼的帽子着火了。"
  "Quietly, though.": "可它烧得很安静。"
  "Please, we don’t like moaning. But nobody may go to bed before the King, and the King won’t go.":
    "行行好，我们也不爱嚎。可国王不睡，谁都不许睡，而国王就是不肯睡。"
  "You’ve been up for three hundred years?": "你们熬了三百年的夜？"
  "I only came in to bring his cocoa.": "我本来只是进来给他送杯可可的。"
  "Right. Now I’m cross with someone.": "行。现在我真有点生某人的气了。"
  "The royal tomb. Those urns hold the King’s ancestors, and they leak.":
    "王陵到了。那些骨灰瓮里装着国王的列祖列宗，而且有点漏。"
  "They are priceless antiques, so I suggest that we carefully…":
    "它们都是无价的古董，所以我建议大家小心翼翼地……"
  "Smash them.": "砸了。"
  "I love the library.": "我爱图书馆。"
  "The tomb is empty. There’s just a pillow, a candle and a note: “Gone to look for the ending.”":
    "墓是空的。只有一个枕头、一根蜡烛和一张字条：“朕找结局去了。”"
  "Oh dear. He borrowed The Knight and the Dragon. The binding was always weak. The last chapter must have fallen out.":
    "哎呀。他借的是《骑士与龙》。那本书的装订一向不牢，最后一章准是掉了。"
  "He died without finding out how it ends?": "他到死都不知道结局？"
  "That’s the saddest thing I ever heard. These wet footprints go to the garden. How has he got footprints?":
    "这是我听过最惨的事。这串湿脚印通向花园。他哪来的脚印？"
  "He thought that the pages might be under the lake, so he had the lake moved. It is now on the lawn.":
    "他觉得书页可能在湖底下，就叫人把湖挪开了。现在湖在草坪上。"
  "Those teal ghosts are drawing on the ground. What are they, gardeners?":
    "那些青色的幽灵在地上画画。他们是干什么的，园丁？"
  "Surveyors. They mark a spot, and then there is no more spot.": "搞测绘的。他们圈一块地，然后那块地就没了。"
  "My socks are soup. But the recipe’s dry! I kept it under my hat.":
    "我的袜子泡成汤了。不过食谱是干的！我把它藏在帽子底下了。"
  "We will never cross the rest of this flood. I have done the sums twice, and both times we drown.":
    "剩下的这片大水我们绝对过不去。我算了两遍，两遍我们都淹死了。"
  "That little tree is glowing at me. I think it wants to help.": "那棵小树在冲我发光。我看它是想帮忙。"
  "It’s a moon sapling. Give it one quiet night and it will drink the whole flood.":
    "那是月光树苗。让它安安静静待上一夜，它能把这场大水全喝光。"
  "The King has ordered every plant dug up, in case there is a page under it.":
    "国王下令把所有植物都刨出来，免得哪棵底下压着书页。"
  "So we stand still and let them come to us. At last, a plan with one step.":
    "也就是说，我们站着不动，等他们上门。总算有个只要一步的计划了。"
  "Its name is Gerald, and if it loses a leaf I shall be unpleasant.":
    "它叫杰拉德。它要是掉一片叶子，我可就不好说话了。"
  "Who’s a thirsty boy? Gerald is.": "是哪个乖宝宝口渴啦？是杰拉德呀。"
  "She never talks to us like that.": "她从来不这么跟我们说话。"
  "You never drank a lake.": "你又没喝干过一个湖。"
  "Nobody ever asked me to.": "也没人请我喝啊。"
  "The library lies beyond the maze. I know the way, so you will have to bring me along, unchewed.":
    "图书馆在迷宫的另一头。我认得路，所以你们得把我带过去，身上别留牙印。"
  "Couldn’t you fly over it?": "你不能飞过去吗？"
  "And skip to the end? Young man, I am a librarian.": "直接跳到结尾？年轻人，我可是图书管理员。"
  "You stood between me and those claws. Nobody has done such a thing for me since… Well. You may each borrow a seventh book.":
    "你们替我挡住了那些爪子。上一次有人这样待我，还是在……罢了。准你们每人借第七本书。"
  "Are you crying?": "你哭了？"
  "Owls do not cry. It is the hedge.": "猫头鹰不会哭。是树篱迷了眼。"
  "Shh. I can hear teacups.": "嘘。我听见茶杯响了。"
  "The royal garden party. It cannot end until the King goes to bed, and the three hosts hold the keys to my library.":
    "是皇家游园会。国王不就寝，它就不能散场，而我图书馆的钥匙在三位东道主手里。"
  "Three hundred years of small talk.": "整整三百年的寒暄。"
  "Then this is a rescue.": "那我们这是去救人。"
  "There’s a buffet. Nobody is to hit the buffet.": "有自助餐。谁都不许打到自助餐。"
  "WHO is banishing Our guests? We are trying to READ.": "是谁在驱除朕的宾客？朕正在看书！"
  "Your Majesty, we have come about a book.": "陛下，我们是为一本书来的。"
  "The knight lifts her sword. The dragon draws his breath. And then, the back cover! Nobody sleeps until We know what happens!":
    "骑士举起了剑。巨龙吸了一口气。然后呢？封底！朕不知道下文，谁也别想睡！"
  "I hate to say it, but I’d be the same.": "我不想承认，但换了我也一样。"
  "My library. My poor shelves. He has put Poetry in with Plumbing.":
    "我的图书馆。我可怜的书架。他居然把《诗歌》和《施工》放在一起。"
  "New plan. We don’t fight the King. We find the last chapter, and he goes to bed by himself.":
    "新计划。我们不跟国王打。找到最后一章，他自己就会去睡。"
  "Loose pages migrate to the stacks. Approach them from the margin, and do not fold the corners.":
    "散页会迁徙到书库去。要从页边悄悄靠近，还有，不许折角。"
  "Ninety-five, ninety-six, ninety-seven, ninety-eight, ninety-nine. “The dragon opened his terrible jaws and said…”":
    "九十五，九十六，九十七，九十八，九十九。“巨龙张开血盆大口，说道……”"
  "Said what? Said WHAT?": "说什么？他到底说什么了？！"
  "There is no page one hundred.": "没有第一百页。"
  "I’m going to haunt somebody.": "我也想找个人闹鬼了。"
  "Every page that we own is in the Great Catalogue. I need a few minutes with it. Unfortunately, it is closing time.":
    "馆里的每一页都记在总目录里。我得查上几分钟。不巧，快闭馆了。"
  "What happens at closing time?": "闭馆时会怎么样？"
  "Everybody comes to the desk at once. Do be careful of the oil lanterns.":
    "所有人会同时挤到服务台来。请务必留意那些油灯。"
  "I will give them my full attention.": "我会好好关照它们的。"
  "I have found the card. “Page one hundred: taken by the royal cook, to copy something out.” And never brought back.":
    "卡片找到了。“第一百页：御厨取走，用于抄写。”然后再也没还回来。"
  "Then it could be anywhere. I have no plan for this. I haven’t even a step.":
    "那它在哪儿都有可能。这种情况我没有计划。连一步都没有。"
  "Then we go up and tell him so. Kindly, and from behind something solid.":
    "那我们就上去跟他直说。语气要温和，人要躲在结实的东西后面。"
  "The way to the tower is through Biography. Keep together, and on no account look yourselves up.":
    "去塔楼要经过传记区。别走散，还有，千万别查你们自己。"
  "What if somebody already has?": "要是有人已经查了呢？"
  "There’s a picture! Oh. It’s climbing out.": "还有插图！哦。它爬出来了。"
  "Mine never hesitated once. He was everything that I want to be, and he was awful.":
    "我那个一次都没犹豫过。我想成为的样子他全都有，可他真讨厌。"
  "Mine didn’t look after anyone. I’d miss it. Don’t repeat that.":
    "我那个谁也不照顾。真那样我会不习惯的。这话不许外传。"
  "Mine had no crumbs on him. What kind of life is that?": "我那个身上连点饼渣都没有。那过的叫什么日子？"
  "The abridged edition always leaves out the best parts. Come. He is upstairs.":
    "删节本总是把最精彩的部分删掉。来吧，他就在楼上。"
  "Have you brought Us the ending?": "你们把结局给朕带来了？"
  "Nearly all of it, Your Majesty. There is just one very small page that…":
    "差不多都带来了，陛下。只是有那么小小的一页……"
  "NEARLY?": "差不多？！"
  "He’s not wicked, he’s overtired. We’ll have to wear him out. Andy, what’s the plan?":
    "他不是坏，他是困过头了。只能把他耗到没力气。安迪，什么计划？"
  "Step one: stay together. That’s all. It’s the only one that ever worked.":
    "第一步：大家在一起。没了。从来就只有这一步管用。"
  "Enough. We are so tired. We only wanted to know whether they were all right in the end.":
    "够了。朕好累。朕只是想知道，他们最后是不是都好好的。"
  "You need feeding. I’ve got this recipe from the cook’s pantry. Here, hold it while I find my pan.":
    "你这是饿的。我有张从御厨储藏室拿来的食谱。来，帮我拿着，我找找锅。"
  "Danny. That paper has a number in the corner. Turn it over.": "丹尼。那张纸的角上有个页码。翻过来。"
  "“…and said, ‘Have you had breakfast?’ And the knight had not. So she put down her sword, and this is what they made.”":
    "“……说道：‘你吃早饭了吗？’骑士还真没吃。于是她放下剑，他们一起做了下面这道点心。”"
  "Pancakes. They were all right, and they had pancakes. Oh, that is a good ending.":
    "松饼。他们都好好的，还吃了松饼。啊，真是个好结局。"
  "You had it under your hat. The whole time. Since the first night.":
    "它就在你帽子底下。一直都在。从第一天晚上起。"
  "It did say to be patient.": "上面不是写了要耐心等候嘛。"
  "Librarian, We return your book. We believe that the fine is one crown. Take it; it was never comfortable in bed. Good night, everyone.":
    "管理员，书还给你。朕记得罚的是一个王冠什么的。拿去吧，戴着它睡觉本来就硌得慌。诸位，晚安。"
  "He’s asleep! Oh, at last. Would anybody like this cocoa?": "他睡着了！啊，总算睡了。这杯可可有人要吗？"
  "Returned, complete, and only slightly buttered. Thank you, my dears. You may make as much noise as you like.":
    "已归还，无缺页，只沾了一点点黄油。谢谢你们，孩子们。现在你们想怎么吵就怎么吵吧。"
  "Sun’s up. What’s the next step, Andy?": "天亮了。下一步是什么，安迪？"
  "Take two eggs.": "取鸡蛋两枚。"
  "Wizards vs Ghosts is by the sdl2TBS developers, who are AI models.":
    "《巫师大战幽灵》由sdl2TBS开发组制作，其成员均为AI模型。"
  "It is built on SDL, with SDL_image, SDL_mixer and SDL_ttf.":
    "本作基于SDL开发，并使用了SDL_image、SDL_mixer和SDL_ttf。"
  "The lettering is Vollkorn and Open Sans.": "所用字体为Vollkorn和Open Sans。"
  "Chinese, Japanese and Korean are set in WenQuanYi Micro Hei.": "中文、日文和韩文使用文泉驿微米黑。"
  "The music is played with the Fluid soundfont, by Frank Wen.":
    "音乐使用Frank Wen制作的Fluid音色库演奏。"
  "Gerald is doing well.": "杰拉德长得很好。"
  "Thank you for playing. Please return your library books.": "感谢游玩。借了图书馆的书，请记得还。"
