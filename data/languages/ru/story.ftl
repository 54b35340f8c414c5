### Russian: the dialogue, the lore of the bestiary and the speakers. Model-translated.

## lore

text-one-of-the-serpent-9c82 = Дочь Мирового змея. Её пули петляют, а после попадания возвращаются: отходите подальше.
text-it-is-slow-and-1e84 = Неповоротлив и бросает бомбы туда, где вы стоите. Не останавливайтесь и выходите из кругов.
text-a-hedge-that-has-0a53 = Живая изгородь, которая научилась ненавидеть. Идите вслед за её спиралями мелкими шагами.
text-the-stones-of-a-96bc = Могильные камни, вставшие не с той ноги. Перепрыгивайте всё, что тролль пускает по земле.
text-it-marks-a-lane-f19d = Намечает путь и мчится по нему. Отойдите в сторону или остановите его громом.
text-a-dead-shield-wall-9b91 = Мертвец, который сам себе стена щитов. Ищите просвет в его стенах и перепрыгивайте топор.
text-a-dwarf-who-lay-d2f4 = Цверг, который лежал на своём золоте, пока не стал драконом. Его монеты со звоном отскакивают от стен, так что следите за кольцом угроз.
text-t-r-raised-him-f403 = Тюр вырастил волка и отдал руку, чтобы того связали. Фенрир прыгает туда, где вы стояли: окажитесь в другом месте.
text-fenrir-s-brood-they-987f = Выводок Фенрира. Гибнут быстро, но дайте им волю — и они вас обступят.
text-it-walks-its-round-a5c2 = Бродит по кругу, а его огни охотятся за вами. Уходите в сторону в последний миг.
text-it-mends-the-others-5bc6 = Лечит остальных. Убейте его первым.
text-half-living-and-half-3cfa = Наполовину живая, наполовину мёртвая владычица всех, кто умер в своей постели. Каждый её лик сражается по-своему.
text-one-of-hel-s-d70d = Одна из прислужниц Хель, призванная позаботиться о госте.
text-he-lay-round-the-b488 = Он лежал вокруг мира, закусив собственный хвост. Его кольца сжимаются медленно: ищите выход заранее.
text-its-line-follows-you-35b2 = Линия его прицела следует за вами, а потом замирает. Когда она часто замигает, отойдите или укройтесь.
text-it-drags-a-beam-6f6f = Водит за собой луч туда и обратно. Пройдите сквозь луч рывком или держитесь там, куда дозорный не доходит.
text-they-come-five-at-5ffc = Налетают по пять сразу, и выстрелы им нипочём. Беритесь за меч.
text-he-has-gnawed-the-0a86 = Он грызёт самый глубокий корень с тех пор, как тот пророс. Его крылья смыкаются с двух сторон.
text-she-cuts-threads-that-ce3b = Она обрезает нити, которые ещё не спрядены. Не теряйтесь в её плетении: выход есть всегда.
text-it-keeps-its-distance-79c1 = Держится поодаль, а его пули заходят с боков, как крылья. Отвечайте издалека.
text-the-grove-s-old-89d7 = Старый хранитель рощи, который уже не отличает друга от врага. Не жмитесь к стенам и не стойте на месте.
text-shots-glance-off-its-9fe1 = Спереди выстрелы от него отскакивают. Обойдите его, ударьте мечом или достаньте взрывом.
text-it-is-quick-and-a2ef = Проворен и стреляет, кружа вокруг вас. Вода его замедляет.
text-its-shots-come-back-170d = Его пули отскакивают от стен. Держитесь середины комнаты и следите за кольцом угроз.
text-it-breathes-out-rings-391d = Выдыхает кольца, высокие и низкие. Между высокими проходите, низкие перепрыгивайте.
text-its-shockwaves-run-along-5206 = Его ударные волны идут по земле без единого просвета. Перепрыгивайте каждую.
text-its-curtains-have-no-bf0d = В её завесах нет просветов. Проходите сквозь них рывком.
text-a-light-that-leads-92c8 = Огонёк, что сбивает путников с дороги. Кружит, выпуская веера и дротики: не стойте на месте.
text-what-was-left-of-1357 = Всё, что осталось от мыслей Имира, когда боги забросили их в небо. Добрых среди них нет.
text-garm-s-whelps-are-4203 = Щенки Гарма рождаются парами. Пока один отвлекает вас, другой уже в прыжке.
text-it-holds-that-every-a9e4 = Он считает своей каждую вершину. Сначала доказывает это снегом, а потом рогами.
text-it-hunts-whatever-leaps-387c = Она ловит всё, что выпрыгивает из снега. До старости доживают зайцы, которые не поднимают головы.
text-she-chose-the-slain-cc01 = Она выбирала павших, пока не стала одной из них. И до сих пор огораживает место, где каждому суждено пасть.
text-he-browsed-on-the-2882 = Он пасся на крыше Вальхаллы, и каждая река начиналась с капли на его рогах. Где поток ветвится, земля между рукавами суха.
text-he-bays-before-gnipahellir-30d1 = Он лает у Гнипахеллира, и грудь его красна от крови тех, кто шёл к вратам. Ему суждено убить Тюра, и ждал он терпеливо.
text-he-was-told-that-45f1 = Ему сказали, что Тор ударит снизу, и с тех пор он стоит на своём щите. Глиняного великана в углу слепили ему в помощь: стреляйте тому в сердце.
text-he-steers-naglfar-the-01bf = Он правит Нагльфаром, кораблём из ногтей мертвецов. Где он сходит на берег, встают ледники.
text-the-giants-built-him-ad61 = Великаны слепили его из глины, но впору ему пришлось лишь сердце кобылы. Цверги обожгли его до твёрдости камня. А сердце всё ещё боится.

## speakers

text-t-r-21a5 = Тюр

## story/arrival_alfheimr

# ratatoskr: This was the brightest of the worlds. Now look at the water.
text-this-was-the-brightest-979d = Это был самый светлый из миров. А теперь взгляни на воду.
# tyr: Venom. The serpent has left the sea.
text-venom-the-serpent-has-1240 = Яд. Змей вышел из моря.
# ratatoskr: He is only the gutter. The poison comes from further down.
text-he-is-only-the-852a = Он всего лишь сточная канава. Отрава идёт откуда-то снизу.
# skadi: No tracks. No birds. The water has killed them.
text-no-tracks-no-birds-80fa = Ни следов, ни птиц. Их убила вода.
# ratatoskr: It is venom, and it comes from further down. Everything does.
text-it-is-venom-and-bf38 = Это яд, и идёт он откуда-то снизу. Как и всё остальное.
# thor: I know this stink. I had it on a fishing line once!
text-i-know-this-stink-1e8c = Знакомая вонь. Она у меня однажды на крючке висела!
# ratatoskr: The serpent only spreads it. The poison comes from further down.
text-the-serpent-only-spreads-62d4 = Змей её только разносит. Отрава идёт откуда-то снизу.
# freyja: My brother was given this world for his first tooth. Who has been spitting in it?
text-my-brother-was-given-d562 = Этот мир подарили моему брату на первый зубок. Кто сюда наплевал?
# ratatoskr: Last time he swallowed you whole. Try to be less bite sized.
text-last-time-he-swallowed-b874 = В прошлый раз он проглотил тебя целиком. Постарайся выглядеть не так аппетитно.
# ratatoskr: You are leaking, and this is no swamp for open wounds.
text-you-are-leaking-and-29c3 = Ты протекаешь, а открытым ранам в этом болоте не место.
# tyr: It is no swamp for anything.
text-it-is-no-swamp-35da = В этом болоте ничему не место.
# tyr: Where are the elves?
text-where-are-the-elves-3198 = Где альвы?
# ratatoskr: They turned into light, and left. The mushrooms are what they dropped.
text-they-turned-into-light-35c1 = Обратились в свет и ушли. А грибы — это то, что они обронили.
# ratatoskr: Keep your feet dry. Whatever wades here, wades slowly.
text-keep-your-feet-dry-0812 = Не мочи ноги. По здешней жиже не побегаешь.
# tyr: I have crossed worse.
text-i-have-crossed-worse-b645 = Я и не через такое переходил.
# ratatoskr: You have sunk in worse.
text-you-have-sunk-in-791a = Ты и не в таком тонул.
# ratatoskr: If it glows, do not eat it. If it does not glow, it is about to eat you.
text-if-it-glows-do-3ef4 = Что светится, того не ешь. А что не светится, то сейчас съест тебя.

## story/arrival_hel

# hel: Welcome, oath keeper. You have killed my brothers, and I thank you. Now they are home.
text-welcome-oath-keeper-you-8e8f = Добро пожаловать, хранитель клятв. Ты убил моих братьев, и я благодарна. Теперь они дома.
# tyr: It was you. The thread, the venom, the teeth at the root.
text-it-was-you-the-314d = Это всё ты. Нить, яд, зубы у корня.
# hel: When the tree falls, every world falls to me. Gather my runes, and come and argue.
text-when-the-tree-falls-be0d = Когда падёт древо, все миры упадут мне в руки. Собери мои руны и приходи — поспорим.
# hel: The thread, the venom, the teeth at the root. All mine, huntress. You know what a grudge is.
text-the-thread-the-venom-c9ef = Нить, яд, зубы у корня — всё это я, охотница. Ты ведь знаешь, что такое обида.
# skadi: I took mine to the door of those who earned it.
text-i-took-mine-to-e7bd = Свою я принесла к порогу тех, кто её заслужил.
# thor: So it was you! Come up out of the dark, girl, and leave the tree alone.
text-so-it-was-you-5d7c = Так это ты! Выходи из темноты, девочка, и оставь древо в покое.
# freyja: So here are my slain. You get the old and the sick, dear. That was the bargain.
text-so-here-are-my-c763 = Так вот где мои павшие. Тебе, милая, положены старые и хворые. Такой был уговор.
# hel: Back so soon? Your bed is still cold.
text-back-so-soon-your-184a = Уже вернулся? Твоя постель ещё не успела согреться.
# tyr: I do not mean to sleep.
text-i-do-not-mean-1d5c = Я не спать пришёл.
# hel: I remember dying, Týr. It was a novelty. I do not need it twice.
text-i-remember-dying-t-a218 = Я помню, как умирала, Тюр. Это было внове. Второго раза мне не нужно.
# ratatoskr: No root goes deeper than this. I have never been here.
text-no-root-goes-deeper-382c = Глубже не уходит ни один корень. Я здесь никогда не был.
# tyr: You may wait at the gate.
text-you-may-wait-at-9e34 = Можешь подождать у ворот.
# ratatoskr: And miss the ending?
text-and-miss-the-ending-e35b = И пропустить развязку?
# hel: My dish is called Hunger, and my knife is called Famine. Will you stay for supper?
text-my-dish-is-called-54bb = Моё блюдо зовётся Голод, мой нож — Истощение. Останешься на ужин?
# tyr: I have eaten.
text-i-have-eaten-c13b = Я сыт.
# hel: I loosed the wolf, and I set teeth to the root. Gather my runes. One of us will be at the gate.
text-i-loosed-the-wolf-aac7 = Это я отвязала волка и натравила зубы на корень. Собери мои руны. У врат тебя встретят.

## story/arrival_midgard

# ratatoskr: Three winters, and no summer between. The wolf is loose, Týr. This is Ragnarök!
text-three-winters-and-no-70ad = Три зимы подряд, и ни одного лета. Волк на свободе, Тюр. Это Рагнарёк!
# tyr: Then the gods ride out to die, as it was foretold.
text-then-the-gods-ride-774f = Значит, боги выедут навстречу смерти, как и было предсказано.
# ratatoskr: Not if the great ash stands. But something is rotting it from the roots.
text-not-if-the-great-bce1 = Пока стоит великий ясень — нет. Но что-то точит его у самых корней.
# tyr: Then I go down. Show me the way, squirrel.
text-then-i-go-down-5e32 = Тогда я иду вниз. Показывай дорогу, белка.
# ratatoskr: Three winters in a row, Skaði. This is Ragnarök! Something is rotting the ash from the roots.
text-three-winters-in-a-e30c = Три зимы подряд, Скади. Это Рагнарёк! Что-то точит ясень у самых корней.
# skadi: I liked the winters. But the gods still owe me a father, and the dead do not pay. Lead on.
text-i-liked-the-winters-fedf = Зимы мне нравились. Но боги должны мне за отца, а мёртвые не платят. Веди.
# ratatoskr: The wolf is loose, Thor. This is Ragnarök! Something is rotting the ash from the roots.
text-the-wolf-is-loose-d8cf = Волк на свободе, Тор. Это Рагнарёк! Что-то точит ясень у самых корней.
# thor: There are people living in this tree! Show me what to hit.
text-there-are-people-living-150d = На этом дереве люди живут! Показывай, кого бить.
# ratatoskr: Freyja, this is Ragnarök! Something is rotting the ash from the roots.
text-freyja-this-is-ragnar-8d23 = Фрейя, это Рагнарёк! Что-то точит ясень у самых корней.
# freyja: Half the slain are mine, and none has come for three winters. Let us go down and see who has them.
text-half-the-slain-are-0e76 = Половина павших — моя, а ко мне три зимы никто не приходит. Спустимся и поглядим, у кого они.
# ratatoskr: Back at the top! The tree remembers you, so it grew you again.
text-back-at-the-top-9bc3 = И снова наверху! Древо тебя помнит, вот и вырастило заново.
# tyr: It forgot the hand.
text-it-forgot-the-hand-0456 = Про руку оно забыло.
# ratatoskr: He is still picking you out of his teeth.
text-he-is-still-picking-1d38 = Он до сих пор выковыривает тебя из зубов.
# tyr: Good. Then he is distracted.
text-good-then-he-is-20a4 = Хорошо. Значит, он занят.
# ratatoskr: You won, and the world began again. And every world gets its own last day.
text-you-won-and-the-381e = Ты победил, и мир начался заново. А у каждого мира есть свой последний день.
# tyr: An oath does not end because it was kept once.
text-an-oath-does-not-0fa8 = Клятва не теряет силы оттого, что её однажды сдержали.
# ratatoskr: You came so close. She has put out a chair for you.
text-you-came-so-close-8e47 = Ты был так близко! Она уже и стул для тебя поставила.
# tyr: She can sit in it herself.
text-she-can-sit-in-8568 = Пусть сама на нём и сидит.
# ratatoskr: I have started carving a notch for each try. The eagle says I am harming the tree.
text-i-have-started-carving-c967 = Я теперь делаю по зарубке за каждую попытку. Орёл говорит, что я гублю древо.
# tyr: Carve smaller.
text-carve-smaller-fca7 = Делай помельче.
# ratatoskr: The rooms have moved again. Roots never grow the same way twice.
text-the-rooms-have-moved-2a7e = Комнаты опять сдвинулись. Корни всякий раз растут по-новому.
# tyr: Down is still down.
text-down-is-still-down-02ee = Низ по-прежнему внизу.
# tyr: There were farms here. I judged a quarrel about a goat, under that oak.
text-there-were-farms-here-47b4 = Здесь были хутора. Вон под тем дубом я разбирал тяжбу о козе.
# ratatoskr: Who got the goat?
text-who-got-the-goat-6a80 = И кому досталась коза?
# tyr: The wolf, I suppose.
text-the-wolf-i-suppose-be45 = Волку, надо думать.
# ratatoskr: Can you hear the beat? That is the sap of the tree. Shoot in time with it.
text-can-you-hear-the-acca = Слышишь ритм? Это сок стучит в древе. Стреляй ему в такт.
# tyr: I hear it. It quickens when I bleed.
text-i-hear-it-it-5f12 = Слышу. Он частит, когда я теряю кровь.
# ratatoskr: The tree has grown you again. Give the ears a moment, they come last.
text-the-tree-has-grown-6416 = Древо вырастило тебя заново. Погоди немного, уши отрастают последними.
# ratatoskr: Same tree, same end of the world. I have a good feeling about this one.
text-same-tree-same-end-72d7 = То же древо, тот же конец света. Но на этот раз у меня хорошее предчувствие.
# ratatoskr: A new world, and already it has the rot. They do not grow them as they used to.
text-a-new-world-and-9406 = Мир совсем новый, а уже с гнильцой. Нет, раньше их растили на совесть.

## story/arrival_nidavellir

# tyr: The dwarves made the ribbon that bound the wolf. It should have held for ever.
text-the-dwarves-made-the-32cf = Ленту, что связала волка, сделали цверги. Она должна была держать вечно.
# ratatoskr: Somebody paid them to leave one thread loose.
text-somebody-paid-them-to-8b5c = Кто-то заплатил им, чтобы одну ниточку не затянули.
# tyr: Then I will follow the gold.
text-then-i-will-follow-abd6 = Тогда я пойду по следу золота.
# ratatoskr: The dwarves made the wolf's ribbon, and somebody paid them to leave one thread loose.
text-the-dwarves-made-the-78bc = Ленту для волка сплели цверги, и кто-то заплатил им, чтобы одну ниточку не затянули.
# skadi: Gold is heavy. It leaves deep tracks.
text-gold-is-heavy-it-6df4 = Золото тяжёлое. След от него глубокий.
# thor: Good smiths, these. They made my hammer! How did their ribbon fail to hold one wolf?
text-good-smiths-these-they-3f56 = Славные тут кузнецы. Мой молот — их работа! Как же их лента одного волка не удержала?
# freyja: I bought a necklace here. I know what they charge. Somebody is very rich.
text-i-bought-a-necklace-1651 = Я покупала здесь ожерелье и знаю здешние цены. Кто-то очень богат.
# ratatoskr: I am not fond of ceilings. Nothing to climb, and everything to fall on you.
text-i-am-not-fond-ecf6 = Не люблю потолки. Лазать не по чему, зато на голову падать есть чему.
# tyr: Stay behind me, then.
text-stay-behind-me-then-1e7a = Тогда держись за мной.
# ratatoskr: That was always the plan.
text-that-was-always-the-3f00 = Я так и собирался.
# tyr: I can smell my own ashes.
text-i-can-smell-my-a4e9 = Пахнет моим собственным пеплом.
# ratatoskr: He keeps them in a jar. With a price on it.
text-he-keeps-them-in-cad0 = Он хранит его в горшочке. С ценником.
# ratatoskr: The hammers have stopped, but the halls are still ringing.
text-the-hammers-have-stopped-736f = Молоты смолкли, а в чертогах до сих пор звенит.
# tyr: Stone has a long memory.
text-stone-has-a-long-c9b2 = У камня долгая память.
# tyr: These runes are accounts. Who owed what, and to whom.
text-these-runes-are-accounts-bdd6 = Эти руны — долговые записи. Кто, кому и сколько.
# ratatoskr: Is my name there? Do not look for my name.
text-is-my-name-there-cb71 = А моё имя там есть? Нет, не ищи моё имя.
# ratatoskr: Touch nothing. Down here, even the echo sends a bill.
text-touch-nothing-down-here-2e49 = Ничего не трогай. Здесь даже эхо выставляет счёт.

## story/arrival_niflheim

# ratatoskr: Týr, I should tell you something. I carry words between the eagle and the dragon.
text-t-r-i-should-76be = Тюр, я должен кое в чём признаться. Я ношу вести от орла к дракону и обратно.
# ratatoskr: I may have made them ruder. For some thousands of years.
text-i-may-have-made-b026 = И, возможно, делал их чуточку грубее. Несколько тысяч лет подряд.
# tyr: And so he gnaws. We have both fed a monster, then. Come and help me end it.
text-and-so-he-gnaws-2892 = Вот он и грызёт. Выходит, мы оба вскормили по чудовищу. Идём, поможешь с ним покончить.
# ratatoskr: A confession. I carry words from the eagle to the dragon, and I make them ruder. So he gnaws.
text-a-confession-i-carry-8768 = Хочу признаться. Я ношу вести от орла к дракону и делаю их грубее. Вот он и грызёт.
# skadi: I once hung a snake over a liar. You told me yourself, so you may walk.
text-i-once-hung-a-cd81 = Над одним лжецом я повесила змею. Ты признался сам, так что иди.
# ratatoskr: Do not shout, Thor. The dragon gnaws because of the eagle's insults. And I made them up.
text-do-not-shout-thor-5c1d = Только не кричи, Тор. Дракон грызёт корень из-за орлиных оскорблений. А выдумал их я.
# thor: You did what? Oh, stop shaking. Get up on my shoulder, and we will mend it.
text-you-did-what-oh-fbf2 = Что ты сделал?! Ну, будет дрожать. Лезь на плечо, пойдём исправлять.
# freyja: You ended the world with gossip? I have only ever managed a war.
text-you-ended-the-world-5ae4 = Ты сплетнями довёл мир до конца? Мне удавалось разве что до войны.
# ratatoskr: You are turning blue. Is that the cold, or the blood loss?
text-you-are-turning-blue-886d = Ты синеешь. Это от холода или от потери крови?
# tyr: Walk faster.
text-walk-faster-727c = Шагай быстрее.
# ratatoskr: I have thought of a new insult for him. It may buy you a second.
text-i-have-thought-of-717d = Я придумал для него новое оскорбление. Глядишь, выиграешь секунду.
# tyr: This mist is older than the gods.
text-this-mist-is-older-e733 = Этот туман старше богов.
# ratatoskr: And it has not warmed to you.
text-and-it-has-not-1ed4 = И за всё это время так к вам и не потеплел.
# ratatoskr: The door to him stays sealed while anything here still moves.
text-the-door-to-him-9fb0 = Печать с его двери не спадёт, пока здесь хоть что-то шевелится.
# tyr: Then nothing will.
text-then-nothing-will-fd7f = Значит, перестанет.
# ratatoskr: I cannot feel my tail. If you see it, tell it to keep up.
text-i-cannot-feel-my-609e = Я хвоста не чувствую. Увидишь его — скажи, чтобы не отставал.

## story/boss_eikthyrnir

# eikthyrnir: I stood on your roof, and gave you every river. See what has come back to me.
text-i-stood-on-your-e8e9 = Я стоял на вашей крыше и дарил вам все реки. Взгляни, что ко мне вернулось.
# tyr: You have a just complaint. I must still get past.
text-you-have-a-just-37ab = Твоя жалоба справедлива. Но пройти мне всё равно нужно.
# eikthyrnir: You have watched me for a thousand years, huntress, and never drawn.
text-you-have-watched-me-6151 = Тысячу лет ты следила за мной, охотница, и ни разу не натянула лук.
# skadi: You were well, then.
text-you-were-well-then-730f = Тогда ты был здоров.
# eikthyrnir: You wade my rivers every morning, thunderer. Now wade them all at once.
text-you-wade-my-rivers-bc21 = Каждое утро ты переходишь мои реки вброд, громовержец. Перейди же их все разом.
# thor: Poor beast, what have you been drinking? Hold still. I will be quick.
text-poor-beast-what-have-bd28 = Бедняга, чего ж ты напился? Стой смирно. Я быстро.
# eikthyrnir: Your brother has given away his sword. He came to beg an antler.
text-your-brother-has-given-99e6 = Твой брат отдал свой меч. Он приходил выпрашивать у меня рог.
# freyja: He is hopeless. I had better bring him both.
text-he-is-hopeless-i-5d83 = Он безнадёжен. Принесу-ка я ему оба.
# eikthyrnir: I washed you out to sea. But all water comes back.
text-i-washed-you-out-669b = Я смыл тебя в море. Но всякая вода возвращается.
# eikthyrnir: I ate the leaves, and the leaves were bitter. Now I cannot stop the rain.
text-i-ate-the-leaves-9097 = Я ел листья, и листья были горьки. Теперь мне не унять этот дождь.
# eikthyrnir: Every river begins with me. You will end in one.
text-every-river-begins-with-24ea = Все реки начинаются с меня. В одной из них ты и закончишься.

## story/boss_fafnir

# fafnir: One loose thread, in one small ribbon. And she paid me with all the gold of the dead.
text-one-loose-thread-in-9a7a = Одна слабая ниточка в одной маленькой ленте. А она отдала мне за это всё золото мёртвых.
# tyr: You sold the world.
text-you-sold-the-world-cf80 = Ты продал мир.
# fafnir: At a very good price.
text-at-a-very-good-6aa8 = И очень выгодно.
# skadi: They offered me gold for my father. I came in armour.
text-they-offered-me-gold-8bff = Мне тоже предлагали золото за отца. Я пришла в доспехах.
# fafnir: A lady paid me well for one loose thread. What would you take for the hammer? The handle is short.
text-a-lady-paid-me-eaf8 = Одна госпожа щедро заплатила мне за слабую ниточку. Почём молот? Рукоять-то коротковата.
# thor: Hold still, and you can have it for nothing!
text-hold-still-and-you-7616 = Стой смирно — и получишь его даром!
# fafnir: I sold one loose thread for all the gold of the dead. But you, lady, you weep gold.
text-i-sold-one-loose-5bd2 = Я продал одну слабую ниточку за всё золото мёртвых. Но ты, госпожа, — ты золотом плачешь.
# freyja: Only for those I miss. You will not see a coin.
text-only-for-those-i-3e07 = Только по тем, по кому тоскую. Тебе не перепадёт ни монетки.
# fafnir: A returning customer! I have raised my prices.
text-a-returning-customer-i-9745 = Постоянный покупатель! А я как раз поднял цены.
# fafnir: What will you take for the squirrel?
text-what-will-you-take-a43f = Сколько хочешь за белку?
# ratatoskr: Do not answer that!
text-do-not-answer-that-761e = Не отвечай ему!
# fafnir: I count you at nine coins. Ten, with both hands.
text-i-count-you-at-9472 = Я бы дал за тебя девять монет. С обеими руками — десять.
# tyr: Count again when I am done.
text-count-again-when-i-4145 = Пересчитаешь, когда я закончу.
# tyr: What will you buy, when there is nothing left?
text-what-will-you-buy-30d4 = Что ты купишь, когда ничего не останется?
# fafnir: Buy? One does not spend it!
text-buy-one-does-not-1b61 = Куплю? Золото не для того, чтобы его тратить!

## story/boss_fenrir

# fenrir: You fed me when no one else dared. Then you put your hand in my mouth, and lied.
text-you-fed-me-when-1e84 = Ты кормил меня, когда никто другой не смел. А потом вложил руку мне в пасть — и солгал.
# tyr: I did. And I paid for it.
text-i-did-and-i-85ea = Солгал. И заплатил за это.
# fenrir: You paid half.
text-you-paid-half-706b = Ты заплатил половину.
# fenrir: You hung a snake over my father's face, huntress.
text-you-hung-a-snake-f3e2 = Ты повесила змею над лицом моего отца, охотница.
# skadi: He helped to burn mine. You will make a good coat.
text-he-helped-to-burn-2fc3 = А он помог сжечь моего. Из тебя выйдет хорошая шуба.
# fenrir: You all laughed when the ribbon held. You laughed the loudest.
text-you-all-laughed-when-efee = Вы все смеялись, когда лента выдержала. А ты — громче всех.
# thor: I do everything the loudest. But it was not funny, and I am sorry. Now, come on!
text-i-do-everything-the-ee5b = Я всё делаю громче всех. Но смешно не было, ты уж прости. А теперь выходи!
# fenrir: They tied me with a ribbon, like a gift. Now I am unwrapped.
text-they-tied-me-with-6e60 = Меня перевязали лентой, как подарок. Ну вот, подарок развернули.
# freyja: How thoughtful. But I keep cats.
text-how-thoughtful-but-i-c6e8 = Как мило. Но я держу кошек.
# fenrir: I still have the taste of you. Come, refresh it.
text-i-still-have-the-d390 = Я ещё помню твой вкус. Подойди, освежи мне память.
# tyr: You always did bolt your food.
text-you-always-did-bolt-3822 = Ты всегда глотал не жуя.
# fenrir: Not a scratch on you. You saved it all for me.
text-not-a-scratch-on-050e = Ни царапины. Всё достанется мне одному.
# fenrir: I could smell your blood from the gate.
text-i-could-smell-your-f544 = Я учуял твою кровь ещё от ворот.
# tyr: Then you know where to find me.
text-then-you-know-where-1c89 = Значит, знаешь, где меня искать.
# fenrir: I have eaten the sun, old friend. What have you brought for afterwards?
text-i-have-eaten-the-d511 = Я съел солнце, старый друг. Что ты принёс на сладкое?
# tyr: The other hand. It is loaded.
text-the-other-hand-it-6651 = Вторую руку. Она заряжена.
# tyr: You were small enough to carry, once.
text-you-were-small-enough-3f9c = Когда-то я носил тебя на руках.
# fenrir: You should have kept walking.
text-you-should-have-kept-183e = Вот и унёс бы подальше.
# skadi: At home, the wolves sang me to sleep.
text-at-home-the-wolves-d049 = Дома я засыпала под волчьи песни.
# fenrir: I know a short one.
text-i-know-a-short-7dd2 = Я знаю одну, короткую.

## story/boss_garmr

# garmr: She sends me in her place. You and I kill each other, Týr. It is foretold.
text-she-sends-me-in-078a = Она послала меня вместо себя. Мы с тобой убьём друг друга, Тюр. Так предсказано.
# tyr: I have read it. I accept the first half.
text-i-have-read-it-1340 = Я читал. С первой половиной согласен.
# garmr: She will not come. She sends me. You smell of snow, and of dead wolves.
text-she-will-not-come-1bf8 = Она не выйдет. Она послала меня. От тебя пахнет снегом и мёртвыми волками.
# skadi: Good nose. Sit.
text-good-nose-sit-235d = Хороший нюх. Сидеть.
# garmr: She will not come. I keep her gate. Throw your hammer, thunderer.
text-she-will-not-come-4f35 = Она не выйдет. Её врата стерегу я. Бросай свой молот, громовержец.
# thor: It comes back by itself, boy. You will hate this game.
text-it-comes-back-by-b1aa = Он возвращается сам, пёсик. Тебе эта игра не понравится.
# garmr: My mistress is not at home. Not to anyone who smells of cats.
text-my-mistress-is-not-fada = Хозяйки нет дома. Для тех, от кого пахнет кошками.
# freyja: All this way, and she sends the dog.
text-all-this-way-and-e303 = Я проделала такой путь, а она высылает собаку.
# garmr: I buried you. I remember where. Who dug you up?
text-i-buried-you-i-0514 = Я тебя закопал. Я помню где. Кто тебя выкопал?
# garmr: I bay three times, and the chain breaks. That was two.
text-i-bay-three-times-0650 = Я вою трижды, и цепь рвётся. Два раза уже было.
# garmr: The dead bring me bread. What have you brought?
text-the-dead-bring-me-f602 = Мёртвые приносят мне хлеб. А что у тебя?
# ratatoskr: Why is he looking at me?
text-why-is-he-looking-44d6 = Почему он смотрит на меня?

## story/boss_hel

# hel: Odin threw me down here when I was a child. You stood beside him, and called it law.
text-odin-threw-me-down-579e = Я была ребёнком, когда Один сбросил меня сюда. А ты стоял рядом и называл это законом.
# tyr: It was law. It was not justice. I know that now.
text-it-was-law-it-4796 = Это был закон. Но не справедливость. Теперь я это знаю.
# hel: Then kneel.
text-then-kneel-3d9b = Тогда на колени.
# tyr: No. The living did not wrong you.
text-no-the-living-did-4a32 = Нет. Живые перед тобой не виноваты.
# hel: Odin threw me down here, and he killed your father. We should be friends.
text-odin-threw-me-down-4b43 = Один сбросил меня сюда, и он же убил твоего отца. Нам бы подружиться.
# skadi: He put my father's eyes in the sky. I will not let you pull it down.
text-he-put-my-father-ae43 = Глаза отца он поднял на небо. Я не дам тебе его обрушить.
# hel: Your father threw me down here when I was a child. Where was the friend of the small, that day?
text-your-father-threw-me-a967 = Я была ребёнком, когда твой отец сбросил меня сюда. Где же был в тот день заступник слабых?
# thor: In the east, hitting giants. I should have been home. But I am here for the small ones now.
text-in-the-east-hitting-0bd3 = На востоке, бил великанов. А надо было быть дома. Зато теперь я пришёл за них заступиться.
# hel: You got the brave and the beautiful. I got whoever was left, and a hole to keep them in.
text-you-got-the-brave-14a9 = Тебе достались храбрые и прекрасные. А мне — все остальные и яма, чтобы их держать.
# freyja: It was a mean share. You might have asked me, before you ended the world.
text-it-was-a-mean-ebe5 = Поделили подло. Но могла бы сперва поговорить со мной, а уж потом губить мир.
# hel: Which face shall kill you today? The fair one had the last turn.
text-which-face-shall-kill-2a22 = Какому лику убить тебя сегодня? В прошлый раз был черёд прекрасного.
# hel: We have done this before, you and I.
text-we-have-done-this-a5f8 = Всё это у нас с тобой уже было.
# tyr: And we will again. Begin.
text-and-we-will-again-dbde = И будет снова. Начинай.
# hel: Everyone comes to me in the end. You are merely early.
text-everyone-comes-to-me-9c68 = В конце концов ко мне приходят все. Ты просто пришёл пораньше.
# tyr: And I am not staying.
text-and-i-am-not-3033 = И ненадолго.
# hel: Half of me pities you.
text-half-of-me-pities-77e3 = Одной моей половине тебя жаль.
# tyr: I will aim for the other half.
text-i-will-aim-for-ca2f = Буду целиться в другую.
# hel: You chose a husband by his feet, and hoped for Baldr. I have Baldr.
text-you-chose-a-husband-4302 = Ты выбирала мужа по ногам и надеялась на Бальдра. А Бальдр у меня.
# skadi: Keep him. I aim higher now.
text-keep-him-i-aim-9b07 = Оставь себе. Теперь я целюсь выше.
# hel: Half of me was always as fair as you.
text-half-of-me-was-4304 = Одна моя половина всегда была не хуже тебя.
# freyja: And I always take half.
text-and-i-always-take-afe2 = А я всегда беру половину.

## story/boss_hrungnir

# hrungnir: I asked for Thor, and a fair duel. Who are you?
text-i-asked-for-thor-aea8 = Я требовал Тора и честного поединка. А ты кто?
# tyr: The one who says whether it was fair.
text-the-one-who-says-4f38 = Тот, кто решает, был ли он честным.
# hrungnir: A giant's daughter, running errands for the gods!
text-a-giant-s-daughter-72d9 = Дочь великана — и на побегушках у богов!
# skadi: A giant, standing on his own shield. We are both a disappointment.
text-a-giant-standing-on-978c = Великан — и стоит на собственном щите. Родне за нас обоих стыдно.
# hrungnir: Thor! You have a piece of my whetstone in your head. I want it back.
text-thor-you-have-a-5f52 = Тор! У тебя в голове кусок моего точила. Верни.
# thor: It aches before rain, and I make the rain! Come and get it!
text-it-aches-before-rain-29a2 = Он ноет перед дождём, а дождь делаю я! Иди и забери!
# hrungnir: I swore that I would sink Asgard, and carry you home.
text-i-swore-that-i-a0c2 = Я поклялся потопить Асгард, а тебя унести к себе.
# freyja: I remember. I was pouring. You could not carry the cup.
text-i-remember-i-was-d3bf = Помню, я тогда наливала. Ты и чашу-то унести не мог.
# hrungnir: This time I know that you will come from below.
text-this-time-i-know-19a4 = На этот раз я знаю: ты ударишь снизу.
# thor: Yes. From below. Stay just as you are.
text-yes-from-below-stay-a0ab = Да-да. Снизу. Вот так и стой.
# hrungnir: You again! I have only just scraped you off the whetstone.
text-you-again-i-have-380e = Опять ты! Я только-только отскрёб тебя от точила.
# hrungnir: Stone heart, stone shield, stone head! Find the weakness in that.
text-stone-heart-stone-shield-8600 = Сердце из камня, щит из камня, голова из камня! Ну и где тут слабое место?
# hrungnir: I have the fastest horse and the hardest head in nine worlds.
text-i-have-the-fastest-9b2f = У меня самый быстрый конь и самый крепкий лоб в девяти мирах.
# ratatoskr: What a pity that he did not send the horse.
text-what-a-pity-that-d23c = Жаль, что он не прислал коня.

## story/boss_hrymr

# hrymr: The dead are aboard, and the tide is right. Stand off my shore, lawgiver.
text-the-dead-are-aboard-bb34 = Мертвецы на борту, и прилив что надо. Прочь с моего берега, законник.
# tyr: Your cargo is stolen. The ship stays.
text-your-cargo-is-stolen-3fa9 = Твой груз краденый. Корабль останется здесь.
# hrymr: Your father would have sailed with us, Skaði. I have kept his oar for you.
text-your-father-would-have-0f8f = Твой отец поплыл бы с нами, Скади. Я сберёг для тебя его весло.
# skadi: You did not sail when they burned him. I went alone.
text-you-did-not-sail-3181 = Когда его сожгли, ты не поплыл. Я пошла одна.
# hrymr: Every giant that you ever killed is rowing for me.
text-every-giant-that-you-62bb = Все великаны, которых ты убил, сидят у меня на вёслах.
# thor: Then you need a bigger boat!
text-then-you-need-a-8659 = Тогда тебе нужна лодка побольше!
# hrymr: Look at her, lady. Every plank is made of dead men's nails.
text-look-at-her-lady-7b5c = Полюбуйся, госпожа. Каждая доска — из ногтей мертвецов.
# freyja: And my brother's ship folds into a pocket. But yours is nice too.
text-and-my-brother-s-e3f1 = А корабль моего брата складывается в карман. Но твой тоже миленький.
# hrymr: I threw you overboard once. Nobody floats in this sea.
text-i-threw-you-overboard-357b = Я уже бросал тебя за борт. В этом море не всплывают.
# hrymr: When the dragon bites through the root, I sail. You will not make me late.
text-when-the-dragon-bites-76ed = Дракон перегрызёт корень — и я отчалю. Из-за тебя я не опоздаю.
# hrymr: All hands! What is left of them.
text-all-hands-what-is-8a05 = Все наверх! Кто сколько себя соберёт.

## story/boss_jormungandr

# jormungandr: I held the world together with my own tail in my teeth. Nobody ever thanked me.
text-i-held-the-world-14e5 = Я держал этот мир, стиснув в зубах собственный хвост. И хоть бы кто сказал спасибо.
# tyr: You have let go.
text-you-have-let-go-a2c5 = Ты разжал зубы.
# jormungandr: My sister asked so nicely.
text-my-sister-asked-so-ae77 = Сестра так ласково просила.
# jormungandr: My sister asked me to let go of the world. I have brought the sea with me.
text-my-sister-asked-me-5399 = Сестра попросила меня отпустить мир. А море я прихватил с собой.
# skadi: I left a husband to get away from the sea.
text-i-left-a-husband-b626 = Я мужа бросила, лишь бы не видеть моря.
# jormungandr: At last. My sister promised me you, if I would only let go of the world.
text-at-last-my-sister-2c6e = Наконец-то. Сестра обещала мне тебя, если я отпущу мир.
# thor: Hymir cut my line last time. There is nobody here to cut it now!
text-hymir-cut-my-line-b80c = В тот раз Хюмир перерезал мне лесу. Теперь резать некому!
# freyja: Thank you. There. Now put it back in your mouth.
text-thank-you-there-now-1f3d = Спасибо. Доволен? А теперь возьми его обратно в рот.
# jormungandr: You went down so smoothly, last time.
text-you-went-down-so-264f = В прошлый раз ты так легко проскользнул.
# tyr: This time I will stick.
text-this-time-i-will-815c = На этот раз встану поперёк горла.
# jormungandr: Thunder? You borrow another god's voice to frighten me?
text-thunder-you-borrow-another-3bb4 = Гром? Ты одолжил голос у другого бога, чтобы напугать меня?
# jormungandr: I was promised Thor. They have sent me a lawyer.
text-i-was-promised-thor-a6cd = Мне обещали Тора. А прислали законника.
# tyr: Then hear your sentence.
text-then-hear-your-sentence-3ad6 = Тогда выслушай приговор.
# jormungandr: Wherever you step, little god, you are already inside my circle.
text-wherever-you-step-little-1ce4 = Куда ни ступи, мелюзга, ты уже в моём кольце.
# jormungandr: I was a cat once, and you could lift only my paw.
text-i-was-a-cat-437b = Однажды я был кошкой, и ты смог поднять только мою лапу.
# thor: And the whole hall went pale. Here, puss!
text-and-the-whole-hall-e4d3 = И весь чертог побелел от страха. Кис-кис-кис!

## story/boss_mokkurkalfi

# mokkurkalfi: They said that I only had to stand here and look tall.
text-they-said-that-i-8122 = Мне сказали, что надо просто стоять тут и быть высоким.
# tyr: You are afraid, and still you stand. I know of no other courage.
text-you-are-afraid-and-664f = Ты боишься и всё-таки стоишь. Другой храбрости я не знаю.
# mokkurkalfi: Can you hear my heart? It is a mare's. It wants to run.
text-can-you-hear-my-f048 = Слышишь моё сердце? Оно кобылье. Ему хочется ускакать.
# skadi: I have heard it since the stairs.
text-i-have-heard-it-38b9 = Я слышу его от самой лестницы.
# mokkurkalfi: Oh no. Not you. Last time I saw you, I wet myself, and I am made of clay.
text-oh-no-not-you-e8cb = Ой, нет. Только не ты. В тот раз я при виде тебя обмочился, а я ведь глиняный.
# thor: It happens to many, lad. I never told a soul.
text-it-happens-to-many-2573 = Со многими бывает, парень. Я никому не рассказывал.
# mokkurkalfi: Do you take the ones who were frightened, lady? Or only the brave?
text-do-you-take-the-4943 = Госпожа, а тех, кто боялся, ты берёшь? Или только храбрых?
# freyja: They were all frightened, dear. Some of them had beards to hide it.
text-they-were-all-frightened-7647 = Боялись все, милый. Просто у некоторых за бородой не было видно.
# mokkurkalfi: You did not even fight me. You sent your servant.
text-you-did-not-even-ce6d = Ты со мной даже драться не стал. Послал слугу.
# thor: That was rude of me. Today you get the hammer, like a proper giant!
text-that-was-rude-of-6947 = Невежливо вышло. Сегодня получишь молотом, как настоящий великан!
# mokkurkalfi: But I stepped on you! Why does that never help?
text-but-i-stepped-on-7d52 = Но я же на тебя наступил! Почему это никогда не помогает?
# mokkurkalfi: Stay back! I am nine leagues tall! I was, before the kiln.
text-stay-back-i-am-29a7 = Не подходи! Во мне девять поприщ росту! Было, до обжига.
# mokkurkalfi: That noise is not my knees. It is a war drum.
text-that-noise-is-not-7fdd = Это не колени стучат. Это боевой барабан.

## story/boss_nidhoggr

# nidhoggr: One more bite, and the eagle falls. He called me a worm with ambitions.
text-one-more-bite-and-b3cc = Ещё один укус — и орёл рухнет. Он назвал меня червяком, который много о себе возомнил.
# ratatoskr: He really said, good morning. I added the rest.
text-he-really-said-good-b531 = Вообще-то он сказал «доброе утро». Остальное я добавил от себя.
# nidhoggr: Then I will start with you.
text-then-i-will-start-1dc0 = Тогда с тебя и начну.
# nidhoggr: I hate eagles. I hear that your father was one.
text-i-hate-eagles-i-f2a1 = Ненавижу орлов. Говорят, твой отец был орлом.
# skadi: Say one more word about him. I need the range.
text-say-one-more-word-0591 = Скажи о нём ещё слово. Я как раз пристреливаюсь.
# nidhoggr: Another serpent for you, thunderer. Do you not get bored?
text-another-serpent-for-you-39b0 = Опять тебе достался змей, громовержец. Не надоело?
# thor: Never! Take that root out of your mouth.
text-never-take-that-root-f8e4 = Никогда! А ну выплюнь корень.
# nidhoggr: A falcon. You will do, until I can reach the eagle.
text-a-falcon-you-will-014e = Соколица. Сойдёшь, пока я не добрался до орла.
# freyja: All these ages under one tree, and nobody taught you to flirt.
text-all-these-ages-under-5693 = Столько веков под одним деревом, а ухаживать так и не научился.
# nidhoggr: I chewed you once. You were mostly gristle and principle.
text-i-chewed-you-once-30f7 = Я тебя уже жевал. Сплошные хрящи да принципы.
# nidhoggr: I eat oath breakers, and you come already softened.
text-i-eat-oath-breakers-eff4 = Я ем клятвопреступников, а из тебя уже и отбивную сделали.
# tyr: I broke one oath. It was enough.
text-i-broke-one-oath-7cfb = Я нарушил одну клятву. Мне хватило.
# nidhoggr: The root is as thin as a thread now. Listen to it creak.
text-the-root-is-as-72ee = Корень уже не толще нити. Послушай, как скрипит.
# tyr: It has held heavier things than you.
text-it-has-held-heavier-adae = Он держал и кое-что потяжелее тебя.
# nidhoggr: Is there a message from above?
text-is-there-a-message-81c7 = Есть вести сверху?
# tyr: I am the message.
text-i-am-the-message-47f0 = Я и есть весть.

## story/death

# hel: There you are. Stay a while.
text-there-you-are-stay-7f7c = Вот и ты. Погости немного.
# ratatoskr: Not yet, lady! The tree has need of him. Up you come, Týr.
text-not-yet-lady-the-2b98 = Не сейчас, госпожа! Он ещё нужен древу. Подъём, Тюр.
# ratatoskr: Not yet, lady! The tree has need of her. Up you come, Skaði.
text-not-yet-lady-the-57ad = Не сейчас, госпожа! Она ещё нужна древу. Подъём, Скади.
# ratatoskr: Not yet, lady! You would never sleep again, he snores. Up you come, Thor.
text-not-yet-lady-you-1003 = Не сейчас, госпожа! Он храпит, ты глаз не сомкнёшь. Подъём, Тор.
# freyja: I fell in battle, so I have first choice. I choose me.
text-i-fell-in-battle-bbd1 = Я пала в бою, а значит, первой выбираю я. Выбираю себя.
# fenrir: That is the other half paid.
text-that-is-the-other-da3b = Вот и вторая половина уплачена.
# ratatoskr: He always runs where you were standing. So stand somewhere else.
text-he-always-runs-where-1244 = Он всегда несётся туда, где только что тебя видел. Так стой где-нибудь ещё.
# jormungandr: Round and round, and down you go.
text-round-and-round-and-1315 = Виток, ещё виток — и в глотку.
# fafnir: I shall melt you down, and see what you were worth.
text-i-shall-melt-you-5104 = Переплавлю тебя и погляжу, какова тебе цена.
# nidhoggr: Tell the eagle that he is next.
text-tell-the-eagle-that-1ab6 = Передай орлу: он следующий.
# hel: You need not even travel. How convenient.
text-you-need-not-even-4cd6 = Даже идти никуда не нужно. Как удобно.
# ratatoskr: There is no way round a curtain. Dash straight through it.
text-there-is-no-way-66e2 = Завесу не обойти. Рывком — и прямо сквозь неё.
# ratatoskr: The low ones, Týr. You jump over the low ones.
text-the-low-ones-t-6549 = Низкие, Тюр. Через низкие надо прыгать.
# ratatoskr: The god of war, slain by gnats. Try the sword on them.
text-the-god-of-war-1a4c = Бога войны заела мошкара. Попробуй-ка их мечом.
# ratatoskr: It draws a line on the ground first. It could hardly be more polite.
text-it-draws-a-line-3d30 = Он ведь сначала чертит линию на земле. Куда уж вежливее.
# ratatoskr: I will say that it was a giant. Nobody needs to know about the floor.
text-i-will-say-that-1a74 = Я скажу, что это был великан. Незачем кому-то знать, что это был пол.
# tyr: That was my own bomb.
text-that-was-my-own-1fc5 = Это была моя же бомба.
# ratatoskr: It was a very good throw, apart from the direction.
text-it-was-a-very-b5fd = Отличный бросок. Если не считать направления.
# hel: So near to my door, and you did not knock.
text-so-near-to-my-fbaf = Дойти до самой моей двери — и не постучать.
# ratatoskr: At least the cold will keep you fresh.
text-at-least-the-cold-0caf = Зато на холоде не испортишься.
# hel: You come here so often that the hound has stopped barking.
text-you-come-here-so-526e = Ты заходишь так часто, что пёс перестал лаять.
# ratatoskr: I threw every acorn I had. I am sorry.
text-i-threw-every-acorn-4fc9 = Я бросил все жёлуди, какие были. Прости.
# tyr: You threw them well.
text-you-threw-them-well-8236 = Ты хорошо бросал.
# tyr: Not yet. I gave my word.
text-not-yet-i-gave-73b0 = Не сейчас. Я дал слово.
# ratatoskr: Watch the ring, Týr. It sees what is behind you.
text-watch-the-ring-t-8f5a = Следи за кольцом, Тюр. Оно видит, что у тебя за спиной.
# hel: Go back up, then. I am patient. It is all that I am.
text-go-back-up-then-0795 = Что ж, ступай наверх. Я терпелива. Я вся — терпение.
# ratatoskr: The thread is cut. Hold still, I am good at knots.
text-the-thread-is-cut-a2c5 = Нить оборвалась. Не дёргайся, я мастер вязать узлы.
# tyr: Again.
text-again-d36b = Ещё раз.
# ratatoskr: That is the spirit. It is also all that is left of you.
text-that-is-the-spirit-891a = Вот это боевой дух! Правда, кроме духа, от тебя ничего и не осталось.
# skadi: I missed. Once.
text-i-missed-once-3fef = Я промахнулась. Один раз.
# skadi: Add it to what they owe me.
text-add-it-to-what-63be = Припиши это к их долгу.
# ratatoskr: You have gone cold! Or is that just you?
text-you-have-gone-cold-0977 = Ты совсем холодная! Или ты всегда такая?
# skadi: Both.
text-both-0cff = И то и другое.
# thor: That did not count! I was not ready!
text-that-did-not-count-24bf = Не считается! Я был не готов!
# thor: My goats do this every night, and they never complain.
text-my-goats-do-this-bd9d = Мои козлы каждый вечер так, и ничего, не жалуются.
# thor: Is the squirrel all right?
text-is-the-squirrel-all-90e7 = Белка цела?
# ratatoskr: Quite all right. You fell on everything else.
text-quite-all-right-you-76ff = Цела. Ты рухнул на всё остальное.
# freyja: The gods burned me three times. This was hardly warm.
text-the-gods-burned-me-92e1 = Боги сжигали меня трижды. А тут я даже не согрелась.
# freyja: Tell them that it was the double.
text-tell-them-that-it-bc11 = Скажи всем, что это был двойник.
# freyja: Somebody feed the cats. I shall be a moment.
text-somebody-feed-the-cats-337c = Покормите кто-нибудь кошек. Я ненадолго.
# hrungnir: Write that down! Hrungnir won. Somebody who can write.
text-write-that-down-hrungnir-3df2 = Запишите! Хрунгнир победил. Ну, кто тут умеет писать?
# eikthyrnir: Lie still. The river will take you the rest of the way.
text-lie-still-the-river-b52a = Лежи спокойно. Дальше тебя понесёт река.
# mokkurkalfi: Is it gone? I had my eyes shut. Oh. Oh, I am so sorry.
text-is-it-gone-i-79f8 = Уже всё? Я зажмурился. Ой. Ой, прости, пожалуйста.
# hrymr: Ten more nails. I was short of a plank.
text-ten-more-nails-i-1030 = Ещё десять ногтей. Мне как раз не хватало на доску.
# garmr: In is allowed. In was always allowed.
text-in-is-allowed-in-e34c = Входить можно. Входить всегда было можно.

## story/slain_eikthyrnir

# eikthyrnir: It runs clear. The poison rose from the forges, and from under them. Go upstream. Go down.
text-it-runs-clear-the-90da = Вода светлеет. Отрава поднялась из кузниц и из-под них. Ступай к истоку. Ступай вниз.
# ratatoskr: He ate my best branch, every spring. I shall miss complaining.
text-he-ate-my-best-18f4 = Каждую весну он объедал мою лучшую ветку. На кого мне теперь жаловаться?

## story/slain_fafnir

# fafnir: Keep it, then. It is all cursed. And the gnawer works for nothing, the fool.
text-keep-it-then-it-cf6c = Ну и забирай. Оно всё проклято. А корнегрыз, дурень, и вовсе работает даром.
# tyr: The gnawer. Squirrel, why have you gone quiet?
text-the-gnawer-squirrel-why-6061 = Корнегрыз, значит. Белка, ты что притих?
# skadi: The squirrel has stopped talking. That is a track, too.
text-the-squirrel-has-stopped-8a5c = Белка замолчала. Это тоже след.
# thor: What gnawer? Squirrel, you look ill. Have you eaten?
text-what-gnawer-squirrel-you-e157 = Какой ещё корнегрыз? Белка, на тебе лица нет. Ты хоть ел?
# freyja: The best pieces always are. Why, squirrel, you are blushing.
text-the-best-pieces-always-2437 = Лучшие вещицы всегда прокляты. Ой, белка, да ты краснеешь.
# ratatoskr: May I keep just one ring?
text-may-i-keep-just-8a59 = Можно я возьму одно колечко? Всего одно.
# tyr: That is what he said.
text-that-is-what-he-f451 = Он тоже так говорил.
# tyr: All that gold, and he slept on it badly.
text-all-that-gold-and-a66d = Столько золота — а спалось на нём плохо.

## story/slain_fenrir

# fenrir: The ribbon did not break, Týr. It was made to come undone. Ask who wanted that.
text-the-ribbon-did-not-e9f9 = Лента не порвалась, Тюр. Её сплели так, чтобы она расползлась. Спроси, кому это было нужно.
# tyr: Sleep, pup. I will ask.
text-sleep-pup-i-will-ea1b = Спи, волчонок. Я спрошу.
# fenrir: The ribbon did not break. It was made to come undone. Ask who wanted that.
text-the-ribbon-did-not-118f = Лента не порвалась. Её сплели так, чтобы она расползлась. Спроси, кому это было нужно.
# skadi: A bad snare, set on purpose. I will find the hand.
text-a-bad-snare-set-64ab = Плохой силок, и поставлен так нарочно. Я найду, чьих это рук дело.
# thor: I will ask, and they will hear me. Lie down, lad.
text-i-will-ask-and-c4c2 = Спрошу, да так, что услышат. Лежи, парень.
# freyja: I know a knot that is meant to slip. I have worn several.
text-i-know-a-knot-3708 = Знаю я узлы, которым положено развязаться. Сама такие носила.
# tyr: I am sorry. Each time, I am sorry.
text-i-am-sorry-each-4311 = Мне жаль. Каждый раз жаль.
# ratatoskr: He knows. Take your prize, and come down.
text-he-knows-take-your-e50b = Он знает. Бери награду, и пойдём вниз.
# ratatoskr: Not one bite! He will be so ashamed.
text-not-one-bite-he-c41e = Ни разу не укусил! Он же со стыда сгорит.
# ratatoskr: One wolf, put to bed. That leaves only everything else.
text-one-wolf-put-to-ad0a = Одного волка уложили. Осталось всего лишь всё остальное.

## story/slain_garmr

# garmr: I held the gate open for her. Now it swings shut. Was I good?
text-i-held-the-gate-2e52 = Я держал для неё врата открытыми. Теперь они закроются. Я был хорошим псом?
# hel: The best of hounds. Come in, and lie down. Let them keep their tree.
text-the-best-of-hounds-afc6 = Лучшим из псов. Иди домой, ложись. Пусть оставят себе своё древо.
# hel: You have killed my dog. Go, while I am too sad to be angry.
text-you-have-killed-my-f566 = Моего пса больше нет. Уходи, пока горе во мне сильнее гнева.
# tyr: We were to die together. Forgive me. I will be late.
text-we-were-to-die-61f6 = Нам было суждено умереть вместе. Прости. Я задержусь.

## story/slain_hel

# hel: So this is what it is like. It is not so cold as I had thought.
text-so-this-is-what-4753 = Так вот каково это. Не так холодно, как я думала.
# tyr: Rest. I will see that your dead are judged fairly. And you with them.
text-rest-i-will-see-54f9 = Покойся. Я прослежу, чтобы твоих мёртвых судили по справедливости. И тебя вместе с ними.
# skadi: It never is, once you stop fighting it. I will tell the gods what they owe you.
text-it-never-is-once-5be5 = Холод отступает, когда с ним не борешься. Я скажу богам, сколько они тебе должны.
# thor: Have my cloak anyway. I will speak to my father. Loudly.
text-have-my-cloak-anyway-db9f = Всё равно возьми мой плащ. А с отцом я поговорю. Громко.
# freyja: You fell in battle, dear, and I choose first. There is a seat for you, by the window.
text-you-fell-in-battle-a368 = Ты пала в бою, милая, а первой выбираю я. Для тебя есть место у окна.
# hel: Again. Do you never tire of saving it?
text-again-do-you-never-4419 = Опять. Неужели ты не устаёшь его спасать?
# tyr: Often. Then the leaves come out.
text-often-then-the-leaves-293a = Часто устаю. А потом распускаются листья.
# hel: Go on down, then. You will find the sky there, and the wolf again.
text-go-on-down-then-bf83 = Что ж, спускайся дальше. Там ты найдёшь небо — и снова волка.
# ratatoskr: Is it over?
text-is-it-over-702e = Всё кончено?
# tyr: It is never over. It is only won.
text-it-is-never-over-bef7 = Конца не бывает. Бывает только победа.

## story/slain_hrungnir

# hrungnir: I was dead already. Somebody let me out, and somebody untied the wolf. Ask further down.
text-i-was-dead-already-cfe6 = Я ведь уже был мёртв. Кто-то выпустил меня, и кто-то отвязал волка. Спроси там, внизу.
# ratatoskr: Mind the leg! The last god who stood there had to be dug out by a baby.
text-mind-the-leg-the-ee2e = Берегись ноги! Прошлого бога из-под неё вытаскивал младенец.
# thor: A good fight, old stone. Next time, only the drinking.
text-a-good-fight-old-32e4 = Славно подрались, старый валун. В другой раз давай только выпьем.

## story/slain_hrymr

# hrymr: I only steer. She gave me the nails, and the dragon his orders. Her door is the next one down.
text-i-only-steer-she-035b = Я только правлю. Это она дала мне ногти, а дракону — приказ. Её дверь следующая, внизу.
# ratatoskr: And that is why we trim our nails. My mother was right about everything.
text-and-that-is-why-08e1 = Вот почему надо стричь ногти. Мама была во всём права.

## story/slain_jormungandr

# jormungandr: The venom was never mine. It seeps up from the forges, and from under them.
text-the-venom-was-never-70c6 = Этот яд — не мой. Он сочится из кузниц и из-под них.
# ratatoskr: Down again. Why is it never up?
text-down-again-why-is-8eef = Опять вниз. Ну почему никогда не наверх?
# skadi: All that length, and not one good fillet.
text-all-that-length-and-c8d5 = Такая длина, и ни куска приличного мяса.
# thor: Seven. Eight. Nine. Squirrel, am I still standing?
text-seven-eight-nine-squirrel-835a = Семь. Восемь. Девять. Белка, я ещё стою?
# ratatoskr: You are! Take another, quickly, before the Norns look up.
text-you-are-take-another-83e0 = Стоишь! Шагай ещё, скорее, пока норны не заметили.
# freyja: I could take half of him. But which half? It is all neck.
text-i-could-take-half-56cf = Я могла бы забрать половину. Но какую? Он же весь — шея.
# ratatoskr: Nine steps, and then you fall over. That is how it goes for Thor.
text-nine-steps-and-then-3b5c = Девять шагов — и падаешь замертво. По крайней мере, у Тора так.
# tyr: Ten. Eleven. Come along.
text-ten-eleven-come-along-7aaa = Десять. Одиннадцать. Не отставай.
# tyr: The water is clearing.
text-the-water-is-clearing-2e48 = Вода светлеет.
# ratatoskr: I would still not drink it.
text-i-would-still-not-1288 = Пить я бы всё равно не стал.
# thor: All my life I have waited for him. What does one do in the afternoon?
text-all-my-life-i-9152 = Всю жизнь я ждал этого боя. А после обеда-то что делать?

## story/slain_mokkurkalfi

# mokkurkalfi: A cold lady paid for me, and for the loose thread. She has a gnawer, too. Do not say that I told.
text-a-cold-lady-paid-76cf = За меня заплатила холодная госпожа. И за ниточку. А ещё у неё есть корнегрыз. Только не выдавай меня.
# mokkurkalfi: Oh. Was that all? I was afraid of that for so long.
text-oh-was-that-all-2db3 = Ой. И это всё? А я так долго этого боялся.
# thor: You stood your ground, lad. I will tell that to everyone.
text-you-stood-your-ground-9fed = Ты не отступил, парень. Вот об этом я расскажу всем.

## story/slain_nidhoggr

# nidhoggr: She told me the eagle would hear me, if only the tree came down.
text-she-told-me-the-d2c9 = Она сказала, что орёл услышит меня — стоит только древу рухнуть.
# ratatoskr: I will take him your words. The real ones, this time.
text-i-will-take-him-0a87 = Я передам ему твои слова. На этот раз настоящие.
# tyr: The root still bleeds. One door is left.
text-the-root-still-bleeds-4fef = Корень всё ещё кровоточит. Осталась одна дверь.
# skadi: She. The trail ends one door down.
text-she-the-trail-ends-c7bc = Она. След кончается за следующей дверью.
# thor: You only wanted to be heard? I would have shouted it up for you!
text-you-only-wanted-to-9eb8 = Ты просто хотел, чтобы тебя услышали? Да я бы за тебя докричался!
# freyja: Only one woman lives below this. I think I will call on her.
text-only-one-woman-lives-8309 = Ниже живёт только одна женщина. Пожалуй, нанесу ей визит.
# ratatoskr: It is so quiet without the chewing.
text-it-is-so-quiet-112c = Как тихо, когда никто не грызёт.
# tyr: Enjoy it. She is listening.
text-enjoy-it-she-is-ae88 = Наслаждайся. Она слушает.
# tyr: The root will heal.
text-the-root-will-heal-1c27 = Корень заживёт.
# ratatoskr: In a thousand years or so. I will bring it some water.
text-in-a-thousand-years-a47d = Лет так через тысячу. Принесу ему водички.

## story/victory

# ratatoskr: Týr, look up! The ash is in leaf. There is a green shore coming out of the sea.
text-t-r-look-up-ccea = Тюр, погляди наверх! Ясень зазеленел. А из моря встаёт зелёный берег.
# tyr: Then it was not the end of the world. Only of a long winter.
text-then-it-was-not-819f = Значит, это был не конец света. Только конец долгой зимы.
# ratatoskr: I shall tell everyone. Word for word.
text-i-shall-tell-everyone-72c4 = Я всем расскажу. Слово в слово.
# ratatoskr: Skaði, look up! The ash is in leaf. I am afraid that the snow is melting.
text-ska-i-look-up-8c59 = Скади, погляди наверх! Ясень зазеленел. Только вот снег, боюсь, тает.
# skadi: It will be back. Tell the gods that they owe me twice.
text-it-will-be-back-5c1f = Он вернётся. Передай богам: теперь они должны мне вдвое.
# ratatoskr: Thor, look up! The ash is in leaf, and there is a green shore coming out of the sea.
text-thor-look-up-the-fce5 = Тор, погляди наверх! Ясень зазеленел, а из моря встаёт зелёный берег.
# thor: Then they will be sowing, and they will want rain. A gentle one. I can do gentle!
text-then-they-will-be-8bba = Значит, будут сеять, и нужен дождь. Тихий. Я умею тихо!
# ratatoskr: Freyja, look up! The ash is in leaf. Are you crying?
text-freyja-look-up-the-ebe3 = Фрейя, погляди наверх! Ясень зазеленел. Ты что, плачешь?
# freyja: A little. Pick it up, it is gold. You have earned half.
text-a-little-pick-it-6321 = Немножко. Подбирай, это золото. Половину ты заслужил.
# ratatoskr: You won! Please do not die now, it would spoil the story.
text-you-won-please-do-49cc = Ты победил! Только не умирай сейчас, а то испортишь всю историю.
# tyr: I will sit down for a moment. Wake me when it is spring.
text-i-will-sit-down-8f7e = Я присяду ненадолго. Разбуди, когда придёт весна.
# tyr: The gate is shut, and the root is whole.
text-the-gate-is-shut-a5fa = Врата закрыты, и корень цел.
# ratatoskr: And the sun has had a daughter. Come up, and see her rise.
text-and-the-sun-has-c4f0 = А у солнца родилась дочь. Пойдём наверх, посмотрим, как она восходит.
# ratatoskr: The old grove is quiet again. It is not the whole world, but it is a start.
text-the-old-grove-is-d045 = В старой роще снова тихо. Это ещё не весь мир, но начало положено.
# tyr: One root at a time.
text-one-root-at-a-1ac8 = Корень за корнем.
# tyr: These ruins will stand a little longer.
text-these-ruins-will-stand-43ee = Эти руины ещё немного постоят.
# ratatoskr: That is all that anyone can ask of a ruin.
text-that-is-all-that-7aaa = А большего от руин и не требуется.
# ratatoskr: The root is whole, and it is morning. For once, I have nothing to add.
text-the-root-is-whole-8d8c = Корень цел, и настало утро. В кои-то веки мне нечего добавить от себя.
