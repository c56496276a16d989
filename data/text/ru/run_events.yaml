# Russian, machine-translated. Corrections are welcome.
# A run's events and story, by their English text.
names:
  "The wine rack": "Винный стеллаж"
  "Four hundred bottles, laid down by somebody who never got up again. Most are labelled. One is humming.":
    "Четыре сотни бутылок уложил на хранение тот, кто потом слёг и сам. Почти все с этикетками. Одна напевает."
  "“Notes of oak, plum and regret.”": "«Нотки дуба, сливы и сожаления»."
  "We are on duty. I have put it in the plan, twice.": "Мы при исполнении. Я внёс это в план, дважды."
  "Small, aren’t they?": "Мелкие какие, а?"
  "Share the tonic wine": "Распить целебное вино"
  "It does you a power of good. You will be able to feel your legs again shortly.":
    "Оно невероятно полезно. Скоро вы опять начнёте чувствовать ноги."
  "Uncork the one that hums": "Откупорить ту, что напевает"
  "It is a very old spirit, and has some very good advice.": "Дух у вина очень выдержанный и даёт отличные советы."
  "It is a very old spirit, and has been shaken.": "Дух у вина очень старый и, после тряски, невыдержанный."
  "Take a case to sell": "Взять ящик на продажу"
  "It clinks all the way up the stairs, like a conscience.": "Он звякает всю дорогу наверх, как совесть."
  "Chill the white": "Охладить белое"
  "A late butler weeps to see it done properly. He tips you, and then he tips you off.":
    "Покойный дворецкий плачет: наконец-то всё по правилам. Он даёт вам на чай, а потом и наводку."
  "The coal hole": "Угольный подвал"
  "Something glints at the very back of the heap. The heap is twelve feet high, and is only just staying there.":
    "В самой глубине кучи что-то блестит. В куче четыре метра, и держится она из последних сил."
  "Who stacked that? That’s not a heap, that’s a threat.": "Кто это складывал? Это не куча, это угроза."
  "All that fire, and nobody has let it out.": "Столько огня, и никто его не выпустил."
  "There’s a beetle in there. Hello, Maureen.": "Там внутри жужелица. Здравствуй, Морин."
  "Send somebody in": "Послать кого-нибудь"
  "The heap comes down. Some time later, a hand comes up, holding something.":
    "Куча оседает. Немного погодя из неё поднимается рука и что-то держит."
  "Pocket a live coal": "Прихватить уголёк"
  "It has been smouldering since the funeral, and is keen to meet people.": "Он тлеет с самых похорон и жаждет общения."
  "Let Danny reduce the heap": "Пусть Дэнни уменьшит кучу"
  "It takes four seconds. Eyebrows grow back.": "На это уходит четыре секунды. Брови отрастут."
  "The boiler": "Котёл"
  "It knocks once for yes and twice for no, and it has been knocking twice since Tuesday. The needle has gone past Danger, and is on Well, Really.":
    "Один стук у него значит «да», два — «нет», и со вторника он стучит по два. Стрелка миновала «Опасно» и стоит на «Ну, знаете ли»."
  "Step one: nobody touch anything. That is also steps two to nine.":
    "Пункт первый: никому ничего не трогать. Пункты со второго по девятый — те же."
  "Oh dear, oh dear. Who put this in for you?": "Ай-ай-ай. Кто ж вам это ставил?"
  "Shall I hit it?": "Стукнуть его?"
  "Feed the meter, and run a bath": "Бросить монету и набрать ванну"
  "The water is brown, haunted and gloriously hot.": "Вода бурая, с привидениями и восхитительно горячая."
  "Hit it": "Стукнуть"
  "It coughs up ninety years of meter money.": "Он выкашливает монеты за девяносто лет."
  "It coughs up a little change, and then all of the water.": "Он выкашливает немного мелочи, а затем всю воду."
  "Let Mabel bleed the pipes": "Пусть Мейбл продует трубы"
  "She draws off a pint of moaning, learns something about valves, and leaves a bill.":
    "Она сливает пол-литра стонов, узнаёт кое-что о вентилях и оставляет счёт."
  "The well": "Колодец"
  "A notice says: “Wishes, 35 coins. No refunds. No wishing for refunds.” A long way down, somebody is counting.":
    "Объявление: «Желания — 35 монет. Деньги не возвращаются. Желать возврата нельзя». Глубоко внизу кто-то считает."
  "I wish to see the accounts.": "Желаю взглянуть на отчётность."
  "Does it do sausages?": "А сосиски он исполняет?"
  "It must be lonely, being a hole.": "Одиноко, наверное, быть дырой."
  "Make a wish": "Загадать желание"
  "The bucket comes up with a selection, and a receipt.": "Ведро поднимается с ассортиментом и чеком."
  "The bucket comes up with a card: “Best wishes.” You do feel a little better.":
    "Ведро поднимается с открыткой: «С наилучшими пожеланиями». И правда становится чуть лучше."
  "Climb down for the takings": "Слазить за выручкой"
  "You get away with a hatful. The well tells everybody.": "Вы уносите полную шляпу. Колодец рассказывает всем."
  "Just have a drink": "Просто попить"
  "It tastes of pennies and optimism.": "У воды вкус медяков и оптимизма."
  "Let Greta wind up the whole thing": "Пусть Грета вытянет всё целиком"
  "Up come the bucket, the rope, the cashier and his desk. He pays to be put back.":
    "Поднимаются ведро, верёвка, кассир и его стол. Он платит, чтобы его вернули на место."
  "Wash day": "Большая стирка"
  "The laundress has been washing the same sheets for a century. Several of them are residents, and have given up saying so.":
    "Прачка сто лет стирает одни и те же простыни. Некоторые из них — жильцы, но уже устали об этом говорить."
  "I only lay down for a minute.": "Я ведь только на минутку прилёг."
  "That explains why they are all so white.": "Теперь ясно, почему они все такие белые."
  "Now that’s a proper mangle.": "Вот это я понимаю, каток для белья."
  "Have your robes starched": "Накрахмалить мантии"
  "They would now stop a cannonball. Sitting down is out of the question.":
    "Теперь они остановят пушечное ядро. О том, чтобы сесть, не может быть и речи."
  "Put somebody through the mangle": "Прокатать кого-нибудь"
  "They come out taller, flatter and with all the creases gone.": "Доброволец выходит выше, площе и без единой складки."
  "Unpeg the residents": "Снять жильцов с верёвки"
  "They tell you all that they know, and what was in the pockets is yours. The laundress has a wet towel, and a good arm.":
    "Они рассказывают всё, что знают, и отдают то, что было в карманах. У прачки мокрое полотенце и тяжёлая рука."
  "Bring her a real stain": "Принести ей настоящее пятно"
  "She has not been so happy in years. She gives you the pick of the lost property, and keeps your dry socks.":
    "Она много лет не была так счастлива. Вам достаётся лучшее из забытых вещей, а ей — ваши сухие носки."
  "The parish council": "Приходской совет"
  "Nine rats are in session round a cheese. You are item four on the agenda, after drains.":
    "Девять крыс заседают вокруг сыра. Вы четвёртый вопрос повестки, после канализации."
  "They have an agenda. It’s numbered!": "У них есть повестка. С пунктами!"
  "Is anybody using the table?": "Стол кому-нибудь нужен?"
  "I’ve sat through worse. Same chairman, I think.": "Я и не такое высиживала. Председатель, по-моему, тот же."
  "Apply for a permit": "Подать на разрешение"
  "It is granted, five votes to four. You are now licensed for one more kind of bang.":
    "Выдано пятью голосами против четырёх. Теперь у вас лицензия ещё на один вид бабаха."
  "Offer to evict the neighbours": "Предложить выселить соседей"
  "The motion is carried, and so are you, to the door of the neighbours.":
    "Вопрос выносят на голосование, а вас — к соседской двери."
  "Eat the table": "Съесть стол"
  "It is a mature Stilton. Your conduct is minuted, and circulated.":
    "Это выдержанный стилтон. Ваше поведение заносят в протокол и рассылают."
  "Let Otto address the meeting": "Пусть выступит Отто"
  "He knows every one of them by name, and asks after their mothers. He is given a grant.":
    "Он знает каждого по имени и справляется о здоровье матушек. Ему выделяют субсидию."
  "The late bees": "Покойные пчёлы"
  "Nobody told the bees that they had died, so they have carried on. The honey glows a bit.":
    "Пчёлам не сказали, что они умерли, и они работают дальше. Мёд слегка светится."
  "Haunted honey! Has anybody got any toast?": "Мёд с привидениями! Ни у кого нет хлебушка?"
  "That’s Doris. That’s Enid. That’s Doris again.": "Это Дорис. Это Энид. Это опять Дорис."
  "Somebody ought to tell them. It’s traditional.": "Надо бы им сообщить. Так принято."
  "Take the honey": "Взять мёд"
  "It goes straight through the spoon, but it stays in you.": "Сквозь ложку он проходит, но в вас задерживается."
  "It is wonderful. A dead bee, it turns out, can sting as often as it likes.":
    "Мёд чудесный. Мёртвая пчела, как выясняется, может жалить сколько захочет."
  "Take the wax": "Взять воск"
  "You polish the next room until nothing in it can stop.":
    "Вы натираете пол в следующей комнате так, что там никому не остановиться."
  "Tell the bees": "Сообщить пчёлам"
  "They take it well, and knock off early. You are remembered in the will.":
    "Они принимают новость спокойно и уходят с работы пораньше. Вас упоминают в завещании."
  "Smoke them to sleep first": "Сначала усыпить их дымом"
  "They have their first nap in eighty years. You take only what they will not miss.":
    "Они засыпают впервые за восемьдесят лет. Вы берёте только то, чего не хватятся."
  "The lily pond": "Пруд с кувшинками"
  "A frog in a small crown says that he is a prince, and that one kiss would prove it. He has the air of having said so before.":
    "Лягушонок в маленькой короне уверяет, что он принц и что один поцелуй это докажет. Похоже, говорит он это не впервые."
  "No.": "Нет."
  "I’ve kissed worse. I’ve married worse.": "Целовала я и похуже. И замуж выходила за тех, кто похуже."
  "Has he any documents?": "А документы у него есть?"
  "Kiss the frog": "Поцеловать лягушонка"
  "He is a prince. Nobody is more surprised than he is.": "Он принц. Больше всех удивлён он сам."
  "He is a frog, with a streaming cold.": "Он лягушонок, причём с сильным насморком."
  "Dredge the pond": "Протралить пруд"
  "You find eleven golden balls. Princesses are very careless.":
    "Вы находите одиннадцать золотых мячиков. Принцессы ужасные растеряхи."
  "Let Otto say that he is fine as he is": "Пусть Отто скажет, что он и так хорош"
  "Nobody has ever said so. His name is Keith, and he teaches Otto all that he knows.":
    "Такого ему ещё не говорили. Его зовут Кит, и он учит Отто всему, что знает."
  "The gnomes": "Садовые гномы"
  "There were two when you came in. You looked at the door, and now there are three. One of them is holding your purse.":
    "Когда вы вошли, их было двое. Вы оглянулись на дверь, и их стало трое. У одного в руках ваш кошелёк."
  "Nobody blink. I shall draw up a rota.": "Никому не моргать. Я составлю график."
  "Concrete. And not even good concrete.": "Бетон. И даже не хороший бетон."
  "Ooh, they’re just the size for throwing.": "Ой, как раз по руке."
  "Shut your eyes, and count to ten": "Зажмуриться и сосчитать до десяти"
  "The purse is lighter. They have left something in exchange, and they look pleased with the deal.":
    "Кошелёк полегчал. Они оставили кое-что взамен и, судя по виду, довольны сделкой."
  "The purse is lighter. There are now five.": "Кошелёк полегчал. Теперь их пятеро."
  "Snatch it back": "Выхватить кошелёк"
  "You get your purse, and somebody else’s. Nobody sees the fishing rods move.":
    "Вам достаётся ваш кошелёк и ещё чей-то. Никто не замечает, как шевельнулись удочки."
  "Outstare them": "Сыграть в гляделки"
  "After two hours, one of them cracks. There is something inside.":
    "Через два часа один из них раскалывается. Внутри что-то есть."
  "The compost heap": "Компостная куча"
  "It is warm, it is breathing, and it will turn anything into something else. A card says: “No cooked food or bishops.”":
    "Она тёплая, дышит и что угодно превратит во что-нибудь другое. На табличке: «Объедки и епископов не класть»."
  "Oh, that’s beautiful. Look at the crumb on it.": "Ах, какая красота. Вы только гляньте, какая рассыпчатая."
  "It’s had more breakfasts than I have.": "Она съела больше завтраков, чем я."
  "So many worms. Give me a moment, I’ll get to you all.": "Сколько червячков. Минутку, я с каждым познакомлюсь."
  "Dig in a relic": "Закопать реликвию"
  "It rots down in moments, and three new things come up. The warmth is good for the back.":
    "Она мигом перегнивает, и всходят три новые. А тепло полезно для спины."
  "Dig in a spell": "Закопать заклинание"
  "It was getting woody anyway. The new growth is vigorous.":
    "Оно всё равно уже одеревенело. Молодые побеги так и прут."
  "Take a cutting from the top": "Отщипнуть черенок"
  "It takes a cutting from you, too, but only a small one.": "Куча тоже от вас отщипывает, но совсем немного."
  "Let Izzy turn it properly": "Пусть Иззи как следует её перекопает"
  "It rolls over to have its underside forked. She is its favourite now.":
    "Куча переворачивается, подставляя вилам брюшко. Теперь Иззи её любимица."
  "Tea with the aunts": "Чай у тётушек"
  "Two late aunts have kept the pot warm since the old Queen’s day. They would like to know who your people are.":
    "Две покойные тётушки держат чайник горячим со времён старой королевы. Им хотелось бы знать, из какой вы семьи."
  "There’s a cake stand. It has storeys.": "Там ваза с пирожными. Многоэтажная."
  "I can’t get my finger through the handle.": "У меня палец в ручку не пролезает."
  "Milk first or second? It’s a trap either way.": "Молоко в чай или чай в молоко? Ловушка в обоих случаях."
  "Stay for one cup": "Остаться на чашечку"
  "It has been brewing for ninety years. You can see sounds.":
    "Чай заваривался девяносто лет. Вы начинаете видеть звуки."
  "Stay for cake, and the photographs": "Остаться на торт и фотографии"
  "There are fourteen albums. Nobody shows up in any of the pictures.":
    "Альбомов четырнадцать. Ни на одном снимке никто не проявился."
  "Mention the will": "Упомянуть завещание"
  "There is a silence. One aunt pays you to leave, and the other rings for her nephew.":
    "Повисает тишина. Одна тётушка платит, чтобы вы ушли, а другая звонит племяннику."
  "The prize marrow": "Кабачок-рекордсмен"
  "It has won Best in Show for sixty years running, because nobody can get it out of the tent. It has grown round several things.":
    "Он шестьдесят лет подряд побеждает на выставке, потому что его не могут вынести из шатра. Кое-что успело в него врасти."
  "It’s all water. They have no flavour at that size.": "Одна вода. У таких больших никакого вкуса."
  "That’s load-bearing, that is.": "А он ведь несущий."
  "I’m going to need a bigger pan.": "Мне понадобится сковорода побольше."
  "Cut it open": "Разрезать"
  "Inside are a judge’s hat, a judge’s pencil, and something useful.":
    "Внутри судейская шляпа, судейский карандаш и кое-что полезное."
  "Inside are the judges.": "Внутри судьи."
  "Make soup of one end": "Сварить суп из краешка"
  "It tastes of warm string, but there is plenty.": "На вкус как тёплая бечёвка, зато много."
  "Let Greta carry it out": "Пусть Грета его вынесет"
  "Something goes twang, but she gets it through the door. The runner-up pays handsomely.":
    "В спине что-то тренькает, но в дверь он проходит. Занявший второе место щедро платит."
  "Give it a good shove": "Хорошенько толкнуть"
  "It rolls through the next room and leaves it very slippery. You keep the prize money.":
    "Он прокатывается по следующей комнате, и там становится очень скользко. Призовые остаются вам."
  "The returns desk": "Стойка возврата"
  "A familiar owl is covering for a colleague, who is dead and has taken it as leave. He has already found your names in the ledger.":
    "Знакомый филин подменяет коллегу: тот умер и оформил это как отпуск. Ваши имена в журнале он уже нашёл."
  "Shh. Borrowing, returning, or merely dripping?": "Тсс. Берёте, сдаёте или просто капаете на пол?"
  "I did post it back. I have a note of the step.": "Я отправлял её почтой. У меня и пункт записан."
  "THIS IS MY WHISPER.": "ЭТО Я ШЁПОТОМ."
  "Pay your fines, and borrow two": "Заплатить штраф и взять две"
  "He stamps them so hard that the dates are legible downstairs.":
    "Он так бьёт штампом, что даты можно прочесть этажом ниже."
  "Return a spell": "Сдать заклинание"
  "It is early. He has to sit down. You get the deposit back, and something from behind the desk.":
    "Досрочно. Ему приходится присесть. Вам возвращают залог и дают кое-что из-под стойки."
  "Help with the shelving": "Помочь расставить книги"
  "He tells you who is in the next room, and what they are sensitive about.":
    "Он рассказывает, кто сидит в следующей комнате и какие у них больные места."
  "The bookworm": "Книжный червь"
  "It has eaten its way from Aardvark to Necromancy, and remembers every word. It gives lessons, but it is peckish.":
    "Он проел путь от Абажура до Некромантии и помнит каждое слово. Даёт уроки, но не прочь перекусить."
  "What a clever girl. She looks like a Hilary.": "Какая умница. По-моему, это Хилари."
  "It has digested the literature. That’s more than most.":
    "Он переварил всю литературу. Не каждый может этим похвастать."
  "What does Pancake taste like? Oh. Not there yet.": "А какие на вкус Оладьи? А, ещё не дошёл."
  "Let it nibble your spellbooks": "Дать погрызть книги заклинаний"
  "One chapter is gone for good. The rest have never been so well edited.":
    "Одной главы больше нет. Зато остальные никогда не были так хорошо отредактированы."
  "Feed it banknotes": "Скормить ему банкноты"
  "It finds them a little rich, and corrects your pronunciation.":
    "Он находит вкус слишком богатым и поправляет вам произношение."
  "Ask about Medicine": "Спросить про Медицину"
  "It had that last week, and it is all still fresh.": "Он ел её на прошлой неделе, и всё ещё свежо в памяти."
  "It had skipped ahead from Leeches.": "После Кровопускания он всё пролистал."
  "Introduce it to your little friends": "Познакомить с вашими питомцами"
  "They start a reading group. You are left with the bill for lunch, and a thank-you present.":
    "Они заводят читательский клуб. Вам остаются счёт за обед и подарок в благодарность."
  "The dressing-up box": "Сундук с костюмами"
  "Crowns, capes, half a horse, and a pile of sheets with eyeholes. Something at the bottom is breathing through its mouth.":
    "Короны, плащи, пол-лошади и стопка простыней с дырками для глаз. На дне кто-то дышит ртом."
  "We already dress like this.": "Мы и так в этом ходим."
  "Bags I the horse.": "Чур, я лошадь."
  "Moth. You can hear it.": "Моль. Её даже слышно."
  "Go as ghosts": "Нарядиться призраками"
  "It would not fool anybody for more than a moment. A moment will do.":
    "Это обманет разве что на мгновение. Мгновения хватит."
  "Go as knights": "Нарядиться рыцарями"
  "It is only cardboard, but it believes in itself.": "Это всего лишь картон, но он в себя верит."
  "Reach to the bottom": "Пошарить на дне"
  "You find something good. Whatever is breathing hands it to you.":
    "Вы находите кое-что хорошее. Тот, кто дышит, сам вам это подаёт."
  "You find the other half of the horse. It is the half that kicks.":
    "Вы находите вторую половину лошади. Ту, которая лягается."
  "The telescope": "Телескоп"
  "It points through a hole in the roof at next Thursday. A brass plate advises against looking yourself up.":
    "Он смотрит сквозь дыру в крыше на будущий четверг. Латунная табличка не советует искать там себя."
  "One could plan things after they had happened!": "Можно же планировать то, что уже случилось!"
  "Never mind Thursday. Look at the state of that flashing.": "Бог с ним, с четвергом. Вы гляньте, в каком виде кровля."
  "I hope that everybody’s well.": "Надеюсь, там все здоровы."
  "Look yourself up": "Поискать себя"
  "You pick up two excellent tricks from yourself. You also see how you came by the limp.":
    "Вы перенимаете у себя два отличных приёма. А заодно видите, откуда взялась хромота."
  "Look up the racing results": "Узнать итоги скачек"
  "Dobbin’s Regret, by a length. A ghost on the landing takes the bet.":
    "Печаль Савраски, на корпус впереди. Призрак на лестнице принимает ставку."
  "It was the wrong Thursday, and there is a shocking draught.": "Четверг оказался не тот, к тому же страшно дует."
  "Let Andy take notes": "Пусть Энди всё запишет"
  "He watches the next fight twice, and hands out a running order. Nobody has ever felt so awake.":
    "Он дважды смотрит следующий бой и раздаёт программки. Такой бодрости ещё никто не чувствовал."
  "The doll’s house": "Кукольный домик"
  "It is this house, exactly. In its attic, three small wizards are bending over something. Nobody wants to look up.":
    "Это точная копия этого дома. На чердаке три маленьких мага над чем-то склонились. Смотреть вверх никому не хочется."
  "Mine looks worried. Why does mine look worried?": "У моего встревоженный вид. Почему у моего встревоженный вид?"
  "There’s a tiny ham!": "Там крошечный окорок!"
  "I shall keep my hands in my pockets.": "Подержу-ка я руки в карманах."
  "Put the dolls to bed": "Уложить кукол спать"
  "An enormous hand tucks you in. It is best not to think about it.":
    "Огромная рука подтыкает вам одеяло. Лучше об этом не думать."
  "Shake it": "Потрясти"
  "Everybody hits the ceiling. Something that was lost for years drops out of the rafters.":
    "Все бьются о потолок. Со стропил падает то, что искали много лет."
  "Post a coin through the door": "Сунуть монетку в дверь"
  "There is a crash downstairs. You chip off as much as you can carry.":
    "Внизу раздаётся грохот. Вы откалываете сколько можете унести."
  "It rolls. You had forgotten that they roll.": "Она катится. Вы и забыли, что они катятся."
  "Let Mabel make alterations": "Пусть Мейбл сделает ремонт"
  "With tweezers, she puts a slope on the next room’s floor, and hard hats on the dolls.":
    "Она пинцетом наклоняет пол в следующей комнате и надевает на кукол каски."
  "The ghost writer": "Литературный призрак"
  "A typewriter is writing your memoirs. It has got as far as this sentence, and is open to suggestions.":
    "Пишущая машинка печатает ваши мемуары. Она дошла до этой фразы и готова выслушать пожелания."
  "“Said Izzy, crossly.” I did not.": "«Сердито сказала Иззи». Ничего не сердито."
  "Put that there was a pie.": "Напиши, что был пирог."
  "Could it mention the frogs? They’d be so pleased.": "А можно упомянуть лягушек? Им было бы так приятно."
  "Have the painful parts cut": "Вычеркнуть болезненные места"
  "It never happened. There is a small gap in Chapter Two.": "Этого никогда не было. Во второй главе небольшой пробел."
  "Ask for more action": "Попросить больше действия"
  "“Suddenly,” it types, with relish. At least it makes you sound good.":
    "«Вдруг», — со смаком печатает она. По крайней мере, выглядите вы молодцами."
  "Sell the serial rights": "Продать права журналу"
  "The advance is generous. Every ghost in the house has now read how you fight.":
    "Аванс щедрый. Теперь каждый призрак в доме прочёл, как вы сражаетесь."
  "The dumb waiter": "Кухонный лифт"
  "A bell rings, and a hatch slides up on a covered dish. The kitchen burned down in the year of the comet.":
    "Звенит звонок, и дверца открывает блюдо под крышкой. Кухня сгорела в год кометы."
  "I have been waiting all my life for a wall to do that.": "Всю жизнь ждал, чтобы стена так сделала."
  "We didn’t order anything.": "Мы ничего не заказывали."
  "That rope’s original. I don’t mean it kindly.": "Трос родной. И это не похвала."
  "Lift the lid": "Поднять крышку"
  "Steak and kidney pudding, still hot. Best not to ask whose.":
    "Пирог с почками, ещё горячий. Чьими — лучше не спрашивать."
  "It is the head waiter. Just the head. He bites.": "Это глава официантов. Только глава, без остального. Кусается."
  "Send down a relic, with a note": "Отправить вниз реликвию с запиской"
  "Up come a purse, three dinners and the compliments of the chef.":
    "Наверх приезжают кошелёк, три обеда и поклон от шеф-повара."
  "Let Danny ride down": "Пусть Дэнни съездит вниз"
  "He is gone for an hour, and comes back with gravy on his hat and a new recipe.":
    "Он пропадает на час и возвращается с подливой на шляпе и новым рецептом."
  "The honest mirror": "Честное зеркало"
  "It shows you as you might have been, if you had practised. Your reflection looks well, and a little disappointed.":
    "Оно показывает, какими вы были бы, если бы упражнялись. Отражение прекрасно выглядит и слегка разочаровано."
  "He has a twelve-step plan. I only have eleven.": "У него план из двенадцати пунктов. А у меня только одиннадцать."
  "Oh, she’s lovely. Where’s the rest of her?": "Ой, хорошенькая. А где остальное?"
  "Mine has a newt that I haven’t met.": "У моего тритон, с которым я не знаком."
  "Take the criticism": "Принять критику"
  "It is all true, and it stings for days.": "Всё правда, и саднит ещё несколько дней."
  "Break it": "Разбить"
  "There is a cupboard behind it. The seven years begin at once.":
    "За ним шкафчик. Семь лет несчастий начинаются немедленно."
  "Turn it to the wall": "Повернуть к стене"
  "Everybody feels better, except the wall.": "Легче становится всем, кроме стены."
  "Let Izzy criticise it back": "Пусть Иззи покритикует в ответ"
  "She begins with the frame. By the end it is offering lessons for nothing, if she will only stop.":
    "Она начинает с рамы. Под конец зеркало предлагает уроки даром, лишь бы она замолчала."
  "Sir Nobody": "Сэр Никто"
  "A suit of armour bars the way, and throws down its gauntlet. Then it has to ask you to pass the gauntlet back.":
    "Доспехи преграждают путь и бросают вам перчатку. Потом им приходится попросить её обратно."
  "Rust. All through. I could put my thumb through that.": "Ржа. Насквозь. Пальцем проткнуть можно."
  "You could do a lovely stew in him.": "В нём вышло бы отличное рагу."
  "There is nothing in that helmet. He’ll go far.": "В этом шлеме пусто. Далеко пойдёт."
  "Accept the challenge": "Принять вызов"
  "He is too stiff to fight, so he names a champion. He lends you his shield, to be fair.":
    "Он слишком заржавел для боя и выставляет замену. А вам для справедливости одалживает щит."
  "Have him oiled": "Смазать его"
  "He kneels for the first time in centuries, and knights one of you from there.":
    "Впервые за много веков он преклоняет колено и прямо оттуда посвящает одного из вас в рыцари."
  "Walk round him": "Обойти"
  "It takes him a while to turn. People have been using him as a money box.":
    "Поворачивается он долго. Оказывается, его использовали как копилку."
  "Let Greta arm-wrestle him": "Пусть Грета поборется с ним на руках"
  "She wins, and offers him the arm back. He insists that she have a prize.":
    "Она побеждает и возвращает ему руку. Он настаивает на вручении приза."
  "The cat": "Кошка"
  "The cat is on its tenth life, and on top of something valuable. It has seen you, and has decided that you did not happen.":
    "Кошка живёт десятую жизнь и лежит на чём-то ценном. Она вас увидела и решила, что вас не было."
  "At last, a professional.": "Наконец-то профессионал."
  "Step one: move the cat. I have no step two. Nobody ever has.":
    "Пункт первый: сдвинуть кошку. Второго пункта у меня нет. И ни у кого не было."
  "I don’t lift cats. I know my limits.": "Кошек не поднимаю. Я знаю свой предел."
  "Move the cat": "Сдвинуть кошку"
  "It goes quite well, considering.": "Всё проходит неплохо, учитывая обстоятельства."
  "It has eighteen claws, and each has its own ghost.": "У неё восемнадцать когтей, и у каждого свой призрак."
  "Wait for it to move": "Подождать, пока уйдёт"
  "It does not. You have a nice sit down.": "Не уходит. Зато вы славно посидели."
  "Let Otto ask nicely": "Пусть Отто вежливо попросит"
  "Mrs Pemberton gets up at once, and rubs herself on everybody. Everybody is allergic.":
    "Миссис Пембертон тут же встаёт и трётся обо всех. У всех аллергия."
  "Thirteen o’clock": "Тринадцать часов"
  "The grandfather clock strikes thirteen, and everything stops but you. There is a spare hour, if anybody wants it.":
    "Напольные часы бьют тринадцать, и замирает всё, кроме вас. Есть лишний час, если кому нужно."
  "A meal that nobody has named yet!": "Трапеза, у которой ещё нет названия!"
  "Is this time and a half?": "Это пойдёт как сверхурочные?"
  "Look, a moth, stopped in the air. Take your time, Colin.": "Смотрите, мотылёк застыл в воздухе. Не торопись, Колин."
  "Sleep through it": "Проспать его"
  "It is the best hour’s sleep that you never had.": "Это лучший час сна, которого у вас не было."
  "Spend it practising": "Поупражняться"
  "One of you gets it right at last. The others hold the target.":
    "У одного из вас наконец получается. Остальные держат мишень."
  "Go through the ghosts’ pockets": "Обшарить карманы призраков"
  "They have no pockets, but they have a surprising amount in them.":
    "Карманов у них нет, но лежит в них на удивление много."
  "The clock is fast.": "Часы спешат."
  "Let Andy get ahead with the plan": "Пусть Энди поработает над планом"
  "He is ahead of schedule for the first time in his life, and has to make tea to calm down.":
    "Впервые в жизни он опережает график и вынужден заварить чай, чтобы успокоиться."
  "A fourth for whist": "Четвёртый для виста"
  "The Colonel has been waiting for a game since his partner passed on, and then passed on again. You can see his cards through him.":
    "Полковник ждёт партии с тех пор, как его партнёр спасовал, а потом спасовал окончательно. Его карты видно сквозь него."
  "It isn’t cheating if he is transparent.": "Если он прозрачный, это не жульничество."
  "Snap!": "Рыба!"
  "I have a system. It has never worked, so it is due.":
    "У меня есть система. Она ни разу не сработала, так что уже пора."
  "Play for money": "Сыграть на деньги"
  "He pays up like a gentleman, in coins that are only slightly cold.":
    "Он платит как джентльмен, и монеты лишь самую малость холодные."
  "The cards that you could see were the ones that he wanted you to see.":
    "Вы видели те карты, которые он хотел вам показать."
  "Play for keepsakes": "Сыграть на памятные вещи"
  "He has carried it through three wars and a cremation, and is glad to see it go.":
    "Он пронёс эту вещь через три войны и кремацию и рад с ней расстаться."
  "He trumps your ace, and apologises for a quarter of an hour.":
    "Он бьёт вашего туза козырем и четверть часа извиняется."
  "Let him win": "Поддаться"
  "He is so pleased that he gives away the whole regiment’s positions.":
    "Он так доволен, что выдаёт позиции всего полка."
  "Stewed tea": "Крепчайший чай"
  "Each wizard has 1 action more in the first two rounds.": "В первых двух раундах у каждого мага на 1 действие больше."
  "Well padded": "Плотная подкладка"
  "Each wizard starts the fight warded.": "Каждый маг начинает бой под оберегом."
  "Element of surprise": "Внезапность"
  "The ghosts start the fight frozen and dizzy.": "Призраки начинают бой замёрзшими и с головокружением."
  "Live coal": "Тлеющий уголёк"
  "The first two ghosts that each wizard wounds catch fire.":
    "Первые два призрака, раненные каждым из магов, загораются."
  "Slippery floor": "Скользкий пол"
  "Collisions deal 3 more damage to ghosts.": "Столкновения наносят призракам на 3 урона больше."
  "Snapdragon cutting": "Черенок львиного зева"
  "A snapdragon comes up beside each wizard as the fight starts.":
    "В начале боя рядом с каждым магом вырастает львиный зев."
  "Pins and needles": "Затёкшие ноги"
  "Each wizard has 1 action fewer in the first round.": "В первом раунде у каждого мага на 1 действие меньше."
  "Wet socks": "Мокрые носки"
  "Wizards move 1 tile less, but cannot catch fire.": "Маги проходят на 1 клетку меньше, зато не загораются."
  "Head cold": "Насморк"
  "Every second round, each wizard sneezes, and pushes everyone beside them 1 tile away. Spells reach 1 tile less.":
    "Раз в два раунда каждый маг чихает и отталкивает всех рядом на 1 клетку. Заклинания бьют на 1 клетку ближе."
  "Hue and cry": "Переполох"
  "The ghosts expect you, and start the fight behind shields.": "Призраки вас ждут и начинают бой со щитами."
  "Is that the time? We had no idea that we were keeping anybody up.":
    "Неужели так поздно? Мы и не знали, что мешаем кому-то спать."
  "Step three: invoice. I have never got as far as step three.":
    "Пункт третий: выставить счёт. Я ещё ни разу не доходил до третьего пункта."
  "That’s the sun. That makes it breakfast, and nobody can say that it doesn’t.":
    "Вон солнце. Значит, завтрак, и пусть кто-нибудь поспорит."
  "Listen. Nothing at all. I made that.": "Слышите? Ничего. Это моя работа."
  "Well, it’s not haunted. It’s still falling down, but it’s doing it by itself.":
    "Что ж, призраков нет. Дом по-прежнему разваливается, но теперь самостоятельно."
  "Everybody out, and hold hands. Those who have them.": "Выходим и держимся за руки. У кого они есть."
  "Lovely house. I’ve put most of it back.": "Чудный дом. Я почти всё поставила на место."
  "Mind the step. Do call again. We’re always in.": "Осторожно, ступенька. Заходите ещё. Мы всегда дома."
  "I have found the flaw in the plan. It was the part where we went in.":
    "Я нашёл изъян в плане. Это пункт, где мы входим внутрь."
  "Nobody can be expected to do that on one supper.": "Нельзя же требовать такого после одного ужина."
  "We are not beaten. We are lying in a hedge, thinking.": "Мы не разбиты. Мы лежим в кустах и думаем."
  "I said that it was a two-day job.": "Я же говорила, тут работы на два дня."
  "Is everybody here? One, two, three, Keith. Good.": "Все здесь? Раз, два, три, Кит. Хорошо."
  "So that’s what being thrown is like. Again!": "Так вот каково, когда тебя бросают. Ещё!"
  "The front door screamed, so we are going in by the coal chute. Step one: the cellars.":
    "Парадная дверь завопила, поэтому идём через угольный жёлоб. Пункт первый: подвалы."
  "Gravy Lane. I’ve a good feeling about this one.": "Подливный переулок. У меня хорошее предчувствие."
  "The agent called it “full of character”. I count forty characters so far.":
    "Агент сказал: «Дом с душой». Я пока насчитала сорок."
  "Rising damp. Rising everything, by the sound of it.": "Сырость поднимается. И, судя по звукам, не только она."
  "Stay close, everybody, and don’t eat anything that says hello.": "Держитесь рядом и не ешьте тех, кто здоровается."
  "Low ceilings! They won’t have far to go.": "Низкие потолки! Лететь им будет недалеко."
  "A garden, indoors, on the first floor. I shall need a fresh sheet of paper.":
    "Сад, в доме, на втором этаже. Мне понадобится чистый лист."
  "It’s all salad. As far as the eye can see.": "Сплошной салат. Насколько хватает глаз."
  "Somebody has let that wisteria suffer. I should like a word with the remains.":
    "Кто-то замучил эту глицинию. Я хотела бы побеседовать с останками."
  "Single glazing. No wonder they’re all so cold.": "Рамы в одно стекло. Ещё бы им не быть холодными."
  "Oh, smell that. Somebody has a pond.": "Ах, чувствуете запах? У кого-то есть пруд."
  "They do say, about people in glass houses. I never heard the end of it.":
    "Есть пословица: кто живёт в стеклянном доме… Я так и не дослушала."
  "Shh. This is a branch library, and whatever is at the far end has not renewed.":
    "Тсс. Это филиал библиотеки, и то, что сидит в дальнем конце, не продлило абонемент."
  "The last floor. After this there is only roof, and I have no plan for roof.":
    "Последний этаж. Дальше только крыша, а на крышу у меня плана нет."
  "Paper, paper, dry old beams. I’ll be ever so careful.":
    "Бумага, бумага, сухие старые балки. Я буду очень-очень осторожен."
  "They have shelved these by colour. No mercy.": "Они расставили книги по цвету. Пощады не будет."
  "Nine tons of books, on those joists. Walk in the middle.": "Девять тонн книг, и на таких балках. Идите посередине."
  "Indoor croaks, please.": "Квакаем вполголоса, пожалуйста."
  "I love a good book. You can get real distance with a good book.": "Люблю хорошую книгу. Хорошая книга далеко летит."
  "The House on Gravy Lane": "Дом в Подливном переулке"
  "Three storeys of ghosts, and one invoice.": "Три этажа призраков и один счёт."
  "The cellars": "Подвалы"
  "Damp, dark and fully occupied.": "Сыро, темно, свободных мест нет."
  "The conservatory": "Оранжерея"
  "Nothing here has been pruned, or buried, properly.":
    "Здесь ничего толком не подстригли и никого толком не похоронили."
  "The attic library": "Библиотека на чердаке"
  "Silence, please. Screaming is a form of noise.": "Соблюдайте тишину. Вопли — тоже шум."
