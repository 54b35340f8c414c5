### The text of cards, which the game writes from the effects of augments, relics, weapons and items.

list = { $first }, { $next }
unit = { $number }
    .more = +{ $number }
    .percent = { $number }%
    .seconds = { $number } s
    .metres = { $number } m
    .degrees = { $number }°
    .per-second = { $number }/s
    .metres-per-second = { $number } m/s
    .degrees-per-second = { $number }°/s

## Generated names. The words are the adjectives, nouns and curses of stats, and a weapon's title can be the noun.

augment-name = { $adjective } { $noun } of { $curse }
    .short = { $noun } of { $curse }
engraving-name = Engraved { $stat }
unique-weapon-name = { $name }, { $weapon }
count-of = { $count } × { $item }
killer =
    .bullet = { $enemy }'s bullet
    .bomb = { $enemy }'s bomb
    .beam = { $enemy }'s beam
    .rush = { $enemy }'s rush
    .quake = { $enemy }'s quake
    .stomp = { $enemy }'s stomp

## Modifiers, such as "+20% Damage while airborne". $amount has its sign and its unit.

modifier = { $amount } { $attribute }
    .chain = { $amount } { $attribute } for each shot of your chain on the beat
    .dashes = { $amount } { $attribute } for each ready dash
    .amber = { $amount } { $attribute } for each 25 amber that you hold, up to 200
    .wounds = { $amount } { $attribute } for each tenth of your health that is missing
    .streak = { $amount } { $attribute } for each hit in a row, up to 10
    .firing = { $amount } { $attribute } for each second that you hold the trigger, up to 3
    .items = { $amount } { $attribute } for each item that you carry, up to 8
    .relics = { $amount } { $attribute } for each relic
# $text is a modifier or a trigger.
conditions = { $text } { $conditions }
    .and = { $first } and { $next }
condition-Airborne = while airborne
condition-Moving = while moving
condition-StandingStill = while standing still
condition-OnBeat = on the beat
condition-HealthBelow = below { $percent }% health
condition-HealthAbove = above { $percent }% health
condition-ManaBelow = below { $percent }% mana
condition-ManaAbove = above { $percent }% mana
# $within is a trigger's .within.
condition-Without = unless { $within }
condition-Aiming = while aiming
condition-OutOfDashes = while out of dashes
condition-FromAbove = from high ground
condition-FromBehind = from the side or behind
condition-AgainstAttacking = against enemies that are attacking
    .if = if the enemy is attacking
condition-AgainstElite = against elites and bosses
    .if = if the enemy is an elite or a boss
condition-AgainstAirborne = against enemies in the air
    .if = if the enemy is in the air
condition-AgainstHealthAbove = against enemies above { $percent }% health
    .if = if the enemy has over { $percent }% health
condition-AgainstBurning = against burning enemies
    .if = if the enemy is burning
condition-AgainstSlowed = against slowed enemies
    .if = if the enemy is slowed
condition-AgainstParalysed = against paralysed enemies
    .if = if the enemy is paralysed
condition-AgainstHealthBelow = against enemies below { $percent }% health
    .if = if the enemy has under { $percent }% health
condition-Within = within { $metres } m
condition-Beyond = beyond { $metres } m

## Reactions, such as "On a kill: regain 1 dash". A trigger's .on and .every begin one, its .after is a modifier's condition, and its .within a reaction's.

reaction = { $trigger }: { $deed }
    .and = { $first }; { $next }
    .chance = { $trigger }: { $deed } ({ $percent }% chance)
    .cooldown = { $trigger }: { $deed } (once in { $seconds } s)
    .both = { $trigger }: { $deed } ({ $percent }% chance, once in { $seconds } s)
ordinal-ending =
    { ORDINAL($number) ->
        [one] st
        [two] nd
        [few] rd
       *[other] th
    }
trigger-Shot =
    .on = On a shot
    .every = Every { $number }{ ordinal-ending } shot
    .after = for { $number } s after a shot
    .within = within { $number } s of a shot
trigger-BeatShot =
    .on = On a shot on the beat
    .every = Every { $number }{ ordinal-ending } shot on the beat
    .after = for { $number } s after a shot on the beat
    .within = within { $number } s of a shot on the beat
trigger-Hit =
    .on = On a hit
    .every = Every { $number }{ ordinal-ending } hit
    .after = for { $number } s after a hit
    .within = within { $number } s of a hit
trigger-Critical =
    .on = On a critical hit
    .every = Every { $number }{ ordinal-ending } critical hit
    .after = for { $number } s after a critical hit
    .within = within { $number } s of a critical hit
trigger-Miss =
    .on = On a shot into a wall
    .every = Every { $number }{ ordinal-ending } shot into a wall
    .after = for { $number } s after a shot into a wall
    .within = within { $number } s of a shot into a wall
trigger-Kill =
    .on = On a kill
    .every = Every { $number }{ ordinal-ending } kill
    .after = for { $number } s after a kill
    .within = within { $number } s of a kill
trigger-Swing =
    .on = On a sword swing
    .every = Every { $number }{ ordinal-ending } sword swing
    .after = for { $number } s after a sword swing
    .within = within { $number } s of a sword swing
trigger-Cut =
    .on = On a sword hit
    .every = Every { $number }{ ordinal-ending } sword hit
    .after = for { $number } s after a sword hit
    .within = within { $number } s of a sword hit
trigger-Block =
    .on = On a shield block
    .every = Every { $number }{ ordinal-ending } shield block
    .after = for { $number } s after a shield block
    .within = within { $number } s of a shield block
trigger-Dash =
    .on = On a dash
    .every = Every { $number }{ ordinal-ending } dash
    .after = for { $number } s after a dash
    .within = within { $number } s of a dash
trigger-Dashing =
    .on = While you dash
    .every = Every { $number }{ ordinal-ending } moment of dashing
    .after = for { $number } s after a moment of dashing
    .within = within { $number } s of a moment of dashing
trigger-Jump =
    .on = On a jump
    .every = Every { $number }{ ordinal-ending } jump
    .after = for { $number } s after a jump
    .within = within { $number } s of a jump
trigger-Land =
    .on = On a landing
    .every = Every { $number }{ ordinal-ending } landing
    .after = for { $number } s after a landing
    .within = within { $number } s of a landing
trigger-Graze =
    .on = On a graze
    .every = Every { $number }{ ordinal-ending } graze
    .after = for { $number } s after a graze
    .within = within { $number } s of a graze
trigger-Hurt =
    .on = When you are hurt
    .every = Every { $number }{ ordinal-ending } wound
    .after = for { $number } s after a wound
    .within = within { $number } s of a wound
trigger-Cleared =
    .on = On a won fight
    .every = Every { $number }{ ordinal-ending } won fight
    .after = for { $number } s after a won fight
    .within = within { $number } s of a won fight
trigger-FightStart =
    .on = When a fight begins
    .every = Every { $number }{ ordinal-ending } fight
    .after = for the first { $number } s of a fight
    .within = in the first { $number } s of a fight
trigger-DashEnd =
    .on = When a dash ends
    .every = At the end of every { $number }{ ordinal-ending } dash
    .after = for { $number } s after a dash ends
    .within = within { $number } s of the end of a dash
trigger-RaiseShield =
    .on = When you raise your shield
    .every = Every { $number }{ ordinal-ending } time that you raise your shield
    .after = for { $number } s after you raise your shield
    .within = within { $number } s of raising your shield
trigger-Parry =
    .on = When you send a bullet back
    .every = Every { $number }{ ordinal-ending } parry
    .after = for { $number } s after a parry
    .within = within { $number } s of a parry
trigger-Break =
    .on = When you break a bullet
    .every = Every { $number }{ ordinal-ending } broken bullet
    .after = for { $number } s after a broken bullet
    .within = within { $number } s of a broken bullet
trigger-WeakPoint =
    .on = On a hit on a weak point
    .every = Every { $number }{ ordinal-ending } hit on a weak point
    .after = for { $number } s after a hit on a weak point
    .within = within { $number } s of a hit on a weak point
trigger-WindUp =
    .on = When an enemy winds up
    .every = Every { $number }{ ordinal-ending } wind-up of an enemy
    .after = for { $number } s after a wind-up of an enemy
    .within = within { $number } s of a wind-up of an enemy
trigger-UseItem =
    .on = When an item takes effect
    .every = Every { $number }{ ordinal-ending } item
    .after = for { $number } s after an item
    .within = within { $number } s of an item
trigger-Afflicted =
    .every = Every { $number }{ ordinal-ending } touch of { LOWER($element) }
    .after = for { $number } s after a touch of { LOWER($element) }
    .within = within { $number } s of a touch of { LOWER($element) }
status-Unharmed =
    .on = When you mark an enemy
    .one = mark it
    .area = mark all within { $metres } m
    .patch = for { $lasting } s, the ground within { $metres } m will mark enemies
status-Paralysed =
    .on = When you paralyse an enemy
    .one = paralyse it for { $seconds } s
    .area = paralyse all within { $metres } m for { $seconds } s
    .patch = for { $lasting } s, the ground within { $metres } m will paralyse enemies for { $seconds } s
status-Slowed =
    .on = When you slow an enemy
    .one = slow it by { $amount }% for { $seconds } s
    .area = slow all within { $metres } m by { $amount }% for { $seconds } s
    .patch = for { $lasting } s, the ground within { $metres } m will slow enemies by { $amount }% for { $seconds } s
status-Burning =
    .on = When you burn an enemy
    .one = burn it for { $amount } damage over { $seconds } s
    .area = burn all within { $metres } m for { $amount } damage over { $seconds } s
    .patch = for { $lasting } s, the ground within { $metres } m will burn enemies for { $amount } damage over { $seconds } s
deed-blast = { $damage } damage to all within { $metres } m
deed-arc =
    { $count ->
        [one] { $damage } damage to { $count } other enemy within { $metres } m
       *[other] { $damage } damage to { $count } other enemies within { $metres } m
    }
deed-volley =
    { $count ->
        [one] fire { $count } shot of { $damage } damage
       *[other] fire { $count } shots of { $damage } damage
    }
    .ring =
        { $count ->
            [one] fire { $count } shot of { $damage } damage all round
           *[other] fire { $count } shots of { $damage } damage all round
        }
deed-wipe = clear the bullets within { $metres } m
# $bonus is a modifier, or the .reaction below.
deed-surge = { $bonus } for { $seconds } s
    .stacking = { $bonus } for { $seconds } s, up to { $count } times over
    .reaction = gain "{ $reaction }"
deed-mana = gain { $mana } mana
    .lose = lose { $mana } mana
deed-recharge =
    { $count ->
        [one] regain { $count } dash
       *[other] regain { $count } dashes
    }
deed-boost = gain a { $item }
deed-heal = regain { $health } health
deed-lifesteal = heal { $percent }% of its damage
deed-vanish = enemies lose you for { $seconds } s
deed-amber = gain { $amber } amber
    .lose = lose { $amber } amber
deed-bleed = lose { $health } health, but never the last
deed-invulnerable = nothing can hurt you for { $seconds } s
deed-launch = you are thrown { $metres } m up
deed-execute = it dies, unless it is a boss
deed-push = push enemies within { $radius } m back by { $metres } m
    .pull = pull enemies within { $radius } m in by { $metres } m
deed-reflect = send back the bullets within { $metres } m, for { $damage } damage each
deed-freeze = time stops for { $seconds } s

## Items, weapons and feats.

item-heal = Restores { $health } health
item-boost = { $bonus } for the rest of the run
item-orbs =
    { $count ->
        [one] An orb circles you, to stop a bullet or do { $damage } damage, { $hits } times each
       *[other] { $count } orbs circle you, to stop a bullet or do { $damage } damage, { $hits } times each
    }
    .range = { $least } to { $count } orbs circle you, to stop a bullet or do { $damage } damage, { $hits } times each
item-bomb = After { $seconds } s, { $damage } damage within { $metres } m, to enemies and you alike
item-invisibility = Enemies lose you for { $seconds } s
item-time-stop = Time stops for { $seconds } s
weapon-numbers =
    { $pellets ->
        [1] { $damage } damage a shot, { $rate } shots a second, { $metres } m of range.
       *[other] { $pellets } × { $damage } damage a shot, { $rate } shots a second, { $metres } m of range.
    }
    .hold = { weapon-numbers } Hold to fire.
    .charge = { weapon-numbers } Hold to draw, and let go to fire.
    .press = { weapon-numbers } Press to fire.
heat-ExtraPhases = Each boss has a fourth phase.
heat-EnemyHealth = Enemies have { $number }% more health.
heat-EnemyDamage = Enemies and hazards do { $number }% more damage.
heat-EnemySpeed = Enemies move { $number }% faster.
heat-PatternRank = Patterns are denser.
heat-Attackers = One more enemy attacks at a time.
heat-Elites = { $number }% more of the enemies are elites.
heat-Shields = Enemies arrive with a shield of { $number }% of their health.
heat-Regeneration = Enemies that are not burning regain { $number }% of their health a second.
heat-DeathPattern = Enemies fire one last pattern when they die: { $pattern }.
heat-DeathSpawn = Something comes out of each enemy that dies: { $enemy }.
heat-Crowds = Each wave has one more enemy.
heat-Escorts = An enemy joins the boss at each new phase.
heat-Reinforcements = Another enemy joins a fight every { $number } s, up to three times.
heat-Prices = Shops charge { $number }% more.
heat-NoRest = Going down a floor restores no health.
feat-Win = Win a run.
feat-Slay = Slay { $enemy }.
feat-Outclass = Slay { $enemy } without being hit.
feat-Kills = Kill { $count } enemies in one run.
feat-Grazes = Graze { $count } bullets in one run.
feat-Relics = Hold { $count } relics.
feat-Spend = Spend { $count } amber in one run.
