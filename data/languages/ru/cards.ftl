### Russian: the text of cards, and the words of stats and augments. Model-translated.

list = { $first }, { $next }
unit = { $number }
    .more = +{ $number }
    .percent = { $number }%
    .seconds = { $number } с
    .metres = { $number } м
    .degrees = { $number }°
    .per-second = { $number }/с
    .metres-per-second = { $number } м/с
    .degrees-per-second = { $number }°/с

## Generated names, such as «Волчий якорь омелы». The adjective takes the noun's .gender, and the curse its .genitive.

augment-name =
    { FORM($noun, "gender") ->
       *[masculine] { FORM($adjective, "masculine") }
        [feminine] { FORM($adjective, "feminine") }
        [neuter] { FORM($adjective, "neuter") }
        [plural] { FORM($adjective, "plural") }
    } { LOWER($noun) } { FORM($curse, "genitive") }
    .short = { $noun } { FORM($curse, "genitive") }
engraving-name = Гравировка: { LOWER($stat) }
unique-weapon-name = { $weapon } «{ $name }»
count-of = { $item } ×{ $count }
killer =
    .bullet = Пуля { FORM($enemy, "genitive") }
    .bomb = Бомба { FORM($enemy, "genitive") }
    .beam = Луч { FORM($enemy, "genitive") }
    .rush = Натиск { FORM($enemy, "genitive") }
    .quake = Землетрясение { FORM($enemy, "genitive") }
    .stomp = Топот { FORM($enemy, "genitive") }

## Modifiers, such as «+20% к урону в воздухе».

modifier = { $amount } к { FORM($attribute, "dative") }
    .chain = { $amount } к { FORM($attribute, "dative") } за каждый выстрел серии в такт
    .dashes = { $amount } к { FORM($attribute, "dative") } за каждый рывок в запасе
    .amber = { $amount } к { FORM($attribute, "dative") } за каждые 25 янтаря при себе, до 200
    .wounds = { $amount } к { FORM($attribute, "dative") } за каждую потерянную десятую часть здоровья
    .streak = { $amount } к { FORM($attribute, "dative") } за каждое попадание подряд, до 10
    .firing = { $amount } к { FORM($attribute, "dative") } за каждую секунду непрерывного огня, до 3
    .items = { $amount } к { FORM($attribute, "dative") } за каждый предмет в сумке, до 8
    .relics = { $amount } к { FORM($attribute, "dative") } за каждую реликвию
conditions = { $text } { $conditions }
    .and = { $first } и { $next }
condition-Airborne = в воздухе
condition-Moving = в движении
condition-StandingStill = в неподвижности
condition-OnBeat = при стрельбе в такт
condition-HealthBelow = при здоровье ниже { $percent }%
condition-HealthAbove = при здоровье выше { $percent }%
condition-ManaBelow = при мане ниже { $percent }%
condition-ManaAbove = при мане выше { $percent }%
condition-Without = (не действует { $within })
condition-Aiming = при прицеливании
condition-OutOfDashes = без рывков в запасе
condition-FromAbove = с высоты
condition-FromBehind = сбоку или со спины
condition-AgainstAttacking = по атакующим врагам
    .if = (если враг атакует)
condition-AgainstElite = по элитным врагам и боссам
    .if = (если враг — элитный или босс)
condition-AgainstAirborne = по врагам в воздухе
    .if = (если враг в воздухе)
condition-AgainstHealthAbove = по врагам со здоровьем выше { $percent }%
    .if = (если враг со здоровьем выше { $percent }%)
condition-AgainstBurning = по горящим врагам
    .if = (если враг горит)
condition-AgainstSlowed = по замедленным врагам
    .if = (если враг замедлен)
condition-AgainstParalysed = по парализованным врагам
    .if = (если враг парализован)
condition-AgainstHealthBelow = по врагам со здоровьем ниже { $percent }%
    .if = (если враг со здоровьем ниже { $percent }%)
condition-Within = на дистанции до { $metres } м
condition-Beyond = на дистанции от { $metres } м

## Reactions, such as «При убийстве: возвращает 1 рывок».

reaction = { $trigger }: { $deed }
    .and = { $first }; { $next }
    .chance = { $trigger }: { $deed } (шанс { $percent }%)
    .cooldown = { $trigger }: { $deed } (не чаще раза в { $seconds } с)
    .both = { $trigger }: { $deed } (шанс { $percent }%, не чаще раза в { $seconds } с)
# The masculine ending. A trigger of another gender writes its own.
ordinal-ending = -й
trigger-Shot =
    .on = При выстреле
    .every = Каждый { $number }{ ordinal-ending } выстрел
    .after = на { $number } с после выстрела
    .within = на { $number } с после выстрела
trigger-BeatShot =
    .on = При выстреле в такт
    .every = Каждый { $number }{ ordinal-ending } выстрел в такт
    .after = на { $number } с после выстрела в такт
    .within = на { $number } с после выстрела в такт
trigger-Hit =
    .on = При попадании
    .every = Каждое { $number }-е попадание
    .after = на { $number } с после попадания
    .within = на { $number } с после попадания
trigger-Critical =
    .on = При крите
    .every = Каждый { $number }{ ordinal-ending } крит
    .after = на { $number } с после крита
    .within = на { $number } с после крита
trigger-Miss =
    .on = При выстреле в стену
    .every = Каждый { $number }{ ordinal-ending } выстрел в стену
    .after = на { $number } с после выстрела в стену
    .within = на { $number } с после выстрела в стену
trigger-Kill =
    .on = При убийстве
    .every = Каждое { $number }-е убийство
    .after = на { $number } с после убийства
    .within = на { $number } с после убийства
trigger-Swing =
    .on = При взмахе мечом
    .every = Каждый { $number }{ ordinal-ending } взмах мечом
    .after = на { $number } с после взмаха мечом
    .within = на { $number } с после взмаха мечом
trigger-Cut =
    .on = При ударе мечом
    .every = Каждый { $number }{ ordinal-ending } удар мечом
    .after = на { $number } с после удара мечом
    .within = на { $number } с после удара мечом
trigger-Block =
    .on = При блоке щитом
    .every = Каждый { $number }{ ordinal-ending } блок щитом
    .after = на { $number } с после блока щитом
    .within = на { $number } с после блока щитом
trigger-Dash =
    .on = При рывке
    .every = Каждый { $number }{ ordinal-ending } рывок
    .after = на { $number } с после рывка
    .within = на { $number } с после рывка
trigger-Dashing =
    .on = Во время рывка
    .every = Каждый { $number }{ ordinal-ending } миг рывка
    .after = на { $number } с после любого мига рывка
    .within = на { $number } с после любого мига рывка
trigger-Jump =
    .on = При прыжке
    .every = Каждый { $number }{ ordinal-ending } прыжок
    .after = на { $number } с после прыжка
    .within = на { $number } с после прыжка
trigger-Land =
    .on = При приземлении
    .every = Каждое { $number }-е приземление
    .after = на { $number } с после приземления
    .within = на { $number } с после приземления
trigger-Graze =
    .on = При увороте
    .every = Каждый { $number }{ ordinal-ending } уворот
    .after = на { $number } с после уворота
    .within = на { $number } с после уворота
trigger-Hurt =
    .on = При ранении
    .every = Каждое { $number }-е ранение
    .after = на { $number } с после ранения
    .within = на { $number } с после ранения
trigger-Cleared =
    .on = При победе в бою
    .every = Каждая { $number }-я победа в бою
    .after = на { $number } с после победы в бою
    .within = на { $number } с после победы в бою
trigger-FightStart =
    .on = В начале боя
    .every = Каждый { $number }-й бой
    .after = на { $number } с после начала боя
    .within = в первые { $number } с после начала боя
trigger-DashEnd =
    .on = В конце рывка
    .every = В конце каждого { $number }-го рывка
    .after = на { $number } с после конца рывка
    .within = в первые { $number } с после конца рывка
trigger-RaiseShield =
    .on = При подъёме щита
    .every = Каждый { $number }-й подъём щита
    .after = на { $number } с после подъёма щита
    .within = в первые { $number } с после подъёма щита
trigger-Parry =
    .on = При отражении пули
    .every = Каждое { $number }-е отражение
    .after = на { $number } с после отражения
    .within = в первые { $number } с после отражения
trigger-Break =
    .on = При разбитой пуле
    .every = Каждая { $number }-я разбитая пуля
    .after = на { $number } с после разбитой пули
    .within = в первые { $number } с после разбитой пули
trigger-WeakPoint =
    .on = При попадании в уязвимое место
    .every = Каждое { $number }-е попадание в уязвимое место
    .after = на { $number } с после попадания в уязвимое место
    .within = в первые { $number } с после попадания в уязвимое место
trigger-WindUp =
    .on = При замахе врага
    .every = Каждый { $number }-й замах врага
    .after = на { $number } с после замаха врага
    .within = в первые { $number } с после замаха врага
trigger-UseItem =
    .on = При действии предмета
    .every = Каждый { $number }-й предмет
    .after = на { $number } с после действия предмета
    .within = в первые { $number } с после действия предмета
trigger-Afflicted =
    .every = Каждое { $number }-е поражение { FORM($element, "instrumental") }
    .after = на { $number } с после поражения { FORM($element, "instrumental") }
    .within = на { $number } с после поражения { FORM($element, "instrumental") }
status-Unharmed =
    .on = При наложении метки
    .one = помечает цель
    .area = помечает всех в радиусе { $metres } м
    .patch = земля в радиусе { $metres } м в течение { $lasting } с помечает врагов
status-Paralysed =
    .on = При параличе врага
    .one = парализует цель на { $seconds } с
    .area = парализует всех в радиусе { $metres } м на { $seconds } с
    .patch = земля в радиусе { $metres } м в течение { $lasting } с парализует врагов на { $seconds } с
status-Slowed =
    .on = При замедлении врага
    .one = на { $seconds } с замедляет цель на { $amount }%
    .area = на { $seconds } с замедляет всех в радиусе { $metres } м на { $amount }%
    .patch = земля в радиусе { $metres } м в течение { $lasting } с замедляет врагов на { $amount }%, эффект длится { $seconds } с
status-Burning =
    .on = При поджоге врага
    .one = поджигает цель, нанося { $amount } ед. урона за { $seconds } с
    .area = поджигает всех в радиусе { $metres } м, нанося { $amount } ед. урона за { $seconds } с
    .patch = земля в радиусе { $metres } м горит { $lasting } с и поджигает врагов, нанося { $amount } ед. урона за { $seconds } с
deed-blast = { $damage } ед. урона всем в радиусе { $metres } м
deed-arc =
    { $count ->
        [one] { $damage } ед. урона ещё { $count } врагу в радиусе { $metres } м
       *[other] { $damage } ед. урона ещё { $count } врагам в радиусе { $metres } м
    }
deed-volley = выпускает { $count } { $count ->
        [one] снаряд
        [few] снаряда
        [many] снарядов
       *[other] снаряда
    } с уроном { $damage }
    .ring = выпускает по кругу { $count } { $count ->
        [one] снаряд
        [few] снаряда
        [many] снарядов
       *[other] снаряда
    } с уроном { $damage }
deed-wipe = уничтожает пули в радиусе { $metres } м
deed-surge = { $bonus } на { $seconds } с
    .stacking = { $bonus } на { $seconds } с, суммируется до { $count } { $count ->
        [one] раза
       *[other] раз
    }
    .reaction = даёт эффект «{ $reaction }»
deed-mana = даёт { $mana } ед. маны
    .lose = отнимает { $mana } ед. маны
deed-recharge = возвращает { $count } { $count ->
        [one] рывок
        [few] рывка
        [many] рывков
       *[other] рывка
    }
deed-boost = даёт усиление «{ $item }»
deed-heal = восстанавливает { $health } ед. здоровья
deed-lifesteal = лечит на { $percent }% от нанесённого урона
deed-vanish = враги теряют вас из виду на { $seconds } с
deed-amber = даёт { $amber } янтаря
    .lose = отнимает { $amber } янтаря
deed-bleed = отнимает { $health } ед. здоровья, но не последнюю
deed-invulnerable = неуязвимость на { $seconds } с
deed-launch = подбрасывает вас на { $metres } м
deed-execute = убивает цель, если это не босс
deed-push = отбрасывает врагов в радиусе { $radius } м на { $metres } м
    .pull = притягивает врагов в радиусе { $radius } м на { $metres } м
deed-reflect = отражает пули в радиусе { $metres } м, по { $damage } ед. урона каждая
deed-freeze = останавливает время на { $seconds } с

## Items, weapons and feats.

item-heal = Восстанавливает { $health } ед. здоровья
item-boost = { $bonus } до конца забега
item-orbs = Вокруг вас { $count ->
        [one] кружит { $count } сфера
        [many] кружат { $count } сфер
       *[other] кружат { $count } сферы
    }. Сфера гасит пули, наносит врагам { $damage } ед. урона и выдерживает { $hits } { $hits ->
        [one] удар
        [few] удара
        [many] ударов
       *[other] удара
    }
    .range = Вокруг вас кружат { $least }–{ $count } { $count ->
        [one] сфера
        [few] сферы
        [many] сфер
       *[other] сферы
    }. Каждая гасит пули, наносит врагам { $damage } ед. урона и выдерживает { $hits } { $hits ->
        [one] удар
        [few] удара
        [many] ударов
       *[other] удара
    }
item-bomb = Через { $seconds } с наносит { $damage } ед. урона в радиусе { $metres } м — и врагам, и вам
item-invisibility = Враги теряют вас из виду на { $seconds } с
item-time-stop = Останавливает время на { $seconds } с
weapon-numbers =
    { $rate } { $rate ->
        [one] выстрел
        [few] выстрела
        [many] выстрелов
       *[other] выстрела
    } в секунду, урон { $pellets ->
        [1] { $damage }
       *[other] { $pellets } × { $damage }
    }, дальность { $metres } м.
    .hold = { weapon-numbers } Автоогонь.
    .charge = { weapon-numbers } Удерживайте, чтобы натянуть, и отпустите для выстрела.
    .press = { weapon-numbers } Одиночный огонь.
heat-ExtraPhases = У каждого босса появляется четвёртая фаза.
heat-EnemyHealth = У врагов на { $number }% больше здоровья.
heat-EnemyDamage = Враги и ловушки наносят на { $number }% больше урона.
heat-EnemySpeed = Враги движутся на { $number }% быстрее.
heat-PatternRank = Узоры пуль плотнее.
heat-Attackers = Одновременно атакует на одного врага больше.
heat-Elites = Элитных врагов на { $number }% больше.
heat-Shields = Враги появляются со щитом в { $number }% своего здоровья.
heat-Regeneration = Враги, которые не горят, восстанавливают { $number }% здоровья в секунду.
heat-DeathPattern = Погибая, враги выпускают последний узор: { $pattern }.
heat-DeathSpawn = Из каждого убитого врага кто-то вылезает: { $enemy }.
heat-Crowds = В каждой волне на одного врага больше.
heat-Escorts = С каждой новой фазой к боссу приходит помощник.
heat-Reinforcements = Каждые { $number } с в бой вступает ещё один враг, до трёх раз.
heat-Prices = В лавках всё на { $number }% дороже.
heat-NoRest = Спуск на этаж не восстанавливает здоровье.
feat-Win = Победите в забеге.
feat-Slay = Одолейте { FORM($enemy, "accusative") }.
feat-Outclass = Одолейте { FORM($enemy, "accusative") } без единого ранения.
feat-Kills = Убейте { $count } { $count ->
        [one] врага
        [few] врага
       *[other] врагов
    } за один забег.
feat-Grazes = Совершите { $count } { $count ->
        [one] уворот
        [few] уворота
        [many] уворотов
       *[other] уворота
    } за один забег.
feat-Relics = Соберите { $count } { $count ->
        [one] реликвию
        [few] реликвии
        [many] реликвий
       *[other] реликвии
    } за один забег.
feat-Spend = Потратьте { $count } янтаря за один забег.

## stats

text-accuracy = Точность
    .gender = feminine
    .genitive = точности
text-air-jumps = Прыжки в воздухе
    .gender = plural
    .genitive = прыжков в воздухе
    .dative = числу прыжков в воздухе
text-airborne-damage = Урон в воздухе
    .gender = masculine
    .genitive = урона в воздухе
text-damage = Урон
    .gender = masculine
    .genitive = урона
    .dative = урону
text-fire-rate = Темп стрельбы
    .gender = masculine
    .genitive = темпа стрельбы
    .dative = темпу стрельбы
text-beat-criticals = Криты в такт
    .gender = plural
    .genitive = критов в такт
text-blast-radius = Радиус взрыва
    .gender = masculine
    .genitive = радиуса взрыва
    .dative = радиусу взрыва
text-kindling = Растопка
    .gender = feminine
    .genitive = растопки
text-warding-chant = Охранный напев
    .gender = masculine
    .genitive = охранного напева
text-close-damage = Урон вблизи
    .gender = masculine
    .genitive = урона вблизи
text-critical-hits = Шанс крита
    .gender = masculine
    .genitive = шанса крита
    .dative = шансу крита
text-dashes = Рывки
    .gender = plural
    .genitive = рывков
    .dative = запасу рывков
text-dash-damage = Урон после рывка
    .gender = masculine
    .genitive = урона после рывка
text-dash-cost = Цена рывка
    .gender = feminine
    .genitive = цены рывка
text-dash-recharge = Откат рывка
    .gender = masculine
    .genitive = отката рывка
    .dative = скорости отката рывка
text-defense = Защита
    .gender = feminine
    .genitive = защиты
    .dative = защите
text-last-stand = Последний бой
    .gender = masculine
    .genitive = последнего боя
text-far-damage = Урон издали
    .gender = masculine
    .genitive = урона издали
text-finisher = Добивание
    .gender = neuter
    .genitive = добивания
text-graze-fire-rate = Темп после уворота
    .gender = masculine
    .genitive = темпа после уворота
text-health = Здоровье
    .gender = neuter
    .genitive = здоровья
    .dative = здоровью
text-chain-lightning = Цепная молния
    .gender = feminine
    .genitive = цепной молнии
text-chilling-hits = Леденящие попадания
    .gender = plural
    .genitive = леденящих попаданий
text-homing = Самонаведение
    .gender = neuter
    .genitive = самонаведения
    .dative = самонаведению
text-death-blast = Посмертный взрыв
    .gender = masculine
    .genitive = посмертного взрыва
text-reaping = Жатва
    .gender = feminine
    .genitive = жатвы
    .masculine = Пожинающий
    .feminine = Пожинающая
    .neuter = Пожинающее
    .plural = Пожинающие
text-bloodlust = Жажда крови
    .gender = feminine
    .genitive = жажды крови
text-hollow-ward = Иссякший оберег
    .gender = masculine
    .genitive = иссякшего оберега
text-mana-gain = Приток маны
    .gender = masculine
    .genitive = притока маны
    .dative = притоку маны
text-miss-cost = Цена промаха
    .gender = feminine
    .genitive = цены промаха
text-speed = Скорость
    .gender = feminine
    .genitive = скорости
    .dative = скорости
text-moving-fire-rate = Темп в движении
    .gender = masculine
    .genitive = темпа в движении
text-pierce = Пробивание
    .gender = neuter
    .genitive = пробивания
    .dative = пробиванию
text-planted-damage = Урон с места
    .gender = masculine
    .genitive = урона с места
text-potion-healing = Лечение зельями
    .gender = neuter
    .genitive = лечения зельями
    .dative = лечению зельями
text-projectiles = Снаряды
    .gender = plural
    .genitive = снарядов
    .dative = числу снарядов
text-ricochet = Рикошет
    .gender = masculine
    .genitive = рикошета
    .dative = рикошету
text-range = Дальность
    .gender = feminine
    .genitive = дальности
    .dative = дальности
text-shot-size = Размер снарядов
    .gender = masculine
    .genitive = размера снарядов
    .dative = размеру снарядов
text-shot-speed = Скорость снарядов
    .gender = feminine
    .genitive = скорости снарядов
    .dative = скорости снарядов
text-undertow = Подводное течение
    .gender = neuter
    .genitive = подводного течения

## stats/accuracy

text-true = Меткий
    .feminine = Меткая
    .neuter = Меткое
    .plural = Меткие
text-plumb-line-0eed = Отвес
    .gender = masculine
text-shaking-hands = Дрожащие руки
    .genitive = дрожащих рук
text-strays = Шальные пули
    .genitive = шальных пуль

## stats/air_jumps

text-soaring = Парящий
    .feminine = Парящая
    .neuter = Парящее
    .plural = Парящие
text-weightless = Невесомый
    .feminine = Невесомая
    .neuter = Невесомое
    .plural = Невесомые
text-plume = Плюмаж
    .gender = masculine
text-cloud = Облако
    .gender = neuter
text-heavy-boots = Тяжёлые сапоги
    .genitive = тяжёлых сапог
text-earth = Земля
    .genitive = земли

## stats/airborne_damage

text-swooping = Хищный
    .feminine = Хищная
    .neuter = Хищное
    .plural = Хищные
text-sky-borne-49cd = Поднебесный
    .feminine = Поднебесная
    .neuter = Поднебесное
    .plural = Поднебесные
text-talon = Коготь
    .gender = masculine
text-falcon = Сокол
    .gender = masculine

## stats/attack_damage

text-savage = Свирепый
    .feminine = Свирепая
    .neuter = Свирепое
    .plural = Свирепые
text-keen = Острый
    .feminine = Острая
    .neuter = Острое
    .plural = Острые
text-wolfish = Волчий
    .feminine = Волчья
    .neuter = Волчье
    .plural = Волчьи
text-biting = Кусачий
    .feminine = Кусачая
    .neuter = Кусачее
    .plural = Кусачие
text-fang = Клык
    .gender = masculine
text-thorn = Шип
    .gender = masculine
text-spearhead = Наконечник
    .gender = masculine
text-tusk = Бивень
    .gender = masculine
text-blunt-edges = Тупые лезвия
    .genitive = тупых лезвий
text-mercy = Милосердие
    .genitive = милосердия
text-rust = Ржавчина
    .genitive = ржавчины

## stats/attack_rate

text-restless = Неугомонный
    .feminine = Неугомонная
    .neuter = Неугомонное
    .plural = Неугомонные
text-frenzied = Неистовый
    .feminine = Неистовая
    .neuter = Неистовое
    .plural = Неистовые
text-storming = Штормовой
    .feminine = Штормовая
    .neuter = Штормовое
    .plural = Штормовые
text-eager = Ретивый
    .feminine = Ретивая
    .neuter = Ретивое
    .plural = Ретивые
text-hailstone = Градина
    .gender = feminine
text-spark = Искра
    .gender = feminine
text-spindle = Веретено
    .gender = neuter
text-wasp = Оса
    .gender = feminine
text-long-winters = Долгие зимы
    .genitive = долгих зим
text-slumber = Дремота
    .genitive = дремоты
text-delay = Промедление
    .genitive = промедления

## stats/beat_critical

text-ringing = Звонкий
    .feminine = Звонкая
    .neuter = Звонкое
    .plural = Звонкие
text-chanting = Напевный
    .feminine = Напевная
    .neuter = Напевное
    .plural = Напевные
text-refrain = Припев
    .gender = masculine
text-anvil-song-40d3 = Перезвон
    .gender = masculine

## stats/blast

text-bursting = Разрывной
    .feminine = Разрывная
    .neuter = Разрывное
    .plural = Разрывные
text-roaring = Ревущий
    .feminine = Ревущая
    .neuter = Ревущее
    .plural = Ревущие
text-geyser = Гейзер
    .gender = masculine
text-seed-pod-b9ed = Стручок
    .gender = masculine
text-damp = Сырость
    .genitive = сырости
text-whispers = Шёпот
    .genitive = шёпота

## stats/burning_damage

text-smouldering = Тлеющий
    .feminine = Тлеющая
    .neuter = Тлеющее
    .plural = Тлеющие
text-ashen = Пепельный
    .feminine = Пепельная
    .neuter = Пепельное
    .plural = Пепельные
text-tinder = Трут
    .gender = masculine
text-brand = Головня
    .gender = feminine

## stats/chain_defense

text-hallowed = Освящённый
    .feminine = Освящённая
    .neuter = Освящённое
    .plural = Освящённые
text-droning = Гудящий
    .feminine = Гудящая
    .neuter = Гудящее
    .plural = Гудящие
text-galdr = Гальдр
    .gender = masculine
text-charm = Оберег
    .gender = masculine

## stats/close_damage

text-brawling = Драчливый
    .feminine = Драчливая
    .neuter = Драчливое
    .plural = Драчливые
text-grappling = Цепкий
    .feminine = Цепкая
    .neuter = Цепкое
    .plural = Цепкие
text-knuckle = Кулак
    .gender = masculine
text-seax = Скрамасакс
    .gender = masculine
text-cowardice = Трусость
    .genitive = трусости
text-shyness = Робость
    .genitive = робости

## stats/critical

text-fated = Роковой
    .feminine = Роковая
    .neuter = Роковое
    .plural = Роковые
text-lucky = Счастливый
    .feminine = Счастливая
    .neuter = Счастливое
    .plural = Счастливые
text-cruel = Жестокий
    .feminine = Жестокая
    .neuter = Жестокое
    .plural = Жестокие
text-die = Жребий
    .gender = masculine
text-eye = Око
    .gender = neuter
text-splinter = Заноза
    .gender = feminine
text-ill-luck = Невезение
    .genitive = невезения
text-near-misses = Досадные промахи
    .genitive = досадных промахов

## stats/dash_charges

text-darting = Юркий
    .feminine = Юркая
    .neuter = Юркое
    .plural = Юркие
text-elusive = Неуловимый
    .feminine = Неуловимая
    .neuter = Неуловимое
    .plural = Неуловимые
text-hoof = Копыто
    .gender = neuter
text-swallow = Ласточка
    .gender = feminine
text-short-breath = Одышка
    .genitive = одышки
text-roots = Корни
    .genitive = корней

## stats/dash_damage

text-pouncing = Рысий
    .feminine = Рысья
    .neuter = Рысье
    .plural = Рысьи
text-charging = Напористый
    .feminine = Напористая
    .neuter = Напористое
    .plural = Напористые
text-lunge = Выпад
    .gender = masculine
text-boar-tusk-0683 = Вепрь
    .gender = masculine

## stats/dash_mana_cost

text-the-toll = Дань
    .genitive = дани
text-the-ferryman = Перевозчик
    .genitive = перевозчика

## stats/dash_recharge

text-tireless = Неутомимый
    .feminine = Неутомимая
    .neuter = Неутомимое
    .plural = Неутомимые
text-breathing = Бодрящий
    .feminine = Бодрящая
    .neuter = Бодрящее
    .plural = Бодрящие
text-bellows = Мехи
    .gender = plural
text-second-wind = Дыхание
    .gender = neuter
text-weariness = Усталость
    .genitive = усталости
text-stitches = Колотьё
    .genitive = колотья

## stats/defense

text-ironclad = Окованный
    .feminine = Окованная
    .neuter = Окованное
    .plural = Окованные
text-stubborn = Упрямый
    .feminine = Упрямая
    .neuter = Упрямое
    .plural = Упрямые
text-oaken = Дубовый
    .feminine = Дубовая
    .neuter = Дубовое
    .plural = Дубовые
text-scale = Чешуя
    .gender = feminine
text-bulwark = Оплот
    .gender = masculine
text-clasp = Застёжка
    .gender = feminine
text-shield-boss-18f0 = Умбон
    .gender = masculine
text-bare-skin = Нагота
    .genitive = наготы
text-mistletoe = Омела
    .genitive = омелы
text-cracks = Трещины
    .genitive = трещин

## stats/desperate_damage

text-cornered = Отчаянный
    .feminine = Отчаянная
    .neuter = Отчаянное
    .plural = Отчаянные
text-bloodied = Окровавленный
    .feminine = Окровавленная
    .neuter = Окровавленное
    .plural = Окровавленные
text-last-breath = Вздох
    .gender = masculine
text-scar = Шрам
    .gender = masculine

## stats/far_damage

text-far-seeing-d497 = Зоркий
    .feminine = Зоркая
    .neuter = Зоркое
    .plural = Зоркие
text-heimdall-s-4753 = Хеймдаллев
    .feminine = Хеймдаллева
    .neuter = Хеймдаллево
    .plural = Хеймдаллевы
text-longbow = Лук
    .gender = masculine
text-beacon = Маяк
    .gender = masculine
text-short-sight = Близорукость
    .genitive = близорукости
text-haze = Марево
    .genitive = марева

## stats/finishing_damage

text-merciless = Беспощадный
    .feminine = Беспощадная
    .neuter = Беспощадное
    .plural = Беспощадные
text-headsman-s-d1f9 = Палаческий
    .feminine = Палаческая
    .neuter = Палаческое
    .plural = Палаческие
text-axe = Топор
    .gender = masculine
text-carrion-beak = Стервятник
    .gender = masculine

## stats/flow

text-singing = Поющий
    .feminine = Поющая
    .neuter = Поющее
    .plural = Поющие
text-tidal = Приливный
    .feminine = Приливная
    .neuter = Приливное
    .plural = Приливные
text-skald-s-081c = Скальдический
    .feminine = Скальдическая
    .neuter = Скальдическое
    .plural = Скальдические
text-measured = Мерный
    .feminine = Мерная
    .neuter = Мерное
    .plural = Мерные
text-drum = Барабан
    .gender = masculine
text-harp-string-146a = Струна
    .gender = feminine
text-verse = Виса
    .gender = feminine
text-bell = Колокол
    .gender = masculine
text-discord = Разлад
    .genitive = разлада
text-stumbling = Запинки
    .genitive = запинок
text-lost-time = Сбитый такт
    .genitive = сбитого такта

## stats/graze_fire_rate

text-daring = Дерзкий
    .feminine = Дерзкая
    .neuter = Дерзкое
    .plural = Дерзкие
text-reckless = Безрассудный
    .feminine = Безрассудная
    .neuter = Безрассудное
    .plural = Безрассудные
text-whisker = Волосок
    .gender = masculine
text-wager = Ставка
    .gender = feminine

## stats/health

text-hale = Крепкий
    .feminine = Крепкая
    .neuter = Крепкое
    .plural = Крепкие
text-giant-s-ecf8 = Великаний
    .feminine = Великанья
    .neuter = Великанье
    .plural = Великаньи
text-evergreen = Вечнозелёный
    .feminine = Вечнозелёная
    .neuter = Вечнозелёное
    .plural = Вечнозелёные
text-hearty = Ядрёный
    .feminine = Ядрёная
    .neuter = Ядрёное
    .plural = Ядрёные
text-apple = Яблоко
    .gender = neuter
text-heartwood = Сердцевина
    .gender = feminine
text-acorn = Жёлудь
    .gender = masculine
text-mead-horn-262b = Кубок
    .gender = masculine
text-withering = Увядание
    .genitive = увядания
text-thin-blood = Малокровие
    .genitive = малокровия
text-the-barrow = Курган
    .genitive = кургана

## stats/hit_lightning

text-crackling = Искрящий
    .feminine = Искрящая
    .neuter = Искрящее
    .plural = Искрящие
text-thundering = Грохочущий
    .feminine = Грохочущая
    .neuter = Грохочущее
    .plural = Грохочущие
text-thunderstone = Гром-камень
    .gender = masculine
text-amber-rod = Жезл
    .gender = masculine

## stats/hit_slow

text-numbing = Леденящий
    .feminine = Леденящая
    .neuter = Леденящее
    .plural = Леденящие
text-rimed = Заиндевелый
    .feminine = Заиндевелая
    .neuter = Заиндевелое
    .plural = Заиндевелые
text-sleet = Наледь
    .gender = feminine
text-hoarfrost = Иней
    .gender = masculine

## stats/homing

text-seeking = Ищущий
    .feminine = Ищущая
    .neuter = Ищущее
    .plural = Ищущие
text-hounding = Неотступный
    .feminine = Неотступная
    .neuter = Неотступное
    .plural = Неотступные
text-raven-s-6de7 = Хугинов
    .feminine = Хугинова
    .neuter = Хугиново
    .plural = Хугиновы
text-lodestone = Магнит
    .gender = masculine
text-beak = Клюв
    .gender = masculine
text-sunstone = Солнечный камень
    .gender = masculine
text-lost-trails = Потерянный след
    .genitive = потерянного следа
text-fog = Туман
    .genitive = тумана

## stats/kill_blast

text-festering = Гнилостный
    .feminine = Гнилостная
    .neuter = Гнилостное
    .plural = Гнилостные
text-volatile = Гремучий
    .feminine = Гремучая
    .neuter = Гремучее
    .plural = Гремучие
text-pyre = Костёр
    .gender = masculine
text-puffball = Дождевик
    .gender = masculine

## stats/kill_healing

text-leeching = Кровожадный
    .feminine = Кровожадная
    .neuter = Кровожадное
    .plural = Кровожадные
text-sickle = Серп
    .gender = masculine
text-leech = Пиявка
    .gender = feminine

## stats/kill_stacks

text-ravening = Ненасытный
    .feminine = Ненасытная
    .neuter = Ненасытное
    .plural = Ненасытные
text-berserk = Бешеный
    .feminine = Бешеная
    .neuter = Бешеное
    .plural = Бешеные
text-tally = Зарубка
    .gender = feminine
text-trophy = Трофей
    .gender = masculine

## stats/low_mana_defense

text-hollowness = Пустота
    .genitive = пустоты
text-the-empty-well = Иссохший источник
    .genitive = иссохшего источника

## stats/mana

text-deep = Глубокий
    .feminine = Глубокая
    .neuter = Глубокое
    .plural = Глубокие
text-seeress-s-7ede = Вещий
    .feminine = Вещая
    .neuter = Вещее
    .plural = Вещие
text-brimming = Неиссякаемый
    .feminine = Неиссякаемая
    .neuter = Неиссякаемое
    .plural = Неиссякаемые
text-well = Колодец
    .gender = masculine
text-chalice = Чаша
    .gender = feminine
text-distaff = Прялка
    .gender = feminine
text-drought = Засуха
    .genitive = засухи
text-forgetting = Забвение
    .genitive = забвения

## stats/mana_regeneration

text-welling = Струящийся
    .feminine = Струящаяся
    .neuter = Струящееся
    .plural = Струящиеся
text-dewy = Росистый
    .feminine = Росистая
    .neuter = Росистое
    .plural = Росистые
text-spring = Родник
    .gender = masculine
text-dewdrop = Капля
    .gender = feminine
text-still-water = Стоячая вода
    .genitive = стоячей воды
text-thirst = Жажда
    .genitive = жажды

## stats/miss_mana_cost

text-waste = Мотовство
    .genitive = мотовства
text-spilt-mead = Пролитый мёд
    .genitive = пролитого мёда

## stats/movement_speed

text-fleet = Резвый
    .feminine = Резвая
    .neuter = Резвое
    .plural = Резвые
text-windborne = Летучий
    .feminine = Летучая
    .neuter = Летучее
    .plural = Летучие
text-roving = Бродячий
    .feminine = Бродячая
    .neuter = Бродячее
    .plural = Бродячие
text-nimble = Проворный
    .feminine = Проворная
    .neuter = Проворное
    .plural = Проворные
text-feather = Перо
    .gender = neuter
text-spur = Шпора
    .gender = feminine
text-horseshoe = Подкова
    .gender = feminine
text-wing = Крыло
    .gender = neuter
text-fetters = Оковы
    .genitive = оков
text-the-mire = Трясина
    .genitive = трясины
text-deep-snow = Сугробы
    .genitive = сугробов

## stats/moving_fire_rate

text-skirmishing = Лихой
    .feminine = Лихая
    .neuter = Лихое
    .plural = Лихие
text-wandering = Кочевой
    .feminine = Кочевая
    .neuter = Кочевое
    .plural = Кочевые
text-stirrup = Стремя
    .gender = neuter
text-oar = Весло
    .gender = neuter
text-stumbles = Ухабы
    .genitive = ухабов
text-the-limp = Хромота
    .genitive = хромоты

## stats/pierce

text-piercing = Пронзающий
    .feminine = Пронзающая
    .neuter = Пронзающее
    .plural = Пронзающие
text-boring = Сверлящий
    .feminine = Сверлящая
    .neuter = Сверлящее
    .plural = Сверлящие
text-needled = Игольчатый
    .feminine = Игольчатая
    .neuter = Игольчатое
    .plural = Игольчатые
text-awl = Шило
    .gender = neuter
text-needle = Игла
    .gender = feminine
text-icicle = Сосулька
    .gender = feminine
text-thick-hides = Толстые шкуры
    .genitive = толстых шкур
text-soft-points = Гнутые острия
    .genitive = гнутых остриёв

## stats/planted_damage

text-rooted = Незыблемый
    .feminine = Незыблемая
    .neuter = Незыблемое
    .plural = Незыблемые
text-steadfast = Стойкий
    .feminine = Стойкая
    .neuter = Стойкое
    .plural = Стойкие
text-standing-stone = Менгир
    .gender = masculine
text-anchor = Якорь
    .gender = masculine

## stats/potion_healing

text-eir-s-a4d4 = Целебный
    .feminine = Целебная
    .neuter = Целебное
    .plural = Целебные
text-flask = Фляга
    .gender = feminine
text-sour-mead = Кислый мёд
    .genitive = кислого мёда
text-empty-cups = Пустые чарки
    .genitive = пустых чарок

## stats/projectiles

text-forked = Раздвоенный
    .feminine = Раздвоенная
    .neuter = Раздвоенное
    .plural = Раздвоенные
text-manifold = Многоликий
    .feminine = Многоликая
    .neuter = Многоликое
    .plural = Многоликие
text-trident = Трезубец
    .gender = masculine
text-antler = Рог
    .gender = masculine
text-loneliness = Одиночество
    .genitive = одиночества
text-want = Нужда
    .genitive = нужды

## stats/ricochet

text-skipping = Прыгучий
    .feminine = Прыгучая
    .neuter = Прыгучее
    .plural = Прыгучие
text-glancing = Скользящий
    .feminine = Скользящая
    .neuter = Скользящее
    .plural = Скользящие
text-echoing = Гулкий
    .feminine = Гулкая
    .neuter = Гулкое
    .plural = Гулкие
text-pebble = Голыш
    .gender = masculine
text-echo = Эхо
    .gender = neuter
text-mirror = Зеркало
    .gender = neuter
text-dead-walls = Глухие стены
    .genitive = глухих стен
text-moss = Мох
    .genitive = мха

## stats/shot_range

text-reaching = Дальнобойный
    .feminine = Дальнобойная
    .neuter = Дальнобойное
    .plural = Дальнобойные
text-sling = Праща
    .gender = feminine
text-short-reach = Короткие руки
    .genitive = коротких рук
text-falling-arrows = Недолёт
    .genitive = недолёта

## stats/shot_size

text-swollen = Разбухший
    .feminine = Разбухшая
    .neuter = Разбухшее
    .plural = Разбухшие
text-massive = Увесистый
    .feminine = Увесистая
    .neuter = Увесистое
    .plural = Увесистые
text-boulder = Валун
    .gender = masculine
text-millstone = Жёрнов
    .gender = masculine
text-crumbs = Крохи
    .genitive = крох
text-dwindling = Убыль
    .genitive = убыли

## stats/shot_speed

text-whistling = Свистящий
    .feminine = Свистящая
    .neuter = Свистящее
    .plural = Свистящие
text-sudden = Внезапный
    .feminine = Внезапная
    .neuter = Внезапное
    .plural = Внезапные
text-bowstring = Тетива
    .gender = feminine
text-comet = Комета
    .gender = feminine
text-headwinds = Встречный ветер
    .genitive = встречного ветра
text-lead = Свинец
    .genitive = свинца

## stats/slowed_damage

text-drowning = Глубинный
    .feminine = Глубинная
    .neuter = Глубинное
    .plural = Глубинные
text-briny = Солёный
    .feminine = Солёная
    .neuter = Солёное
    .plural = Солёные
text-harpoon = Гарпун
    .gender = masculine
text-whirlpool = Водоворот
    .gender = masculine

## stats/sword_damage

text-cleaving = Рассекающий
    .feminine = Рассекающая
    .neuter = Рассекающее
    .plural = Рассекающие
text-tempered = Закалённый
    .feminine = Закалённая
    .neuter = Закалённое
    .plural = Закалённые
text-whetstone = Оселок
    .gender = masculine
text-pommel = Навершие
    .gender = neuter
text-notches = Зазубрины
    .genitive = зазубрин
text-the-scabbard = Ножны
    .genitive = ножен

## augments

text-common = Обычный
text-uncommon = Необычный
text-rare = Редкий
text-mythic = Мифический
text-valkyrie-s-ride-a35d = Полёт валькирии
text-bear-shirt-24b0 = Медвежья рубаха
text-andvari-s-ring-1a5e = Кольцо Андвари
text-ska-i-s-patience-cbe4 = Терпение Скади
text-thor-s-temper-8fb5 = Нрав Тора
text-oath-of-t-r-d75d = Клятва Тюра

## an attribute

text-sword-damage = Урон мечом
    .dative = урону мечом
text-spread = Разброс
    .dative = разбросу
