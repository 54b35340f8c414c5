### Russian: realms, enemies, weapons, items, relics, feats, lessons, hints and patterns. Model-translated.

# A name has the forms that messages ask for with FORM. One that does not decline, such as Хель, needs none.

## realms

text-lfheimr-d718 = Альвхейм
    .genitive = Альвхейма
    .prepositional = Альвхейме
text-the-deep-roots = Глубинные корни
    .genitive = Глубинных корней
    .prepositional = Глубинных корнях
text-the-dusk-grove = Сумеречная роща
    .genitive = Сумеречной рощи
    .prepositional = Сумеречной роще
text-hel = Хель
    .gender = feminine
text-midgard = Мидгард
    .genitive = Мидгарда
    .prepositional = Мидгарде
text-the-mist-hollow = Туманная лощина
    .genitive = Туманной лощины
    .prepositional = Туманной лощине
text-ni-avellir-35e3 = Нидавеллир
    .genitive = Нидавеллира
    .prepositional = Нидавеллире
text-niflheim = Нифльхейм
    .genitive = Нифльхейма
    .prepositional = Нифльхейме

## enemies

text-adder = Гадюка
    .gender = feminine
    .genitive = гадюки
    .accusative = гадюку
    .instrumental = гадюкой
text-walk-under-the-humps-5545 = Проходите под гребнями её волны и замирайте между языками.
text-bomber = Бомбомёт
    .gender = masculine
    .genitive = бомбомёта
    .accusative = бомбомёта
    .instrumental = бомбомётом
text-keep-out-of-the-b2e3 = Держитесь подальше от кругов, куда падают его бомбы.
text-briar = Терновник
    .gender = masculine
    .genitive = терновника
    .accusative = терновник
    .instrumental = терновником
text-step-into-the-hole-a566 = Встаньте в просвет между шипами.
text-the-cairn-troll = Курганный тролль
    .gender = masculine
    .genitive = Курганного тролля
    .accusative = Курганного тролля
    .instrumental = Курганным троллем
text-jump-the-rings-on-0cf4 = Перепрыгивайте кольца на земле и ищите просвет в каждой ограде.
text-charger = Секач
    .gender = masculine
    .genitive = секача
    .accusative = секача
    .instrumental = секачом
text-step-out-of-its-e320 = Уйдите с его пути и стреляйте, пока он отдыхает.
text-draugr = Драугр
    .gender = masculine
    .genitive = драугра
    .accusative = драугра
    .instrumental = драугром
text-walk-through-the-gap-1176 = Идите в просвет: от его тяжёлых пуль рывок не спасёт.
text-f-fnir-79dc = Фафнир
    .gender = masculine
    .genitive = Фафнира
    .accusative = Фафнира
    .instrumental = Фафниром
text-the-dwarf-whom-gold-cc12 = Цверг, которого золото сделало драконом
text-dash-through-his-fire-0bf7 = Проходите сквозь пламя рывком и не стойте на метках, куда падают монеты.
text-fenrir = Фенрир
    .gender = masculine
    .genitive = Фенрира
    .accusative = Фенрира
    .instrumental = Фенриром
text-the-wolf-that-took-8a6a = Волк, отнявший вашу руку
text-step-between-his-fangs-8a1c = Вставайте между клыками и проходите под арками его воя.
text-fenrir-s-brood-cd9a = Отродье Фенрира
    .gender = neuter
    .genitive = отродья Фенрира
    .accusative = отродье Фенрира
    .instrumental = отродьем Фенрира
text-step-out-of-its-ef61 = Уйдите с его пути и не стойте на месте, когда оно стреляет.
text-haunt = Призрак
    .gender = masculine
    .genitive = призрака
    .accusative = призрака
    .instrumental = призраком
text-raise-your-shield-shield-958d = Поднимите щит ({ KEY("shield") }), когда его огни вас настигнут.
text-healer = Целитель
    .gender = masculine
    .genitive = целителя
    .accusative = целителя
    .instrumental = целителем
text-kill-it-first-before-4370 = Убейте его первым, пока он не вылечил остальных.
text-sister-to-the-wolf-11ee = Сестра волка и змея
text-no-dash-passes-her-2c83 = Сквозь её фиолетовые стены рывком не пройти: бегите туда, где светлее.
text-hel-s-shade-d032 = Тень Хель
    .gender = feminine
    .genitive = тени Хель
    .accusative = тень Хель
    .instrumental = тенью Хель
text-raise-your-shield-shield-ee92 = Поднимите щит ({ KEY("shield") }), когда её пули вас настигнут.
text-j-rmungandr-db6f = Ёрмунганд
    .gender = masculine
    .genitive = Ёрмунганда
    .accusative = Ёрмунганда
    .instrumental = Ёрмунгандом
text-the-serpent-that-girds-97b1 = Змей, опоясавший мир
text-jump-his-waves-shoot-fa20 = Перепрыгивайте волны, простреливайте путь сквозь яд и бегите к синему свету.
text-laser-seer = Лучевой провидец
    .gender = masculine
    .genitive = лучевого провидца
    .accusative = лучевого провидца
    .instrumental = лучевым провидцем
text-step-aside-when-its-f1fb = Отойдите в сторону, когда линия прицела часто замигает.
text-laser-patrol = Лучевой дозорный
    .gender = masculine
    .genitive = лучевого дозорного
    .accusative = лучевого дозорного
    .instrumental = лучевым дозорным
text-dash-dash-through-its-268c = Пройдите сквозь луч рывком ({ KEY("dash") }).
text-midge = Мошка
    .gender = feminine
    .genitive = мошки
    .accusative = мошку
    .instrumental = мошкой
text-cut-it-with-your-1477 = Рубите её мечом ({ KEY("sword") }): выстрелы ей почти не вредят.
text-n-h-ggr-a731 = Нидхёгг
    .gender = masculine
    .genitive = Нидхёгга
    .accusative = Нидхёгга
    .instrumental = Нидхёггом
text-the-gnawer-at-the-07cd = Тот, кто грызёт корень
text-find-the-gap-between-510b = Ищите просвет между крыльями и вставайте между корнями.
text-the-pale-norn = Бледная норна
    .gender = feminine
    .genitive = Бледной норны
    .accusative = Бледную норну
    .instrumental = Бледной норной
text-walk-under-her-thread-a372 = Где нить высоко — проходите под ней, где низко — перепрыгивайте.
text-carrion-raven = Ворон-падальщик
    .gender = masculine
    .genitive = ворона-падальщика
    .accusative = ворона-падальщика
    .instrumental = вороном-падальщиком
text-step-into-the-gap-7244 = Встаньте в просвет между перьями и замрите.
text-the-rootwarden = Страж корней
    .gender = masculine
    .genitive = Стража корней
    .accusative = Стража корней
    .instrumental = Стражем корней
text-walk-between-the-trunks-5761 = Проходите между стволами и перепрыгивайте кольца на земле.
text-shieldbearer = Щитоносец
    .gender = masculine
    .genitive = щитоносца
    .accusative = щитоносца
    .instrumental = щитоносцем
text-get-behind-its-shield-517a = Зайдите ему за спину или ударьте мечом ({ KEY("sword") }).
text-shooter = Стрелок
    .gender = masculine
    .genitive = стрелка
    .accusative = стрелка
    .instrumental = стрелком
text-keep-moving-and-run-3a32 = Не стойте на месте и обегайте его стрелы с краю.
text-skipper = Прыгун
    .gender = masculine
    .genitive = прыгуна
    .accusative = прыгуна
    .instrumental = прыгуном
text-step-between-its-stones-beee = Вставайте между его камнями и держитесь подальше от стен.
text-sporecap = Споровик
    .gender = masculine
    .genitive = споровика
    .accusative = споровика
    .instrumental = споровиком
text-shoot-or-cut-its-b8f5 = Сбивайте или рубите споры, а рябь перепрыгивайте.
text-stomper = Топтун
    .gender = masculine
    .genitive = топтуна
    .accusative = топтуна
    .instrumental = топтуном
text-jump-jump-its-ground-164b = Перепрыгивайте ({ KEY("jump") }) волны, бегущие по земле.
text-weaver = Ткачиха
    .gender = feminine
    .genitive = ткачихи
    .accusative = ткачиху
    .instrumental = ткачихой
text-dash-dash-through-its-0a51 = Проходите сквозь её завесы рывком ({ KEY("dash") }).
text-wisp = Блуждающий огонёк
    .gender = masculine
    .genitive = блуждающего огонька
    .accusative = блуждающий огонёк
    .instrumental = блуждающим огоньком
text-step-aside-into-the-bccd = Отойдите в сторону, в просвет между угольками.

## elites

text-giant = Огромный
text-stinging = Жалящий
text-swift = Быстрый
text-undying = Живучий
text-warded = Заговорённый
    .feminine = Заговорённая
    .neuter = Заговорённое
    .plural = Заговорённые

## weapons

text-bolt-action-rifle-4b95 = Винтовка
    .gender = feminine
text-slow-and-heavy-line-4894 = Бьёт редко, но мощно. Ловите врагов на одну линию.
text-raven-bow = Вороний лук
    .gender = masculine
text-slow-bolts-that-hunt-1c1a = Медленные стрелы сами находят цель впереди.
text-revolver = Револьвер
    .gender = masculine
text-steady-at-any-range-251a = Надёжен на любой дистанции, и с ним легко попадать в такт.
text-semi-automatic-rifle-55a3 = Карабин
    .gender = masculine
text-one-hard-fast-shot-8129 = Одно нажатие — один быстрый и сильный выстрел.
text-ring-thrower = Кольцемёт
    .gender = masculine
text-wide-rings-that-cut-9dbb = Широкие кольца прорезают толпу и отскакивают от стен.
text-scattergun = Дробовик
    .gender = masculine
text-a-fistful-of-pellets-189e = Пригоршня дроби. Подойдите поближе.
text-submachine-gun = Автомат
    .gender = masculine
text-a-hail-of-weak-4da9 = Град слабых и неточных выстрелов. Хорош вблизи.
text-thunder-mortar = Громовая мортира
    .gender = feminine
text-heavy-slow-shells-that-ba39 = Тяжёлые медленные снаряды накрывают взрывом всех, кто рядом.

## shot_types

text-fire = Огонь
    .adjective = Огненный
    .dative = огню
    .instrumental = огнём
text-plain = Простой
    .adjective = Простой
    .dative = простым выстрелам
    .instrumental = простым выстрелом
text-thunder = Гром
    .adjective = Громовой
    .dative = грому
    .instrumental = громом
text-water = Вода
    .adjective = Водяной
    .dative = воде
    .instrumental = водой

## items

text-bomb = Бомба
text-it-breaks-pots-and-0718 = Разбивает горшки и треснувшие стены.
text-speed-boot = Сапог-скороход
text-invisibility = Невидимость
text-cruise-orb = Сторожевая сфера
text-healing-potion = Зелье лечения
text-strengthening-screw = Винт мощности
text-shot-splitter = Расщепитель
text-time-stop = Остановка времени

## relics

text-barrow-gas = Курганный газ
text-berserk-pelt = Шкура берсерка
text-bone-splinters = Осколки костей
text-bragi-s-string-b426 = Струна Браги
text-chain-of-sparks = Цепь искр
text-draupnir = Драупнир
text-echo-stone = Камень эха
text-elf-shot-4ac5 = Стрела альвов
text-ember-heart = Тлеющее сердце
text-falcon-cloak = Соколиный плащ
text-flint-and-steel = Огниво
text-geyser-stone = Гейзерный камень
text-gjallarhorn = Гьяллархорн
text-shard-of-gram = Обломок Грама
text-gungnir-s-point-fc77 = Остриё Гунгнира
text-hr-svelgr-s-quill-3bb4 = Перо Хрёсвельга
text-huginn-s-eye-b7d2 = Глаз Хугина
text-i-unn-s-apple-e8e4 = Яблоко Идунн
text-l-vateinn-8ef2 = Леватейн
text-m-mir-s-draught-6d7f = Напиток Мимира
text-mistletoe-crown = Венец из омелы
text-chip-of-mj-lnir-86bc = Осколок Мьёльнира
text-coal-of-muspell = Уголь Муспелля
text-norn-s-thread-aaa6 = Нить норны
text-r-n-s-net-8e1f = Сеть Ран
text-rime-tooth = Морозный зуб
text-sleipnir-s-shoe-a9d7 = Подкова Слейпнира
text-storm-tide = Штормовой прилив
text-surtr-s-spurs-d01f = Шпоры Сурта
text-svalinn = Свалинн
text-tarn-cap = Шапка-невидимка
text-thor-s-belt-86a8 = Пояс Тора
text-valkyrie-s-feather-52dd = Перо валькирии
text-v-arr-s-boot-2139 = Башмак Видара
text-wildfire-seed = Семя пожара
text-ymir-s-knuckle-fef0 = Костяшка Имира

## companions

text-ratatoskr = Рататоск
text-the-squirrel-of-the-b59a = Белка с Мирового древа следует за вами, забрасывает врагов желудями и время от времени вас лечит.

## feats

text-a-hand-repaid = Расплата за руку
text-both-hands-kept = Обе руки целы
text-by-a-hair = На волосок
text-laden-with-gifts = Ценная ноша
text-open-handed-6b1a = Щедрой рукой
text-a-feast-for-ravens = Пир для воронов
text-the-root-gnawer-stilled-563a = Корнегрыз усмирён
text-serpent-s-bane-cbb3 = Змееборец
text-the-hoard = Драконий клад
text-the-last-gate = Последние врата

## lessons

text-move = Движение
text-run-with-move-and-b0ab = Пробегитесь ({ KEY("move") }) и осмотритесь ({ KEY("look") }).
text-jump = Прыжок
text-flat-bullets-skim-the-9d07 = Плоские пули летят над самой землёй. Перепрыгивайте их ({ KEY("jump") }).
text-dash = Рывок
text-a-curtain-has-no-f402 = В завесе нет просветов. Бегите на неё и пройдите насквозь рывком ({ KEY("dash") }).
text-read-the-ring = Кольцо угроз
text-do-not-turn-round-5c0c = Не оборачивайтесь. Кольцо показывает то, чего вы не видите: его низ — это угрозы сзади. Появилась толстая дуга — отойдите в сторону.
text-shoot-on-the-beat = Стрельба в такт
text-a-circle-closes-on-3eef = На прицеле смыкается круг. Нажмите { KEY("fire") } точно в этот миг три раза подряд: каждый выстрел будет сильнее прежнего.
text-take-an-augment = Талисман
text-go-to-the-pedestal-29a1 = Подойдите к постаменту и возьмите талисман ({ KEY("take") }). У каждого талисмана есть дар и изъян.

## hints

text-where-there-is-no-90d7 = Если просвета нет, проходите насквозь рывком ({ KEY("dash") }). Запас рывков пополняется сам.
text-flow = Ритм
    .gender = masculine
    .genitive = ритма
    .dative = бонусу ритма
text-a-shot-on-the-f760 = Выстрел в такт бьёт сильнее. Нажимайте { KEY("fire") }, когда круг смыкается на прицеле, и не прерывайте серию.
text-graze = Уворот
text-a-near-miss-gives-333b = Пуля, пролетевшая впритирку, даёт ману. Рывок сквозь пулю — тоже.
text-items = Предметы
text-use-uses-your-item-e763 = { KEY("use") } — использовать предмет «{ $item }», { KEY("next_item") } — выбрать другой.{ "\u000A" }{ $about }
text-mana = Мана
    .gender = feminine
    .genitive = маны
    .dative = запасу маны
text-the-shield-and-thunder-fd11 = Щит, а также громовые, водяные и огненные выстрелы тратят ману — это синяя шкала. Мана восстанавливается сама.
text-sword = Меч
    .gender = masculine
    .genitive = меча
text-swing-the-sword-with-193e = Взмахните мечом ({ KEY("sword") }) за миг до попадания обычной пули, и она полетит обратно.
text-shield = Щит
text-shield-raises-your-shield-6318 = Поднимите щит ({ KEY("shield") }). Он останавливает пули, но тратит ману, пока поднят.
text-shot-types = Типы выстрелов
text-enemy-is-weak-to-fec5 = { $enemy } { FORM($enemy, "gender") ->
       *[masculine] уязвим
        [feminine] уязвима
        [neuter] уязвимо
    } к { FORM($shot_type, "dative") }. Такие выстрелы наносят двойной урон, но тратят ману. Выбрать их: { $shot_key }.
text-stomp = Топот
text-an-enemy-that-you-a049 = Если подойти к врагу вплотную, он не стреляет, а топает. Выйдите из круга или поднимите щит ({ KEY("shield") }).
text-where-shots-bounce-off-ba21 = Если выстрелы отскакивают или почти не вредят, подойдите и ударьте мечом ({ KEY("sword") }).
text-high-ground = Высота
text-your-shots-do-more-4155 = Ваши выстрелы сильнее ранят тех, кто ниже вас, и проходят над их щитами. Прыгните на уступ ({ KEY("jump") }), чтобы подтянуться.
text-pits = Пропасти
text-a-fall-costs-a-966b = Падение отнимает немного здоровья и возвращает вас на край. Кольцо вокруг прицела отмечает обрыв за спиной.

## patterns

text-acorn-fall = Град желудей
text-arrowhead = Наконечник стрелы
text-axe-cleave = Удар топора
text-bear-claws = Медвежьи когти
text-bindweed = Вьюнок
text-black-snow = Чёрный снег
text-blossom = Цветение
text-briar-knot = Терновый узел
text-canopy = Полог леса
text-caroms = Карамболь
text-coils = Змеиные кольца
text-coin-shower = Дождь монет
text-curtain = Завеса
text-dandelion = Одуванчик
text-dart-burst = Залп дротиков
text-dragon-fire = Драконье пламя
text-earthquake = Дрожь земли
text-ember-fan = Веер углей
text-fairy-ring = Ведьмин круг
text-fault-lines = Разломы
text-feather-volley = Залп перьев
text-fenrir-fangs = Клыки Фенрира
text-fenrir-howl = Вой Фенрира
text-fiddlehead = Завиток папоротника
text-forked-tongue = Раздвоенный язык
text-gleipnir = Глейпнир
text-gnawing = Грызущие зубья
text-great-spiral = Великая спираль
text-ground-ripple = Рябь по земле
text-hagalaz = Хагалаз
text-haunting = Наваждение
text-helm-of-terror = Шлем ужаса
text-hoard-facets = Грани сокровищ
text-hollow-oak = Дуплистый дуб
text-holmgang = Хольмганг
text-jaws = Челюсти
text-last-gate = Последние врата
text-lindworm = Линдворм
text-loom = Ткацкий стан
text-munins-flight = Полёт Мунина
text-nettle = Крапива
text-ouroboros = Уроборос
text-palisade = Частокол
text-quick-shots = Беглый огонь
text-raven-wings = Крылья ворона
text-rime-star = Морозная звезда
text-root-rot = Корневая гниль
text-shield-wall = Стена щитов
text-shockwave = Ударная волна
text-side-winder = Змеиный ход
text-skipping-stones = Блинчики
text-skoll-and-hati = Сколль и Хати
text-soul-lights = Огни душ
text-spear-thrust = Удар копья
text-spore-fountain = Фонтан спор
text-spore-rings = Кольца спор
text-sun-eater = Пожиратель солнца
text-sweeping-fan = Взмах веера
text-thorn-spiral = Спираль шипов
text-tide = Прилив
text-troll-gate = Врата тролля
text-two-faces = Два лика
text-valknut = Валькнут
text-venom = Яд
text-web = Паутина
text-wild-hunt = Дикая охота
text-wildfire = Лесной пожар
text-wingbeat = Взмах крыльев

## hazards

text-gear = Шестерня
text-launch = Трамплин
text-lava = Лава
text-moving-spikes = Подвижные шипы
text-snare = Силки
text-spikes = Шипы
text-swamp = Болото
text-jump-pad = Трамплин
text-updraft = Восходящий поток

## modes

text-classic = Классика
text-endless = Без конца
text-saga = Сага

## difficulties

text-easy = Легко
text-hard = Сложно
text-normal = Нормально

## the rules

text-unique = Уникальный
text-an-enemy = Враг
    .gender = masculine
    .genitive = врага
    .accusative = врага
    .instrumental = врагом
text-your-own-bomb = Ваша же бомба
text-a-fall = Падение
