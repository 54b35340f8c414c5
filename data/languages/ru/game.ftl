### Russian: the menus, the HUD, the journal and the settings. Model-translated.

# Glossary: run забег, seed сид, realm мир, floor этаж, replay повтор, unranked вне зачёта, feat подвиг,
# augment талисман, boon дар, bane изъян, engraving гравировка, relic реликвия, boost усиление, salvage разобрать,
# dash рывок, graze уворот, flow ритм, on the beat в такт, chain серия, hit taken ранение, threat ring кольцо угроз,
# bullet пуля, shot выстрел, projectile снаряд, pattern узор, curtain завеса, gap просвет, rush натиск, stomp топот.
# A no-break space stands before a unit and before a dash.

language-name = Русский
decimal-separator = ,
on = Вкл.
off = Выкл.
factor = ×{ $number }
number-of = { $number } из { $count }
milliseconds = { $number } мс
list-page = { $first }–{ $last } из { $count }
sentence = { $text }.

## Keys and buttons.

key-none = (не назначено)
key-Space = Пробел
key-ShiftRight = Пр. Shift
key-ControlRight = Пр. Ctrl
key-AltRight = Пр. Alt
key-ArrowUp = Вверх
key-ArrowDown = Вниз
key-ArrowLeft = Влево
key-ArrowRight = Вправо
mouse = мышь
mouse-Left = ЛКМ
    .short = ЛКМ
mouse-Right = ПКМ
    .short = ПКМ
mouse-Middle = СКМ
    .short = СКМ
mouse-Back = Мышь: назад
mouse-Forward = Мышь: вперёд
mouse-other = Мышь { $number }
wheel-up = Колесо вверх
wheel-down = Колесо вниз
pad-left-stick = левый стик
pad-right-stick = правый стик
pad-Up = Крестовина ↑
pad-Down = Крестовина ↓
pad-Left = Крестовина ←
pad-Right = Крестовина →

## What the keys do, along the bottom of a menu.

keys-choose = { KEY("accept") }  выбрать
keys-back = { KEY("cancel") }  назад
keys-resume = { KEY("cancel") }  продолжить
keys-title = { KEY("cancel") }  в меню
keys-page = { KEY("tabs") }  вкладки
keys-change = Влево и вправо  изменить
keys-rebind = { KEY("accept") }  назначить
keys-clear = { KEY("clear") }  очистить
keys-zero = { KEY("clear") }  обнулить
keys-open = { KEY("accept") }  открыть
keys-reset = { KEY("accept") }  сбросить
keys-on-off = { KEY("accept") }  вкл./выкл.
keys-order = { KEY("tabs") }  выше или ниже
keys-skip = { KEY("skip") }  пропустить
keys-next = { KEY("skip") }  далее
keys-go-on = { KEY("accept") }  далее
keys-skip-all = { KEY("cancel") }  пропустить
keys-seed = Введите сид      { KEY("accept") }  начать забег
    .pad = Вверх и вниз  сменить цифру      Вправо  добавить      Влево  стереть      { KEY("accept") }  готово

## The title screen.

mode-saga = Пять миров: от Мидгарда до самой Хель
mode-classic = Три этажа лесных руин
mode-endless = Пять миров по кругу, с каждым разом труднее
title-tutorial-note = Впервые здесь? Это займёт минуту.
title-save = { $mode }: { $realm }, { $time }
title-boosts =
    .on = Перенос усилений: да
    .off = Перенос усилений: нет
title-start =
    .clean = Забег с чистого листа: условия у всех одинаковы.
    .kept = Осталось с прошлого забега: { $boosts }.
    .locked = Подвиги открывают реликвии и начальное оружие.
    .unlocked = Нажмите на оружие, чтобы выбрать другое из открытых.
title-errors =
    .more = Ещё ошибок: { $count }.
    .backup = Файл { $file } повреждён, но резервная копия цела. Если её не восстанавливать, она останется на диске.
    .leave = Оставить
    .dismiss = Закрыть

## The HUD.

tutorial = Обучение
floor = Этаж { $number }
    .of = Этаж { $number } из { $count }
enemies-left = { $count } { $count ->
        [one] враг
        [few] врага
        [many] врагов
       *[other] врага
    }
wave = Волна { $number }/{ $count }: { $enemies }
goal-stairs = Дойдите до лестницы
goal-portal = Дойдите до портала
goal-boss = Одолейте босса
goal-enemies =
    Убейте всех врагов
    Осталось боёв: { $count }
goal-runes =
    Соберите руны
    { $number } из { $count }
goal-seal = Отнесите руны к печати босса
goal-unranked = { $goal } (вне зачёта)
prompt-get-ready = Приготовьтесь
prompt-quake = Встаньте в круг света
prompt-switch = { KEY("take") }  использовать
prompt-stairs-closed = Лестница откроется после победы над боссом
prompt-stairs = Дойдите до лестницы.      { KEY("map") }  карта и перемещение
prompt-reward = Выберите награду и войдите в портал
prompt-portal = Войдите в портал
prompt-locked = Заперто. Ключ можно добыть в одном из боёв на этаже
prompt-sealed-enemies = Печать спадёт, когда погибнут все остальные враги
prompt-sealed-runes = Запечатано. Принесите все руны
prompt-cracked = В стене трещина. Здесь поможет бомба
prompt-controls =
    { KEY("move") }  бег      { KEY("jump") }  прыжок      { KEY("dash") }  рывок      { KEY("fire") }  выстрел
    { KEY("take") }  взять      { KEY("map") }  карта и журнал      { KEY("pause") }  пауза
beat-early = Рано
beat-late = Поздно
state-time_stop = Время замерло
state-invisible = Невидимость
state-quake = Землетрясение
state-high_ground = На высоте
state-slowed = Замедление
state-burning = Горение
state-snared = В силках
counter-amber = Янтарь
    .about = Нужен для покупок в лавке и кузнице.
counter-heat = Накал
counter-key = Ключи
    .about = Каждый отпирает одну дверь на этом этаже.
counter-rune = Руны
    .about = Собранные вместе, они снимают печать с двери босса.
damage-meter = Урон в секунду: { $rate }     последний удар: { $last }
    .best = Урон в секунду: { $rate }     последний удар: { $last }     рекорд: { $best }
toast-engraved = Останется с вами, даже если сменить талисман
toast-salvaged = Разобрано: +{ $amount } янтаря
hint-label = Подсказка
    .enemy = Новый враг
    .done = Готово
hint-weakness = Уязвимость: { LOWER($element) } ({ $key }).
lesson-done = { $lesson }: готово
tutorial-end = Вы готовы
    .text = { KEY("sword") } — меч, { KEY("shield") } — щит. { KEY("map") } открывает карту и журнал: там вы найдёте всё остальное.
    .keys = { KEY("skip") }  начать забег
notice-vsync = Видеодрайвер не даёт игре переключить вертикальную синхронизацию.
notice-unsaved = Нажмите ещё раз, чтобы выйти без сохранения.
notice-gamepad =
    .connected = Подключён геймпад: { $name }
    .disconnected = Геймпад отключён.

## The cards of offers.

kind-weapon = Оружие
kind-augment = Талисман
kind-engraving = Гравировка
kind-relic = Реликвия
kind-item = Предмет
kind-boost = Усиление ×{ $count }
kind-companion = Спутник
kind-boss = Босс
kind-pattern = Узор
card-worn = НА ВАС
card-in-hand = В РУКЕ
card-offered = ПРЕДЛОЖЕНИЕ
card-reforged = ПЕРЕКОВКА
card-choice = ВАРИАНТ { $number } ИЗ { $count }
card-nothing = Пусто
card-total = В сумме с тем, что есть: { $total }
card-replaces = Заменит: { $name }
damage-a-second = Урон в секунду
best-damage = Пиковый урон
price-amber = { $amount } янтаря
price-health = { $amount } ед. здоровья
offer-amber = { $amount } янтаря
    .about = Нужен для покупок в лавке и кузнице.
offer-health = Яблоки и мёд
    .about = Восстанавливают { $amount } ед. здоровья. Останутся здесь, пока не понадобятся.
offer-tongs = Кузнечные клещи
    .about = Заменяют главный изъян вашего талисмана другим.
offer-hammer = Кузнечный молот
    .about = Повышает редкость вашего талисмана, а с ней и силу его даров.
offer-engrave = Наковальня гравёра
    .about = Сохраняет один дар и один изъян вашего талисмана до конца забега.
offer-challenge = Испытание
    .about = Двери закроются, и на вас волнами пойдут элитные враги. Награда — одна из трёх реликвий на выбор.
take = { KEY("take") }  Взять
    .swap = { KEY("take") }  Обменять, оставив своё здесь
    .heal = { KEY("take") }  Подлечиться
    .befriend = { KEY("take") }  Подружиться
    .reroll = { KEY("take") }  Сменить изъян
    .raise = { KEY("take") }  Повысить редкость
    .engrave = { KEY("take") }  Выгравировать оба до конца забега
    .challenge = { KEY("take") }  Протрубить в рог
    .salvage = { KEY("salvage") }  Разобрать: +{ $amount } янтаря
    .which = { KEY("next_shot") }  Другой вариант
    .costs-health = Цена: { $amount } ед. здоровья
    .costs-amber = Цена: { $amount } янтаря (у вас { $held })
    .only-one = Остальное исчезнет
    .from-afar = Подойдите ближе
    .choose-from-afar = Выберите что-то одно и подойдите ближе
refusal-NotEnoughAmber = Не хватает янтаря
refusal-NotEnoughHealth = Не хватает здоровья
refusal-FullHealth = Вы не ранены
refusal-InventoryFull = Больше не унести
refusal-AlreadyHeld = Это оружие у вас уже есть
refusal-NoAugment = На вас нет талисмана
refusal-NothingToEngrave = Все дары талисмана уже выгравированы
refusal-NoPotionHealing = Зелья вас не лечат
refusal-CannotReforge = С этим талисманом кузница уже не поможет
refusal-InFight = Недоступно в бою

## Pausing, death and victory.

abandon = Бросить забег
    .confirm = Точно бросить?
new-run = Новый забег
try-again = Ещё раз
save-and-leave = Сохранить и выйти
to-title = В меню
the-tutorial = Обучение
run-mode = { $mode } ({ LOWER($difficulty) })
    .unranked = { $mode } ({ LOWER($difficulty) }, вне зачёта)
    .heat = { $mode }, накал { $points }
run-seed = { $mode }, сид { $seed }
run-place = { $realm }, { LOWER($floor) }
run-figures = Время: { $time }      Комнаты: { $rooms }      Убийства: { $kills }      Ранения: { $hits }
last-blow = Причина гибели: { LOWER($killer) }
save-note =
    .practice = Это тренировка: результат не сохраняется.
    .failed = Не удалось сохранить забег.
    .saved = Забег сохранён: его можно продолжить из главного меню.
    .kept = У вас остаётся: { $boosts }.
figure-time = Время
figure-rooms = Комнаты
figure-kills = Убийства
figure-hits = Ранения
route-floor =
    { $hits ->
        [0] { $time }, без ранений
        [one] { $time }, { $hits } ранение
        [many] { $time }, { $hits } ранений
       *[other] { $time }, { $hits } ранения
    }
damage-Shot = Выстрелы
damage-Critical = Криты
damage-Sword = Меч
damage-Orb = Сферы
damage-Burn = Горение
damage-Blast = Взрывы и эффекты
damage-Companion = Спутник
damage-none = Нет
    .unknown = Нет данных
unlocked-by = За подвиг «{ $feat }»
unlocked = Открыто
feats-ahead = Подвиги впереди
    .unranked = Этот забег не идёт в зачёт.
feats-done = Подвиги: { $feats }
feat-done = Совершён подвиг «{ $feat }».
    .unlocked = Совершён подвиг «{ $feat }». Открыто: { $rewards }.
unlocked-boss = босс { $boss }
starting-weapon = { $weapon } (начальное оружие)

## The ending of a Saga.

ending-1 = Последние врата закрыты. { $hero ->
        [tyr] Тюр кладёт единственную ладонь
       *[other] Усталая ладонь ложится
    } на корень, и глубоко внизу, во тьме, приходит в движение сок.
ending-2 = Он поднимается сквозь льды, минует кузницы, будит затопленные леса. В Мидгарде люди среди руин поднимают головы.
ending-3 = Ясень одевается листвой. Из моря встаёт зелёный берег, и орёл кружит над водопадами, словно зимы и не бывало.
ending-4 = Дочь солнца выходит на дорогу матери. { $hero ->
        [tyr] Тюр опускает меч в траву.
       *[other] Оружие ложится в траву.
    } А рассказывает обо всём пускай белка.

## The journal.

tab-Inventory = Инвентарь
tab-Abilities = Умения
tab-Map = Карта
tab-Bestiary = Бестиарий
tab-History = Забеги
    .empty = Здесь появятся завершённые забеги и их повторы.
tab-Story = Сюжет
    .empty = Здесь будет записано всё, что сказано на пути вниз.
tab-Saves = Сохранения
    .empty = Отложенные забеги будут ждать вас здесь.
tab-Practice = Тренировка
    .empty = Здесь можно отработать бой с любым встреченным боссом и любой узор пуль.
tab-Feats = Подвиги
tab-Found = Находки
journal-empty = Пока пусто
journal-continue = Продолжить
    .keys = { KEY("accept") }  продолжить
journal-watch = Смотреть повтор
    .keys = { KEY("accept") }  смотреть повтор
journal-practise = Тренироваться
    .keys = { KEY("accept") }  тренироваться
equipment = СНАРЯЖЕНИЕ
    .past = СНАРЯЖЕНИЕ В ЗАБЕГЕ
    .next = В НАЧАЛЕ НОВОЙ САГИ
    .augments = ТАЛИСМАНЫ
    .relics = РЕЛИКВИИ
    .boosts = УСИЛЕНИЯ
    .earlier = Прежние ({ $count })
    .none = Нет
item-in-hand = Предмет выбран. Использовать: { KEY("use") }.
item-in-pouch = Выбрать предмет: { KEY("next_item") }.
ability-jump = Прыжок
    .about = { KEY("jump") } — прыжок на { $metres } м в высоту. Этого хватит, чтобы перескочить плоские пули, летящие над самой землёй.
ability-dash = Рывок
    .about =
        { KEY("dash") } — рывок в ту сторону, куда вы бежите. В рывке опасны только тяжёлые пули, так что им можно проходить сквозь завесы и лучи.

        В запасе { $count } { $count ->
        [one] рывок
        [few] рывка
        [many] рывков
       *[other] рывка
    }. Запас пополняется сам.
ability-flow = Ритм
    .about =
        В такт музыке на прицеле смыкается круг. Нажимайте { KEY("fire") } точно в этот миг, и каждый выстрел серии будет сильнее прежнего — вплоть до ×{ $factor }.

        Чем больше врагов и меньше здоровья, тем быстрее музыка.
    .untimed = Каждый выстрел получает средний бонус ритма: в настройках включён «Авторитм» или «Простое управление».
ability-aim = Прицеливание
    .about = { KEY("aim") } даёт увеличение ×{ $zoom } и снижает разброс до { $percent }%. Бег при этом немного замедляется.
ability-sword = Меч
    .about =
        { KEY("sword") } — удар по всем врагам перед вами на расстоянии до { $metres } м. От него не спасут ни щит, ни толстая шкура.

        Взмахните мечом за миг до попадания обычной пули — она полетит обратно и нанесёт { $damage } ед. урона.
ability-shield = Щит
    .about = { KEY("shield") } — поднять щит. Он тратит { $drain } ед. маны в секунду и ещё { $strain } за каждую единицу поглощённого урона.
ability-slide = Скольжение
    .about =
        { KEY("dash") } — скольжение на { $metres } м. Им можно рулить, а прыжок сохраняет скорость.
        Считается рывком: ранить может только тяжёлая пуля. В запасе: { $count }.
ability-leap = Скачок
    .about =
        { KEY("dash") } — скачок на { $metres } м и на { $height } м вверх: на уступы и через тяжёлые пули.
        Считается рывком: ранить может только тяжёлая пуля. В запасе: { $count }.
ability-blink = Мерцание
    .about =
        { KEY("dash") } мгновенно переносит на { $metres } м сквозь любые пули.
        Считается рывком. В запасе: { $count }, они восстанавливаются сами.
ability-spear = Копьё
    .about =
        { KEY("sword") } бьёт по прямой на { $metres } м, нанося { $damage } ед. урона, и отбрасывает врагов.
        Считается мечом и пробивает щиты и толстые шкуры.
ability-talons = Когти
    .about =
        { KEY("sword") } — бросок на врага в пределах { $metres } м, { $damage } ед. урона.
        Считаются мечом и пробивают щиты и толстые шкуры. В броске вы неуязвимы.
ability-mjolnir = Молот
    .about =
        { KEY("sword") } мечет его на { $metres } м. Он наносит { $damage } ед. урона на пути туда и столько же обратно.
        Считается мечом и пробивает щиты и толстые шкуры.
ability-counter = Отпор
    .about =
        { KEY("shield") } отражает любые атаки { $seconds } с за { $mana } ед. маны.
        Считается щитом.
ability-ice_wall = Ледяная стена
    .about =
        { KEY("shield") } ставит на { $seconds } с стену, которая держит пули и пропускает ваши выстрелы, за { $mana } ед. маны.
        Считается щитом. Пока она стоит, мана не прибывает.
ability-decoy = Двойник
    .about =
        { KEY("shield") } оставляет на { $seconds } с двойника, в которого целятся враги, за { $mana } ед. маны.
        Считается щитом и держит пули, как только вы от него отойдёте. Пока он стоит, мана не прибывает.
ability-graze = Уворот
    .about = Пуля, пролетевшая впритирку, даёт { $mana } ед. маны. Мана восстанавливается и сама, а вот здоровье — нет.
ability-bullets = Пули
    .about =
        Обычную пулю можно обойти, проскочить рывком или отбить мечом. Плоскую — перепрыгнуть. Тёмный шар с шипами — тяжёлая пуля: рывок от неё не спасёт. Стеклянную сбейте или разрубите, чтобы получить { $mana } ед. маны.

        Если на пуле сжимается кольцо, она разделится; если виден крест — нацелится на вас. Когда круг на земле заполнится, в него упадёт пуля.
ability-threat_ring = Кольцо угроз
    .about =
        Показывает то, чего вы не видите: верх кольца — угрозы спереди, низ — сзади.

        Толстая дуга — пуля летит в вас: отойдите. Со стрелкой вверх — летит низко: прыгайте. Со стрелкой вниз — падает сверху. Знак опасности — враг готовит атаку.

        Ничто не ранит вас без предупреждения.
shot-type = { FORM($element, "adjective") } выстрел
    .about = Выбрать: { $key }. Наносит { $percent }% урона оружия.
    .paralyses = Парализует врага на { $seconds } с.
    .slows = На { $seconds } с снижает скорость врага до { $percent }%.
    .burns = Поджигает врага: { $damage } ед. урона в секунду в течение { $seconds } с.
    .cost = Выстрел стоит { $mana } ед. маны.
    .free = Не тратит ману.
bestiary-unmet = Ещё не встречены
    .about = Враг попадает сюда после первой встречи в зачётном забеге.
bestiary-answer = Тактика
bestiary-weak-to = Уязвимость
    .shots = { $element }
bestiary-health = Здоровье
    .value = { $health } на первом этаже
bestiary-attacks = Приёмы
bestiary-realms = Обитает
attack-Laser = Луч
attack-Lob = Бомба
attack-Rush = Натиск
attack-Quake = Землетрясение
attack-Shield = Щит
attack-Regenerate = Регенерация
attack-Summon = Призыв
history-Won = Победа
history-Died = Гибель в { FORM($realm, "prepositional") }
    .by = Гибель в { FORM($realm, "prepositional") }: { LOWER($killer) }
history-Unfinished = Прерван в { FORM($realm, "prepositional") }
history-run =
    Этаж: { $floor }      Время: { $time }
    Убийства: { $kills }      Ранения: { $hits }
    Сид: { $seed }
    Начало: { $date }
practice = Сложность — та, что выбрана в главном меню. Результат не сохраняется.
    .boss = Босс { FORM($realm, "genitive") } на своей арене.
    .pattern = Враг стоит в пустой комнате и раз за разом повторяет этот узор.
feat-is-done = Совершён
feat-unlocks = Открывает: { $rewards }.
found-none = Пока ничего.
found-synergies = Связки
kind-synergy = Связка
synergy = { $name }: { $pair }
    .kind = { $kind }, даёт связку
    .toast = Связка. Её действие описано в журнале.
tab-Heroes = Герои
tab-Heat = Накал
hero-ability = { $name }: { $about }
hero-summary = Здоровье: { $health }. Рывков: { $dashes }. На карточках эти умения зовутся рывком, мечом и щитом.
hero-is-chosen = Ваш выбор
hero-best-heat = Лучшая победа: накал { $points }.
journal-choose-hero = Выбрать
    .keys = { KEY("accept") }  выбрать
heat = Накал { $points }
    .locked = Победите в забеге, и вы сможете брать условия, которые усложняют следующий.
    .about = Сочетайте любые условия, чтобы усложнить «Сагу» и бесконечный режим. На странице героя записан наибольший накал, при котором он побеждал.
heat-rank = Ступень { $rank } (+{ $points }): { $effect }
journal-raise-heat = Повысить
    .keys = { KEY("accept") }  повысить
journal-drop-heat = Снять
    .keys = { KEY("accept") }  снять
journal-clear-heat = Снять все
    .keys = { KEY("accept") }  снять все
found-realms = Миры
found-enemies = Враги
found-elites = Элитные враги
found-patterns = Узоры
found-hazards = Ловушки
found-weapons = Оружие
found-items = Предметы
found-relics = Реликвии
found-companions = Спутники
story-arrival = В { FORM($realm, "prepositional") }
story-boss = Перед { FORM($enemy, "instrumental") }
story-slain = Гибель { FORM($enemy, "genitive") }
story-victory = Победа
story-death = Смерть
story-plot = Главное
map-travel =
    .fight = Во время боя перемещаться нельзя.
    .pad = { KEY("accept") } — переместиться сюда.
    .mouse = Щелчок или { KEY("accept") } — переместиться сюда.
    .choose-pad = Чтобы переместиться, выберите зачищенную комнату крестовиной.
    .choose-mouse = Чтобы переместиться, выберите зачищенную комнату мышью или стрелками.
map-symbol-Boss = Босс
map-symbol-Exit = Спуск
map-symbol-Treasure = Сокровище
map-symbol-Altar = Алтарь
map-symbol-Shop = Лавка и кузница
map-symbol-Challenge = Испытание
map-symbol-Lock = Запертая дверь
map-symbol-Key = Ключ
map-symbol-Seal = Дверь с печатью
map-symbol-Rune = Руна
map-symbol-Chest = Сундук
map-symbol-Healing = Лечение
map-symbol-Weapon = Оружие
map-symbol-Item = Предмет
map-symbol-Unexplored = Не исследовано
map-symbol-HighGround = Возвышенность
map-symbol-Pit = Провал или стена

## Replays and mods.

replay-play = Пуск
replay-pause = Пауза
replay-before = { $seconds } с до гибели
replay-camera =
    .player = Камера: игрок
    .orbit = Камера: облёт
    .free = Камера: полёт
replay-keys = { $pause }  пауза    Стрелки  перемотка и скорость    { $camera }  камера    { $hide }  скрыть
    .pad = { $pause }  пауза    Крестовина  перемотка и скорость    { $camera }  камера    { $hide }  скрыть
    .take-over = { $key }  играть отсюда
replay-steering = { $rooms }  комната    { $ticks }  кадр
    .player = { KEY("camera") }  от 1-го или 3-го лица
    .orbit = Тянуть мышью  облёт    Колесо  масштаб
    .free = Тянуть мышью  обзор    { $keys }  полёт
    .pad = Стики  движение и обзор
replay-warning =
    .astray = Записано при других правилах: до следующей комнаты повтор может сбиваться.
    .rules = Записано при других правилах: пули могут лететь не так, как в забеге.
    .from = Начиная с { $time } пули могут лететь не так, как в забеге.
mod-left-out = Ошибка
    .about = Мод не загружен из-за ошибки. { $error }
mods-none = Установленные моды не загружены: это экспортированная игра или она запущена с ключом --no-mods.
mods-about =
    Моды загружаются сверху вниз. Если два мода меняют одно и то же, действует нижний.
    Чтобы установить мод, поместите его папку или ZIP-архив в { $folder }

## The settings.

page-controls = Управление
page-keys = Клавиши
page-picture = Графика
page-sound = Звук
page-comfort = Комфорт
page-text = Текст
page-access = Доступность
value-hold = Удержание
value-toggle = Переключение
value-window = В окне
value-full-screen = Весь экран
value-no-cap = Нет
value-automatic = Авто
quality-Low = Низкое
quality-Medium = Среднее
quality-High = Высокое
camera-First = От 1-го лица
camera-Third = От 3-го лица
palette-Standard = Обычные
palette-RedGreen = Красный/зелёный
palette-BlueYellow = Синий/жёлтый
setting-reset = Сбросить вкладку
    .about = Возвращает все настройки этой вкладки к исходным.
    .confirm = Нажмите ещё раз, чтобы сбросить настройки вкладки.
    .done = Настройки вкладки сброшены.
setting-binding =
    .about = Две ячейки для клавиатуры и мыши, две — для геймпада. ПКМ очищает ячейку.
    .press = Нажмите…
    .press-key = Нажмите клавишу или кнопку мыши. Отмена — Esc или Back.
    .press-button = Нажмите кнопку геймпада. Отмена — Start, Esc или Back.
    .swapped = Кнопка была занята действием «{ $control }», поэтому назначения поменялись местами.
    .taken = Кнопка была занята действием «{ $control }» и теперь снята с него.
calibration =
    Нажимайте { KEY("accept") } или { KEY("fire") } в такт щелчкам. Полагайтесь на слух, а не на зрение.
    Музыка будет звучать раньше на величину задержки, и выстрел на слух попадёт точно в такт.
    .listen = Прислушайтесь к щелчкам.
    .tap = Нажимайте в такт или меняйте задержку, пока вспышка не совпадёт со щелчком.
    .tapping = Продолжайте: { $number } из { $count }.
    .uneven = Выходит неровно. Продолжайте: одно нажатие на каждый щелчок.
    .measured = Задержка измерена по { $count } { $count ->
        [one] ровному нажатию
       *[other] ровным нажатиям
    } и сохранена.
    .no-device = Звуковое устройство не найдено, поэтому щелчков не слышно.
    .muted = Громкость на нуле, поэтому щелчков не слышно.
setting-sensitivity = Чувствительность мыши
    .about = Насколько сильно мышь поворачивает камеру.
setting-pad-sensitivity = Чувствительность стика
    .about = Насколько быстро стик поворачивает камеру.
setting-invert-look = Инверсия обзора
    .about = Движение от себя опускает взгляд.
setting-swap-sticks = Поменять стики
    .about = Правый стик — бег, левый — обзор.
setting-aim-assist = Доводка прицела: геймпад
    .about = Прицел замедляется на враге и притягивается к нему.
setting-mouse-assist = Доводка прицела: мышь
    .about = Прицел замедляется на враге и притягивается к нему.
setting-toggle-fire = Стрельба
    .about = Удерживать кнопку или включать и выключать нажатием.
setting-toggle-aim = Прицеливание
    .about = Удерживать кнопку или включать и выключать нажатием.
setting-toggle-shield = Щит
    .about = Удерживать кнопку или включать и выключать нажатием.
setting-simple-controls = Простое управление
    .about = За вами движение и обзор. Игра сама доводит прицел, стреляет, бьёт мечом и выбирает тип выстрела.
setting-dead-zone = Мёртвая зона стиков
    .about = Отклонение стика, которое игра не замечает. Увеличьте, если камеру уводит.
setting-rumble = Вибрация
    .about = Сила вибрации геймпада. При 0% она отключена.
setting-pad-prompts = Кнопки геймпада
    .about = Какие обозначения кнопок показывать в подсказках.
setting-window = Режим экрана
    .about = Полноэкранный режим использует разрешение рабочего стола.
setting-quality = Качество
    .about = На низком нет теней, свечения и ламп. Оно подходит для встроенной графики.
setting-render-scale = Масштаб отрисовки
    .about = Снижает разрешение игрового мира. Текст остаётся чётким.
setting-vsync = Верт. синхронизация
    .about = Убирает разрывы изображения, но добавляет небольшую задержку.
setting-frame-cap = Лимит кадров
    .about = Число кадров в секунду. На ход игры не влияет.
setting-field-of-view = Поле зрения
    .about = По горизонтали для окна 16:9. В более широком видно больше.
setting-camera = Камера
    .about = Вид из глаз или из-за плеча.
setting-ui-scale = Масштаб интерфейса
    .about = Размер индикаторов и субтитров. Меню увеличиваются, пока хватает места.
setting-volume = Общая громкость
    .about = Музыка, эффекты и голоса вместе.
setting-music = Музыка
    .about = Ритм боя слышен и без неё.
setting-effects = Эффекты
    .about = Выстрелы, предупреждения, шаги и ветер.
setting-voices = Голоса
    .about = Озвучка синтезированная, на английском языке.
setting-subtitles = Субтитры
    .about = Если реплику не слышно, её текст появится в любом случае.
setting-story = Сюжет
    .about = Отключите, чтобы пропускать финал и все диалоги, в том числе перед боссами.
setting-sound-delay = Задержка звука
    .about = На сколько запаздывает звук. На столько же раньше будет играть музыка.
setting-calibrate = Измерить задержку звука…
    .about = Нажимайте в такт щелчкам, и игра сама вычислит задержку.
setting-auto-beat = Авторитм
    .about = Каждый выстрел получает средний бонус ритма. Держать серию не нужно.
setting-palette = Цвета угроз
    .about = Для тех, кто путает эти цвета. Тип пули всегда понятен и по форме.
setting-game-speed = Скорость игры
    .about = Замедляет всё, включая ритм. Забеги и подвиги по-прежнему идут в зачёт.
setting-shake = Тряска камеры
    .about = Крен при ранении и землетрясении, толчок при приземлении и рывке.
setting-bob = Покачивание
    .about = Покачивание оружия на бегу.
setting-flash = Вспышки
    .about = Яркость вспышек от выстрелов, попаданий, взрывов и ранений.
setting-hints = Подсказки
    .about = Короткие советы во время забега и карточка для каждого нового врага.
setting-language = Язык
    .about = Русский перевод выполнен языковой моделью. Другие языки можно добавить модами.
setting-text-scale = Размер текста
    .about = Субтитры, подсказки и карточки растут вместе с текстом, прочие надписи — пока хватает места.
setting-text-backing = Фон текста
    .about = Непрозрачность подложек под текстом во время забега.
setting-text-waits = Текст ждёт нажатия
    .about = Диалоги, подсказки и финал остаются на экране, пока вы не нажмёте { KEY("skip") }.
feature-remapping = Любую кнопку можно переназначить
    .about = Кнопки клавиатуры, мыши и геймпада — на вкладке «Клавиши». Чувствительность и мёртвая зона — на вкладке «Управление».
feature-one-device = Хватит одного устройства
    .about = В любом меню достаточно клавиатуры, мыши или геймпада. Кнопки крупные и не меняют места.
feature-simple = Управление можно упростить
    .about = На вкладке «Управление» есть простое управление, доводка прицела, переключение вместо удержания и сила вибрации.
feature-difficulty = Гибкая сложность
    .about = Три уровня сложности, скорость игры от 50% и авторитм.
feature-start = Быстрый старт и обучение
    .about = Забег начинается одним нажатием. Обучение и подсказки учат на деле, а все умения описаны в журнале.
feature-text = Текст легко читать
    .about = Надписи простые и короткие, на тёмном фоне. Текст можно увеличить до 200% и оставлять на экране до нажатия.
feature-colour = Цвет — не единственный признак
    .about = Пули, значки и метки на карте различаются формой. Плюсы и минусы отмечены стрелками. Для дальтоников есть две палитры.
feature-flashing = Мерцание ограничено
    .about = Все эффекты мигают реже трёх раз в секунду. Вспышки, тряска и покачивание отключаются по отдельности. Плотные потоки пуль и резкие повороты могут мерцать.
feature-view = Широкий обзор
    .about = Поле зрения — от 80° до 120°, по умолчанию 100°. Есть и вид от третьего лица.
feature-hearing = Можно играть без звука
    .about = У всех реплик есть субтитры с именем говорящего. Ритм и все предупреждения видны на экране. Громкость музыки, эффектов и голосов настраивается отдельно.
feature-saved = Настройки запоминаются
    .about = Любое изменение сохраняется сразу. Микрофон игре не нужен.
feature-feedback = Расскажите, что вам мешает
    .about = Напишите о любом препятствии там, где вы получили игру, или в трекере проекта. Какие сведения нам помогут, сказано в docs/accessibility.md.

## The controls that can be bound.

control-Forward = Вперёд
control-Back = Назад
control-Left = Влево
control-Right = Вправо
control-Jump = Прыжок
control-Dash = Рывок
control-Fire = Стрельба
control-Aim = Прицеливание
control-Sword = Меч
control-Shield = Щит
control-Take = Взять или купить
control-Salvage = Разобрать
control-Use = Использовать предмет
control-NextItem = Следующий предмет
control-NextShot = След. тип выстрела/слот
control-PreviousShot = Пред. тип выстрела/слот
control-Shot1 = Тип выстрела/слот 1
control-Shot2 = Тип выстрела/слот 2
control-Shot3 = Тип выстрела/слот 3
control-Shot4 = Тип выстрела/слот 4
control-Camera = Камера
control-Map = Карта
control-Journal = Журнал
control-Skip = Пропустить/далее
control-Pause = Пауза
control-Console = Консоль
control-Graph = График кадров
control-Fullscreen = Весь экран

## ui/hud

text-now = СЕЙЧАС
text-after = СТАНЕТ

## ui/replay

text-take-over = Играть отсюда
text-back = Назад

## ui/title

text-ashroot = ASHROOT
text-at-ragnar-k-gods-3477 = Рагнарёк. Боги с боем идут по корням Иггдрасиля.
text-continue = Продолжить
text-new-run = Новый забег
text-tutorial = Обучение
text-journal = Журнал
text-settings = Настройки
text-mods = Моды
text-quit = Выход
text-credits = Авторы
text-the-next-run = Следующий забег
text-seed-random-or-type-5241 = Сид: случайный или любой текст
text-play-the-daily = Забег дня
text-use-the-backup = Восстановить

## ui/pause

text-paused = Пауза
text-resume = Продолжить
text-build = Сборка
text-damage-taken = Полученный урон
text-damage-dealt = Нанесённый урон

## ui/death

text-fallen = Вы пали
text-the-roots-take-you-f429 = Корни забирают вас обратно.
text-same-seed = Тот же сид
text-review-the-death = Разбор гибели

## ui/victory

text-victory = Победа
text-the-ash-stands-d6be = Ясень устоял.

## ui/credits

text-the-game = Игра
text-its-rules-story-models-acca = Правила, сюжет, модели, рисунки, музыка и звуки созданы в проекте Ashroot.
text-the-engine = Движок
text-fyrox-by-dmitry-stepanov-237e = Fyrox — Дмитрий Степанов и участники проекта. А также Rust и множество его библиотек.
text-the-type = Шрифты
text-vollkorn-by-friedrich-althausen-cff1 = Vollkorn — Фридрих Альтхаузен. Lato — Лукаш Дзедзиц.
text-the-voices = Голоса
text-synthesised-with-piper-from-9719 = Синтезированы в Piper на основе записей LibriVox и набора LJ Speech Кита Ито и Линды Джонсон.
text-the-russian-text = Русский текст
text-translated-by-a-language-6c4b = Перевод выполнен языковой моделью.
text-thank-you-for-playing-a20a = Спасибо за игру!

## ui/settings

text-at-the-chest = На уровне груди
text-on-the-ground = У земли
text-heavy = Тяжёлая

## ui/calibration

text-sound-delay = Задержка звука
text-100-ms-6b1e = -100 мс
text-100-ms = 100 мс
text-200-ms = 200 мс
text-300-ms = 300 мс
text-400-ms = 400 мс
text-set-to-0 = Обнулить

## ui/mods

text-up = Выше
text-down = Ниже
