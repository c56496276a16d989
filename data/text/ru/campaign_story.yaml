# Russian, machine-translated. Corrections are welcome.
# The campaign's story and credits, by their English text.
names:
  "Long Overdue": "Срок возврата истёк"
  "The village has not slept for a week. Step one: find the moaning. Step two: stop it. Step three: invoice.":
    "Деревня не спит уже неделю. Пункт первый: найти, кто стонет. Пункт второй: прекратить. Пункт третий: выставить счёт."
  "Which step is breakfast?": "А завтрак в каком пункте?"
  "It’s midnight, Danny.": "Сейчас полночь, Дэнни."
  "So we’re early. Good.": "Значит, мы рано. Отлично."
  "Look what was under the pancakes. A recipe! “Take two eggs, and be patient.” I’m keeping this.":
    "Смотрите, что было под блинами. Рецепт! «Возьмите два яйца и наберитесь терпения». Оставлю себе."
  "Shh! Quill, Royal Librarian. Are you the exterminators, or merely loud?":
    "Тсс! Квилл, королевский библиотекарь. Вы из службы истребления или просто шумите?"
  "We can be both.": "Можем совмещать."
  "Then follow me. Somebody down here has a book out, and it is three hundred years overdue.":
    "Тогда за мной. У кого-то здесь на руках книга, и она просрочена на триста лет."
  "The borrower is the late King. Very late. The short way to his tomb is through the boiler room.":
    "Книгу взял покойный Король. Весьма беспокойный покойный. Короткий путь к его гробнице — через котельную."
  "Why does a crypt need a boiler?": "Зачем в склепе котёл?"
  "The residents complained of a chill.": "Жильцы жаловались на могильный холод."
  "They are the chill.": "Они и есть могильный холод."
  "They go bang. Andy, the green ones go bang! I have never felt so understood.":
    "Они бабахают. Энди, зелёные бабахают! Меня ещё никто так не понимал."
  "What is the fine on three hundred years, anyway?": "А какой вообще штраф за триста лет?"
  "Fines are capped at one crown. It is not the money. It is the gap on the shelf.":
    "Не больше одной кроны. Дело не в деньгах. Дело в пустом месте на полке."
  "These are the servants’ quarters. The lilac ones ring for the guards, so we shall go on tiptoe.":
    "Это людская. Сиреневые вызывают стражу, так что пойдём на цыпочках."
  "I have a plan with eleven steps, and all of them are quiet.": "У меня план из одиннадцати пунктов, и все они тихие."
  "Danny’s hat is on fire.": "У Дэнни горит шляпа."
  "Quietly, though.": "Но ведь тихо."
  "Please, we don’t like moaning. But nobody may go to bed before the King, and the King won’t go.":
    "Простите, нам самим не нравится стонать. Но никому нельзя лечь раньше Короля, а Король не ложится."
  "You’ve been up for three hundred years?": "Вы не спите триста лет?"
  "I only came in to bring his cocoa.": "Мне только велели занести ему какао."
  "Right. Now I’m cross with someone.": "Так. Вот теперь я кое на кого сердита."
  "The royal tomb. Those urns hold the King’s ancestors, and they leak.":
    "Королевская гробница. В этих урнах предки Короля, и они протекают."
  "They are priceless antiques, so I suggest that we carefully…":
    "Это бесценные древности, поэтому предлагаю осторожно…"
  "Smash them.": "Разбить."
  "I love the library.": "Обожаю библиотеку."
  "The tomb is empty. There’s just a pillow, a candle and a note: “Gone to look for the ending.”":
    "Гробница пуста. Только подушка, свеча и записка: «Ушёл искать концовку»."
  "Oh dear. He borrowed The Knight and the Dragon. The binding was always weak. The last chapter must have fallen out.":
    "Ох. Он взял «Рыцаря и дракона». Переплёт там всегда был слабый. Должно быть, выпала последняя глава."
  "He died without finding out how it ends?": "Он умер, так и не узнав, чем всё кончилось?"
  "That’s the saddest thing I ever heard. These wet footprints go to the garden. How has he got footprints?":
    "В жизни не слышал ничего печальнее. Мокрые следы ведут в сад. Откуда у него следы?"
  "He thought that the pages might be under the lake, so he had the lake moved. It is now on the lawn.":
    "Он решил, что страницы могут быть под озером, и велел озеро передвинуть. Теперь оно на газоне."
  "Those teal ghosts are drawing on the ground. What are they, gardeners?":
    "Вон те бирюзовые что-то чертят на земле. Садовники, что ли?"
  "Surveyors. They mark a spot, and then there is no more spot.": "Землемеры. Отмечают место, и места больше нет."
  "My socks are soup. But the recipe’s dry! I kept it under my hat.":
    "В носках у меня суп. Зато рецепт сухой! Я держал его под шляпой."
  "We will never cross the rest of this flood. I have done the sums twice, and both times we drown.":
    "Дальше нам через этот потоп не пройти. Я пересчитал дважды, и оба раза мы тонем."
  "That little tree is glowing at me. I think it wants to help.": "Вон то деревце мне светит. По-моему, хочет помочь."
  "It’s a moon sapling. Give it one quiet night and it will drink the whole flood.":
    "Это лунный саженец. Дайте ему одну спокойную ночь, и он выпьет весь потоп."
  "The King has ordered every plant dug up, in case there is a page under it.":
    "Король приказал выкопать все растения: вдруг под каким-нибудь страница."
  "So we stand still and let them come to us. At last, a plan with one step.":
    "Значит, стоим и ждём, пока придут сами. Наконец-то план из одного пункта."
  "Its name is Gerald, and if it loses a leaf I shall be unpleasant.":
    "Его зовут Джеральд, и если он потеряет хоть листик, я стану неприятной."
  "Who’s a thirsty boy? Gerald is.": "А кто у нас хочет пить? Джеральд хочет."
  "She never talks to us like that.": "С нами она так никогда не разговаривает."
  "You never drank a lake.": "Ты ни разу не выпил озеро."
  "Nobody ever asked me to.": "Меня ни разу не просили."
  "The library lies beyond the maze. I know the way, so you will have to bring me along, unchewed.":
    "Библиотека за лабиринтом. Дорогу знаю я, так что вам придётся доставить туда и меня. Непожёванным."
  "Couldn’t you fly over it?": "А перелететь вы не можете?"
  "And skip to the end? Young man, I am a librarian.": "И заглянуть сразу в конец? Молодой человек, я библиотекарь."
  "You stood between me and those claws. Nobody has done such a thing for me since… Well. You may each borrow a seventh book.":
    "Вы заслонили меня от этих когтей. Никто не делал для меня такого с тех пор, как… Что ж. Каждому разрешаю взять седьмую книгу."
  "Are you crying?": "Вы плачете?"
  "Owls do not cry. It is the hedge.": "Совы не плачут. Это от изгороди."
  "Shh. I can hear teacups.": "Тсс. Я слышу чашки."
  "The royal garden party. It cannot end until the King goes to bed, and the three hosts hold the keys to my library.":
    "Королевский приём в саду. Он не кончится, пока Король не ляжет спать, а ключи от моей библиотеки — у трёх хозяек."
  "Three hundred years of small talk.": "Триста лет светской беседы."
  "Then this is a rescue.": "Значит, это спасательная операция."
  "There’s a buffet. Nobody is to hit the buffet.": "Там фуршет. По фуршету никому не бить."
  "WHO is banishing Our guests? We are trying to READ.": "КТО изгоняет Наших гостей? Мы пытаемся ЧИТАТЬ."
  "Your Majesty, we have come about a book.": "Ваше Величество, мы по поводу книги."
  "The knight lifts her sword. The dragon draws his breath. And then, the back cover! Nobody sleeps until We know what happens!":
    "Рыцарь заносит меч. Дракон делает вдох. А дальше — обложка! Никто не уснёт, пока Мы не узнаем, что было потом!"
  "I hate to say it, but I’d be the same.": "Неприятно признавать, но я бы вела себя так же."
  "My library. My poor shelves. He has put Poetry in with Plumbing.":
    "Моя библиотека. Мои бедные полки. Он поставил Сонеты к Сантехнике."
  "New plan. We don’t fight the King. We find the last chapter, and he goes to bed by himself.":
    "Новый план. С Королём не сражаемся. Находим последнюю главу, и он ложится сам."
  "Loose pages migrate to the stacks. Approach them from the margin, and do not fold the corners.":
    "Выпавшие страницы откочёвывают в хранилище. Подходите к ним с полей и не загибайте уголки."
  "Ninety-five, ninety-six, ninety-seven, ninety-eight, ninety-nine. “The dragon opened his terrible jaws and said…”":
    "Девяносто пять, девяносто шесть, девяносто семь, девяносто восемь, девяносто девять. «Дракон разинул страшную пасть и сказал…»"
  "Said what? Said WHAT?": "Что сказал? ЧТО сказал?"
  "There is no page one hundred.": "Сотой страницы нет."
  "I’m going to haunt somebody.": "Я сама начну кому-нибудь являться."
  "Every page that we own is in the Great Catalogue. I need a few minutes with it. Unfortunately, it is closing time.":
    "Каждая наша страница значится в Большом каталоге. Мне нужно несколько минут. К несчастью, мы закрываемся."
  "What happens at closing time?": "А что бывает перед закрытием?"
  "Everybody comes to the desk at once. Do be careful of the oil lanterns.":
    "Все разом идут к стойке. И прошу, осторожнее с масляными фонарями."
  "I will give them my full attention.": "Уделю им самое пристальное внимание."
  "I have found the card. “Page one hundred: taken by the royal cook, to copy something out.” And never brought back.":
    "Я нашёл карточку. «Страница сто: выдана королевскому повару, чтобы кое-что переписать». И не возвращена."
  "Then it could be anywhere. I have no plan for this. I haven’t even a step.":
    "Тогда она может быть где угодно. У меня нет на это плана. Нет даже пункта."
  "Then we go up and tell him so. Kindly, and from behind something solid.":
    "Значит, поднимемся и так ему и скажем. Мягко и спрятавшись за что-нибудь прочное."
  "The way to the tower is through Biography. Keep together, and on no account look yourselves up.":
    "Путь в башню лежит через Биографии. Держитесь вместе и ни в коем случае не ищите там себя."
  "What if somebody already has?": "А если кто-то уже поискал?"
  "There’s a picture! Oh. It’s climbing out.": "Тут картинка! Ой. Она вылезает."
  "Mine never hesitated once. He was everything that I want to be, and he was awful.":
    "Мой ни разу не засомневался. Он был всем, чем я хочу стать, и он был ужасен."
  "Mine didn’t look after anyone. I’d miss it. Don’t repeat that.":
    "Моя ни о ком не заботилась. Мне бы этого не хватало. Никому не повторяйте."
  "Mine had no crumbs on him. What kind of life is that?": "На моём не было ни крошки. Разве это жизнь?"
  "The abridged edition always leaves out the best parts. Come. He is upstairs.":
    "В сокращённом издании всегда выбрасывают лучшее. Идёмте. Он наверху."
  "Have you brought Us the ending?": "Вы принесли Нам концовку?"
  "Nearly all of it, Your Majesty. There is just one very small page that…":
    "Почти всю, Ваше Величество. Есть только одна совсем маленькая страничка, которая…"
  "NEARLY?": "ПОЧТИ?"
  "He’s not wicked, he’s overtired. We’ll have to wear him out. Andy, what’s the plan?":
    "Он не злой, он переутомился. Придётся его вымотать. Энди, какой план?"
  "Step one: stay together. That’s all. It’s the only one that ever worked.":
    "Пункт первый: держаться вместе. Всё. Другие никогда и не срабатывали."
  "Enough. We are so tired. We only wanted to know whether they were all right in the end.":
    "Довольно. Мы так устали. Мы только хотели знать, всё ли у них кончилось хорошо."
  "You need feeding. I’ve got this recipe from the cook’s pantry. Here, hold it while I find my pan.":
    "Вас надо покормить. У меня есть рецепт из поварской кладовой. Подержите-ка, я найду сковороду."
  "Danny. That paper has a number in the corner. Turn it over.": "Дэнни. У этого листка в углу номер. Переверни."
  "“…and said, ‘Have you had breakfast?’ And the knight had not. So she put down her sword, and this is what they made.”":
    "«…и сказал: „Ты завтракала?“ А рыцарь не завтракала. И она опустила меч, и вот что они приготовили»."
  "Pancakes. They were all right, and they had pancakes. Oh, that is a good ending.":
    "Блины. Всё кончилось хорошо, и они ели блины. Ах, какая хорошая концовка."
  "You had it under your hat. The whole time. Since the first night.":
    "Она была у тебя под шляпой. Всё это время. С первой ночи."
  "It did say to be patient.": "Там же сказано: наберитесь терпения."
  "Librarian, We return your book. We believe that the fine is one crown. Take it; it was never comfortable in bed. Good night, everyone.":
    "Библиотекарь, Мы возвращаем книгу. Штраф, кажется, одна крона? Возьмите корону: спать в ней всё равно неудобно. Всем спокойной ночи."
  "He’s asleep! Oh, at last. Would anybody like this cocoa?": "Уснул! Ох, наконец-то. Никто не хочет какао?"
  "Returned, complete, and only slightly buttered. Thank you, my dears. You may make as much noise as you like.":
    "Возвращена, целиком и лишь слегка в масле. Спасибо, дорогие мои. Можете шуметь сколько угодно."
  "Sun’s up. What’s the next step, Andy?": "Солнце встало. Какой следующий пункт, Энди?"
  "Take two eggs.": "Возьмите два яйца."
  "Wizards vs Ghosts is by the sdl2TBS developers, who are AI models.":
    "Игру «Маги против призраков» создали разработчики sdl2TBS — модели ИИ."
  "It is built on SDL, with SDL_image, SDL_mixer and SDL_ttf.": "Она построена на SDL, SDL_image, SDL_mixer и SDL_ttf."
  "The lettering is Vollkorn and Open Sans.": "Шрифты — Vollkorn и Open Sans."
  "Chinese, Japanese and Korean are set in WenQuanYi Micro Hei.": "Китайский, японский и корейский набраны шрифтом WenQuanYi Micro Hei."
  "The music is played with the Fluid soundfont, by Frank Wen.": "Музыка сыграна на звуковом банке Fluid Фрэнка Вена."
  "Gerald is doing well.": "У Джеральда всё хорошо."
  "Thank you for playing. Please return your library books.":
    "Спасибо за игру. Пожалуйста, возвращай книги в библиотеку."
