# Russian, machine-translated. Corrections are welcome.
# The ghosts that only runs have, by their English text.
names:
  "Barger": "Толкач"
  "Charges in a straight line, into whoever is first. Step aside, and leave a ghost in its way.":
    "Несётся по прямой и врезается в первого встречного. Отойди и оставь на его пути призрака."
  "Poltergeist": "Полтергейст"
  "Throws three chairs, which stay where they land. Step out, and then knock ghosts into them.":
    "Бросает три стула, и они остаются где упали. Отойди, а потом толкай на них призраков."
  "Blancmange": "Бланманже"
  "Splits to its left and right when killed. Have a wall or a body there, and that half is lost.":
    "Погибая, делится влево и вправо. Если там стена или кто-то стоит, эта половина пропадёт."
  "Dollop": "Комочек"
  "Half a Blancmange. One bump finishes it, so knock it into the other half.":
    "Половина Бланманже. Ему хватит одного столкновения, так что толкни его в другую половину."
  "Scuttle": "Угольщик"
  "Spills a line of coals, and the floor burns after. Step aside, and push its friends in.":
    "Сыплет угли полосой, и пол потом горит. Отойди и толкни туда его приятелей."
  "Angler": "Удильщик"
  "Reels you in, through whatever lies between. Duck behind cover, or let it drag you into a ghost.":
    "Тянет тебя к себе через всё, что на пути. Укройся или дай ему ударить тобой призрака."
  "Digger": "Землекоп"
  "Tunnels under walls, and bursts up where it marked. Stand clear, and leave a ghost there.":
    "Роет под стенами и выскакивает на своей метке. Отойди и оставь там призрака."
  "Draught": "Сквозняк"
  "Ices the floor before it, and blows you along it. Get round its side, and slide ghosts on its ice.":
    "Стелет перед собой лёд и сдувает тебя по нему. Зайди сбоку и катай призраков по его же льду."
  "Snail": "Улитка"
  "Its shell soaks up spells, but one collision shatters it. Knock it into something first.":
    "Её раковина гасит заклинания, но бьётся от одного столкновения. Сначала стукни её обо что-нибудь."
  "Matchmaker": "Сваха"
  "Links two ghosts, who are stronger while they are close. Push them apart, or kill one to hurt the other.":
    "Сводит двух призраков, и рядом друг с другом они сильнее. Растолкай их или убей одного, чтобы ранить другого."
  "Lodger": "Подселенец"
  "Possesses a wizard, who then lashes out at everyone near. Get out of its reach, or keep the squad apart.":
    "Вселяется в мага, и тот бьёт всех поблизости. Отойди подальше или не держи отряд кучей."
  "Looking-glass": "Трюмо"
  "Reflects any spell that hits it from more than two tiles away. Get close, or knock a ghost into it.":
    "Отражает заклинания, пущенные дальше чем с двух клеток. Подойди ближе или толкни в него призрака."
  "Usher": "Билетёр"
  "Changes places with you. Push it somewhere that you want to be, and stand where you want it.":
    "Меняется с тобой местами. Толкни его туда, куда хочешь попасть, и встань там, где хочешь видеть его."
  "In its shell": "В раковине"
  "A collision shatters it.": "Разобьётся от столкновения."
  "Betrothed": "Помолвка"
  "Linked to another ghost, who is hurt if this one falls.":
    "Связь с другим призраком: если этот падёт, тот будет ранен."
  "Devoted": "Преданность"
  "Stronger while its betrothed is within two tiles.": "Сильнее, пока его половинка не дальше двух клеток."
  "Possessed": "Одержимость"
  "The Lodger takes one action, and uses it to announce an attack on everyone near.":
    "Подселенец забирает одно действие и объявляет им атаку на всех поблизости."
  "Sluggish": "Вялость"
  "Thrown chair": "Брошенный стул"
  "In everybody’s way. Any hit breaks it, and it falls apart by itself in two rounds.":
    "Всем мешает. Ломается от любого удара, а через два раунда развалится сам."
  "Barge": "Таран"
  "Runs at whoever is first in its way, and knocks them back.": "Бежит на первого встречного и отталкивает его."
  "Hurl chairs": "Метание стульев"
  "A chair lands on each marked tile, or on whoever is there.":
    "Стул падает на каждую отмеченную клетку или на того, кто там стоит."
  "Wobble": "Колыхание"
  "Split": "Деление"
  "A Dollop lands on each side, if the tile is free.": "С каждой стороны падает Комочек, если клетка свободна."
  "Splat": "Шмяк"
  "Hot coals": "Горячие угли"
  "Burns everyone in a line, and sets the floor alight.": "Обжигает всех на линии и поджигает пол."
  "Reel in": "Подсечка"
  "Drags its target three tiles closer.": "Притягивает цель на три клетки."
  "Tunnel": "Подкоп"
  "Comes up on the marked tile, if it is free, and throws everyone near it outward.":
    "Вылезает на отмеченной клетке, если она свободна, и раскидывает всех поблизости."
  "Icy draught": "Ледяной сквозняк"
  "Ices the floor in a cone, and blows everyone on it away.":
    "Покрывает пол льдом в конусе и сдувает всех, кто там стоит."
  "Slow stare": "Тягучий взгляд"
  "Its target can move one tile less in its next turn.": "В свой следующий ход цель пройдёт на клетку меньше."
  "Bouquet": "Букет"
  "Bounces on to the next wizard within two tiles.": "Отскакивает в следующего мага в пределах двух клеток."
  "Betroth": "Сватовство"
  "Links a ghost and the one nearest to it. It gives back its action.":
    "Связывает призрака с ближайшим к нему. Не тратит действия."
  "Move in": "Заселение"
  "Possesses its target for a turn.": "Вселяется в цель на один ход."
  "Possessed fit": "Припадок"
  "Hits everyone within two tiles of the possessed wizard, friend or foe.":
    "Бьёт всех в радиусе двух клеток от одержимого мага, своих и чужих."
  "Glare": "Блик"
  "A beam that goes through everyone in its line.": "Луч, который проходит через всех на линии."
  "Reflection": "Отражение"
  "Wrong seat": "Не ваше место"
  "Changes places with its target.": "Меняется местами с целью."
