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

## speakers

text-t-r-21a5 = Тюр

## story/arrival_alfheimr

# ratatoskr: This was the brightest of the worlds. Now look at the water.
text-this-was-the-brightest-979d = Это был самый светлый из миров. А теперь взгляни на воду.
# tyr: Venom. The serpent has left the sea.
text-venom-the-serpent-has-1240 = Яд. Змей вышел из моря.
# ratatoskr: He is only the gutter. The poison comes from further down.
text-he-is-only-the-852a = Он всего лишь сточная канава. Отрава идёт откуда-то снизу.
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

## story/arrival_hel

# hel: Welcome, oath keeper. You have killed my brothers, and I thank you. Now they are home.
text-welcome-oath-keeper-you-8e8f = Добро пожаловать, хранитель клятв. Ты убил моих братьев, и я благодарна. Теперь они дома.
# tyr: It was you. The thread, the venom, the teeth at the root.
text-it-was-you-the-314d = Это всё ты. Нить, яд, зубы у корня.
# hel: When the tree falls, every world falls to me. Gather my runes, and come and argue.
text-when-the-tree-falls-be0d = Когда падёт древо, все миры упадут мне в руки. Собери мои руны и приходи — поспорим.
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

## story/arrival_midgard

# ratatoskr: Three winters, and no summer between. The wolf is loose, Týr. This is Ragnarök!
text-three-winters-and-no-70ad = Три зимы подряд, и ни одного лета. Волк на свободе, Тюр. Это Рагнарёк!
# tyr: Then the gods ride out to die, as it was foretold.
text-then-the-gods-ride-774f = Значит, боги выедут навстречу смерти, как и было предсказано.
# ratatoskr: Not if the great ash stands. But something is rotting it from the roots.
text-not-if-the-great-bce1 = Пока стоит великий ясень — нет. Но что-то точит его у самых корней.
# tyr: Then I go down. Show me the way, squirrel.
text-then-i-go-down-5e32 = Тогда я иду вниз. Показывай дорогу, белка.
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

## story/arrival_nidavellir

# tyr: The dwarves made the ribbon that bound the wolf. It should have held for ever.
text-the-dwarves-made-the-32cf = Ленту, что связала волка, сделали цверги. Она должна была держать вечно.
# ratatoskr: Somebody paid them to leave one thread loose.
text-somebody-paid-them-to-8b5c = Кто-то заплатил им, чтобы одну ниточку не затянули.
# tyr: Then I will follow the gold.
text-then-i-will-follow-abd6 = Тогда я пойду по следу золота.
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

## story/arrival_niflheim

# ratatoskr: Týr, I should tell you something. I carry words between the eagle and the dragon.
text-t-r-i-should-76be = Тюр, я должен кое в чём признаться. Я ношу вести от орла к дракону и обратно.
# ratatoskr: I may have made them ruder. For some thousands of years.
text-i-may-have-made-b026 = И, возможно, делал их чуточку грубее. Несколько тысяч лет подряд.
# tyr: And so he gnaws. We have both fed a monster, then. Come and help me end it.
text-and-so-he-gnaws-2892 = Вот он и грызёт. Выходит, мы оба вскормили по чудовищу. Идём, поможешь с ним покончить.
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

## story/boss_fafnir

# fafnir: One loose thread, in one small ribbon. And she paid me with all the gold of the dead.
text-one-loose-thread-in-9a7a = Одна слабая ниточка в одной маленькой ленте. А она отдала мне за это всё золото мёртвых.
# tyr: You sold the world.
text-you-sold-the-world-cf80 = Ты продал мир.
# fafnir: At a very good price.
text-at-a-very-good-6aa8 = И очень выгодно.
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
# fenrir: I still have the taste of you. Come, refresh it.
text-i-still-have-the-d390 = Я ещё помню твой вкус. Подойди, освежи мне память.
# tyr: You always did bolt your food.
text-you-always-did-bolt-3822 = Ты всегда глотал не жуя.
# fenrir: Not a scratch on you. You saved it all for me.
text-not-a-scratch-on-050e = Ни царапины. Всего себя для меня сберёг.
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

## story/boss_hel

# hel: Odin threw me down here when I was a child. You stood beside him, and called it law.
text-odin-threw-me-down-579e = Я была ребёнком, когда Один сбросил меня сюда. А ты стоял рядом и называл это законом.
# tyr: It was law. It was not justice. I know that now.
text-it-was-law-it-4796 = Это был закон. Но не справедливость. Теперь я это знаю.
# hel: Then kneel.
text-then-kneel-3d9b = Тогда на колени.
# tyr: No. The living did not wrong you.
text-no-the-living-did-4a32 = Нет. Живые перед тобой не виноваты.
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

## story/boss_jormungandr

# jormungandr: I held the world together with my own tail in my teeth. Nobody ever thanked me.
text-i-held-the-world-14e5 = Я держал этот мир, стиснув в зубах собственный хвост. И хоть бы кто сказал спасибо.
# tyr: You have let go.
text-you-have-let-go-a2c5 = Ты разжал зубы.
# jormungandr: My sister asked so nicely.
text-my-sister-asked-so-ae77 = Сестра так ласково просила.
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
text-wherever-you-step-little-1ce4 = Куда ни ступи, божок, ты уже в моём кольце.

## story/boss_nidhoggr

# nidhoggr: One more bite, and the eagle falls. He called me a worm with ambitions.
text-one-more-bite-and-b3cc = Ещё один укус — и орёл рухнет. Он назвал меня червяком, который много о себе возомнил.
# ratatoskr: He really said, good morning. I added the rest.
text-he-really-said-good-b531 = Вообще-то он сказал «доброе утро». Остальное я добавил от себя.
# nidhoggr: Then I will start with you.
text-then-i-will-start-1dc0 = Тогда с тебя и начну.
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
# fenrir: That is the other half paid.
text-that-is-the-other-da3b = Вот и вторая половина уплачена.
# ratatoskr: He always runs where you were standing. So stand somewhere else.
text-he-always-runs-where-1244 = Он всегда несётся туда, где ты стоял. Так стой где-нибудь ещё.
# jormungandr: Round and round, and down you go.
text-round-and-round-and-1315 = Виток, ещё виток — и в глотку.
# fafnir: I shall melt you down, and see what you were worth.
text-i-shall-melt-you-5104 = Переплавлю тебя и погляжу, чего ты стоил.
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
text-i-will-say-that-1a74 = Я скажу, что это был великан. Незачем кому-то знать, что ты не смотрел под ноги.
# tyr: That was my own bomb.
text-that-was-my-own-1fc5 = Это была моя же бомба.
# ratatoskr: It was a very good throw, apart from the direction.
text-it-was-a-very-b5fd = Отличный бросок. Если не считать направления.
# hel: So near to my door, and you did not knock.
text-so-near-to-my-fbaf = Был у самой моей двери — и не постучал.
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

## story/slain_fafnir

# fafnir: Keep it, then. It is all cursed. And the gnawer works for nothing, the fool.
text-keep-it-then-it-cf6c = Ну и забирай. Оно всё проклято. А корнегрыз, дурень, и вовсе работает даром.
# tyr: The gnawer. Squirrel, why have you gone quiet?
text-the-gnawer-squirrel-why-6061 = Корнегрыз, значит. Белка, ты что притих?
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
# tyr: I am sorry. Each time, I am sorry.
text-i-am-sorry-each-4311 = Мне жаль. Каждый раз жаль.
# ratatoskr: He knows. Take your prize, and come down.
text-he-knows-take-your-e50b = Он знает. Бери награду, и пойдём вниз.
# ratatoskr: Not one bite! He will be so ashamed.
text-not-one-bite-he-c41e = Ни разу не укусил! Он же со стыда сгорит.
# ratatoskr: One wolf, put to bed. That leaves only everything else.
text-one-wolf-put-to-ad0a = Одного волка уложили. Осталось всего лишь всё остальное.

## story/slain_hel

# hel: So this is what it is like. It is not so cold as I had thought.
text-so-this-is-what-4753 = Так вот каково это. Не так холодно, как я думала.
# tyr: Rest. I will see that your dead are judged fairly. And you with them.
text-rest-i-will-see-54f9 = Покойся. Я прослежу, чтобы твоих мёртвых судили по справедливости. И тебя вместе с ними.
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

## story/slain_jormungandr

# jormungandr: The venom was never mine. It seeps up from the forges, and from under them.
text-the-venom-was-never-70c6 = Этот яд — не мой. Он сочится из кузниц и из-под них.
# ratatoskr: Down again. Why is it never up?
text-down-again-why-is-8eef = Опять вниз. Ну почему никогда не наверх?
# ratatoskr: Nine steps, and then you fall over. That is how it goes for Thor.
text-nine-steps-and-then-3b5c = Девять шагов — и падаешь замертво. По крайней мере, у Тора так.
# tyr: Ten. Eleven. Come along.
text-ten-eleven-come-along-7aaa = Десять. Одиннадцать. Не отставай.
# tyr: The water is clearing.
text-the-water-is-clearing-2e48 = Вода светлеет.
# ratatoskr: I would still not drink it.
text-i-would-still-not-1288 = Пить я бы всё равно не стал.

## story/slain_nidhoggr

# nidhoggr: She told me the eagle would hear me, if only the tree came down.
text-she-told-me-the-d2c9 = Она сказала, что орёл услышит меня — стоит только древу рухнуть.
# ratatoskr: I will take him your words. The real ones, this time.
text-i-will-take-him-0a87 = Я передам ему твои слова. На этот раз настоящие.
# tyr: The root still bleeds. One door is left.
text-the-root-still-bleeds-4fef = Корень всё ещё кровоточит. Осталась одна дверь.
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
