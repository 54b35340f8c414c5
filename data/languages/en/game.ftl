### The game's own messages. docs/languages.md says how to translate them.
### KEY("dash") stands for the player's key. Runs of spaces keep phrases apart in a line.

language-name = English
decimal-separator = .
on = On
off = Off
factor = ×{ $number }
number-of = { $number } of { $count }
milliseconds = { $number } ms
list-page = { $first }–{ $last } of { $count }
sentence = { $text }.

## Keys and buttons.

key-none = (no key)
key-Space = Space
key-ShiftRight = Right Shift
key-ControlRight = Right Ctrl
key-AltRight = Right Alt
key-ArrowUp = Up
key-ArrowDown = Down
key-ArrowLeft = Left
key-ArrowRight = Right
mouse = the mouse
mouse-Left = Left click
    .short = LMB
mouse-Right = Right click
    .short = RMB
mouse-Middle = Middle click
    .short = MMB
mouse-Back = Mouse Back
mouse-Forward = Mouse Forward
mouse-other = Mouse { $number }
wheel-up = Wheel up
wheel-down = Wheel down
pad-left-stick = the left stick
pad-right-stick = the right stick
pad-Up = D-pad Up
pad-Down = D-pad Down
pad-Left = D-pad Left
pad-Right = D-pad Right

## What the keys do, along the bottom of a menu.

keys-choose = { KEY("accept") }  choose
keys-back = { KEY("cancel") }  back
keys-resume = { KEY("cancel") }  resume
keys-title = { KEY("cancel") }  title
keys-page = { KEY("tabs") }  page
keys-change = Left and right  change
keys-rebind = { KEY("accept") }  rebind
keys-clear = { KEY("clear") }  clear
keys-zero = { KEY("clear") }  set to 0
keys-open = { KEY("accept") }  open
keys-reset = { KEY("accept") }  reset
keys-on-off = { KEY("accept") }  on or off
keys-order = { KEY("tabs") }  earlier or later
keys-skip = { KEY("skip") }  skip
keys-next = { KEY("skip") }  go on
keys-go-on = { KEY("accept") }  go on
keys-skip-all = { KEY("cancel") }  skip
keys-seed = Type a seed      { KEY("accept") }  begin the run
    .pad = Up and down  change a digit      Right  add one      Left  remove one      { KEY("accept") }  done

## The title screen.

mode-saga = Five realms, from Midgard down to Hel
mode-classic = Three floors of forest ruins
mode-endless = The five realms over and over, harder each time
title-tutorial-note = New here? It takes a minute.
title-save = { $mode }: { $realm }, { $time }
title-boosts =
    .on = Keep boosts: on
    .off = Keep boosts: off
title-start =
    .clean = This run starts clean: it is the same for everyone.
    .kept = Kept from your last death: { $boosts }.
    .locked = Feats unlock relics, and weapons to start with.
    .unlocked = Select the weapon to switch to another that you have unlocked.
title-errors =
    .more = More to follow: { $count }.
    .backup = { $file } was damaged, but its backup is intact. If you do not restore it, the backup stays on disk.
    .leave = Leave it
    .dismiss = Dismiss

## The HUD.

tutorial = Tutorial
floor = Floor { $number }
    .of = Floor { $number } of { $count }
enemies-left =
    { $count ->
        [one] { $count } enemy
       *[other] { $count } enemies
    }
wave = Wave { $number }/{ $count }: { $enemies }
goal-stairs = Reach the stairs
goal-portal = Reach the portal
goal-boss = Beat the boss
goal-enemies =
    Kill every enemy
    Fights left: { $count }
goal-runes =
    Gather the runes
    { $number } of { $count }
goal-seal = Bring the runes to the boss's seal
goal-unranked = { $goal } (unranked)
prompt-get-ready = Get ready
prompt-quake = Stand in a ring of light
prompt-switch = { KEY("take") }  use
prompt-stairs-closed = The stairs open when the boss is dead
prompt-stairs = Reach the stairs.      { KEY("map") }  map and travel
prompt-reward = Choose a reward, then step into the portal
prompt-portal = Step into the portal
prompt-locked = Locked. The key lies in one of this floor's fights
prompt-sealed-enemies = Sealed until every other enemy is dead
prompt-sealed-runes = Sealed. Bring all the runes
prompt-cracked = This wall is cracked. A bomb would open it
prompt-controls =
    { KEY("move") }  move      { KEY("jump") }  jump      { KEY("dash") }  dash      { KEY("fire") }  fire
    { KEY("take") }  take      { KEY("map") }  map and journal      { KEY("pause") }  pause
# A shot that missed the beat.
beat-early = Early
beat-late = Late
state-time_stop = Time stopped
state-invisible = Unseen
state-quake = Quake
state-high_ground = High ground
state-slowed = Slowed
state-burning = Burning
state-snared = Snared
counter-amber = Amber
    .about = Spend it at shops and forges.
counter-heat = Heat
counter-key = Keys
    .about = Each opens one locked door of this floor.
counter-rune = Runes
    .about = Together, they break the seal on the boss's door.
damage-meter = { $rate } damage a second     last hit { $last }
    .best = { $rate } damage a second     last hit { $last }     best { $best }
toast-engraved = It stays with you, whatever you wear
toast-salvaged = Salvaged for { $amount } amber
hint-label = Hint
    .enemy = New enemy
    .done = Done
hint-weakness = Weak to { $element } shots ({ $key }).
lesson-done = { $lesson }: done
tutorial-end = You are ready
    .text = { KEY("sword") } is your sword and { KEY("shield") } your shield. { KEY("map") } opens the map and the journal, which has the rest.
    .keys = { KEY("skip") }  begin a run
notice-vsync = The graphics driver does not let the game change vsync.
notice-unsaved = Choose it again to leave without saving.
notice-gamepad =
    .connected = Gamepad connected: { $name }
    .disconnected = The gamepad has been disconnected.

## The cards of offers.

kind-weapon = Weapon
kind-augment = Augment
kind-engraving = Engraving
kind-relic = Relic
kind-item = Item
kind-boost = Boost ×{ $count }
kind-companion = Companion
kind-boss = Boss
kind-pattern = Pattern
card-worn = WORN
card-in-hand = IN HAND
card-offered = OFFERED
card-reforged = REFORGED
card-choice = CHOICE { $number } OF { $count }
card-nothing = Nothing
card-total = With what you hold: { $total }
card-replaces = In place of { $name }
damage-a-second = Damage a second
best-damage = Best damage
price-amber = { $amount } amber
price-health = { $amount } health
offer-amber = { $amount } amber
    .about = Spend it at shops and forges.
offer-health = Apples and mead
    .about = Gives back { $amount } health. It stays here until you need it.
offer-tongs = The forge's tongs
    .about = Change the greatest bane of your augment for another.
offer-hammer = The forge's hammer
    .about = Raises the rarity of your augment, and its boons with it.
offer-engrave = The engraver's anvil
    .about = Keep one boon of your augment, together with one of its banes, for the rest of the run.
offer-challenge = A challenge
    .about = The doors shut, and elites come in waves. Win, and choose one of three relics.
take = { KEY("take") }  Take
    .swap = { KEY("take") }  Swap, and leave yours here
    .heal = { KEY("take") }  Heal
    .befriend = { KEY("take") }  Befriend
    .reroll = { KEY("take") }  Reroll its bane
    .raise = { KEY("take") }  Raise its rarity
    .engrave = { KEY("take") }  Engrave both for the rest of the run
    .challenge = { KEY("take") }  Sound the horn
    .salvage = { KEY("salvage") }  Salvage for { $amount } amber
    .which = { KEY("next_shot") }  Choose which
    .costs-health = Costs { $amount } health
    .costs-amber = { $amount } amber; you have { $held }
    .only-one = The others will vanish
    .from-afar = Go nearer
    .choose-from-afar = Choose one, and go nearer to take it
refusal-NotEnoughAmber = You have too little amber
refusal-NotEnoughHealth = You cannot spare the health
refusal-FullHealth = You are not wounded
refusal-InventoryFull = You can hold no more of these
refusal-AlreadyHeld = You hold this weapon already
refusal-NoAugment = You wear no augment
refusal-NothingToEngrave = Your augment has nothing left to engrave
refusal-NoPotionHealing = Potions do not heal you
refusal-CannotReforge = The forge can do no more for this augment
refusal-InFight = Not during a fight

## Pausing, death and victory.

abandon = Abandon the run
    .confirm = Really abandon it?
new-run = New run
try-again = Try again
save-and-leave = Save and leave
to-title = Title
the-tutorial = The tutorial
run-mode = { $mode } on { LOWER($difficulty) }
    .unranked = { $mode } on { LOWER($difficulty) }, unranked
    .heat = { $mode }, Heat { $points }
# $mode is the message above.
run-seed = { $mode }, seed { $seed }
run-place = { $realm }, { LOWER($floor) }
run-figures = Time { $time }      Rooms won { $rooms }      Kills { $kills }      Hits taken { $hits }
last-blow = The last blow: { $killer }
save-note =
    .practice = This is practice: nothing of it is kept.
    .failed = The run could not be saved.
    .saved = The run is saved: it can be continued from the title.
    .kept = You keep { $boosts }.
figure-time = Time
figure-rooms = Rooms won
figure-kills = Kills
figure-hits = Hits taken
route-floor =
    { $hits ->
        [0] { $time }, unhurt
        [one] { $time }, { $hits } hit
       *[other] { $time }, { $hits } hits
    }
damage-Shot = Shots
damage-Critical = Critical hits
damage-Sword = Sword
damage-Orb = Orbs
damage-Burn = Burning
damage-Blast = Blasts and effects
damage-Companion = Companion
damage-none = None
    .unknown = Not recorded
unlocked-by = For “{ $feat }”
unlocked = Unlocked
feats-ahead = Feats still to do
    .unranked = This run earns no feats.
feats-done = Feats done: { $feats }
feat-done = Feat done: { $feat }.
    .unlocked = Feat done: { $feat }. Unlocked: { $rewards }.
unlocked-boss = the boss { $boss }
starting-weapon = { $weapon } as a starting weapon

## The ending of a Saga.

ending-1 = The last gate is shut. { $hero ->
        [tyr] Týr lays his one hand
       *[other] A tired hand is laid
    } on the root, and far down in the dark, the sap begins to move.
ending-2 = It climbs through the ice, and past the forges. It wakes the drowned woods. In Midgard, the people look up from their ruins.
ending-3 = The ash comes into leaf. A green shore rises from the sea, and an eagle hunts over the falls, as if there had never been a winter.
ending-4 = The sun's daughter takes her mother's road. { $hero ->
        [tyr] Týr sets his sword down in the grass, and lets the squirrel tell it.
       *[other] The weapons are set down in the grass, and the squirrel is left to tell it.
    }

## The journal.

tab-Inventory = Inventory
tab-Abilities = Abilities
tab-Map = Map
tab-Bestiary = Bestiary
tab-History = History
    .empty = Each run that ends is listed here, with its replay.
tab-Story = Story
    .empty = What is said on your way down is written here.
tab-Saves = Saves
    .empty = A run that you leave waits here.
tab-Practice = Practice
    .empty = Any boss or pattern of bullets that you meet can be practised here.
tab-Feats = Feats
tab-Found = Found
journal-empty = Nothing yet
journal-continue = Continue
    .keys = { KEY("accept") }  continue
journal-watch = Watch the replay
    .keys = { KEY("accept") }  watch the replay
journal-practise = Practise
    .keys = { KEY("accept") }  practise
equipment = EQUIPMENT
    .past = EQUIPMENT IN THAT RUN
    .next = THE NEXT SAGA STARTS WITH
    .augments = AUGMENTS
    .relics = RELICS
    .boosts = BOOSTS
    .earlier = { $count } earlier ones
    .none = None
item-in-hand = It is in hand: { KEY("use") } uses it.
item-in-pouch = { KEY("next_item") } takes it in hand.
ability-jump = Jump
    .about = { KEY("jump") } jumps { $metres } m high. That clears the flat bullets that skim the ground.
ability-dash = Dash
    .about =
        { KEY("dash") } dashes the way that you run. Only a heavy bullet can hurt you meanwhile, so it passes through curtains and beams.

        You have { $count }, and they come back by themselves.
ability-flow = Flow
    .about =
        A circle closes on the crosshair with each beat. Press { KEY("fire") } as it lands, and each shot of the chain hits harder, up to ×{ $factor }.

        The beat quickens in a crowd, and as your health falls.
    .untimed = Every shot gets the beat's average bonus, because “Flow without timing” or “Simple controls” is on in the settings.
ability-aim = Aim
    .about = { KEY("aim") } magnifies ×{ $zoom }, and narrows the spread to { $percent }%. You run a little slower.
ability-sword = Sword
    .about =
        { KEY("sword") } cuts every enemy within { $metres } m in front of you, through shields and thick hides.

        Swing just before an ordinary bullet hits, and it flies back for { $damage } damage.
ability-shield = Shield
    .about = { KEY("shield") } raises it. It costs { $drain } mana a second, and { $strain } for each point of damage that it stops.
ability-slide = Slide
    .about =
        { KEY("dash") } slides { $metres } m. Steer as you go, or jump to keep the speed.
        It counts as a dash: only a heavy bullet can hurt you meanwhile. You have { $count }.
ability-leap = Leap
    .about =
        { KEY("dash") } leaps { $metres } m, and { $height } m high: onto ledges, and over heavy bullets.
        It counts as a dash: only a heavy bullet can hurt you meanwhile. You have { $count }.
ability-blink = Blink
    .about =
        { KEY("dash") } takes you { $metres } m at once, through any bullet.
        It counts as a dash. You have { $count }, and they come back by themselves.
ability-spear = Spear
    .about =
        { KEY("sword") } strikes along a line of { $metres } m for { $damage } damage, and pushes enemies back.
        It counts as a sword, and goes through shields and thick hides.
ability-talons = Talons
    .about =
        { KEY("sword") } springs at an enemy up to { $metres } m away, for { $damage } damage.
        They count as a sword, and go through shields and thick hides. Nothing can hurt you as you spring.
ability-mjolnir = Hammer
    .about =
        { KEY("sword") } throws it { $metres } m. It does { $damage } damage on its way out, and again on its way back.
        It counts as a sword, and goes through shields and thick hides.
ability-counter = Counter
    .about =
        { KEY("shield") } stops every attack for { $seconds } s, for { $mana } mana.
        It counts as a shield.
ability-ice_wall = Ice wall
    .about =
        { KEY("shield") } raises a wall for { $seconds } s that stops bullets and lets your shots through, for { $mana } mana.
        It counts as a shield. No mana comes back while it stands.
ability-decoy = Double
    .about =
        { KEY("shield") } leaves a double for { $seconds } s, at which enemies aim, for { $mana } mana.
        It counts as a shield, and stops bullets once you have stepped away from it. No mana comes back while it stands.
ability-graze = Graze
    .about = A bullet that only just misses gives { $mana } mana. Mana also comes back by itself. Health does not.
ability-bullets = Bullets
    .about =
        Step aside from an ordinary bullet, dash through it or parry it. Jump over a flat one. A dark ball with spikes is heavy, and a dash does not pass it. Shoot or cut one of glass for { $mana } mana.

        A closing ring means that a bullet will split, and a cross that it will aim at you. A circle on the ground fills until a bullet lands in it.
ability-threat_ring = Threat ring
    .about =
        It shows what you cannot see: up is ahead, and down is behind.

        A thick arc is a bullet that will hit: step aside. With an arrow that points up it is low: jump. With one that points down it comes from above. A warning sign is an enemy that is winding up.

        Nothing hurts you that has not been shown.
shot-type = { $element } shot
    .about = { $key } chooses it. It deals { $percent }% of the weapon's damage.
    .paralyses = It holds an enemy still for { $seconds } s.
    .slows = It slows an enemy to { $percent }% for { $seconds } s.
    .burns = It burns an enemy for { $damage } a second, for { $seconds } s.
    .cost = A shot costs { $mana } mana.
    .free = It costs no mana.
bestiary-unmet = Not yet met
    .about = Each enemy is entered here when you first meet it in a ranked run.
# How to deal with an enemy.
bestiary-answer = Answer
bestiary-weak-to = Weak to
    .shots = { $element } shots
bestiary-health = Health
    .value = { $health } on the first floor
bestiary-attacks = Attacks
bestiary-realms = Met in
attack-Laser = Beam
attack-Lob = Bomb
attack-Rush = Rush
attack-Quake = Quake
attack-Shield = Shield
attack-Regenerate = Regenerate
attack-Summon = Summon
history-Won = Won
history-Died = Fell in { $realm }
    .by = Killed in { $realm }: { $killer }
history-Unfinished = Left in { $realm }
history-run =
    Floor { $floor }      Time { $time }
    Kills { $kills }      Hits taken { $hits }
    Seed { $seed }
    Begun { $date }
practice = At the difficulty chosen on the title screen. Nothing of it is kept.
    .boss = The boss of { $realm }, in its arena.
    .pattern = An enemy stands in an empty room, and fires it over and over.
feat-is-done = Done
feat-unlocks = Unlocks: { $rewards }.
found-none = None yet.
found-synergies = Synergies
kind-synergy = Synergy
synergy = { $name }: { $pair }
    .kind = { $kind }, completes a synergy
    .toast = A synergy. The journal says what it does.
tab-Heroes = Heroes
tab-Heat = Heat
hero-ability = { $name }: { $about }
hero-summary = Health: { $health }. Dashes: { $dashes }. Cards call these abilities the dash, the sword and the shield.
hero-is-chosen = Chosen
hero-best-heat = Best win: Heat { $points }.
journal-choose-hero = Choose
    .keys = { KEY("accept") }  choose
heat = Heat { $points }
    .locked = Win a run, and you can take on conditions that make the next one harder.
    .about = Combine any of these conditions to make Saga and Endless harder. Each hero's page keeps the most Heat that they have won under.
heat-rank = Rank { $rank } (+{ $points }): { $effect }
journal-raise-heat = Raise
    .keys = { KEY("accept") }  raise
journal-drop-heat = Remove
    .keys = { KEY("accept") }  remove
journal-clear-heat = Remove all
    .keys = { KEY("accept") }  remove all
found-realms = Realms
found-enemies = Enemies
found-elites = Elites
found-patterns = Patterns
found-hazards = Hazards
found-weapons = Weapons
found-items = Items
found-relics = Relics
found-companions = Companions
story-arrival = Into { $realm }
story-boss = Before { $enemy }
story-slain = The fall of { $enemy }
story-victory = A victory
story-death = A death
story-plot = Plot
map-travel =
    .fight = No travel until the fight is won.
    .pad = { KEY("accept") } travels there.
    .mouse = A click or { KEY("accept") } travels there.
    .choose-pad = Choose a cleared room with the D-pad, to travel there.
    .choose-mouse = Point at a cleared room, or use the arrow keys, to travel there.
map-symbol-Boss = The boss
map-symbol-Exit = The way down
map-symbol-Treasure = Treasure
map-symbol-Altar = An altar
map-symbol-Shop = Shop and forge
map-symbol-Challenge = A challenge
map-symbol-Lock = A locked door
map-symbol-Key = Its key
map-symbol-Seal = A sealed door
map-symbol-Rune = A rune
map-symbol-Chest = A chest
map-symbol-Healing = Healing
map-symbol-Weapon = A weapon
map-symbol-Item = An item
map-symbol-Unexplored = Not yet entered
map-symbol-HighGround = High ground
map-symbol-Pit = Pit or wall

## Replays and mods.

replay-play = Play
replay-pause = Pause
replay-before = { $seconds } s before
replay-camera =
    .player = Camera: player
    .orbit = Camera: orbit
    .free = Camera: free
replay-keys = { $pause }  pause    Arrows  seek and speed    { $camera }  camera    { $hide }  hide
    .pad = { $pause }  pause    D-pad  seek and speed    { $camera }  camera    { $hide }  hide
    .take-over = { $key }  take over
replay-steering = { $rooms }  room    { $ticks }  tick
    .player = { KEY("camera") }  first or third person
    .orbit = Drag  orbit    Wheel  zoom
    .free = Drag  look    { $keys }  fly
    .pad = Sticks  move and look
replay-warning =
    .astray = Recorded under other rules: it may go astray until the next room.
    .rules = Recorded under other rules: bullets may differ from the real run.
    .from = From { $time } on, bullets may differ from the real run.
mod-left-out = Left out
    .about = This mod is left out, because it has an error. { $error }
mods-none = No installed mods are loaded: this is an exported game, or it was started with --no-mods.
mods-about =
    Mods load from the top down, and where two change the same thing, the lower one wins.
    To install one, put its folder or its zip file in { $folder }

## The settings.

page-controls = Controls
page-keys = Keys
page-picture = Picture
page-sound = Sound
page-comfort = Comfort
page-text = Text
# The list of what the game does for accessibility.
page-access = Access
value-hold = Hold
value-toggle = Toggle
value-window = Window
value-full-screen = Full screen
value-no-cap = None
value-automatic = Automatic
quality-Low = Low
quality-Medium = Medium
quality-High = High
camera-First = First person
camera-Third = Third person
palette-Standard = Standard
palette-RedGreen = Red-green blind
palette-BlueYellow = Blue-yellow blind
setting-reset = Reset this page
    .about = Puts all of it back as it was at first.
    .confirm = Choose it again to reset all of this page.
    .done = The page has been reset.
setting-binding =
    .about = Two for keys or the mouse, then two for a gamepad. A right click clears one.
    .press = Press…
    .press-key = Press a key or a mouse button. Esc or Back cancels.
    .press-button = Press a button on the gamepad. Start, Esc or Back cancels.
    .swapped = That was bound to “{ $control }”, so the two were swapped.
    .taken = That was bound to “{ $control }”, which has now lost it.
calibration =
    Press { KEY("accept") } or { KEY("fire") } in time with the click. Go by your ears, not your eyes.
    The music is then played early by your delay, so that a shot to the beat that you hear is on the beat.
    .listen = Listen to the click.
    .tap = Tap along, or adjust the delay until the light flashes with the click.
    .tapping = Keep tapping: { $number } of { $count }.
    .uneven = The taps are uneven. Tap once to each click, and keep going.
    .measured = Measured from { $count } steady taps, and stored.
    .no-device = There is no sound device, so the click cannot be heard.
    .muted = The volume is at 0%, so the click cannot be heard.
setting-sensitivity = Mouse sensitivity
    .about = How far the mouse turns the view.
setting-pad-sensitivity = Stick sensitivity
    .about = How fast a gamepad turns the view.
setting-invert-look = Invert look
    .about = Pushing forward looks down.
setting-swap-sticks = Swap sticks
    .about = The right stick runs, and the left one looks.
setting-aim-assist = Aim assist: gamepad
    .about = Slows your aim over an enemy, and pulls it towards them.
setting-mouse-assist = Aim assist: mouse
    .about = Slows your aim over an enemy, and pulls it towards them.
setting-toggle-fire = Fire
    .about = Hold the key, or press it to begin and again to end.
setting-toggle-aim = Aim
    .about = Hold the key, or press it to begin and again to end.
setting-toggle-shield = Shield
    .about = Hold the key, or press it to begin and again to end.
setting-simple-controls = Simple controls
    .about = You move and look. The game aims finely, fires, swings the sword and chooses the shot type.
setting-dead-zone = Stick dead zone
    .about = How far a stick moves before it counts. Raise it if the view drifts.
setting-rumble = Rumble
    .about = How strongly a gamepad shakes. At 0% it is still.
setting-pad-prompts = Gamepad prompts
    .about = Whose names the buttons get.
setting-window = Window
    .about = Full screen keeps the desktop's resolution.
setting-quality = Quality
    .about = Low has no shadows, glow or lamps, and suits integrated graphics.
setting-render-scale = Render scale
    .about = Draws the world with fewer pixels. Text stays sharp.
setting-vsync = Vsync
    .about = Stops the picture from tearing, and adds a little lag.
setting-frame-cap = Frame cap
    .about = Frames a second. The game plays the same at any rate.
setting-field-of-view = Field of view
    .about = Across a 16:9 window. A wider one sees more.
setting-camera = Camera
    .about = Through the eyes, or over the shoulder.
setting-ui-scale = Interface scale
    .about = The size of the HUD and the subtitles. Menus grow only as far as they fit.
setting-volume = Volume
    .about = Music, effects and voices together.
setting-music = Music
    .about = The beat of a fight is still heard without it.
setting-effects = Effects
    .about = Shots, warnings, steps and wind.
setting-voices = Voices
    .about = They are synthetic, and speak English.
setting-subtitles = Subtitles
    .about = A line that cannot be heard is always written out.
setting-story = Story
    .about = Turn it off to skip all dialogue, before bosses too, and the ending.
setting-sound-delay = Sound delay
    .about = How late you hear the game. The music is played that much earlier.
setting-calibrate = Measure the sound delay…
    .about = Tap along to a click, and the game works the delay out.
setting-auto-beat = Flow without timing
    .about = Every shot gets the beat's average bonus, and there is no chain to keep.
setting-palette = Colours of danger
    .about = For colour blindness. A bullet's shape always says what it is.
setting-game-speed = Game speed
    .about = Slows everything, the beat too. Runs and feats still count.
setting-shake = Shake
    .about = The roll of a hit or a quake, the dip of a landing, and the kick of a dash.
setting-bob = Bob
    .about = The sway of the weapon as you run.
setting-flash = Flashes
    .about = How bright muzzle, hit, explosion and damage flashes are.
setting-hints = Hints
    .about = Short lessons during a run, and a card for each new kind of enemy.
setting-language = Language
    .about = Russian was translated by a language model. A mod can add a language.
setting-text-scale = Text size
    .about = Subtitles, hints and cards grow with their text. Other text grows as far as its place allows.
setting-text-backing = Text backing
    .about = How much of the world the plates behind the text of a run hide.
setting-text-waits = Text waits for you
    .about = Dialogue, hints and the ending stay up until you press { KEY("skip") }.
feature-remapping = Every control can be changed
    .about = Keys, mouse buttons and gamepad buttons are on the Keys page. Sensitivity and the dead zone are on Controls.
feature-one-device = One device is enough
    .about = Every menu works with the keyboard, the mouse or a gamepad alone. Buttons are large, and stay in place.
feature-simple = Simpler ways to play
    .about = Controls has simple controls, aim assist, toggles in place of holding, and the strength of rumble.
feature-difficulty = A wide choice of difficulty
    .about = There are three difficulties, game speed from 50%, and flow without timing.
feature-start = A quick start, and a tutorial
    .about = A run starts with one press. The tutorial and the hints teach by doing, and the journal explains every ability.
feature-text = Text that is easy to read
    .about = Text is plain and short, on dark plates. Its size goes up to 200%, and it can wait for you.
feature-colour = Nothing is told by colour alone
    .about = Bullets, icons and map symbols differ in shape. Gains and losses have arrows. There are two palettes for colour blindness.
feature-flashing = Flashing is limited
    .about = No effect blinks three times a second. Flashes, shake and bob can each be turned off. Dense bullets and fast turns can flicker.
feature-view = A wide view
    .about = The field of view is 100° at first, and goes from 80° to 120°. There is a third-person camera too.
feature-hearing = Nothing is told by sound alone
    .about = All speech has subtitles, with its speaker. The beat and every warning are also shown. Music, effects and voices have their own volumes.
feature-saved = Settings are remembered
    .about = Every change is saved at once. The game never needs a microphone.
feature-feedback = Tell us what is in your way
    .about = Report any barrier where you got the game, or in the project's issue tracker. docs/accessibility.md lists what helps us.

## The controls that can be bound.

control-Forward = Forward
control-Back = Back
control-Left = Left
control-Right = Right
control-Jump = Jump
control-Dash = Dash
control-Fire = Fire
control-Aim = Aim
control-Sword = Sword
control-Shield = Shield
control-Take = Take or buy
control-Salvage = Salvage
control-Use = Use item
control-NextItem = Next item
control-NextShot = Next shot type or slot
control-PreviousShot = Previous shot type or slot
control-Shot1 = Shot type or slot 1
control-Shot2 = Shot type or slot 2
control-Shot3 = Shot type or slot 3
control-Shot4 = Shot type or slot 4
control-Camera = Camera
control-Map = Map
control-Journal = Journal
control-Skip = Skip or go on
control-Pause = Pause
control-Console = Console
control-Graph = Frame graph
control-Fullscreen = Full screen
