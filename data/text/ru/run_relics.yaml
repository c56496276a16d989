# Russian, machine-translated. Corrections are welcome.
# Relics, scars, elite modifiers and tiers, by their English text.
names:
  "Box of matches": "Коробок спичек"
  "The first ghost that each wizard wounds with a spell in a fight burns for 1 round.":
    "Первый призрак, которого каждый из магов ранит заклинанием за бой, горит 1 раунд."
  "Warming pan": "Грелка с углями"
  "A ghost that a wizard kills deals 1 fire damage to the ghosts beside it, and leaves fire for 2 rounds.":
    "Призрак, убитый магом, наносит соседним призракам 1 урона от огня и оставляет огонь на 2 раунда."
  "Oven gloves": "Прихватки"
  "Fire cannot harm wizards. One who starts a turn in fire or embers gains an action.":
    "Огонь не вредит магам. Маг, начавший ход в огне или на углях, получает действие."
  "Bellows": "Мехи"
  "When a burning ghost dies, the ghosts within 2 tiles burn for 1 round.":
    "Когда гибнет горящий призрак, призраки в радиусе 2 клеток от него горят 1 раунд."
  "Poker": "Кочерга"
  "When a wizard pushes or pulls a burning ghost, it and the ghosts beside it then take 2 fire damage.":
    "Когда маг толкает или тянет горящего призрака, тот и призраки рядом с ним затем получают 2 урона от огня."
  "Toasting fork": "Вилка для тостов"
  "Once a turn, a wizard who kills a burning ghost gains an action.":
    "Раз за ход маг, убивший горящего призрака, получает действие."
  "Leaky oil can": "Дырявая маслёнка"
  "The first ghost that each wizard pushes or pulls in a fight spills oil on and around the tile where it stops.":
    "Первый призрак, которого каждый из магов толкнёт или потянет за бой, разливает масло там, где остановится, и вокруг."
  "Peppermint": "Мятный леденец"
  "At the start of the squad’s turn, every ghost beside a wizard is frozen.":
    "В начале хода отряда все призраки рядом с магами замерзают."
  "Snow globe": "Снежный шар"
  "A ghost that a wizard kills freezes the ghosts within 2 tiles, and ices the floor around it for 2 rounds.":
    "Призрак, убитый магом, замораживает призраков в радиусе 2 клеток и на 2 раунда покрывает пол вокруг льдом."
  "Cold shoulder": "Холодный приём"
  "A ghost whose attack hurts a wizard takes 1 frost damage, and is frozen.":
    "Призрак, чья атака ранит мага, получает 1 урона от мороза и замерзает."
  "Ice pick": "Ледоруб"
  "A wizard’s spell that hurts a frozen ghost deals 3 more damage, and thaws it.":
    "Заклинание мага, ранящее замёрзшего призрака, наносит на 3 урона больше и размораживает его."
  "Toffee hammer": "Молоточек для ирисок"
  "A frozen ghost shatters if a collision leaves it with 4 hit points or fewer.":
    "Замёрзший призрак разбивается, если после столкновения у него остаётся не больше 4 ОЗ."
  "Weather glass": "Барометр"
  "Twice a fight, a wizard who freezes a ghost goes on overwatch, in every direction.":
    "Дважды за бой маг, заморозивший призрака, встаёт в круговой дозор."
  "Ice skates": "Коньки"
  "The floor within 2 tiles of each ghost turns to ice as it arrives. Whoever is pushed there slides.":
    "Когда появляется призрак, пол в радиусе 2 клеток от него леденеет. Кого там толкнут, тот скользит."
  "Crash helmet": "Каска"
  "Collisions do not hurt wizards. A ghost that collides with one takes 2 more damage.":
    "Столкновения не ранят магов. Призрак, столкнувшийся с магом, получает на 2 урона больше."
  "Boxing glove": "Боксёрская перчатка"
  "Once a turn, a wizard who ends a move beside ghosts pushes them 1 tile away.":
    "Раз за ход маг, остановившийся рядом с призраками, отталкивает их на 1 клетку."
  "Desk toy": "Маятник Ньютона"
  "Ghosts that collide with each other bounce 2 tiles apart. Each bounces once a turn.":
    "Столкнувшиеся призраки отскакивают друг от друга на 2 клетки. Каждый — раз за ход."
  "Dinner gong": "Обеденный гонг"
  "When a wizard knocks a ghost into something, the other ghosts within 3 tiles of it take 1 damage.":
    "Когда маг ударяет призрака обо что-нибудь, другие призраки в радиусе 3 клеток от того получают 1 урона."
  "Rolling pin": "Скалка"
  "A ghost that a wizard knocks into something is dazed: for 1 round, its attacks deal 3 less.":
    "Призрак, которого маг ударил обо что-нибудь, оглушён: 1 раунд его атаки слабее на 3."
  "Skittle": "Кегля"
  "Once a turn, a wizard who kills a ghost by a collision gains an action.":
    "Раз за ход маг, убивший призрака столкновением, получает действие."
  "Blunderbuss": "Мушкетон"
  "A wizard’s first spell at a ghost in each turn deals it 1 more damage, and knocks the wizard back 1 tile.":
    "Первое за ход заклинание мага по призраку наносит на 1 урона больше и отталкивает мага на 1 клетку."
  "Alarm clock": "Будильник"
  "Every wizard starts each fight on overwatch, in every direction.": "Каждый маг начинает бой в круговом дозоре."
  "Mousetrap": "Мышеловка"
  "Once a turn, a wizard who is hurt by a ghost’s attack shoots back. It counts as an overwatch shot.":
    "Раз за ход маг, раненный атакой призрака, стреляет в ответ. Это считается выстрелом из дозора."
  "Picnic hamper": "Корзина для пикника"
  "When a wizard goes on overwatch, the friends beside them are braced against 2 damage.":
    "Когда маг встаёт в дозор, свои рядом с ним получают стойку против 2 урона."
  "Opera glasses": "Театральный бинокль"
  "Overwatch shots, and those that summons take by themselves, mark a ghost for 1 round. The next hit on it deals 2 more.":
    "Выстрелы из дозора и самостоятельные выстрелы призванных метят призрака на 1 раунд. Следующий удар по нему сильнее на 2."
  "Cuckoo clock": "Часы с кукушкой"
  "After their first overwatch shot in a fight, each wizard goes straight back on overwatch, in every direction.":
    "После своего первого за бой выстрела из дозора каждый маг сразу встаёт в круговой дозор."
  "Police whistle": "Полицейский свисток"
  "A ghost cannot walk until its turn is over, once it is shot at from overwatch or by a summon that shoots by itself.":
    "Призрак не может идти до конца своего хода, если в него выстрелили из дозора или самостоятельно выстрелил призванный."
  "Nightcap": "Ночной колпак"
  "A wizard whose overwatch finds nothing to shoot at gains an action in the next turn.":
    "Маг, которому в дозоре не в кого было стрелять, получает действие в следующий ход."
  "Jam jar": "Банка из-под варенья"
  "The squad starts each fight with a tame wisp, which has 3 hit points and stings for 1.":
    "Отряд начинает каждый бой с ручным огоньком: у него 3 ОЗ, и жалит он на 1."
  "Butterfly net": "Сачок"
  "The first ghost that each wizard kills in a fight returns as a tame wisp, unless the squad has two.":
    "Первый призрак, убитый каждым из магов за бой, возвращается ручным огоньком, если у отряда их меньше двух."
  "Party cracker": "Хлопушка"
  "A summon that is destroyed deals 3 fire damage to the ghosts beside it.":
    "Погибший призванный наносит призракам рядом 3 урона от огня."
  "Jack-in-the-box": "Чёртик из табакерки"
  "As a summon arrives, it pushes the ghosts beside it 2 tiles away.":
    "Появляясь, призванный отталкивает призраков рядом на 2 клетки."
  "Rubber bone": "Резиновая косточка"
  "When a wizard goes on overwatch, so do the summons within 4 tiles, in every direction.":
    "Когда маг встаёт в дозор, призванные в радиусе 4 клеток от него встают в круговой дозор."
  "Teddy bear": "Плюшевый мишка"
  "A wizard who ends the turn beside a summon is braced against 2 damage.":
    "Маг, закончивший ход рядом с призванным, получает стойку против 2 урона."
  "Top hat": "Цилиндр"
  "Once a turn, a wizard who brings in a summon gains an action. That summon arrives with 2 damage.":
    "Раз за ход маг, призвавший помощника, получает действие. Помощник сразу получает 2 урона."
  "Wellingtons": "Калоши"
  "Wizards wade through slime, and each starts beside a pool. Ending a turn in slime braces against 2 damage.":
    "Маги ходят по слизи, и каждый начинает бой у лужи. Конец хода в слизи даёт стойку против 2 урона."
  "Jelly mould": "Форма для желе"
  "A ghost that a wizard kills leaves slime. Twice a turn, slime that a wizard clears deals 3 damage to the ghosts on and beside it.":
    "Призрак, убитый магом, оставляет слизь. Дважды за ход убранная магом слизь наносит 3 урона призракам на ней и рядом."
  "Garden snail": "Садовая улитка"
  "Wizards wade through slime. The first ghost that each knocks into something in a fight splashes slime all around.":
    "Маги ходят по слизи. Первый призрак, которого каждый из них за бой ударит обо что-нибудь, разбрызгивает слизь вокруг."
  "Salt cellar": "Солонка"
  "A ghost that starts its turn in slime takes 4 damage, before its attack lands.":
    "Призрак, начавший ход в слизи, получает 4 урона раньше, чем ударит."
  "Tin of treacle": "Банка патоки"
  "A ghost that starts its turn in slime loses the attack that it announced, unless it is a boss.":
    "Призрак, начавший ход в слизи, теряет объявленную атаку, если он не босс."
  "Plum pudding": "Сливовый пудинг"
  "A ghost that a wizard kills with fire leaves slime. Slime cleared with fire sets the ghosts on and beside it burning.":
    "Призрак, которого маг убил огнём, оставляет слизь. Выжженная слизь поджигает призраков на ней и рядом."
  "Marsh lantern": "Болотный фонарь"
  "Once a turn, slime that a wizard clears releases a tame wisp, unless the squad has two.":
    "Раз за ход из убранной магом слизи вылетает ручной огонёк, если у отряда их меньше двух."
  "Piggy bank": "Копилка"
  "Pays 12 coins after each fight.": "Приносит 12 монет после каждого боя."
  "Teapot": "Заварочный чайник"
  "After each fight, the weakest wizard heals 2 hit points.": "После каждого боя самый слабый маг восстанавливает 2 ОЗ."
  "Monkey’s paw": "Обезьянья лапка"
  "Improves a random spell of every wizard at once, and gives one of them a scar.":
    "Сразу улучшает по случайному заклинанию у каждого мага, а одному из них оставляет шрам."
  "Pocket watch": "Карманные часы"
  "Each wizard has 1 action more in the first round of a fight, and 1 fewer in the third.":
    "У каждого мага на 1 действие больше в первом раунде боя и на 1 меньше в третьем."
  "Smelling salts": "Нюхательная соль"
  "Once a fight, each wizard survives a deadly blow with 1 hit point.":
    "Раз за бой каждый маг переживает смертельный удар с 1 ОЗ."
  "Poison pen": "Анонимка"
  "A ghost that is hurt by another ghost’s attack takes 3 more damage.":
    "Призрак, раненный атакой другого призрака, получает на 3 урона больше."
  "Bad knee": "Больное колено"
  "Moves 1 tile less, but cannot be pushed or pulled.":
    "Проходит на 1 клетку меньше, зато не поддаётся толчкам и притягиванию."
  "Cracked spectacles": "Треснувшие очки"
  "Spells reach 2 tiles less.": "Заклинания бьют на 2 клетки ближе."
  "Slow starter": "Долгая раскачка"
  "Has 1 action fewer in the first round of a fight, but is braced against 2 damage in it.":
    "В первом раунде боя на 1 действие меньше, зато есть стойка против 2 урона."
  "Jumpy": "Нервы"
  "Leaps 1 tile away from a ghost whose attack hurts, whatever is in the way.":
    "Отскакивает на 1 клетку от ранившего призрака, что бы ни было на пути."
  "Glass jaw": "Стеклянная челюсть"
  "After being hurt by a ghost’s attack, has 1 action fewer in the next turn.":
    "После ранения атакой призрака в следующий ход на 1 действие меньше."
  "Guilty conscience": "Нечистая совесть"
  "The first ghost that this wizard kills in a fight returns as an angry wisp.":
    "Первый призрак, убитый этим магом за бой, возвращается злым огоньком."
  "Fear of the dark": "Боязнь темноты"
  "Takes 2 more damage from attacks after ending a turn with no friend within 2 tiles.":
    "Получает от атак на 2 урона больше, если в конце хода в радиусе 2 клеток нет своих."
  "Hay fever": "Сенная лихорадка"
  "Sneezes at the end of each turn, which pushes friends beside this wizard 2 tiles away.":
    "Чихает в конце каждого хода, отталкивая своих рядом на 2 клетки."
  "Armoured": "В броне"
  "Takes 1 less from every spell. Collisions and burns get through.":
    "Получает от каждого заклинания на 1 урона меньше. От столкновений и ожогов это не спасает."
  "Leaden": "Свинцовая тяжесть"
  "Cannot be pushed or pulled, but moves 1 tile less.":
    "Не поддаётся толчкам и притягиванию, но проходит на 1 клетку меньше."
  "Shielded": "Со щитом"
  "Its shield of 4 is renewed in each of the first five rounds. Hit it all at once.":
    "Щит на 4 обновляется в каждом из первых пяти раундов. Бей всеми силами разом."
  "Furious": "Ярость"
  "If the squad hurts it, its next attack deals 3 more, to wizards and ghosts alike.":
    "Если отряд его ранит, его следующая атака сильнее на 3 — и по магам, и по призракам."
  "Commanding": "Командир"
  "The attacks of other ghosts within 3 tiles deal 2 more.": "Атаки других призраков в радиусе 3 клеток сильнее на 2."
  "Teeming": "Рой"
  "Bursts into two wisps when it dies.": "Погибая, распадается на двух огоньков."
  "Dreadful": "Жуть"
  "Enemies within 2 tiles of it move 2 tiles less.": "Враги в радиусе 2 клеток от него проходят на 2 клетки меньше."
  "Hungry": "Голод"
  "Heals by the damage that its attacks deal, to wizards and ghosts alike.":
    "Лечится на величину урона от своих атак — и по магам, и по призракам."
  "Ectoplasm": "Эктоплазма"
  "Every ghost leaves slime where it dies.": "Каждый призрак, погибая, оставляет слизь."
  "Old money": "Старые деньги"
  "Bosses gain a shield of 4 in rounds 1, 3 and 5.": "Боссы получают щит на 4 в раундах 1, 3 и 5."
  "Clammy hands": "Липкие руки"
  "Whoever is hurt by a ghost’s attack moves 1 tile less in the next turn.":
    "Раненный атакой призрака в следующий ход проходит на 1 клетку меньше."
  "Mourning": "Траур"
  "When a ghost dies, the ghosts within 2 tiles are braced against 2 damage.":
    "Когда призрак гибнет, призраки в радиусе 2 клеток от него получают стойку против 2 урона."
  "Cornered": "Загнаны в угол"
  "Once a ghost is down to half its hit points, its attacks deal 1 more.":
    "Когда у призрака остаётся половина здоровья, его атаки сильнее на 1."
  "Witching hour": "Ведьмин час"
  "From round 3 of a fight, the ghosts’ attacks deal 2 more.": "С раунда 3 атаки призраков сильнее на 2."
  "Night rates": "Ночной тариф"
  "Shops charge a fifth more.": "В лавках всё дороже на пятую часть."
  "Lumpy beds": "Жёсткие постели"
  "Rests, shops and the pause between acts heal a fifth less.":
    "Привалы, лавки и передышка между актами лечат на пятую часть меньше."
  "Old wound": "Старая рана"
  "One wizard starts the run with a scar.": "Один маг начинает забег со шрамом."
  "Honours list": "Наградной лист"
  "Elites have one more modifier.": "У элиты на одно свойство больше."
  "Dazed": "Оглушение"
  "In focus": "На мушке"
  "Halted": "Ни с места"
  "Reeling": "Нокдаун"
  "All alone": "Одиночество"
  "Seething": "Злость"
  "Egged on": "Азарт"
  "Weak at the knees": "Дрожь в коленках"
  "Shivering": "Озноб"
  "Desperate": "Отчаяние"
  "Bewitched": "Чары"
  "Tame wisp": "Ручной огонёк"
  "Fights for the squad, in a small way. Ghosts may waste an attack on it.":
    "Сражается за отряд по мере сил. Призраки могут потратить на него атаку."
  "Tickle": "Щекотка"
  "A very small sting, which never misses.": "Крошечное жало, которое не знает промаха."
