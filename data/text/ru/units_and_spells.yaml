# Russian, machine-translated. Corrections are welcome.
# Units, spells, upgrades, statuses, objects and terrain, by their English text.
names:
  "Frost": "Мороз"
  "Explosion": "Взрыв"
  "Meteor": "Метеор"
  "Andy": "Энди"
  "Danny": "Дэнни"
  "Izzy": "Иззи"
  "Quill": "Квилл"
  "Danny.": "Дэнни."
  "Ydna": "Иднэ"
  "Ynnad": "Иннэд"
  "Yzzi": "ИззИ"
  "Gerald": "Джеральд"
  "Staff": "Посох"
  "A whack that needs no ammunition.": "Удар, которому не нужны заряды."
  "Overwatch": "Дозор"
  "Work door": "Дверь"
  "Open or shut a door without going through it.": "Открыть или закрыть дверь, не проходя в неё."
  "Gust": "Порыв"
  "Blink": "Скачок"
  "Fireball": "Огненный шар"
  "Blasts an area, friends included. It ignores cover.": "Бьёт по области, задевая и своих. Укрытие не спасает."
  "Ignite": "Поджог"
  "Shockwave": "Ударная волна"
  "Hurls back every ghost beside Danny, and clears slime.": "Отбрасывает всех призраков рядом с Дэнни и убирает слизь."
  "Mend": "Лечение"
  "Ward": "Оберег"
  "Swap": "Обмен"
  "Chill touch": "Ледяное касание"
  "Claw": "Коготь"
  "Nip": "Щипок"
  "Ghost bolt": "Призрачная стрела"
  "Royal decree": "Королевский указ"
  "Slime shot": "Плевок слизью"
  "Alarm bell": "Набат"
  "Rouses every ghost in earshot.": "Поднимает всех призраков, которые его слышат."
  "Blessing": "Благословение"
  "Shields a ghost from the next blows.": "Защищает призрака от следующих ударов."
  "Summon wisp": "Призыв огонька"
  "Doom": "Рок"
  "Great doom": "Великий рок"
  "Roar": "Рёв"
  "Hurls back every wizard nearby.": "Отбрасывает всех магов поблизости."
  "Pancakes": "Блины"
  "Crystal": "Кристалл"
  "Frost nova": "Волна мороза"
  "Gale": "Шквал"
  "Thunder step": "Громовой шаг"
  "Appear on a tile in sight, and hurl back the ghosts beside it.":
    "Появиться на видимой клетке и отбросить призраков рядом с ней."
  "Dig in": "Окопаться"
  "Chain bolt": "Цепная стрела"
  "Ice lance": "Ледяное копьё"
  "Stop the clock": "Стоп, часы"
  "Frying pan": "Сковорода"
  "Sends a ghost flying, and needs no ammunition.": "Отправляет призрака в полёт и не тратит зарядов."
  "Wildfire": "Пожар"
  "Pocket griddle": "Карманная плитка"
  "Cooks pancakes on a tile nearby.": "Печёт блины на клетке поблизости."
  "Polite fireball": "Вежливый шар"
  "Blasts an area, but goes round friends. It ignores cover.": "Бьёт по области, но своих обходит. Укрытие не спасает."
  "Blasts a wide area, friends included. It takes both actions.":
    "Бьёт по большой области, задевая и своих. Тратит оба действия."
  "Earthquake": "Дрожь земли"
  "Hurls back every ghost within two tiles of Danny, and clears slime.":
    "Отбрасывает всех призраков в радиусе двух клеток от Дэнни и убирает слизь."
  "Dragon bolt": "Драконья стрела"
  "Bramble bolt": "Терновая стрела"
  "Mirror ward": "Зеркальный оберег"
  "Lookouts": "Часовые"
  "Haste": "Ускорение"
  "Gives a wizard a third action on each of their next two turns.":
    "Даёт магу третье действие в каждом из двух его следующих ходов."
  "Bloom": "Цветение"
  "Heals every wizard within two tiles of its target.": "Лечит всех магов в радиусе двух клеток от цели."
  "Switcheroo": "Рокировка"
  "Change places, even through walls. A friend is shielded, and a foe left dizzy.":
    "Обмен местами, даже сквозь стены. Друг получает щит, а враг — головокружение."
  "Shush": "Тсс"
  "Spill a wisp": "Выпустить огонька"
  "Burning oil": "Горящее масло"
  "Lost page": "Пропавшая страница"
  "Bedtime bell": "Колокол отбоя"
  "Spark bolt": "Искровая стрела"
  "Knocks its target back a tile. Lightning runs through water.":
    "Отталкивает цель на клетку. Молния расходится по воде."
  "Fire bolt": "Огненная стрела"
  "Throws everyone beside its target a tile outward. Fire spreads through oil.":
    "Отбрасывает на клетку всех рядом с целью. Огонь расходится по маслу."
  "Throws everyone beside the target a tile outward.": "Отбрасывает на клетку всех рядом с целью."
  "Vine bolt": "Стрела-лоза"
  "Drags its target a tile closer.": "Притягивает цель на клетку."
  "Cancels a ghost’s attack, unless it is a boss, and costs it an action. Water freezes.":
    "Срывает атаку призрака, если он не босс, и отнимает у него действие. Вода замерзает."
  "Blows a friend or foe away, into whatever is behind. It carries any flames on its way.":
    "Сдувает друга или врага — прямо в то, что за ним. Несёт с собой встречное пламя."
  "Fanned flames": "Раздутое пламя"
  "Burns everyone downwind of the fire.": "Обжигает всех, на кого ветер несёт огонь."
  "Vanish and appear on a tile in sight, even when pinned or after a move.":
    "Исчезнуть и появиться на видимой клетке, даже из захвата или после перемещения."
  "Sets a tile alight, and whoever is on it. A ghost burns before its attack lands.":
    "Поджигает клетку и того, кто на ней. Призрак получит ожог раньше, чем ударит."
  "Heals a friend, and puts out their flames.": "Лечит друга и сбивает с него пламя."
  "Shields a friend from the next blows.": "Защищает друга от следующих ударов."
  "Change places with a friend or a foe. Let a ghost take what was meant for Izzy.":
    "Обмен местами с другом или врагом. Пусть призрак получит то, что предназначалось Иззи."
  "Flail": "Взмах"
  "Hits everyone beside it, friends included.": "Бьёт всех рядом, включая своих."
  "Long claw": "Длинный коготь"
  "Reaches through walls and over cover.": "Достаёт сквозь стены и поверх укрытий."
  "Spit": "Плевок"
  "Flies straight, and hits whoever is first in its way.": "Летит прямо и попадает в первого на пути."
  "Ring for help": "Звонок страже"
  "Marks an area, and strikes whoever is there next turn.":
    "Отмечает область и в следующий ход бьёт всех, кто там окажется."
  "Royal doom": "Королевский рок"
  "Marks an area, even behind a wall, and strikes whoever is there next turn.":
    "Отмечает область, даже за стеной, и в следующий ход бьёт всех, кто там окажется."
  "Rising sleepwalker": "Встаёт Лунатик"
  "A ghost rises here, unless someone blocks the tile and takes the knock.":
    "Здесь встанет призрак, если никто не займёт клетку и не примет удар на себя."
  "Rising hugger": "Встаёт Обнимала"
  "Rising marksman": "Встаёт Стрелок"
  "Rising spitter": "Встаёт Плевун"
  "Rising lurker": "Встаёт Скрытень"
  "Rising surveyor": "Встаёт Землемер"
  "Rising wisp": "Встаёт Огонёк"
  "Cancels the attack of every ghost in an area, bosses aside, and costs each an action.":
    "Срывает атаки всех призраков в области, кроме боссов, и отнимает у каждого действие."
  "Go on overwatch, brace against blows and gather ammunition.":
    "Встать в дозор, приготовиться к ударам и накопить заряды."
  "Leaps to every ghost beside its target, and knocks them all back a tile.":
    "Перескакивает на всех призраков рядом с целью и отталкивает каждого на клетку."
  "Pierces walls and cover to strike any ghost that the squad can see, and cancels its attack.":
    "Пробивает стены и укрытия, поражает любого призрака, которого видит отряд, и срывает его атаку."
  "Every ghost near Andy loses two actions and, unless it is a boss, its attack.":
    "Каждый призрак вблизи Энди теряет два действия, а если он не босс, то и атаку."
  "Sets every ghost in an area alight. They burn before their attacks land.":
    "Поджигает всех призраков в области. Они получат ожог раньше, чем ударят."
  "Sets its target alight, and throws everyone beside it a tile outward.":
    "Поджигает цель и отбрасывает на клетку всех рядом с ней."
  "Drags its target two tiles closer and tangles it, which slows it and weakens its attack.":
    "Притягивает цель на две клетки и опутывает её: она медленнее ходит и слабее бьёт."
  "Shields a wizard, and puts them on overwatch all round.": "Даёт магу щит и ставит его в круговой дозор."
  "Izzy and every wizard beside her watch the area that she chooses.":
    "Иззи и все маги рядом с ней берут в дозор выбранную ею область."
  "A ghost is so embarrassed that it drops its attack and loses an action.":
    "Призраку так неловко, что он забывает про атаку и теряет действие."
  "Chills a wizard so that they lose an action.": "Морозит мага, и тот теряет действие."
  "Sets a wizard alight.": "Поджигает мага."
  "Hands of the clock": "Стрелки часов"
  "Strikes a whole row and column of the room.": "Бьёт по целому ряду и столбцу комнаты."
  "Quarter past": "Четверть часа"
  "Sweeps a quarter of the room. It is narrowest close to the King.":
    "Накрывает четверть комнаты. Возле Короля сектор самый узкий."
  "Stroke of midnight": "Бой полуночи"
  "Brings the roof down on a wide area.": "Обрушивает крышу на большую область."
  "Tantrum": "Истерика"
  "Strikes a ring around the King.": "Бьёт кольцом вокруг Короля."
  "Great bell": "Большой колокол"
  "Exposes the Midnight King for this turn and the next.":
    "Делает Полуночного короля уязвимым на этот ход и на следующий."
  "The controller. Stops attacks with frost, and blows ghosts into each other’s way.":
    "Тактик. Срывает атаки морозом и сдувает призраков друг другу под удар."
  "The guardian. Shields the others, and puts ghosts where they least want to be.":
    "Защитница. Прикрывает остальных и ставит призраков туда, где им меньше всего хочется быть."
  "Sleepwalker": "Лунатик"
  "Flails at everyone beside it, friend or foe. Shove it in among its friends.":
    "Молотит всех вокруг, своих и чужих. Втолкни его в толпу приятелей."
  "Tattler": "Ябеда"
  "Runs away, and rings for help. Push a ghost onto the marked tile, and none can rise.":
    "Убегает и звонит страже. Толкни призрака на отмеченную клетку, и никто не встанет."
  "Marksman": "Стрелок"
  "Keeps its distance, and never misses a wizard who stands in the open.":
    "Держит дистанцию и не промахивается по магу на открытом месте."
  "Spitter": "Плевун"
  "Hems you in with slime, and spits in a straight line. Move it, and it hits a friend.":
    "Окружает тебя слизью и плюёт по прямой. Сдвинь его, и он попадёт в своего."
  "Hugger": "Обнимала"
  "Pins whoever is beside it, and bursts when killed. Blow it into its friends first.":
    "Держит всех, кто рядом, а погибая, взрывается. Сначала сдуй его к приятелям."
  "Lurker": "Скрытень"
  "Chaperone": "Дуэнья"
  "Surveyor": "Землемер"
  "Strikes the ground that it marked, whoever is there. See that it is a ghost.":
    "Бьёт по своей метке, кто бы там ни стоял. Позаботься, чтобы это был призрак."
  "Strikes through walls at whoever stands still, and no frost stops him. Keep moving.":
    "Бьёт сквозь стены по тем, кто стоит на месте, и мороз ему нипочём. Не останавливайся."
  "Ward candle": "Свеча-оберег"
  "Night light": "Ночник"
  "Floats after the squad, but not in a fight. If it goes out, the battle is lost. Ward it, or move it with a spell.":
    "Плывёт за отрядом, но не в бою. Если погаснет, бой проигран. Защищай его оберегом или двигай заклинаниями."
  "Keep the night light burning. It follows you between fights, and you lose if it goes out.":
    "Не дай ночнику погаснуть. Между боями он следует за тобой, а если погаснет — это поражение."
  "Throws out whoever comes close. Keep your distance, and turn his spit on his friends.":
    "Вышвыривает всех, кто подойдёт. Держись подальше и направляй его плевки на его же приятелей."
  "The Midnight King": "Полуночный король"
  "Attacks the whole room, and nothing can hurt him. Ring a great bell to expose him.":
    "Атакует всю комнату, и ничто его не берёт. Ударь в большой колокол, чтобы он стал уязвим."
  "The bell has made him drowsy. He can be hurt until it fades.":
    "От колокола его клонит в сон. Пока звон не стих, его можно ранить."
  "Restless grave": "Беспокойная могила"
  "Ghosts rise from it, a turn after it is marked. Whoever stands on it keeps them down.":
    "Через ход после метки из неё встают призраки. Кто стоит на ней, тот их не выпустит."
  "Swinging bell": "Качающийся колокол"
  "It can be rung again four rounds after it was last rung.":
    "В него можно снова ударить через четыре раунда после прошлого раза."
  "Shoots the first enemy that moves where it is watching.":
    "Стреляет в первого врага, который двинется в области дозора."
  "Pinned": "Захват"
  "Cannot walk. Push the ghost away, or leave by a spell.": "Не может идти. Оттолкни призрака или выберись заклинанием."
  "Hugging": "Объятия"
  "Pins every enemy beside it.": "Держит всех врагов рядом."
  "Chaperoned": "Под присмотром"
  "Exposed": "Уязвимость"
  "Can be hurt, until the bell fades.": "Можно ранить, пока не стих колокол."
  "Slow to wade through. Lightning shocks everyone in the pool, and frost freezes it.":
    "Идти вброд долго. Молния бьёт всех в водоёме, а мороз его замораживает."
  "Oil": "Масло"
  "Fire runs through the whole slick, and burns everyone on it.":
    "Огонь пробегает по всей луже и обжигает всех, кто на ней."
  "Burns whoever walks, drifts or is pushed onto it. A gust carries its flames.":
    "Обжигают всех, кто сюда зайдёт, залетит или кого сюда толкнут. Порыв ветра разносит их пламя."
  "Whoever is pushed on it slides to its end. Fire melts it into water.":
    "Кого толкнут на льду, тот скользит до края. От огня лёд тает."
  "Burns whoever enters it, and sets alight whoever stays. A gust carries its flames.":
    "Обжигает вошедших и поджигает оставшихся. Порыв ветра разносит пламя."
  "Andy’s Frost covers an area, and cancels every attack in it.":
    "«Мороз» Энди накрывает область и срывает в ней все атаки."
  "Danny trades his staff for a pan that hits harder than a bolt, sends ghosts flying and needs no ammunition.":
    "Дэнни меняет посох на сковороду: она бьёт сильнее стрелы, отправляет призраков в полёт и не тратит зарядов."
  "Izzy’s bolt drags its target twice as far and tangles it, which weakens its attack.":
    "Стрела Иззи тянет цель вдвое дальше и опутывает её, ослабляя атаку."
  "Danny’s Ignite sets every ghost in an area alight.": "«Поджог» Дэнни охватывает всех призраков в области."
  "Izzy’s Ward is ready every turn, and puts whoever it shields on overwatch.":
    "«Оберег» Иззи готов каждый ход и ставит подопечного в дозор."
  "Danny strides over water and slime, two tiles further with every move, and cannot be pinned.":
    "Дэнни шагает по воде и слизи, проходит на две клетки больше, и его не удержать."
  "On overwatch, Andy takes less from every attack and gathers ammunition.":
    "В дозоре Энди получает меньше урона от любой атаки и копит заряды."
  "Danny’s Fireball spares friends, can land at his own feet and needs less ammunition.":
    "«Огненный шар» Дэнни щадит своих, тратит меньше зарядов, и его можно бросить себе под ноги."
  "Andy’s bolt leaps to the ghosts beside its target, and scatters them.":
    "Стрела Энди перескакивает на призраков рядом с целью и раскидывает их."
  "Andy learns a heavy shot that takes both actions, passes through walls and cancels an attack.":
    "Энди осваивает мощный выстрел: он тратит оба действия, проходит сквозь стены и срывает атаку."
  "Andy learns to rob every ghost near him of its attack and its next turn. It is slow to recharge.":
    "Энди учится отнимать у всех призраков вблизи атаку и следующий ход. Перезарядка долгая."
  "Danny’s Shockwave reaches two tiles, hits harder and throws further.":
    "«Ударная волна» Дэнни достаёт на две клетки, бьёт сильнее и отбрасывает дальше."
  "Izzy drifts through walls and slime, two tiles further with every move, and cannot be pinned.":
    "Иззи проплывает сквозь стены и слизь, проходит на две клетки больше, и её не удержать."
  "Choose an area, and shoot the first enemy that moves in it. Brace against the next blow.":
    "Выбрать область и выстрелить в первого врага, который в ней двинется. Смягчает следующий удар."
  "Sting": "Жало"
  "Follows its target for a short way.": "Следует за целью, но недалеко."
  "Covers the ground in slime pools. It gives back its action.": "Покрывает землю лужами слизи. Не тратит действия."
  "Stings as soon as it is called. One bump puts it out, so knock it into something.":
    "Жалит, едва появившись. Гаснет от одного столкновения, так что стукни его обо что-нибудь."
  "Braced": "Стойка"
  "Takes a little off the next blow.": "Немного смягчает следующий удар."
  "Izzy’s Swap works through walls. It shields a friend, or weakens a foe’s attack.":
    "«Обмен» Иззи работает сквозь стены. Другу он даёт щит, а врагу ослабляет атаку."
  "Scold": "Выговор"
  "Walls and cover stop neither it nor its claw. Knock it away, and step out of reach.":
    "Стены и укрытия не помеха ни ему, ни его когтю. Оттолкни его и отойди подальше."
  "Scolds from afar, calls up wisps, and blunts spells at ghosts near it. Collisions and burns get through.":
    "Отчитывает издали, зовёт огоньков и ослабляет заклинания по призракам рядом с собой. От столкновений и ожогов не спасает."
  "Scattering blast": "Разлёт"
  "The squad’s lives are bound to it. If it goes out, every wizard who can see it is hurt.":
    "С ней связаны жизни отряда. Если она погаснет, пострадает каждый маг, который её видит."
  "A few": "Горстка"
  "The usual crowd": "Обычная компания"
  "A horde": "Орда"
  "The King and his court": "Король со свитой"
  "Slime pool": "Лужа слизи"
  "Stops wizards, but not ghosts. Any attack hits it and clears it.":
    "Останавливает магов, но не призраков. Любая атака попадает в неё и убирает её."
  "Restores a wizard who ends a move here.": "Лечат мага, который здесь остановится."
  "Recharges a wizard who ends a move here.": "Даёт заряды магу, который здесь остановится."
  "Tombstone": "Надгробие"
  "A wizard fell here.": "Здесь пал маг."
  "Door": "Дверь"
  "Blocks sight. Walk into it to open it.": "Закрывает обзор. Шагни в неё, чтобы открыть."
  "Open door": "Открытая дверь"
  "A wizard beside it can shut it.": "Маг, стоящий рядом, может её закрыть."
  "Locked door": "Запертая дверь"
  "It will not open yet.": "Пока не открывается."
  "Stairs": "Лестница"
  "The way on.": "Путь дальше."
  "End a move here to catch it. It holds a little ammunition.":
    "Остановись здесь, чтобы её поймать. В ней немного зарядов."
  "Oil lantern": "Масляный фонарь"
  "Any hit bursts it, and burns everyone within two tiles.":
    "Взрывается от любого удара и обжигает всех в радиусе двух клеток."
  "End a move here to ring it, once. Every ghost in earshot loses a turn.":
    "Остановись здесь, чтобы ударить в него, один раз. Каждый призрак, который услышит, пропустит ход."
  "Plaque": "Табличка"
  "It marks the middle of the maze. Quill has always wanted to read it.":
    "Отмечает середину лабиринта. Квилл всегда мечтал её прочесть."
  "Old grave": "Старая могила"
  "A wizard from the last firm that tried.": "Маг из фирмы, которая бралась за это до нас."
  "The King": "Король"
  "A ghost": "Призрак"
  "Frozen": "Заморозка"
  "Burning": "Горение"
  "Warded": "Под оберегом"
  "Blessed": "Благодать"
  "On overwatch": "В дозоре"
  "Roused": "Тревога"
  "Has heard the alarm, and is hunting.": "Слышит тревогу и выходит на охоту."
  "Hunting": "Охота"
  "Comes for the wizards, however far off they are.": "Идёт за магами, как бы далеко они ни были."
  "Tangled": "Путы"
  "Hasted": "Прыть"
  "Dug in": "В окопе"
  "Dizzy": "Головокружение"
  "Stopped": "Остановка"
  "Floor": "Пол"
  "Wall": "Стена"
  "Low cover": "Низкое укрытие"
  "Protects whoever stands right behind it, but not from the flank.":
    "Защищает того, кто стоит прямо за ним, но не с фланга."
  "Water": "Вода"
  "Pit": "Яма"
  "Swallows whoever is pushed in.": "Поглощает всех, кого сюда столкнут."
  "Ice": "Лёд"
  "Fire": "Огонь"
  "Dry grass": "Сухая трава"
  "Fire sets it alight, with the grass around it.": "Вспыхивает от огня вместе с травой вокруг."
  "Rubble": "Завал"
  "Slow to climb over. Ghosts skim over it.": "Перебираться долго. Призраки пролетают поверху."
  "Cracked wall": "Треснувшая стена"
  "Any hit brings it down.": "Рухнет от любого удара."
  "Wizards": "Маги"
  "Ghosts": "Призраки"
  "Embers": "Угли"
  "The artillery. Hits hardest, and is not careful about whom.":
    "Артиллерия. Бьёт сильнее всех и не слишком разбирает кого."
  "Wisp": "Огонёк"
  "The Ghost King": "Король призраков"
  "The Ghost King, enraged": "Король призраков в ярости"
  "Brings the roof down, and flings away whoever comes close.": "Обрушивает крышу и отшвыривает всех, кто подойдёт."
  "The librarian. Does not fight, but has a devastating shush.": "Библиотекарь. Не сражается, но шикает сокрушительно."
  "Moon sapling": "Лунный саженец"
  "Drinks floods, given a quiet night. It can be mended and warded.":
    "Выпивает потоп за одну спокойную ночь. Его можно лечить и защищать оберегом."
  "Seedling": "Росток"
  "Small, brave and badly placed.": "Маленький, храбрый и неудачно посаженный."
  "Haunted urn": "Урна с призраками"
  "Spills a wisp every other round until it is smashed.": "Выпускает огонька раз в два раунда, пока её не разобьют."
  "The Night Porter": "Ночной вахтёр"
  "Andy, abridged": "Энди в сокращении"
  "All of the spells, and none of the doubts.": "Все заклинания и никаких сомнений."
  "Danny, abridged": "Дэнни в сокращении"
  "All of the fire, and none of the breakfast.": "Весь огонь и никакого завтрака."
  "Izzy, abridged": "Иззи в сокращении"
  "All of the aim, and none of the patience.": "Вся меткость и никакого терпения."
  "The Sleepless King": "Бессонный король"
  "Has been one page from the end for three hundred years.": "Уже триста лет в одной странице от конца."
  "The Sleepless King, enraged": "Бессонный король в ярости"
  "The Sleepless King, overtired": "Бессонный король без сил"
  "Drifts through the shelves and lashes out at everything.": "Плывёт сквозь полки и бросается на всё подряд."
  "Andy’s Gust reaches further, pushes harder, stings, and is ready every turn.":
    "«Порыв» Энди бьёт дальше, толкает сильнее, ранит и готов каждый ход."
  "Seven-league wellingtons": "Семимильные калоши"
  "Andy’s Blink lands with a bang that hurts the ghosts beside him and hurls them back.":
    "«Скачок» Энди кончается хлопком, который ранит и отбрасывает призраков рядом."
  "When Izzy goes on overwatch, so does every wizard beside her, even with no actions left.":
    "Когда Иззи встаёт в дозор, с ней встают все маги рядом, даже если у них нет действий."
  "Danny learns to cook healing pancakes in the middle of a fight.": "Дэнни учится печь целебные блины посреди боя."
  "Izzy learns to give a wizard a third action for two turns.": "Иззи учится давать магу третье действие на два хода."
  "Danny’s Fireball grows much wider and fiercer, but takes both of his actions. Stand well back.":
    "«Огненный шар» Дэнни становится куда шире и злее, но тратит оба действия. Отойди подальше."
  "Izzy’s Mend heals every wizard within two tiles of its target.":
    "«Лечение» Иззи действует на всех магов в радиусе двух клеток от цели."
  "Every bolt of Danny’s sets its target alight.": "Каждая стрела Дэнни поджигает цель."
  "Ghost step": "Призрачный шаг"
  "Woolly vest": "Шерстяной жилет"
  "Keeps out the chill, and some of the claws.": "Спасает от холода и отчасти от когтей."
  "flames": "пламя"
  "flammable": "горючее"
  "wizard": "маг"
  "shock": "разряда"
  "midnight_king": "Полуночный король"
