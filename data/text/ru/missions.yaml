# Russian, machine-translated. Corrections are welcome.
# The maps, with their objectives, hints and dialogue, by their English text.
names:
  "The cellar": "Погреб"
  "Two rooms and one of each common ghost. A short first fight.":
    "Две комнаты и по одному призраку каждого обычного вида. Короткий первый бой."
  "The mirror": "Зеркало"
  "Three wizards against their own reflections, on ground that favours neither.":
    "Три мага против собственных отражений, на равных условиях."
  "Banish every ghost": "Изгони всех призраков"
  "Nobody falls": "Обойдись без потерь"
  "Bring Quill through the maze. The grey ghosts do not bother with the paths.":
    "Проведи Квилла через лабиринт. Серые призраки дорожками себя не утруждают."
  "The long way round": "Кружной путь"
  "That one goes through the hedges. It is cheating, and I shall be writing to someone.":
    "Этот ходит сквозь изгородь. Это жульничество, и я буду писать куда следует."
  "My feathers! Those were in order!": "Мои перья! Они были разложены по порядку!"
  "Izzy can Mend Quill, Ward him, or Swap him out of trouble.":
    "Иззи может вылечить Квилла, дать ему «Оберег» или выручить его «Обменом»."
  "The middle! There is a plaque. It says “You are here.” Oh, how true.":
    "Середина! Тут табличка. Написано: «Вы находитесь здесь». Ах, как это верно."
  "Bring Quill to the steps": "Доведи Квилла до ступеней"
  "Show Quill the middle of the maze": "Покажи Квиллу середину лабиринта"
  "We are being followed. I suggest a brisk and dignified panic.":
    "За нами идут. Предлагаю паниковать бодро и с достоинством."
  "The garden party": "Приём в саду"
  "Three gold hosts shield their guests and keep inviting more.":
    "Три золотые хозяйки прикрывают гостей и зовут всё новых."
  "Banish the three hosts": "Изгони трёх хозяек"
  "Get everyone into the library": "Приведи всех в библиотеку"
  "Rescue the buffet": "Спаси фуршет"
  "Gatecrashers! How lovely. Have you come far? Do you know the King? Have you come far?":
    "Незваные гости! Какая прелесть. Вы издалека? Вы знакомы с Королём? Вы издалека?"
  "Oh, must I go? Thank goodness.": "Ах, мне уже пора? Слава богу."
  "That is all three keys. Inside, quickly, before the waiters bring the bill!":
    "Все три ключа у нас. Скорее внутрь, пока официанты не принесли счёт!"
  "Five pages are adrift in the dark stacks, and the readers want them too.":
    "В тёмном хранилище летают пять страниц, и читателям они тоже нужны."
  "Loose leaves": "Листопад"
  "Catch the lost pages": "Поймай пропавшие страницы"
  "Finish before closing time": "Управься до закрытия"
  "End a move on a page to catch it. Splitting up is quicker, and keeping together is safer.":
    "Остановись на странице, чтобы её поймать. Порознь быстрее, вместе безопаснее."
  "Shhhhh!": "Тсссс!"
  "“The knight crept into the cave, which smelled strangely of butter.” Oh, this is rather good.":
    "«Рыцарь прокралась в пещеру, где почему-то пахло сливочным маслом». О, а ведь недурно."
  "“The dragon had not had a visitor in years, and wished that he had tidied.” I like him.":
    "«У дракона много лет не было гостей, и он жалел, что не прибрался». Он мне нравится."
  "“Behind his back, the dragon hid something flat and made of iron.” It’s a trap! Look out, knight!":
    "«За спиной дракон прятал что-то плоское и железное». Это ловушка! Берегись, рыцарь!"
  "“She had ridden all night, and something in her armour was growling.” I know just how she feels.":
    "«Она скакала всю ночь, и под её латами что-то урчало». Как я её понимаю."
  "“The dragon lit a fire, and turned it down to medium.” What sort of fiend is this?":
    "«Дракон развёл огонь и убавил его до среднего». Что же это за изверг?"
  "Closing time": "Закрытие"
  "Far too many ghosts, and six oil lanterns. Make each one count.":
    "Слишком много призраков и шесть масляных фонарей. Не трать ни одного зря."
  "Buy Quill some time": "Выиграй время для Квилла"
  "Banish the Night Porter": "Изгони Ночного вахтёра"
  "Shoot a lantern to burn everyone within two tiles of it. There are only six, so wait for a crowd.":
    "Выстрели в фонарь, чтобы обжечь всех в радиусе двух клеток от него. Их всего шесть, так что дождись толпы."
  "I did not hear that. I am looking at the catalogue, and I did not hear that.":
    "Я этого не слышал. Я смотрю в каталог, и я этого не слышал."
  "THE LIBRARY IS NOW CLOSED. Kindly take your belongings and your remains.":
    "БИБЛИОТЕКА ЗАКРЫТА. Просьба не забывать свои вещи и останки."
  "Paddles, Padlocks, Pageants… Nearly there! Do try to stay alive.":
    "Стопки, Сторожа, Страдания… Уже близко! Постарайтесь не умирать."
  "Abridged editions": "Сокращённые издания"
  "Each wizard is shut in with a copy of a friend. Win alone, or run for company.":
    "Каждый маг заперт с копией друга. Победи в одиночку или беги к своим."
  "The shelves moved! Is everyone all right? I have got an Izzy here, but she is smiling.":
    "Полки сдвинулись! Все целы? У меня тут Иззи, но она улыбается."
  "That’s not me. Meet in the middle.": "Это не я. Встречаемся посередине."
  "I have wanted to do that since the boiler room. Love you, Danny.":
    "Мечтала об этом с самой котельной. Люблю тебя, Дэнни."
  "He didn’t even tell me what step we were on. Creepy.": "Он даже не сказал, на каком мы пункте. Жуть."
  "Sorry! Sorry. Izzy, I am very sorry.": "Прости! Прости. Иззи, мне очень жаль."
  "Bedtime": "Пора спать"
  "The King is three hundred years past his bedtime. Wear him out.":
    "Королю уже триста лет как пора спать. Вымотай его."
  "Wear out the King": "Вымотай Короля"
  "You dare? We have had people shushed for less!": "Как вы смеете? По Нашему приказу шикали и за меньшее!"
  "We are NOT tired! Guards! Bring Us the ceiling!": "Мы НЕ устали! Стража! Подать Нам потолок!"
  "Five more minutes! One more chapter! It is not FAIR!": "Ещё пять минуточек! Ещё одну главу! Так НЕЧЕСТНО!"
  "He’s rubbing his eyes. Nearly there, everyone.": "Он трёт глаза. Ещё немного, ребята."
  "Three ways lead to the keeper of the bones: the nave, the flooded gallery and the furnace.":
    "К хранителю костей ведут три пути: через неф, затопленную галерею и топку."
  "The ossuary": "Костница"
  "Has counted every bone here, and means to count yours.": "Пересчитал здесь все кости и намерен пересчитать твои."
  "The Bone Keeper": "Хранитель костей"
  "Things that go bump": "Ночные шорохи"
  "Something is moaning under the village. It is keeping everyone up.":
    "Под деревней кто-то стонет и никому не даёт спать."
  "Leave no pancake behind": "Блинов не бросаем"
  "Woo. Sorry, it’s been a long night. Woooo.": "У-у. Простите, ночь выдалась долгая. У-у-у-у."
  "Ghosts show their attacks, which land when you end your turn. That shot will follow Andy: walk him right behind the low cover.":
    "Призраки объявляют атаки, и те срабатывают в конце твоего хода. Этот выстрел последует за Энди: поставь его прямо за низкое укрытие."
  "The Sleepwalker will hit every marked tile. Step away, or choose it twice to shoot it. {next_unit} selects the next wizard.":
    "Лунатик ударит по всем отмеченным клеткам. Отойди или выбери его дважды, чтобы выстрелить. {next_unit} — следующий маг."
  "Each wizard has two actions, and under attack only one can be a move. When everybody has acted, press {end_turn} to end the turn.":
    "У каждого мага два действия, и под огнём на перемещение можно потратить только одно. Закончив, нажми {end_turn}, чтобы передать ход."
  "Andy’s bolt pushes and Izzy’s pulls. A flail moves with its ghost, and hits other ghosts too. Aim first, and see what would change.":
    "Стрела Энди толкает, а стрела Иззи тянет. Взмах сдвигается вместе с призраком и бьёт других призраков. Прицелься и посмотри, что изменится."
  "A ghost behind cover is hard to hit. From the side you cannot miss, and Frost and Fireball ignore cover.":
    "В призрака за укрытием трудно попасть. Сбоку не промахнёшься, а «Морозу» и «Огненному шару» укрытие не помеха."
  "With no ghost about, the squad walks together and spends no turns. Walk into the door to open it. Pancakes heal, and crystals refill ammunition.":
    "Пока призраков нет, отряд идёт вместе и не тратит ходов. Шагни в дверь, чтобы открыть её. Блины лечат, кристаллы дают заряды."
  "Choir practice. And look, they’ve all left their beds open.":
    "Спевка хора. И смотрите, никто не закрыл за собой постель."
  "Danny’s bolt throws everyone beside its target outward.": "Стрела Дэнни раскидывает всех, кто стоит рядом с целью."
  "A push into a wall or another ghost hurts too. {undo} takes back a move, and {overview} shows the whole map.":
    "Удар о стену или о другого призрака тоже ранит. {undo} отменяет перемещение, а {overview} показывает всю карту."
  "A pantry, in a crypt. The royal cook must have taken work home.":
    "Кладовая в склепе. Видно, королевский повар брал работу на дом."
  "Ouch.": "Ай."
  "I smell pancakes. Pancakes fix everything.": "Пахнет блинами. Блины всё исправят."
  "For the medal, eat up before the last ghost goes. Andy’s Blink and Izzy’s Swap get past a guard.":
    "Для медали съешь всё, пока цел последний призрак. Мимо стражи проведут «Скачок» Энди и «Обмен» Иззи."
  "Pantry stove": "Печь в кладовой"
  "Still warm after three hundred years.": "Триста лет прошло, а ещё тёплая."
  "The boiler room": "Котельная"
  "Green ghosts burst. It would be a shame if they bumped into each other.":
    "Зелёные призраки взрываются. Будет жаль, если они столкнутся."
  "One green ghost, one bed of embers, four friends. Nobody move. I have been waiting all my life for this.":
    "Один зелёный призрак, одна куча углей, четыре приятеля. Никому не двигаться. Я ждал этого всю жизнь."
  "I can’t move. This one is hugging me.": "Не могу двинуться. Он меня обнимает."
  "Press {spell_3} for Andy’s Gust, and aim at the green ghost by the embers. The preview shows all that will follow.":
    "Нажми {spell_3}, чтобы выбрать «Порыв» Энди, и наведи на зелёного призрака у углей. Прогноз покажет все последствия."
  "A Hugger pins whoever is beside it, and bursts on them if it dies. Push it off first, or Swap away. {rewind} rewinds the turn.":
    "Обнимала держит всех рядом, а погибая, взрывается. Сначала оттолкни его или уйди «Обменом». {rewind} откатывает ход."
  "Do it again!": "Ещё разок!"
  "Look at the floor. Two more are coming up, and they want a hug too.":
    "Гляньте на пол. Лезут ещё двое, и тоже хотят обниматься."
  "Izzy can Mend and Ward. A wizard who falls is back for the next mission, but costs you this medal.":
    "У Иззи есть «Лечение» и «Оберег». Павший маг вернётся к следующему заданию, но этой медали уже не будет."
  "There is a queue, you know.": "Тут, между прочим, очередь."
  "A Gust across embers carries the flames onward, in a straight line.":
    "«Порыв» над углями несёт пламя дальше по прямой."
  "More behind us! I did not plan for behind.": "Сзади ещё! «Сзади» в плане не было."
  "Ghosts will rise from the marked tiles when your turn ends. Get ready for them, or get away.":
    "В конце твоего хода из отмеченных клеток встанут призраки. Приготовься или отойди."
  "Boiler": "Котёл"
  "There is always a queue.": "К нему всегда очередь."
  "Below stairs": "Людская"
  "Six rooms, two bell-ringers and the guards that they call. You need not meet them all.":
    "Шесть комнат, два звонаря и стража, которую они зовут. Знакомиться со всеми необязательно."
  "Get everyone to the stairs": "Приведи всех к лестнице"
  "Banish the bell-ringers": "Изгони звонарей"
  "I said that I would go ahead and find the staff. I have found them.":
    "Я обещала пойти вперёд и поискать прислугу. Я её нашла."
  "A Spitter hits whoever is first in its line. Izzy could step aside, or Swap and let somebody else stand there.":
    "Плевун попадает в первого на линии. Иззи может отойти или «Обменом» поставить туда кого-нибудь другого."
  "The stairs are in the far corner, and red arrows point to the bell-ringers. Every route meets one of them.":
    "Лестница в дальнем углу, а красные стрелки указывают на звонарей. Одного из них не миновать."
  "A Tattler rings for the guards in other rooms. Banish it before it can.":
    "Ябеда вызывает стражу из других комнат. Изгони её, пока не успела."
  "There go steps two to eleven.": "Прощайте, пункты со второго по одиннадцатый."
  "The guards are coming. A shut door stops a shot that is already announced.":
    "Идёт стража. Закрытая дверь остановит уже объявленный выстрел."
  "No ghost can rise under somebody’s feet. Push another onto the marked tile, and it takes the knock.":
    "Из-под чужих ног призраку не встать. Толкни другого на отмеченную клетку, и удар достанется ему."
  "It’s in my boots. It’s warm. Why is it warm?": "Она у меня в сапогах. Тёплая. Почему она тёплая?"
  "Slime stops wizards, but not ghosts. Any attack clears it, and Andy can Blink past.":
    "Слизь останавливает магов, но не призраков. Её убирает любая атака, а Энди минует её «Скачком»."
  "Every wizard still standing must be on the stairs at once. Izzy’s Swap can fetch a straggler.":
    "Все уцелевшие маги должны стоять на лестнице одновременно. Отставшего подтянет «Обмен» Иззи."
  "Servants’ bells": "Звонки для слуг"
  "The King’s cocoa has a skin on it.": "На королевском какао уже пенка."
  "Three urns spill wisps until they are smashed. The longer you take, the more there are.":
    "Три урны выпускают огоньков, пока их не разобьют. Чем дольше возишься, тем их больше."
  "The family urns": "Фамильные урны"
  "Smash the urns": "Разбей урны"
  "Be quick about it": "Не мешкай"
  "Sit up straight! Who are your parents? Is that a hat?": "Не сутулься! Кто твои родители? Это, по-твоему, шляпа?"
  "Any fire runs through a whole slick of oil, and burns everyone on it. See who is standing there first.":
    "Любой огонь пробегает по всей луже масла и обжигает всех на ней. Сначала посмотри, кто там стоит."
  "Only the urns matter. They cannot be pushed, but they burn well. To be quick, split up.":
    "Важны только урны. Их не сдвинуть, зато они хорошо горят. Чтобы успеть, раздели отряд."
  "That was Great-Aunt Maud. She used to write in the margins. Carry on.":
    "Это была двоюродная бабушка Мод. Она писала на полях. Продолжайте."
  "Wisps are frail, but they keep coming. One bump puts one out, and Shockwave clears a crowd.":
    "Огоньки хилые, но им нет конца. Каждый гаснет от одного столкновения, а толпу разгонит «Ударная волна»."
  "Royal tomb": "Гробница Короля"
  "The lid is off, and the pillow is cold.": "Крышка снята, подушка остыла."
  "The lake on the lawn": "Озеро на газоне"
  "The surveyors strike wherever you stood a moment ago, and the water is slow going.":
    "Землемеры бьют туда, где только что стояли твои маги, а по воде быстро не походишь."
  "Banish the surveyors": "Изгони землемеров"
  "Fish out the crystals": "Вылови кристаллы"
  "Hold still, please. You are standing in a proposed crater.":
    "Не двигайтесь, пожалуйста. Вы стоите в проектируемой воронке."
  "A Surveyor’s mark stays where it is. Step off it, or banish the Surveyor. Andy’s lightning shocks everyone in a pool.":
    "Метка Землемера остаётся на месте. Сойди с неё или изгони Землемера. Молния Энди бьёт всех в водоёме."
  "Andy’s frost turns a pool to ice. Wizards can walk on it, and whoever is pushed or pulled slides to its end.":
    "Мороз Энди превращает воду в лёд. Маги могут по нему ходить, а кого толкнут или потянут, тот скользит до края."
  "It occurs to me that the marks don’t care who is standing on them.":
    "Мне тут пришло в голову: меткам всё равно, кто на них стоит."
  "Marks hurt ghosts too. Push one onto them, or stand on a mark and have Izzy Swap with it.":
    "Метки ранят и призраков. Толкни туда одного или поставь на метку Иззи и примени «Обмен»."
  "Fountain": "Фонтан"
  "Nobody has told it that the lake has moved.": "Ему не сказали, что озеро переехало."
  "Keep the diggers off a moon sapling until it has drunk the flood.":
    "Не подпускай копателей к лунному саженцу, пока он не выпьет потоп."
  "Hold out until moonset": "Продержись до захода луны"
  "Keep Gerald alive": "Сбереги Джеральда"
  "Save both seedlings": "Спаси оба ростка"
  "Plants can’t dodge, but a Spitter’s line moves with it. Those two stand very close to the Surveyor.":
    "Растения не уворачиваются, зато линия Плевуна движется вместе с ним. А эти двое стоят совсем рядом с Землемером."
  "Press {spell_5} to watch an area. The wizard shoots the first ghost that moves in it, before that ghost can take aim.":
    "Нажми {spell_5}, чтобы встать в дозор. Маг выстрелит в первого призрака, который двинется в области, прежде чем тот прицелится."
  "Izzy can heal and shield the plants. Anyone who stands on a marked tile keeps its digger down.":
    "Иззи может лечить и защищать растения. Кто стоит на отмеченной клетке, тот не даст копателю вылезти."
  "A surveyor. Gerald can’t dodge, so that one goes first.": "Землемер. Джеральд не увернётся, так что этого — первым."
  "The water’s going down! Come on, Gerald! Big gulps!": "Вода уходит! Давай, Джеральд! Большими глотками!"
  "Wheelbarrow": "Тачка"
  "No page was under any of these.": "Ни под одним из них страницы не нашлось."
  "You move Quill too, and he must survive. He is pinned, but Andy’s wind blows friends about as well. Who would be left on the mark?":
    "Квиллом управляешь тоже ты, и он должен выжить. Его держат, но ветер Энди сдувает и своих. Кто тогда останется на метке?"
  "A Lurker’s claw ignores hedges and cover, so get out of its reach. Quill’s Shush cancels one attack.":
    "Когтю Скрытня не мешают ни изгороди, ни укрытия, так что отойди подальше. «Тсс» Квилла срывает одну атаку."
  "You need not win this fight: only Quill must reach the steps. Andy and Izzy can both hurry him along.":
    "Побеждать необязательно: достаточно довести Квилла до ступеней. И Энди, и Иззи могут его поторопить."
  "Topiary owl": "Куст в виде совы"
  "Quill says that it is nothing like him.": "Квилл говорит, что ни капли не похож."
  "Izzy is trapped in small talk. Who would be better in her place: a host, or Danny and his Shockwave?":
    "Иззи увязла в светской беседе. Кто лучше смотрелся бы на её месте: хозяйка или Дэнни с «Ударной волной»?"
  "A host blunts every spell at the guests near it, but not collisions or burns. Izzy’s Swap can fetch one from the back.":
    "Хозяйка ослабляет заклинания по гостям рядом с собой, но не столкновения и не ожоги. «Обмен» Иззи вытащит её из задних рядов."
  "Buffet": "Фуршет"
  "Nobody is to hit it.": "По нему никому не бить."
  "Any hit topples a tower of books along its row and column, and into the next tower. See who is in the way first.":
    "От любого удара башня книг валится по своему ряду и столбцу и задевает следующую. Сначала посмотри, кто на пути."
  "A ghost was near enough to hear that page rustle. Stand on the mark to keep its friend down, or move on and be followed.":
    "Призрак услышал шорох страницы. Встань на метку, чтобы не выпустить его приятеля, или иди дальше, но жди погони."
  "Tower of books": "Башня книг"
  "Any hit topples it, four tiles along its row and column.":
    "От любого удара валится на четыре клетки по ряду и столбцу."
  "Falling books": "Падающие книги"
  "Four ghosts will rise by the far lantern, too late for any shot of yours. But the Spitter fires after they rise, from wherever it then stands.":
    "У дальнего фонаря встанут четыре призрака, но ты выстрелить уже не успеешь. А вот Плевун плюнет после них — оттуда, где будет стоять."
  "Stand on the Night Porter’s mark to keep him out, or let him in and try for the medal.":
    "Встань на метку Ночного вахтёра, чтобы не пустить его, или впусти и поборись за медаль."
  "The Night Porter’s round": "Обход Ночного вахтёра"
  "Great Catalogue": "Большой каталог"
  "Quill is somewhere inside, under P.": "Квилл где-то внутри, на букве «С»."
  "The copies have your old spells, and can be caught in their own blasts. {next_unit} goes from room to room.":
    "У копий твои старые заклинания, и они могут попасть под свои же взрывы. {next_unit} переключает между комнатами."
  "More ghosts are climbing out of the book in the middle hall. Next turn they will come for whoever is still alone.":
    "Из книги в среднем зале лезут новые призраки. В следующий ход они придут за теми, кто ещё один."
  "Open biography": "Открытая биография"
  "Somebody looked himself up.": "Кто-то поискал себя."
  "The bedtime bells! Nothing else will make him so much as blink.":
    "Колокола отбоя! От всего остального он даже не моргнёт."
  "Ring a great bell, and the King can be hurt for two turns. He keeps his Huggers very close, and Andy has seen this before.":
    "Ударь в большой колокол, и Короля можно будет ранить два хода. Обнималы жмутся к нему вплотную, а такое Энди уже видел."
  "Each bell needs four rounds to settle, so send someone ahead to the next. The King’s attacks strike his own court too.":
    "Колокол успокаивается четыре раунда, так что заранее пошли кого-нибудь к следующему. Атаки Короля бьют и по его свите."
  "He now strikes a ring around himself as well. Be inside it, or well outside.":
    "Теперь он бьёт ещё и кольцом вокруг себя. Будь внутри кольца или далеко снаружи."
  "Stand beside it to ring it. The squad gains ammunition, and the King can be hurt in this turn and the next.":
    "Встань рядом, чтобы ударить в него. Отряд получит заряды, а Короля можно будет ранить в этот ход и в следующий."
  "The Drowsy King": "Сонный король"
  "Wide awake": "Ни в одном глазу"
  "Nothing can hurt him until a great bell is rung.": "Его ничто не берёт, пока не ударят в большой колокол."
  "Royal bed": "Королевская кровать"
  "It has never been slept in.": "В ней ни разу не спали."
