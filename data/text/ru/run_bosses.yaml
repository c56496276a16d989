# Russian, machine-translated. Corrections are welcome.
# The bosses of a run and their maps, by their English text.
names:
  "The Cook": "Кухарка"
  "Eats the dumplings that reach her, and heals 6 for each. Burst one beside her first, or push her away from it.":
    "Ест докатившиеся до неё клёцки и лечится на 6 за каждую. Взорви клёцку рядом с ней или оттолкни её от клёцки."
  "Dumpling": "Клёцка"
  "Rolls four tiles straight at the Cook each turn. Any hit bursts it, for 6 damage to everyone beside it. A spell’s push comes before the burst.":
    "Каждый ход катится к Кухарке на четыре клетки. Лопается от любого удара: 6 урона всем рядом. Толчок заклинания идёт раньше взрыва."
  "The Old Boiler": "Старый Котёл"
  "Every other turn it scalds all that it can see. Get behind a wine rack, and strike once it has vented.":
    "Через ход ошпаривает всех, кого видит. Спрячься за винный стеллаж и бей, когда он выпустит пар."
  "The Privet Boar": "Самшитовый вепрь"
  "Charges, and then throws thorns at the nearest wizard. Bees hurt it three times as much, so get it to a hive.":
    "Делает рывок, а потом мечет шипы в ближайшего мага. Пчёлы ранят его втрое сильнее, так что замани его к улью."
  "The Head Gardener": "Старший садовник"
  "Hoses the nearest wizard backwards every turn. Keep the brambles away from your back, and push him into them.":
    "Каждый ход отбрасывает ближайшего мага струёй из шланга. Не стой спиной к терновнику и толкай туда его самого."
  "Nipper": "Кусачка"
  "Cannot walk, and bites whoever is within six tiles. Duck behind cover, or knock it into the brambles.":
    "Не ходит, но кусает всех в пределах шести клеток. Укройся или толкни её в терновник."
  "Miss Prim": "Мисс Чинн"
  "Cannot be hurt in even rounds, and scolds the nearest wizard. Push her sister onto her ruled lines.":
    "Неуязвима в чётных раундах и отчитывает ближайшего мага. Толкни сестру на её линейки."
  "Miss Proper": "Мисс Чопор"
  "Cannot be hurt in odd rounds, and scolds the nearest wizard. Push her sister onto her red cross.":
    "Неуязвима в нечётных раундах и отчитывает ближайшего мага. Толкни сестру на её красный крест."
  "The Landlady": "Хозяйка"
  "Her bills follow you anywhere, and hurt her four times as much. Carry each one to within two tiles of her.":
    "Её счета найдут тебя везде, но её саму ранят вчетверо сильнее. Относи каждый к ней: нужно встать не дальше двух клеток."
  "The Landlady, cross": "Хозяйка не в духе"
  "Now sweeps away whoever is beside her. Deliver her bills from exactly two tiles off.":
    "Теперь выметает всех, кто рядом. Вручай ей счета ровно с двух клеток."
  "The Landlady, livid": "Хозяйка в бешенстве"
  "Sweeps, and now bills the nearest wizard as well. Bring her both bills, from opposite sides.":
    "Метёт, а теперь ещё и выставляет счёт ближайшему магу. Принеси ей оба счёта с разных сторон."
  "Aloof": "Надменность"
  "Cannot be hurt in this round, though she can be moved. Her sister can be hurt.":
    "В этом раунде её нельзя ранить, но можно сдвинуть. Сестру ранить можно."
  "Beside herself": "Вне себя"
  "Without her sister she hits harder, and is never aloof.": "Без сестры она бьёт сильнее и забывает о надменности."
  "Vented": "Пар выпущен"
  "Its door hangs open, so spells hurt it more.": "Дверца открыта, и заклинания ранят его сильнее."
  "Singled out": "На примете"
  "Was the nearest wizard in sight when the boss chose a target.":
    "Ближайший из видимых магов в тот миг, когда босс выбирал цель."
  "Peckish": "Аппетит"
  "A dumpling is on its way.": "Клёцка уже в пути."
  "Wine rack": "Винный стеллаж"
  "Shelters whoever is behind it, but two blasts of steam bring it down.":
    "Укрывает того, кто за ним, но рухнет от двух выбросов пара."
  "Beehive": "Улей"
  "Any hit or collision breaks it, and the bees sting everyone beside it.":
    "Ломается от любого удара или столкновения, и пчёлы жалят всех рядом."
  "Kitchen range": "Кухонная плита"
  "Something has been simmering on it since 1887.": "На ней что-то томится с 1887 года."
  "Every room is ringing about the hot water.": "Из всех комнат звонят насчёт горячей воды."
  "It is full of the last gardener.": "Доверху полна прежним садовником."
  "Punishment book": "Кондуит"
  "Your names are already in it.": "Ваши имена уже вписаны."
  "Rent books": "Домовые книги"
  "Nobody has ever got their deposit back.": "Залог ещё никому не вернули."
  "Brambles": "Терновник"
  "Scratch whoever enters them, and whoever ends a turn there. Fire clears them.":
    "Царапает всех, кто входит в него или заканчивает в нём ход. Огонь его выжигает."
  "Ladle of soup": "Половник супа"
  "Gobble": "Ам"
  "Eats each dumpling beside the Cook, which heals her, and bites any wizard there.":
    "Кухарка съедает все клёцки рядом и лечится, а магов рядом кусает."
  "Hot gravy": "Горячая подлива"
  "Cinder": "Уголёк"
  "Blow off steam": "Выпустить пар"
  "Scalds everyone whom the Boiler can see, friend or foe.": "Ошпаривает всех, кого видит Котёл, своих и чужих."
  "Headlong charge": "Очертя голову"
  "Runs at the first thing in its way, even a beehive, and tosses it.":
    "Бежит на первое, что попадётся, хоть на улей, и поддевает клыками."
  "Thorn volley": "Залп шипов"
  "Bees": "Пчёлы"
  "Shears": "Секатор"
  "Cuts down everyone in a cone.": "Стрижёт всех в конусе."
  "Hose": "Шланг"
  "Washes its target two tiles back.": "Смывает цель на две клетки назад."
  "Sow": "Посев"
  "A Nipper sprouts here, unless someone blocks the tile and takes the knock.":
    "Здесь вырастет Кусачка, если никто не займёт клетку и не примет удар на себя."
  "Snap": "Цап"
  "Overgrowth": "Заросли"
  "Brambles burst out of the marked tiles, and stay.": "Из отмеченных клеток пробивается терновник и остаётся там."
  "Ruled lines": "По линейке"
  "Strikes a whole row and column.": "Бьёт по целому ряду и столбцу."
  "Cross out": "Крест-накрест"
  "Strikes along both diagonals.": "Бьёт по обеим диагоналям."
  "Sharp word": "Колкость"
  "Final demand": "Счёт к оплате"
  "Follows its target anywhere, and hits everyone within two tiles of them, the Landlady included.":
    "Следует за целью повсюду и бьёт всех в радиусе двух клеток от неё, включая Хозяйку."
  "Clean sweep": "Поганой метлой"
  "Sweeps away everyone beside the Landlady.": "Выметает всех рядом с Хозяйкой."
  "The kitchen": "Кухня"
  "Dinner has been nearly ready for a hundred and forty years.": "Обед почти готов уже сто сорок лет."
  "Banish the Cook": "Изгони Кухарку"
  "Out of my kitchen! Or into my pot. I’m not fussy.": "Вон с моей кухни! Или марш в кастрюлю. Я не привередливая."
  "The Cook heals by eating dumplings. Let one reach her, and then burst it.":
    "Кухарка лечится клёцками. Дай одной докатиться до неё и взорви."
  "Needs salt.": "Недосолено."
  "Right! Who’s for pudding?": "Так! Кого на сладкое?"
  "It has been told to keep the house warm, and nobody has told it to stop.":
    "Ему велели греть дом, а перестать никто не велел."
  "Burst the Old Boiler": "Взорви Старый Котёл"
  "WHO. TOUCHED. THE THERMOSTAT.": "КТО. ТРОГАЛ. ТЕРМОСТАТ."
  "Every other turn the Boiler scalds all that it can see. Hide, and then strike while its door hangs open.":
    "Через ход Котёл ошпаривает всех, кого видит. Спрячься, а потом бей, пока открыта дверца."
  "THAT KNOCKING. IS PERFECTLY. NORMAL.": "ЭТОТ СТУК. СОВЕРШЕННО. НОРМАЛЕН."
  "The topiary walk": "Аллея фигурных кустов"
  "It was meant to be a peacock.": "Задумывался павлин."
  "Prune the Privet Boar": "Подстриги Самшитового вепря"
  "Rustle. Rustle. OINK.": "Шурх. Шурх. ХРЮ."
  "Push the Boar into a beehive, break one beside it, or let it charge into one.":
    "Толкни Вепря в улей, разбей улей рядом с ним или дай ему врезаться самому."
  "Buzz OFF!": "Отж-ж-жужжитесь!"
  "I was supposed to be a PEACOCK!": "Я должен был стать ПАВЛИНОМ!"
  "The potting house": "Теплица"
  "He does not hold with weeds, slugs or visitors.": "Он не одобряет сорняков, слизней и посетителей."
  "Banish the Head Gardener": "Изгони Старшего садовника"
  "Wizards. And I only sprayed on Tuesday.": "Маги завелись. А ведь только во вторник опрыскивал."
  "Brambles close in from both ends. They scratch ghosts too, for each tile that one is pushed.":
    "Терновник наступает с двух сторон. Призраков он тоже царапает — за каждую клетку толчка."
  "Coming along lovely, they are.": "Славно принялись, голубчики."
  "You’ll do nicely under the roses.": "Под розы пойдёте, в самый раз."
  "The schoolroom": "Классная комната"
  "They have not agreed on anything since 1851, except about you.":
    "С 1851 года они не сошлись ни в чём, кроме мнения о тебе."
  "Dismiss Miss Prim": "Уволь мисс Чинн"
  "Dismiss Miss Proper": "Уволь мисс Чопор"
  "You are late.": "Вы опоздали."
  "And slouching.": "И сутулитесь."
  "The sisters take turns to be aloof. When one falls the other hits harder, so wear both down.":
    "Сёстры неуязвимы по очереди. Когда одна падёт, другая станет бить сильнее, так что изматывай обеих."
  "Now who am I to correct?": "Кого же мне теперь поправлять?"
  "She had not been excused!": "Ей не разрешали выйти!"
  "The top of the house": "Под самой крышей"
  "Nobody leaves Gravy Lane owing rent. Nobody leaves.":
    "Из Подливного переулка не съезжают с долгами. Отсюда вообще не съезжают."
  "Evict the Landlady": "Высели Хозяйку"
  "Three floors, three guests, and breakages. Cash, is it?":
    "Три этажа, трое постояльцев и бой посуды. Наличными будете?"
  "Her bill cannot be dodged. Take it to within two tiles of her, and away from your friends.":
    "От её счёта не увернуться. Встань с ним не дальше двух клеток от неё и подальше от своих."
  "HOW much?": "СКОЛЬКО?"
  "I have just DONE that floor!": "Я ТОЛЬКО ЧТО вымыла пол!"
  "That’s it. The rent is going up.": "Ну всё. Я поднимаю плату."
