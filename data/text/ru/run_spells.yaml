# Russian, machine-translated. Corrections are welcome.
# The wizards of a run, their spells and all that they bring in, by their English text.
names:
  "Domino gust": "Эффект домино"
  "Blows a friend or foe away. A ghost sends the one that it hits flying too.":
    "Сдувает друга или врага. Призрак отправляет в полёт и того, в кого врежется."
  "Icicle": "Сосулька"
  "Runs through every ghost in a line, and through walls.": "Пронзает всех призраков на линии и проходит сквозь стены."
  "Glacier spike": "Ледниковый шип"
  "Runs through every ghost in a line, and through walls. Each loses an action, and the floor ices over.":
    "Пронзает всех призраков на линии и проходит сквозь стены. Каждый теряет действие, а пол леденеет."
  "Time out": "Тайм-аут"
  "Every ghost near Andy drops its attack, unless it is a boss.":
    "Все призраки вблизи Энди, кроме боссов, теряют атаку."
  "Borrowed time": "Время взаймы"
  "Every ghost near Andy drops its attack, unless it is a boss. Every wizard near him gains an action.":
    "Все призраки вблизи Энди, кроме боссов, теряют атаку. Все маги вблизи него получают действие."
  "Slipway": "Ледяная дорожка"
  "Lays a line of ice. Everyone on it slides to its end, or into whatever is in the way.":
    "Стелет полосу льда. Все на ней скользят до конца или до первой преграды."
  "Ice rink": "Каток"
  "Lays a fan of ice. The ghosts on it slide to its edge, and friends keep their feet.":
    "Стелет лёд веером. Призраки скользят до края, а свои остаются на ногах."
  "Cold watch": "Холодный дозор"
  "Watch a wide area. The ghost that Andy shoots there freezes, and cannot attack.":
    "Дозор на большой области. Призрак, в которого там выстрелит Энди, замерзает и не может атаковать."
  "Long winter": "Долгая зима"
  "Watch a wide area. The ghost that Andy shoots there freezes and cannot attack, and he watches once more, all round.":
    "Дозор на большой области. Призрак, в которого там выстрелит Энди, замерзает и не может атаковать, а Энди встаёт в круговой дозор."
  "Whirlwind": "Вихрь"
  "Drags every ghost in an area to its middle, and into each other.":
    "Стягивает всех призраков в области к середине и сталкивает их."
  "Waterspout": "Водяной смерч"
  "Drags every ghost in an area to its middle, and floods it. Lightning runs through water.":
    "Стягивает всех призраков в области к середине и затапливает её. Молния расходится по воде."
  "Pan swat": "Сковородкой"
  "Sends a ghost beside Danny flying, and needs no ammunition.":
    "Отправляет в полёт призрака рядом с Дэнни и не тратит зарядов."
  "Flambé": "Фламбе"
  "Sweeps three tiles beside Danny. The ghosts there catch fire, and go flying.":
    "Накрывает три клетки рядом с Дэнни. Призраки на них загораются и отлетают."
  "Kettle": "Чайник"
  "Puts down a kettle, and gives back its action. Any hit bursts it, and it boils over next round.":
    "Ставит чайник, не тратя действия. Он взорвётся от любого удара или выкипит в следующем раунде."
  "Scalding steam": "Обжигающий пар"
  "Chip pan": "Фритюрница"
  "Puts down a chip pan, and gives back its action. Any hit bursts it into flames, and it boils over next round.":
    "Ставит фритюрницу, не тратя действия. Она вспыхнет от любого удара или выкипит в следующем раунде."
  "Chip pan fire": "Горящий фритюр"
  "Batter": "Кляр"
  "Coats the ghosts in a cross, so that they are slow and fry well. What misses them sets as slime.":
    "Обливает призраков крест-накрест: они медленнее ходят и лучше жарятся. Пролитое застывает слизью."
  "Raising batter": "Дрожжевой кляр"
  "Coats the ghosts in a cross, and leaves slime. Fire puffs one up, which throws back the ghosts beside it.":
    "Обливает призраков крест-накрест и оставляет слизь. От огня призрак вздувается и отбрасывает соседних."
  "Bacon grease": "Смалец"
  "Pours a line of oil, and gives back its action. Fire runs through the whole slick.":
    "Разливает полосу масла, не тратя действия. Огонь пробегает по всей луже."
  "Spitting fat": "Шкворчащий жир"
  "Pours a line of oil, and gives back its action. It gets in the ghosts’ eyes, which weakens their attacks.":
    "Разливает полосу масла, не тратя действия. Оно брызжет призракам в глаза и ослабляет их атаки."
  "Rocket hop": "Ракетный прыжок"
  "Leap to a tile in sight, even when pinned, and scorch the ghosts that are left behind.":
    "Прыгнуть на видимую клетку, даже из захвата, и опалить призраков, оставшихся позади."
  "Afterburner": "Форсаж"
  "Leap to a tile in sight, scorch the ghosts that are left behind, and get the action back.":
    "Прыгнуть на видимую клетку, опалить оставшихся позади призраков и вернуть себе действие."
  "Poultice": "Припарка"
  "Heals a friend, puts out their flames, and braces them for the next blow.":
    "Лечит друга, сбивает с него пламя и смягчает следующий удар по нему."
  "Herb garden": "Аптечный огород"
  "Heals and braces a friend and everyone beside them, and puts out their flames.":
    "Лечит друга и всех рядом с ним, даёт им стойку и сбивает пламя."
  "Quickstep": "Квикстеп"
  "Gives a wizard an action now, and a third action on each of their next two turns.":
    "Даёт магу действие сейчас и третье действие в каждом из двух его следующих ходов."
  "All eyes": "Во все глаза"
  "The whole squad watches the area that Izzy chooses, wherever they stand. It does not end her turn.":
    "Весь отряд, где бы он ни стоял, берёт в дозор выбранную Иззи область. Её ход не заканчивается."
  "Snapdragon": "Львиный зев"
  "Plants a snapdragon, which stands in the way of shots and bites the ghosts beside it.":
    "Сажает львиный зев, который заслоняет от выстрелов и кусает призраков рядом."
  "Flytrap": "Мухоловка"
  "Plants a flytrap, which bites the ghosts beside it and does not let them leave.":
    "Сажает мухоловку, которая кусает призраков рядом и не даёт им уйти."
  "Briar coat": "Терновый плащ"
  "Wraps a friend in thorns. Blows are blunted, and whoever lands one regrets it.":
    "Окутывает друга шипами. Удары слабеют, а ударивший об этом жалеет."
  "Rose hedge": "Розовая изгородь"
  "Wraps a friend in thorns, and every friend beside them. The ghosts beside them are pushed away.":
    "Окутывает шипами друга и всех своих рядом с ним. Соседних призраков отталкивает."
  "Sundew": "Росянка"
  "Drags a ghost closer and tangles it, which weakens its attack. It leaves slime where it stood.":
    "Притягивает призрака и опутывает его, ослабляя атаку. На его прежнем месте остаётся слизь."
  "Flypaper": "Липучка"
  "Drags a ghost closer, and leaves slime. It is tangled and pinned, as is every ghost beside where it stops.":
    "Притягивает призрака и оставляет слизь. Он и все призраки рядом с его новым местом опутаны и не могут идти."
  "Toppling": "Домино"
  "The next ghost that it hits goes flying.": "Следующий призрак, в которого он врежется, отлетит."
  "Cold stare": "Холодный взгляд"
  "The next ghost that it hits freezes, and loses the rest of its turn.":
    "Следующий задетый призрак замёрзнет и потеряет остаток хода."
  "Wintry stare": "Зимний взгляд"
  "The next ghost that it hits freezes and loses the rest of its turn, and the watch begins again.":
    "Следующий задетый призрак замёрзнет и потеряет остаток хода, а дозор начнётся снова."
  "Battered": "В кляре"
  "Slow, and takes double damage from fire.": "Медленно ходит и получает двойной урон от огня."
  "Rising": "На дрожжах"
  "Slow, and takes double damage from fire, which throws back the ghosts beside it.":
    "Медленно ходит и получает двойной урон от огня, отбрасывая при этом призраков рядом."
  "A ghost that hurts the wearer takes 5 damage, however far off.":
    "Призрак, ранивший носителя, получает 5 урона на любом расстоянии."
  "Boiling kettle": "Кипящий чайник"
  "Bursts when it is hit, or next round. It scalds everyone beside it, and throws them back.":
    "Взорвётся от удара или в следующем раунде. Ошпарит и отбросит всех рядом."
  "Boiling chip pan": "Кипящая фритюрница"
  "Bursts when it is hit, or next round. It throws back everyone beside it, and sets them and the floor alight.":
    "Взорвётся от удара или в следующем раунде. Отбросит всех рядом и подожжёт их и пол."
  "Bites every ghost beside it when the wizards’ turn ends.": "В конце хода магов кусает всех призраков рядом."
  "Pins every ghost beside it, and bites them when the wizards’ turn ends.":
    "Держит всех призраков рядом и кусает их в конце хода магов."
  "Set-square bolt": "Угловая стрела"
  "Knocks its target one tile to Mabel’s right, and its aim with it.":
    "Сдвигает цель на клетку вправо от Мейбл, вместе с прицелом."
  "Brick wall": "Кирпичная стена"
  "Builds a short wall, which stops shots and blocks sight for two rounds.":
    "Строит короткую стену, которая два раунда останавливает выстрелы и закрывает обзор."
  "Jerry-built wall": "Стена тяп-ляп"
  "Builds a short wall that falls on the ghosts beside it when it is hit, or after two rounds.":
    "Строит короткую стену, которая рухнет на призраков рядом от удара или через два раунда."
  "Sentry": "Самострел"
  "Builds a crossbow that is always on overwatch, all round.": "Строит арбалет, который всегда стоит в круговом дозоре."
  "Ballista": "Баллиста"
  "Builds a heavy sentry that fires at once, and knocks back what it hits.":
    "Строит тяжёлый самострел, который сразу стреляет и отталкивает цель."
  "Mousetraps": "Мышеловки"
  "Sets traps on four sides of a tile. They snap on ghosts that drift or are knocked in.":
    "Ставит ловушки с четырёх сторон от клетки. Они ловят призраков, которые залетят сами или от толчка."
  "Better mousetraps": "Хитрые мышеловки"
  "Sets traps on four sides of a tile. They hold what they catch, and set themselves again.":
    "Ставит ловушки с четырёх сторон от клетки. Они держат добычу и взводятся сами."
  "Trapdoor": "Люк"
  "Opens a pit in the floor for two rounds. Knock a ghost into it.":
    "Открывает в полу яму на два раунда. Столкни туда призрака."
  "Ice chute": "Ледяной жёлоб"
  "Opens a pit for two rounds, with ice along its row and column. Whoever is pushed towards it slides in.":
    "Открывает яму на два раунда, со льдом по её ряду и столбцу. Кого толкнут к ней, тот съедет вниз."
  "Icy slope": "Ледяной скат"
  "Ices the floor for two tiles each way.": "Покрывает пол льдом на две клетки в каждую сторону."
  "Burst pipe": "Прорыв трубы"
  "Drives back every ghost in a line, and leaves ice for the next push.":
    "Отбрасывает всех призраков на линии и оставляет лёд для следующего толчка."
  "Burst main": "Прорыв магистрали"
  "Floods a whole cone with ice. Every ghost in it is frozen, and slides away.":
    "Заливает льдом целый конус. Все призраки в нём замерзают и скользят прочь."
  "Scaffold": "Помост"
  "Puts a platform under a wizard, who shoots further and harder from it, and is harder to hurt.":
    "Ставит под мага помост: с него он бьёт дальше и сильнее, а ранить его труднее."
  "Watchtower": "Вышка"
  "Puts up a scaffold on which a wizard ends each turn on overwatch, all round.":
    "Ставит помост, на котором маг заканчивает каждый ход в круговом дозоре."
  "Wrecking ball": "Шар-баба"
  "Swings across three tiles, and sweeps everyone there two tiles to Mabel’s right.":
    "Проносится по трём клеткам и сметает всех на две клетки вправо от Мейбл."
  "Demolition": "Снос"
  "Sweeps two rows of ghosts to Mabel’s right, misses friends, and leaves its victims dizzy.":
    "Сметает два ряда призраков вправо от Мейбл, не задевая своих, и кружит жертвам голову."
  "Extractor fan": "Вытяжка"
  "Builds a fan that blows nearby ghosts away, now and at the start of each turn.":
    "Строит вентилятор, который сдувает ближних призраков сейчас и в начале каждого хода."
  "Cold-store fan": "Ледяная вытяжка"
  "Builds a fan whose draught also freezes the ghosts that it blows away.":
    "Строит вентилятор, который не только сдувает призраков, но и замораживает их."
  "Crossbow shot": "Выстрел арбалета"
  "Ballista shot": "Выстрел баллисты"
  "Blast of air": "Струя воздуха"
  "Blows away every ghost within two tiles.": "Сдувает всех призраков в радиусе двух клеток."
  "Cold blast": "Холодная струя"
  "Freezes and blows away every ghost within two tiles.": "Замораживает и сдувает всех призраков в радиусе двух клеток."
  "Luring bolt": "Манящая стрела"
  "Draws every ghost within two tiles of its target a tile towards it.":
    "Все призраки в радиусе двух клеток от цели сдвигаются к ней на клетку."
  "Frog": "Лягушка"
  "Calls Gerald. His tongue drags the nearest ghost, now and at the start of each turn.":
    "Зовёт Джеральда. Он тянет языком ближайшего призрака, сейчас и в начале каждого хода."
  "Bullfrog": "Лягушка-бык"
  "Calls Big Gerald. He reels the nearest ghost right in, and no ghost beside him can walk away.":
    "Зовёт Большого Джеральда. Он подтягивает ближайшего призрака вплотную, и от него уже не уйти."
  "Scapegoat": "Коза отпущения"
  "Calls Beryl. Attacks that are locked on friends within three tiles of her follow her instead.":
    "Зовёт Берил. Атаки, наведённые на своих в радиусе трёх клеток от неё, переходят на неё."
  "Battering ram": "Баран-таран"
  "Calls Basil, who draws attacks that are locked on friends near him, and butts the nearest ghost each turn.":
    "Зовёт Бэзила. Он отвлекает атаки, наведённые на своих поблизости, и каждый ход бодает ближайшего призрака."
  "Pet slime": "Ручной слизень"
  "Calls Pudding, who pounces on the nearest ghost, now and each turn, and drips slime.":
    "Зовёт Пудинга. Он прыгает на ближайшего призрака, сейчас и каждый ход, и капает слизью."
  "Double helping": "Двойная порция"
  "Calls a larger Pudding. When he is burst, two small ones get up.":
    "Зовёт Пудинга побольше. Когда он лопается, встают два маленьких."
  "Goose": "Гусыня"
  "Calls Duchess, the one familiar who takes orders. She can move and peck at once.":
    "Зовёт Герцогиню — из фамильяров только она слушает приказы. Может сразу идти и клевать."
  "Swan": "Лебедь"
  "Calls Her Majesty, who takes orders too, and can hiss an attack out of a ghost.":
    "Зовёт Её Величество. Она тоже слушает приказы и умеет шипением сорвать атаку призрака."
  "Hedgehog": "Ёж"
  "Calls Mr Prickles, who pricks the ghosts beside him each turn, and any ghost that hurts him.":
    "Зовёт мистера Колючкинса. Он каждый ход колет призраков рядом и любого, кто его ранит."
  "Porcupine": "Дикобраз"
  "Calls Mrs Prickles, whose quills reach two tiles, and fly again whenever she is hurt.":
    "Зовёт миссис Колючкинс. Её иглы бьют на две клетки и летят снова всякий раз, как её ранят."
  "When it falls, they move to the nearest of its friends within 5 tiles.":
    "Когда жертва гибнет, они летят к её ближайшему союзнику в радиусе 5 клеток."
  "They move on as bees do, and give bees to its neighbours as each of its turns ends.":
    "Перелетают, как пчёлы, а в конце каждого хода жертвы насылают пчёл на её соседей."
  "Bees sting a ghost before each of its attacks. When it falls, they move to the nearest other.":
    "Пчёлы жалят призрака перед каждой его атакой. Когда он исчезает, они летят к ближайшему другому."
  "Hornets": "Шершни"
  "Hornets sting a ghost as bees do, and spread to every ghost that ends its turn beside it.":
    "Шершни жалят, как пчёлы, и нападают на каждого призрака, который закончит ход рядом с жертвой."
  "Pond water": "Вода из пруда"
  "Gums up the ghosts in an area, which weakens their attacks, and leaves slime.":
    "Облепляет призраков в области, ослабляя их атаки, и оставляет слизь."
  "Frogspawn": "Лягушачья икра"
  "Pond water with a frog in it.": "Вода из пруда, но с лягушкой."
  "Hatching": "Вылупление"
  "Feeding time": "Кормёжка"
  "Heals every familiar and machine, and each that can aim attacks the nearest ghost at once.":
    "Лечит всех фамильяров и все машины. Кто умеет целиться, сразу атакует ближайшего призрака."
  "Second helpings": "Добавка"
  "Feeding time, and it gives back its action.": "Кормёжка, которая не тратит действия."
  "Tongue": "Язык"
  "Long tongue": "Длинный язык"
  "Butt": "Удар рогами"
  "Pounce": "Наскок"
  "Peck": "Клевок"
  "Knocks a ghost back a tile.": "Отталкивает призрака на клетку."
  "Hiss": "Шипение"
  "A ghost thinks better of its attack, unless it is a boss.": "Призрак, если он не босс, передумывает атаковать."
  "Spines": "Колючки"
  "Quills": "Иглы"
  "Grabbing bolt": "Цепкая стрела"
  "Hauls its target up to Greta, ready to be thrown.": "Подтаскивает цель к Грете — остаётся только бросить."
  "Hurl": "Бросок"
  "Throws a ghost beside Greta, or else furniture: the one nearest to where you aim. Aim at another ghost to hurt both.":
    "Бросает призрака рядом с Гретой, а если его нет — мебель: то, что ближе к прицелу. Целься в другого призрака, чтобы ранить обоих."
  "Skittles": "Кегли"
  "Throws a ghost or furniture onto a tile, and scatters the ghosts around it.":
    "Бросает призрака или мебель на клетку и раскидывает призраков вокруг."
  "Strike": "Страйк"
  "Hurts the ghosts around the tile, and throws them a tile outward.":
    "Ранит призраков вокруг места падения и отбрасывает их на клетку."
  "Body check": "Силовой приём"
  "Runs at a ghost and knocks it back, even when pinned or after a move.":
    "С разбега отталкивает призрака, даже из захвата или после перемещения."
  "Stampede": "Напролом"
  "Runs at a ghost, and knocks back every ghost that is then beside Greta. It gives back its action.":
    "Бежит на призрака и отталкивает всех призраков, которые окажутся рядом с Гретой. Не тратит действия."
  "Leg-up": "Подсадить"
  "Throws a friend beside Greta onto a free tile. It gives back its action.":
    "Бросает друга, стоящего рядом с Гретой, на свободную клетку. Не тратит действия."
  "Cannonball": "Пушечное ядро"
  "A leg-up from which the friend lands hard, and hurls back the ghosts there.":
    "Подсаживает так, что друг приземляется с размаху и отбрасывает призраков."
  "Wardrobe": "Шкаф"
  "Knocks back whoever is on a tile, and stays there to block shots, or to be thrown again.":
    "Отталкивает того, кто на клетке, и остаётся там: заслонять от выстрелов или ждать нового броска."
  "Piano": "Пианино"
  "Lands like a wardrobe, with a chord that leaves every ghost beside it dizzy.":
    "Падает как шкаф, но с аккордом, от которого у всех призраков рядом кружится голова."
  "Crashing chord": "Громовой аккорд"
  "Leaves the ghosts on and around the tile dizzy.": "Кружит голову призракам на клетке и вокруг неё."
  "Bear hug": "Медвежьи объятия"
  "Squeezes the attack out of a ghost, unless it is a boss.": "Выдавливает из призрака атаку, если он не босс."
  "Group hug": "Общие объятия"
  "Gathers in every ghost within two tiles, and squeezes the attack out of each.":
    "Сгребает всех призраков в радиусе двух клеток и выдавливает атаку из каждого."
  "Coal scuttle": "Ведро углей"
  "Flings a scuttle of coals, which sets alight every ghost in a cone.":
    "Швыряет угли из ведра и поджигает всех призраков в конусе."
  "The whole stove": "Печка целиком"
  "Throws a lit stove, which sets alight the ghosts around it, and the ground where it lands.":
    "Бросает горящую печку. Она поджигает призраков вокруг и место, куда упадёт."
  "Have a go": "А ну, давай"
  "Attacks that are locked on friends within five tiles follow Greta instead. She is shielded.":
    "Атаки, наведённые на своих в радиусе пяти клеток, переходят на Грету. Она получает щит."
  "Hot temper": "Горячий нрав"
  "Attacks that are locked on friends follow Greta instead. She is shielded, and ghosts that hurt her catch fire.":
    "Атаки, наведённые на своих, переходят на Грету. Она получает щит, а ранившие её призраки загораются."
  "Belly flop": "Плашмя"
  "Leaps onto a tile, over anything, and hurls back the ghosts beside it.":
    "Прыгает на клетку через что угодно и отбрасывает призраков рядом."
  "Comet": "Комета"
  "A belly flop that lands in flames, and sets the ghosts alight.": "Прыжок плашмя, но в пламени: призраки загораются."
  "Mabel": "Мейбл"
  "The builder. Puts walls in the way of attacks, and traps in the way of ghosts.":
    "Строительница. Ставит стены на пути атак и ловушки на пути призраков."
  "Otto": "Отто"
  "The summoner. His familiars fight by themselves, and every one of them has a name.":
    "Призыватель. Его фамильяры сражаются сами, и у каждого есть имя."
  "Greta": "Грета"
  "The brawler. Throws ghosts, friends and furniture.": "Силачка. Бросает призраков, друзей и мебель."
  "Shoots the first ghost that moves in reach, once a round.":
    "Раз за раунд стреляет в первого призрака, который двинется в пределах выстрела."
  "Fires as it is built, and then shoots the first ghost that moves in reach, once a round.":
    "Стреляет сразу после постройки, а затем раз за раунд — в первого призрака, который двинется в пределах выстрела."
  "Blows away the ghosts near it at the start of each turn.": "В начале каждого хода сдувает ближних призраков."
  "Freezes and blows away the ghosts near it at the start of each turn.":
    "В начале каждого хода замораживает и сдувает ближних призраков."
  "Gerald the frog": "Лягух Джеральд"
  "Drags the nearest ghost a tile closer at the start of each turn.":
    "В начале каждого хода притягивает ближайшего призрака на клетку."
  "Big Gerald": "Большой Джеральд"
  "Reels in the nearest ghost at the start of each turn, and pins those beside him.":
    "В начале каждого хода подтягивает ближайшего призрака и держит тех, кто рядом."
  "Beryl the goat": "Коза Берил"
  "Takes the blame for any wizard near her, as she arrives and at the start of each turn.":
    "Отдувается за всех магов поблизости: при появлении и в начале каждого хода."
  "Basil the ram": "Баран Бэзил"
  "Takes the blame for any wizard near him, and then butts the nearest ghost.":
    "Отдувается за всех магов поблизости, а потом бодает ближайшего призрака."
  "Pudding the slime": "Слизень Пудинг"
  "Pounces on the nearest ghost at the start of each turn, and drips slime.":
    "В начале каждого хода прыгает на ближайшего призрака и капает слизью."
  "Big Pudding": "Большой Пудинг"
  "Pounces on the nearest ghost at the start of each turn. Splits in two when he is burst.":
    "В начале каждого хода прыгает на ближайшего призрака. Лопнув, делится надвое."
  "Mr Prickles": "Мистер Колючкинс"
  "Pricks the ghosts beside him each turn, and any ghost that hurts him.":
    "Каждый ход колет призраков рядом и любого призрака, который его ранит."
  "Mrs Prickles": "Миссис Колючкинс"
  "Her quills hit every ghost within two tiles, each turn and whenever she is attacked.":
    "Её иглы бьют всех призраков в радиусе двух клеток: каждый ход и при каждой атаке на неё."
  "Duchess the goose": "Гусыня Герцогиня"
  "Takes orders, with bad grace.": "Приказы выполняет, но с кислым видом."
  "Her Majesty": "Её Величество"
  "A swan. Takes orders, if they are put as suggestions.": "Лебедь. Выполняет приказы, если они звучат как предложения."
  "Stops shots and blocks sight. It crumbles in two rounds.":
    "Останавливает выстрелы и закрывает обзор. Рассыплется через два раунда."
  "Stops shots and blocks sight, and falls on the ghosts beside it.":
    "Останавливает выстрелы, закрывает обзор и рушится на призраков рядом."
  "Snaps on the first ghost that enters, and cancels its attack. Wizards step over it.":
    "Ловит первого вошедшего призрака и срывает его атаку. Маги через неё перешагивают."
  "Better mousetrap": "Хитрая мышеловка"
  "Snaps on every ghost that enters, cancels its attack and pins it. Wizards step over it.":
    "Ловит каждого вошедшего призрака, срывает его атаку и держит его. Маги через неё перешагивают."
  "A wizard on it shoots further and harder, and is harder to hurt.":
    "Маг на нём бьёт дальше и сильнее, а ранить его труднее."
  "A scaffold on which a wizard ends each turn on overwatch.": "Помост, на котором маг заканчивает каждый ход в дозоре."
  "Stops shots and blocks sight. It falls apart in two rounds.":
    "Останавливает выстрелы и закрывает обзор. Развалится через два раунда."
  "On a scaffold": "На помосте"
  "Gummed up": "В тине"
  "Well fed": "Сытость"
  "Squared up": "Грудью вперёд"
